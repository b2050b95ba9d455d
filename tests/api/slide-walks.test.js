// Long walks in which each end is the next start, as in a game, so that a rounding error has time to grow.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Space } from 'gridhit';
import { castHits, isInside, toBodies, toShape, toSteps } from '../oracle/index.js';
import { between, forSeeds, pick, shuffled } from '../scenes/seeds.js';
import { assertOutside } from './support.js';

const FRAMES = 250;
const ROOM = 120;

/** Fractions of a step: whole, any, and on or a hair from the half, where adding whole steps can change the rounding. */
const fraction = (int) => pick(int, [0, between(int, 0, 1), 0.5, 0.5 - 2 ** -int(40, 54), 0.5 + 2 ** -int(40, 53)]);
const size = (int, resolution) => pick(int, [between(int, 4, 9), int(4, 9) + fraction(int) / resolution]);

const WALKERS = {
  box: (int, resolution) => ({ w: size(int, resolution), h: size(int, resolution) }),
  circle: (int, resolution) => ({ r: size(int, resolution) }),
};

/** Boxes of fractional widths that abut from `from` to past `to`. */
function tileRow(int, from, to, rest) {
  const tiles = [];
  for (let x = from; x < to; x += tiles.at(-1).w) tiles.push({ x, w: pick(int, [16, between(int, 2, 20)]), ...rest });
  return tiles;
}

const transposed = ({ x, y, w, h }) => ({ x: y, y: x, w: h, h: w });

/** Four tiled walls, as thin as nothing, whose inner faces are ROOM from the origin. */
function room(int) {
  const h = pick(int, [0, 0.25, 1, 16]);
  const side = (y) => tileRow(int, -ROOM - 20, ROOM + 20, { y, h });
  return [...side(ROOM), ...side(-ROOM - h), ...[...side(ROOM), ...side(-ROOM - h)].map(transposed)];
}

function clutter(int) {
  const at = () => between(int, -ROOM, ROOM);
  const obstacle = () => (int(0, 1) ? { r: between(int, 0, 22) } : { w: between(int, 0, 40), h: between(int, 0, 40) });
  return Array.from({ length: pick(int, [0, 15, 45]) }, () => ({ x: at(), y: at(), ...obstacle() }));
}

/** The body, if any, that the shape's centre passes through on its way from hit to hit. */
function crossedBody(solids, { before, after, hits }, resolution) {
  const [toMiddleX, toMiddleY] = [(before.x1 - before.x0) / 2n, (before.y1 - before.y0) / 2n];
  const stops = [before, ...hits.map((hit) => toShape(hit, resolution)), after];
  const centre = ({ x0, y0 }) => ({
    x0: x0 + toMiddleX,
    x1: x0 + toMiddleX,
    y0: y0 + toMiddleY,
    y1: y0 + toMiddleY,
    r: 0n,
  });
  const legs = stops.slice(1).map((to, k) => [centre(stops[k]), { dx: to.x0 - stops[k].x0, dy: to.y0 - stops[k].y0 }]);
  return solids.find((body) => legs.some(([from, move]) => castHits(from, move, body)));
}

/** Loads the bodies in a random order and returns step(dx, dy), which slides the shape and returns it in steps. */
function startWalk(int, space, bodies, shape, resolution, options) {
  space.load(shuffled(int, bodies));
  return (dx, dy) => {
    const story = `${JSON.stringify(shape)} moved by ${dx}, ${dy}`;
    const { x, y, hits } = space.slide(shape, { dx, dy }, options);
    const before = toShape(shape, resolution);
    const moved = { x: x - shape.x, y: y - shape.y };
    shape = { ...shape, x, y };
    return { shape, before, after: toShape(shape, resolution), moved, hits, story: `${story} to ${x}, ${y}` };
  };
}

for (const resolution of [1, 256]) {
  const space = new Space({ resolution });
  const steps = (value) => toSteps(value, resolution);
  const place = (int, kind) => ({
    x: fraction(int) / resolution,
    y: fraction(int) / resolution,
    ...WALKERS[kind](int, resolution),
  });

  for (const kind of Object.keys(WALKERS)) {
    const who = `a ${kind} at resolution ${resolution}`;

    test(`${who} never ends inside a body, passes through one or leaves a closed room`, () => {
      forSeeds(12, (int) => {
        const shape = place(int, kind);
        const isClear = (body) => !isInside(toShape(shape, resolution), toShape(body, resolution));
        const obstacles = clutter(int).filter(isClear);
        const bodies = [...obstacles, ...room(int)];
        const solids = toBodies(bodies, resolution);
        const inRoom = solids.slice(0, obstacles.length);
        const step = startWalk(int, space, bodies, shape, resolution);
        let [dx, dy, hitCount] = [0, 0, 0];
        for (let frame = 0; frame < FRAMES; frame++) {
          // Holding a direction for a while presses the shape into corners and wedges.
          if (frame % 5 === 0) {
            const speed = pick(int, [2 / resolution, 5, 40, 300, 50_000]);
            [dx, dy] = [0, 1].map(() => (int(0, 7) ? between(int, -speed, speed) : 0));
          }
          const result = step(dx, dy);
          const { after, hits, story } = result;
          hitCount += hits.length;
          assertOutside(result.shape, solids, resolution, story);
          const crossed = crossedBody(inRoom, result, resolution);
          assert.ok(!crossed, `${story} went through ${JSON.stringify(bodies[crossed?.row])}`);
          const isInRoom = [after.x0, after.x1, after.y0, after.y1].every(
            (at) => Math.abs(Number(at)) <= ROOM * resolution,
          );
          assert.ok(isInRoom, `${story} left the room`);
        }
        assert.ok(hitCount > 0);
      });
    });

    for (const [surface, along, across, sign] of [
      ['floor', 'x', 'y', 1],
      ['ceiling', 'x', 'y', -1],
      ['right wall', 'y', 'x', 1],
      ['left wall', 'y', 'x', -1],
    ]) {
      test(`${who} never catches on the seams of a ${surface}`, () => {
        forSeeds(5, (int) => {
          const face = between(int, 20, 40);
          const tiles = tileRow(int, -900, 900, { y: sign > 0 ? face : -face - 8, h: 8 });
          const step = startWalk(
            int,
            space,
            along === 'x' ? tiles : tiles.map(transposed),
            place(int, kind),
            resolution,
          );
          let at = 0;
          for (let frame = 0; frame < FRAMES; frame++) {
            const run = pick(int, [between(int, -30, 30), int(-4, 4)]) - Math.trunc(at / 400) * 30;
            const press = sign * pick(int, [0, 1, between(int, 0, 9), between(int, 0, 9), 200, -3]);
            const { after, moved, story } = along === 'x' ? step(run, press) : step(press, run);
            at += run;
            assert.ok(Math.abs(moved[along] - run) < 1e-9, `${story} caught on a seam`);
            assert.ok(sign * Number(after[`${across}0`]) <= face * resolution + 1, `${story} went through`);
          }
        });
      });
    }

    test(`${who} jumps up through one-way platforms and never falls through one`, () => {
      forSeeds(6, (int) => {
        const tops = [20, 60, 100].map((top) => top + between(int, 0, 9));
        const h = pick(int, [0, 1, 6]);
        const platforms = tops.flatMap((y) => tileRow(int, -1300, 1300, { y, h, hitLayer: 2 }));
        const shape = place(int, kind);
        const step = startWalk(int, space, platforms, { ...shape, y: shape.y + 80 }, resolution, { oneWay: 2 });
        for (let frame = 0; frame < FRAMES; frame++) {
          const [dx, dy] = [between(int, -5, 5), int(0, 9) ? between(int, 0, 25) : -between(int, 0, 30)];
          const { before, after, moved, hits, story } = step(dx, dy);
          const [from, to] = [before.y1 + before.r, after.y1 + after.r];
          const ledge = tops.map(steps).find((top) => top >= from);
          assert.ok(ledge === undefined || to <= ledge, `${story} fell through`);
          // Each edge is rounded by its own end, so it may move by a step more or less.
          const isHeld = ledge !== undefined && from + steps(dy) > ledge;
          assert.ok(
            Math.abs(Number(to - (isHeld ? ledge : from + steps(dy)))) <= 1,
            `${story} ended at the wrong height`,
          );
          assert.ok(Math.abs(moved.x - dx) < 1e-9, `${story} caught on a seam`);
          if (dy < 0) assert.deepEqual(hits, [], story);
        }
      });
    });
  }
}
