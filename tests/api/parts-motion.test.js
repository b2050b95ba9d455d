// Concave bodies in the calls that move a shape: as the shape, and as what it moves among.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Space, separate } from 'gridhit';
import { convexParts } from 'gridhit/levels';
import * as oracle from '../oracle/index.js';
import { T_PIECE, boxPart, ring } from '../scenes/concave.js';
import { between, forSeeds } from '../scenes/seeds.js';
import { shapeAt } from '../scenes/shape-arbitraries.js';
import { assertClose, assertPairs, withSpace } from './support.js';

const STEP = 1 / 256;
const ONE_WAY = 2;
const tee = (x, y, rotation) => ({ x, y, rotation, hitShape: T_PIECE });
const whole = (parts, more) => ({ x: 0, y: 0, hitShape: { parts }, ...more });
const floor = { x: -500, y: 100, w: 1000, h: 50 };
const ROOM = [floor, { ...floor, y: -150 }, { x: -150, y: -150, w: 50, h: 300 }, { x: 100, y: -150, w: 50, h: 300 }];

/** A box of 20 by 30 round the origin, cut in four. */
const QUARTERED = { parts: [-10, 0].flatMap((x) => [-15, 0].map((y) => boxPart(x, y, 10, 15))) };

function assertOutside(shape, bodies) {
  const [placed, ...others] = [shape, ...bodies].map((each) => shapeAt(each, each.x, each.y, 256));
  assert.ok(!others.some((body) => oracle.isInside(placed, body)), `it is inside at ${shape.x}, ${shape.y}`);
}

/** Hills and ledges in a row, with a wall at each end. */
function roughGround(int) {
  const edge = [-60, -200, -40, -200];
  for (let x = -40, y = 40; x < 400; x += int(20, 60)) {
    edge.push(x, y);
    if (x > 60 && int(0, 2) === 0) edge.push(x, (y += int(-3, 6) || 2));
    if (x > 20) y += int(0, 1) * int(-14, 14);
  }
  return convexParts([...edge, 460, -200, 480, -200, 480, 400, -60, 400]);
}

/** Each frame's end, for a shape that runs to and fro and jumps. `rows` maps a row to what it stands for. */
function run(space, call, start, speeds, options) {
  let [shape, fall] = [start, 0];
  return speeds.map(([dx, jumps]) => {
    const end = space[call](shape, { dx, dy: (fall = Math.min(fall + 0.5, 9)) }, options);
    if (end.ground || end.hits?.length) fall = jumps ? -7 : 0;
    shape = { ...shape, x: end.x, y: end.y };
    return [end.x, end.y, Boolean(end.ground), Boolean(end.wall), Boolean(end.stuck)];
  });
}

const speedsFor = (int) => Array.from({ length: 150 }, (_, frame) => [frame < 110 ? 3.25 : -4.5, int(0, 15) === 0]);

test('a shape moves over one concave body just as over its parts as rows', () =>
  forSeeds(8, (int) => {
    const [parts, speeds] = [roughGround(int), speedsFor(int)];
    const shapes = [{ x: 0, y: 0, w: 12, h: 20 }, { x: 0, y: 0, r: 8 }, tee(0, 0), tee(0, 0, 0.4)];
    const levels = [[whole(parts)], parts.map((hitShape) => ({ x: 0, y: 0, hitShape }))];
    for (const call of ['walk', 'slide'])
      for (const shape of shapes)
        assert.deepEqual(...levels.map((bodies) => withSpace(bodies, {}, (space) => run(space, call, shape, speeds))));
  }));

test('a box that is cut into parts moves as the box does', () =>
  forSeeds(12, (int) => {
    const tiles = Array.from({ length: 30 }, (_, k) => ({ x: 16 * k - 48, y: 40 - 2 * int(0, 1), w: 16, h: 16 }));
    const shelves = Array.from({ length: 4 }, () => ({
      x: int(30, 300),
      y: int(-5, 25),
      w: 40,
      h: 4,
      hitLayer: ONE_WAY,
    }));
    const blocks = Array.from({ length: 3 }, () => ({ x: int(60, 350), y: int(-40, 20), w: 16, h: 16 }));
    const speeds = speedsFor(int);
    withSpace([...tiles, ...shelves, ...blocks], {}, (space) => {
      for (const call of ['walk', 'slide']) {
        const ends = [QUARTERED, boxPart(-10, -15, 20, 30)].map((hitShape) =>
          run(space, call, { x: 0, y: 0, hitShape }, speeds, { oneWay: ONE_WAY }),
        );
        assert.deepEqual(...ends, call);
      }
    });
  }));

test('a turning tee that is pushed out and slides never ends in a wall', () =>
  forSeeds(3, (int) => {
    const bodies = [...ROOM, tee(30, 40, 1), tee(-50, -20, 2), { x: 0, y: -60, r: 12 }];
    withSpace(bodies, {}, (space) => {
      let piece = tee(0, 0, 0);
      for (let frame = 0; frame < 300; frame++) {
        piece = { ...piece, rotation: piece.rotation + 0.07 };
        piece = { ...piece, ...space.pushOut(piece) };
        const { x, y } = space.slide(piece, { dx: between(int, -40, 40), dy: between(int, -40, 40) });
        piece = { ...piece, x, y };
        assertOutside(piece, bodies);
        assert.ok(Math.max(Math.abs(x), Math.abs(y)) < 100);
      }
    });
  }));

test('a tee hangs by its bar in a shaft that its stem just fits, and is nudged into it', () => {
  const space = new Space().load([
    { ...floor, w: 495.3 },
    { ...floor, x: 5.3 },
  ]);
  for (const call of ['slide', 'walk']) assert.equal(space[call](tee(0.3, 50), { dx: 0, dy: 100 }).y, 95);
  assert.equal(space.slide(tee(2, 50), { dx: 0, dy: 100 }).y, 85);
  assert.equal(space.slide(tee(2, 50), { dx: 0, dy: 100 }, { nudge: 3 }).y, 95);
});

test('pushOut finds the nearest place that clears every part', () => {
  const cup = whole([boxPart(0, 0, 10, 40), boxPart(30, 0, 10, 40), boxPart(10, 30, 20, 10)]);
  assert.deepEqual(new Space().load([cup]).pushOut({ x: 13, y: 27, r: 5 }), { x: 15, y: 25 });
  assert.deepEqual(new Space().load([{ x: 13, y: 27, r: 5 }]).pushOut(cup), { x: -2, y: 2 });

  forSeeds(25, (int) => {
    const placed = () => tee(between(int, -20, 20), between(int, -20, 20), int(0, 1) * between(int, 0, 7));
    const [shape, ...bodies] = [placed(), placed(), placed()];
    withSpace(bodies, {}, (space) => {
      const out = space.pushOut(shape, { maxDistance: Infinity });
      assertOutside({ ...shape, ...out }, bodies);

      // A nearer place is passed over only if the way there jumps a wall, which takes more than this.
      const nearer = Math.min(Math.hypot(out.x - shape.x, out.y - shape.y) - 3 * STEP, 4.9);
      for (let turn = 0; nearer > 0 && turn < 7; turn += 0.1) {
        const [x, y] = [shape.x + nearer * Math.cos(turn), shape.y + nearer * Math.sin(turn)];
        assert.ok(space.query({ ...shape, x, y }).length > 0);
      }
    });
  });
});

test('no seam holds a shape that is passing through a one-way body', () => {
  const shelf = { x: -50, y: 0, w: 100, h: 4, hitLayer: ONE_WAY };
  const layered = whole([boxPart(-50, -20, 100, 20), boxPart(-50, 0, 100, 4)], { hitLayer: ONE_WAY });
  const shelves = whole([boxPart(-50, -20, 100, 4), boxPart(-50, 0, 100, 4)], { hitLayer: ONE_WAY });
  for (const call of ['slide', 'walk']) {
    const fall = (body, shape) => new Space().load([body])[call](shape, { dx: 0, dy: 50 }, { oneWay: ONE_WAY }).y;
    assert.equal(fall(shelf, { x: 0, y: -5, hitShape: QUARTERED }), 45);
    assert.equal(fall(shelf, { x: 0, y: -20, hitShape: QUARTERED }), -15);
    assert.equal(fall(layered, { x: 0, y: -15, w: 8, h: 8 }), 35);
    assert.equal(fall(shelves, { x: 0, y: -22, w: 8, h: 12 }), -12);
  }
});

test('a shape can slide off a concave bomb, and a concave shape off a round one', () => {
  const wedges = [
    [0, 0, 30, 0, 0, 30],
    [0, 0, 0, 30, -30, 0],
    [0, 0, -30, 0, 0, -30],
    [0, 0, 0, -30, 30, 0],
  ];
  const cases = [
    [whole(wedges.map((points) => ({ points }))), { x: 1, y: 2, r: 6 }],
    [
      { x: 1, y: 2, r: 16 },
      { x: 0, y: 0, hitShape: QUARTERED },
    ],
  ];
  for (const [bomb, start] of cases) {
    const space = new Space().load([bomb]);
    const leaves = ([dx, dy]) => {
      let shape = start;
      for (let frame = 0; frame < 60; frame++) shape = { ...shape, ...space.slide(shape, { dx, dy }) };
      return space.query(shape).length === 0;
    };
    assert.ok(
      [
        [2, 0],
        [-2, 0],
        [0, 2],
        [0, -2],
      ].filter(leaves).length >= 2,
    );
  }
});

test('a concave lift carries a shape once, across its seams', () => {
  const deck = [boxPart(-40, 0, 40, 10), boxPart(0, 0, 40, 10), boxPart(-5, 10, 10, 30)];
  const space = new Space({ moving: true });
  for (const start of [{ x: -30, y: -10, w: 8, h: 10 }, tee(-30, -15)]) {
    const hero = { ...start };
    for (let frame = 1; frame <= 40; frame++) {
      space.load([whole(deck, { x: 2 * frame, y: -frame, prevX: 2 * frame - 2, prevY: 1 - frame })]);
      for (const dx of [1, 0]) Object.assign(hero, space.walk(hero, { dx, dy: 1 }));
      assert.deepEqual([hero.x, hero.y, hero.ground.index], [start.x + 3 * frame, start.y - frame, 0]);
    }
  }
});

test('a turning drum keeps what walks or slides in it', () => {
  const [space, hitShape] = [new Space({ moving: true }), ring(12, 60, 70)];
  for (const call of ['walk', 'slide'])
    for (const start of [{ x: 0, y: 0, r: 6 }, { x: 0, y: 0, w: 9, h: 12 }, tee(0, 0)]) {
      const shape = { ...start };
      for (let frame = 1; frame <= 200; frame++) {
        space.load([{ x: 0, y: 0, hitShape, rotation: frame * 0.02, prevRotation: (frame - 1) * 0.02 }]);
        Object.assign(shape, space[call](shape, { dx: 0, dy: 4 }));
        assert.ok(!shape.stuck && Math.hypot(shape.x, shape.y) < 60, `${call}, frame ${frame}`);
        assert.ok(!space.castAll(shape, { dx: 0, dy: 0 }).length || space.pushOut(shape, { maxDistance: 0.5 }));
      }
    }
});

test('separate moves each concave body as one, parts a crowd of them, and keeps it within the walls', () => {
  const alone = separate([tee(3, 4, 1)]);
  assert.deepEqual([alone.x[0], alone.y[0]], [3, 4]);
  const pair = separate([tee(0, 0), tee(28, 0)], { strength: 1, passes: 1 });
  assertClose(pair.x[1] - pair.x[0], 30, 2 * STEP, 'the distance');

  forSeeds(3, (int) => {
    const walls = new Space().load(ROOM);
    let crowd = Array.from({ length: 16 }, (_, k) =>
      tee(k < 3 ? 0 : int(-70, 70), k < 3 ? 0 : int(-70, 70), k < 3 ? 0 : between(int, 0, 7)),
    );
    for (let frame = 0; frame < 150; frame++) {
      const { x, y } = separate(crowd, { walls });
      crowd = crowd.map((body, row) => ({ ...body, x: x[row], y: y[row] }));
      withSpace(crowd, {}, (space) => assertPairs(space.pairs({ against: walls }), []));
    }
    const contacts = withSpace(crowd, {}, (space) => space.contacts(space.pairs()));
    assert.ok(
      contacts.every((value, at) => at % 3 < 2 || value < 0.1),
      `depths ${contacts}`,
    );
  });
});
