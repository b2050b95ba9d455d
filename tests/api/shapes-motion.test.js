// Casts and slides among slopes: seams, one-way bodies, passing back, and never sinking or crossing.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { RECT, Space } from 'gridhit';
import { hullOf } from '../oracle/convex.js';
import * as oracle from '../oracle/index.js';
import { between, forSeeds, pick, shuffled } from '../scenes/seeds.js';
import { isInRange, shapeAt, withEveryShape } from '../scenes/shape-arbitraries.js';
import { assertOutside, withSpace } from './support.js';

const ONE_WAY = { oneWay: 1 };

const polygon = (points, r) => ({ x: 0, y: 0, hitShape: { points: points.flat(), r } });
const withoutRow = (hit) => hit && { ...hit, index: 0 };
const withoutRows = (end) => ({ ...end, hits: end.hits.map(withoutRow) });

const cornersAmong = (points) => hullOf(points.map((point) => point.map(BigInt))).map((point) => point.map(Number));

function randomCorners(int, count, reach) {
  return cornersAmong(Array.from({ length: count }, () => [int(-reach, reach), int(-reach, reach)]));
}

/** Every whole point on the way round. */
function borderOf(corners) {
  const divisor = (a, b) => (b ? divisor(b, a % b) : Math.abs(a));
  return corners.flatMap(([x, y], k) => {
    const [dx, dy] = corners[(k + 1) % corners.length].map((to, axis) => to - [x, y][axis]);
    const parts = divisor(dx, dy);
    return Array.from({ length: parts }, (_, part) => [x + (part * dx) / parts, y + (part * dy) / parts]);
  });
}

/** The polygon or segment in pieces that meet at whole points. */
function cut(int, corners, depth) {
  const border = borderOf(corners);
  if (depth === 0 || border.length < 4) return [corners];

  const [from, to] = [int(0, border.length - 1), int(0, border.length - 1)].sort((a, b) => a - b);
  const halves = (
    corners.length === 2
      ? corners.map((end) => [end, border[from]])
      : [border.slice(from, to + 1), [...border.slice(to), ...border.slice(0, from + 1)]]
  ).map(cornersAmong);
  if (halves.some((half) => half.length < Math.min(corners.length, 3))) return cut(int, corners, depth - 1);
  return halves.flatMap((half) => cut(int, half, depth - 1));
}

/** A slope of one in two, as a level editor would tile it: ramps over plain boxes, on a floor. */
function tiledRamp() {
  const tiles = [{ x: -64, y: 0, w: 256, h: 16 }];
  for (let column = 0; column < 4; column++) {
    const [x, y] = [column * 32, column * -16];
    tiles.push({ x, y, hitShape: { points: [0, 0, 32, 0, 32, -16] } });
    for (let below = y; below < 0; below += 16) tiles.push({ x, y: below, w: 32, h: 16 });
  }
  return tiles;
}

const HEROES = {
  box: { w: 8, h: 12 },
  circle: { r: 6 },
  capsule: { hitShape: { points: [0, -4, 0, 4], r: 4 } },
  diamond: { hitShape: { points: [0, -6, 5, 0, 0, 6, -5, 0] } },
  plank: { w: 12, h: 4, rotation: 0.3, hitShape: RECT },
};

function walk(space, start, move, frames, options) {
  const shape = { ...start };
  for (let frame = 0; frame < frames; frame++) Object.assign(shape, space.slide(shape, move, options));
  return { x: shape.x, y: shape.y };
}

test('cast, raycast and slide cannot tell the pieces of a polygon from the whole', () => {
  const [whole, pieces] = [new Space({ resolution: 1 }), new Space({ resolution: 1 })];
  let hits = 0;
  forSeeds(500, (int) => {
    const unit = pick(int, [1, 1, 2, 1000, 1_234_567]);
    const scaled = (points) => points.map((point) => point.map((at) => at * unit));
    const stretch = int(1, 3);
    const corners = randomCorners(int, int(2, 6), 2).map((point) => point.map((at) => at * stretch));
    const body = polygon(scaled(corners));
    whole.load([body]);
    pieces.load(shuffled(int, cut(int, corners, 4)).map((piece) => polygon(scaled(piece))));

    for (let round = 0; round < 60; round++) {
      const { hitShape } = polygon(scaled(randomCorners(int, int(1, 4), 1)), pick(int, [0, 0, 0, 1, 5]) * unit);
      const size = pick(int, [{}, { w: int(1, 2) * unit, h: int(1, 2) * unit }, { hitShape }, { hitShape }]);
      const shape = { x: int(-7, 7) * unit, y: int(-7, 7) * unit, ...size };
      const move = { dx: int(-8, 8) * unit, dy: int(-8, 8) * unit };
      const proxy = oracle.toShape(shape, 1);
      if (oracle.isInside(proxy, oracle.toShape(body, 1)) || !(move.dx || move.dy)) continue;

      const label = JSON.stringify({ corners, unit, shape, move });
      const expected = whole.cast(shape, move);
      hits += expected !== null;
      assert.deepEqual(withoutRow(pieces.cast(shape, move)), expected, label);
      assert.deepEqual(pieces.castAll(shape, move)[0] ?? null, pieces.cast(shape, move), label);
      if (!oracle.isRay(proxy))
        assert.deepEqual(withoutRows(pieces.slide(shape, move)), whole.slide(shape, move), label);
    }
  });
  assert.ok(hits > 2000, `only ${hits} hits`);
});

test('a ramp of tiles is one slope to a ray that comes down on a junction', () => {
  const normal = { nx: -1 / Math.sqrt(5), ny: -2 / Math.sqrt(5) };
  forSeeds(20, (int) => {
    const ramp = new Space().load(shuffled(int, tiledRamp()));
    for (const dx of [-8, 0, 8, 40]) {
      const { t, nx, ny } = ramp.raycast({ x: 64 - dx, y: -48 }, { x: 64 + dx, y: -16 });
      assert.deepEqual({ t, nx, ny }, { t: 0.5, ...normal });
    }
  });
});

test('a ball that comes square on to a junction meets the slope, to the bit', () => {
  const whole = new Space().load([polygon([0, 0, 128, 0, 128, -64])]);
  forSeeds(200, (int) => {
    const [away, by] = [int(9, 40), int(41, 90)];
    const [ball, move] = [
      { x: 64 - away, y: -32 - 2 * away, r: between(int, 1, 9) },
      { dx: by, dy: 2 * by },
    ];
    const hit = new Space().load(shuffled(int, tiledRamp())).cast(ball, move);
    assert.deepEqual(withoutRow(hit), whole.cast(ball, move));
  });
});

for (const [name, hero] of Object.entries(HEROES)) {
  test(`a ${name} slides from the floor up a ramp of tiles, just as up one polygon`, () => {
    const [floor, ...tiles] = tiledRamp();
    const whole = new Space().load([floor, polygon([0, 0, 128, 0, 128, -64])]);
    forSeeds(10, (int) => {
      const tiled = new Space().load(shuffled(int, [floor, ...tiles]));
      const [start, move] = [
        { x: int(-40, -20), y: -20, ...hero },
        { dx: pick(int, [3, 4, 3.3]), dy: 1 },
      ];
      const end = walk(tiled, start, move, 50);
      assert.deepEqual(end, walk(whole, start, move, 50));
      assert.ok(end.x > 64 && end.y < -32, `it got only to ${end.x}, ${end.y}`);
    });
  });

  test(`a one-way slope of segments holds a ${name} from above, and is one body from within`, () => {
    const ends = [0, 1, 2, 3, 4].map((k) => [k * 16, k * -8]);
    const whole = new Space().load([polygon([ends[0], ends[4]])]);
    const pieces = new Space().load(ends.slice(1).map((end, k) => polygon([ends[k], end])));
    assert.ok(walk(pieces, { x: 40, y: -50, ...hero }, { dx: 0, dy: 4 }, 10, ONE_WAY).y < -16);
    assert.equal(walk(pieces, { x: 40, y: 10, ...hero }, { dx: 0, dy: -6 }, 10, ONE_WAY).y, -50);

    forSeeds(600, (int) => {
      const [shape, move] = [
        { x: int(-12, 70), y: int(-50, 12), ...hero },
        { dx: int(-20, 20), dy: int(-12, 12) },
      ];
      const label = JSON.stringify({ shape, move });
      assert.deepEqual(walk(pieces, shape, move, 3, ONE_WAY), walk(whole, shape, move, 3, ONE_WAY), label);
    });
  });
}

function randomShape(int) {
  const rotation = between(int, -4, 4);
  const rock = { points: randomCorners(int, int(3, 7), 9).flat(), r: pick(int, [0, 0, 1.3]) };
  return pick(int, [
    { w: between(int, 2, 20), h: between(int, 2, 9), hitShape: RECT, rotation },
    { hitShape: rock, rotation },
    { hitShape: { points: [-between(int, 0, 8), 0, 4, 0], r: between(int, 1, 5) }, rotation },
    { r: between(int, 1, 9) },
    { w: between(int, 2, 20), h: between(int, 2, 9) },
  ]);
}

/** Calls `check` with many a shape that hits a lone body from outside. */
function forLoneHits(check) {
  const space = new Space();
  let hits = 0;
  forSeeds(3000, (int) => {
    const whole = (reach) => int(-reach * 256, reach * 256) / 256;
    const shape = { x: whole(40), y: whole(40), ...randomShape(int) };
    const move = { dx: whole(8) - shape.x, dy: whole(8) - shape.y };
    const hit = space.load([{ x: 0, y: 0, ...randomShape(int) }]).cast(shape, move);
    if (!hit || hit.inside || oracle.isRay(shapeAt(shape, shape.x, shape.y, 256))) return;
    hits++;
    check(space, shape, move, hit);
  });
  assert.ok(hits > 2000, `only ${hits} hits`);
}

test('a hit and a slide along any shape each end within two steps of their ideal', () =>
  forLoneHits((space, shape, move, hit) => {
    const stepsOff = (end, x, y) => Math.hypot(end.x - x, end.y - y) * 256;
    assert.ok(stepsOff(hit, shape.x + hit.t * move.dx, shape.y + hit.t * move.dy) <= 2);

    const lost = (move.dx * hit.nx + move.dy * hit.ny) * (1 - hit.t);
    const end = space.slide(shape, move);
    assert.equal(end.hits.length, 1);
    assert.ok(stepsOff(end, shape.x + move.dx - lost * hit.nx, shape.y + move.dy - lost * hit.ny) <= 2);
  }));

test('a one-way body of any shape blocks just the moves into a part that faces up', () =>
  forLoneHits((space, shape, move, hit) =>
    assert.deepEqual(space.slide(shape, move, ONE_WAY).hits, hit.ny < 0 ? [hit] : []),
  ));

test('passed back, neither a hit nor the end of a slide is inside a body, if the shape started outside them all', (t) =>
  withEveryShape(
    t,
    ({ bodies, shape, move }) => ({ bodies, shape, move }),
    ({ bodies, shape, move, resolution }) =>
      withSpace(bodies, { resolution }, (space) => {
        const start = oracle.toShape(shape, resolution);
        const outside = oracle.toBodies(bodies, resolution);
        if (outside.some((body) => oracle.isInside(start, body))) return;
        const first = space.cast(shape, move);

        const isPassable = ({ x, y }) => isInRange({ ...shape, x, y }, resolution);
        if (first && isPassable(first)) {
          const placed = shapeAt(shape, first.x, first.y, resolution);
          assert.equal(outside.find((body) => oracle.isInside(placed, body))?.row, undefined, 'the hit');
        }

        const { x, y } = space.slide(shape, move);
        if (isPassable({ x, y }) && !oracle.isRay(start))
          assertOutside({ ...shape, x, y }, outside, resolution, `at ${x}, ${y}`, shapeAt(shape, x, y, resolution));
      }),
    { runs: 150 },
  ));

test('the smallest shapes never leave a room with slanted walls of no thickness', () => {
  const room = [[0, -9], [10, -1], [1, 9], [-9, 1]]; // prettier-ignore
  const walls = room.map((from, k) => polygon([from, room.at(k - 1)]));
  const inside = oracle.toShape(polygon(room), 1);
  const space = new Space({ resolution: 1 });
  forSeeds(600, (int) => {
    const clutter = Array.from({ length: int(1, 5) }, () => ({
      ...polygon(randomCorners(int, int(1, 4), 2), int(0, 1)),
      x: int(-6, 6),
      y: int(-6, 6),
    }));
    const size = pick(int, [{ r: 1 }, { w: 1, h: 1 }, { hitShape: { points: [0, 0, 1, 0, 0, 1] } }]);
    const shape = { x: int(-2, 2), y: int(-2, 2), ...size };
    space.load([...walls, ...clutter]);
    for (let frame = 0; frame < 20; frame++) {
      Object.assign(shape, space.slide(shape, { dx: int(-9, 9), dy: int(-9, 9) }));
      const placed = oracle.toShape(shape, 1);
      const isInWall = walls.some((wall) => oracle.isInside(placed, oracle.toShape(wall, 1)));
      assert.ok(oracle.isInside(placed, inside) && !isInWall, `it is at ${shape.x}, ${shape.y}`);
    }
  });
});

test('a ray that bounces from hit to hit never leaks through a room of segments', () => {
  const room = [[0, -90], [101, -13], [17, 95], [-93, 11]]; // prettier-ignore
  const space = new Space().load(room.map((from, k) => polygon([from, room.at(k - 1)])));
  forSeeds(20, (int) => {
    const beam = { x: 0, y: 0, dx: between(int, 300, 400), dy: between(int, -400, 400) };
    for (let bounce = 0; bounce < 100; bounce++) {
      const hit = space.cast(beam, beam);
      assert.ok(hit, `it got out after ${bounce} bounces`);

      // In a corner it could come to rest on the other wall, and a ray may leave a surface on either side.
      if (room.some(([x, y]) => Math.hypot(hit.x - x, hit.y - y) < 0.1)) return;
      const into = 2 * (beam.dx * hit.nx + beam.dy * hit.ny);
      Object.assign(beam, { x: hit.x, y: hit.y, dx: beam.dx - into * hit.nx, dy: beam.dy - into * hit.ny });
    }
  });
});

test('a turned shape keeps its form when it moves by whole steps', () => {
  const [empty, space] = [new Space(), new Space()];
  forSeeds(200, (int) => {
    const shape = { x: between(int, -9, 9), y: between(int, -9, 9), w: 7.3, h: 3.1, hitShape: RECT };
    shape.rotation = pick(int, [Math.PI / 2, between(int, 0.1, 6)]);
    const formAt = ({ x, y }) => {
      const { points } = space.load([{ ...shape, x, y }]).shapeOf(0);
      return points.map((at, k) => at - points[k % 2]);
    };
    assert.deepEqual(formAt(empty.slide(shape, { dx: int(-2e8, 2e8) / 256, dy: 5e5 })), formAt(shape));
  });
});
