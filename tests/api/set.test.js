// `set`. Whatever it has done to a space, a fresh `load` of the same bodies is the truth.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { RECT, Space, separate } from 'gridhit';
import { between, forSeeds, pick } from '../scenes/seeds.js';
import { assertThrows } from './support.js';

const OFF = { hitLayer: 0 };

/** A space beside a plain list of what it should hold. */
class Twin {
  constructor(bodies, options) {
    Object.assign(this, { bodies: [...bodies], space: new Space(options).load(bodies), spare: new Space(options) });
  }

  set(row, body) {
    assert.equal(this.space.set(row, body), this.space);
    while (this.bodies.length < row) this.bodies.push(OFF);
    this.bodies[row] = body ?? OFF;
  }

  check(questions) {
    const fresh = this.spare.load(this.bodies);
    for (const [name, ask] of Object.entries(questions)) assert.deepEqual(ask(this.space), ask(fresh), name);
  }

  dispose() {
    for (const space of [this.space, this.spare]) space.dispose();
  }
}

function polygon(int) {
  const [count, radius] = [pick(int, [1, 2, 3, 3, 4, 7, 20]), int(6, 20)];
  const angles = Array.from({ length: count }, (_, at) => (2 * Math.PI * at) / count);
  return angles.map((angle) => ({ x: radius * Math.cos(angle), y: radius * Math.sin(angle) }));
}

const SHAPES = {
  circle: (int) => ({ r: pick(int, [8, between(int, 1, 14)]) }),
  box: (int) =>
    pick(int, [
      { w: 16, h: 16 },
      { w: 16, h: 16 },
      { w: between(int, 1, 70), h: 4 },
    ]),
  rect: (int) => ({ w: 20, h: 9, hitShape: RECT, rotation: pick(int, [0, between(int, 0, 7)]) }),
  outline: (int) => ({ hitShape: { points: polygon(int), r: 1.5 }, rotation: between(int, 0, 7) }),
  ramp: () => ({ hitShape: { points: [0, 16, 16, 16, 16, 0] } }),
};

/** Many lie on a grid, where ties show whether rows break them. */
function bodiesFor(int, size, kinds, hasLayers) {
  const place = () => (int(0, 2) ? 16 * int(0, size >> 4) : between(int, 0, size));
  return () => {
    const body = { x: place(), y: place(), ...SHAPES[pick(int, kinds)](int) };
    if (hasLayers) Object.assign(body, { hitLayer: int(0, 3), hitMask: pick(int, [-1, -1, 1, 6]) });
    return int(0, 3) ? body : { ...body, prevX: body.x - int(-9, 9), prevY: body.y - between(int, -9, 9) };
  };
}

function tracesOf(space, options) {
  const calls = [];
  const note = (...values) => calls.push(values);
  space.draw({ moveTo: note, lineTo: note, arc: note, closePath: note }, options);
  return calls;
}

/** Those that reach only part of the space, and so leave its index as `set` has patched it. */
function nearQuestions(int, anyBody, other) {
  const [shape, to] = [{ ...anyBody(), hitMask: -1 }, anyBody()];
  const move = pick(int, [
    { dx: 16, dy: 16 },
    { dx: int(-40, 40), dy: int(-40, 40) },
    { dx: to.x - shape.x, dy: to.y - shape.y },
  ]);
  const options = pick(int, [{}, { mask: 2 }, { skip: int(0, 20) }]);
  const movers = Array.from({ length: pick(int, [5, 60]) }, () => ({
    ...anyBody(),
    dx: int(-20, 20),
    dy: int(-20, 20),
  }));
  const [row, k] = [int(0, 60), pick(int, [1, 5, 40])];

  return {
    count: (space) => space.count,
    shapeOf: (space) => space.shapeOf(row),
    query: (space) => [space.query(shape, options), space.query({ x: to.x, y: to.y, r: 150 })],
    nearest: (space) => space.nearest(shape, { ...options, k }),
    casts: (space) => [space.cast(shape, move, options), space.castAll(shape, move, options)],
    raycast: (space) => space.raycast(shape, to, options),
    slide: (space) => [{}, { bounce: 1, oneWay: 2 }, { nudge: 3 }].map((more) => space.slide(shape, move, more)),
    walk: (space) => space.walk(shape, move, { ...options, oneWay: 2, stepUp: 4 }),
    pushOut: (space) => space.pushOut(shape, options),
    tables: (space) => [space.castEach(movers), space.slideEach(movers), space.nearestEach(movers, { k: 2 })],
    separate: (walls) => separate(movers, { walls }),
    blockedBy: (blockedBy) => other.nearest(shape, { k: 3, blockedBy }),
    against: (space) => [space.pairs({ against: other }), other.pairs({ against: space })],
    contacts: (against) => other.contacts(other.pairs({ against }), { against }),
    between: (space) => space.pairs({ against: other, between: [2, 1] }),
    view: (space) => tracesOf(space, { view: shape }),
  };
}

const WHOLE_QUESTIONS = {
  pairs: (space) => [space.pairs(), space.pairs({ method: 'brute' })],
  unsorted: (space) => {
    const pairs = space.pairs({ sorted: false });
    return Array.from({ length: pairs.length / 2 }, (_, at) => `${pairs[2 * at]} ${pairs[2 * at + 1]}`).sort();
  },
  between: (space) =>
    [
      [1, 2],
      [3, 1],
      [3, 3],
    ].map((layers) => space.pairs({ between: layers })),
  contacts: (space) => space.contacts(space.pairs()),
  draw: (space) => tracesOf(space, { mask: 2 }),
};

test('any sequence of sets answers as a fresh load', () => {
  forSeeds(60, (int) => {
    const count = pick(int, [0, 3, 40, 300, 300, 1200]);
    const size = 40 + 24 * Math.round(Math.sqrt(count));
    const anyMix = () =>
      bodiesFor(int, size, pick(int, [['circle'], ['box'], ['box', 'ramp'], Object.keys(SHAPES)]), int(0, 1));

    const first = anyMix();
    const later = pick(int, [first, anyMix()]);
    const twin = new Twin(Array.from({ length: count }, first), { moving: !int(0, 1) });
    const other = new Space().load(Array.from({ length: pick(int, [4, 30, 30, 400]) }, first));

    for (let turn = 0; turn < 14; turn++) {
      const offInEight = pick(int, [0, 2, 2, 8]);
      for (let left = pick(int, [1, 1, 5, 30, 30, 400]); left > 0; left--) {
        const { length } = twin.bodies;
        const row = pick(int, [
          int(0, 9),
          int(0, length),
          int(0, length),
          int(0, 9) ? int(0, length) : length + int(0, 5),
        ]);
        twin.set(row, int(0, 7) < offInEight ? null : later());
      }
      twin.check(nearQuestions(int, later, other));
      if (turn % 7 === 6) twin.check(WHOLE_QUESTIONS);
    }
    twin.dispose();
    other.dispose();
  });
});

test('a space can be emptied and filled again, one row at a time', () => {
  const tile = (row) => ({ x: 15 * row, y: 0, w: 16, h: 16 });
  const twin = new Twin(Array.from({ length: 200 }, (_, row) => tile(row)));
  const questions = {
    query: (space) => space.query({ x: 0, y: 0, w: 3000, h: 1 }),
    nearest: (space) => space.nearest({ x: 900, y: 0 }, { k: 50 }),
  };

  for (const bodyOf of [() => null, tile]) {
    for (let at = 0; at < 200; at++) {
      twin.set((at * 77) % 200, bodyOf((at * 77) % 200));
      twin.check(questions);
    }
    twin.check(WHOLE_QUESTIONS);
  }
  assert.equal(twin.space.pairs().length, 2 * 199);
});

test('a row at or past count raises it, and the rows between are off', () => {
  const space = new Space().load({ x: [0, 1, 2], y: [0, 0, 0], r: 5, count: 1 });
  assert.equal(space.set(1, null).count, 2);
  assert.deepEqual([...space.set(4_194_303, { x: 3, y: 0, r: 1 }).pairs()], [0, 4_194_303]);
  assert.deepEqual([space.count, space.shapeOf(2)], [4_194_304, null]);

  assert.equal(space.load([{ x: 0, y: 0, r: 1 }]).count, 1);
  assert.deepEqual(space.query({ x: 3, y: 0, r: 9 }), [0]);
});

test('it switches on a row that a load left out, and keeps no hold on the body', () => {
  const space = new Space().load({ x: [0, 1, 2], y: [0, 0, 0], r: 5, rows: [2, 0] });
  const body = { x: 1, y: 0, hitShape: { points: [0, 0, 4, 0, 0, 4] } };
  space.set(1, body);
  body.x = body.hitShape.points[2] = 99;
  assert.deepEqual([...space.pairs()], [0, 1, 0, 2, 1, 2]);
  assert.deepEqual(space.shapeOf(1), { points: [1, 0, 5, 0, 1, 4], r: 0 });
});

test('a body whose hitLayer is 0 is off, and nothing else in it is read', () => {
  const space = new Space({ moving: true }).load([{ x: 0, y: 0, r: 1 }]);
  assert.equal(space.set(0, { hitLayer: 0, hitMask: 'none', x: NaN, prevX: NaN }).shapeOf(0), null);
});

test('only a moving space reads prevX and prevY, and a body keeps its move until it is set again', () => {
  const crosser = { x: 0, y: 50, prevY: -50, r: 2 };
  const isHit = (space) => space.cast({ x: -50, y: 0, r: 1 }, { dx: 100, dy: 0 }) !== null;
  assert.ok(!isHit(new Space().set(0, { ...crosser, prevX: NaN })));

  const space = new Space({ moving: true }).set(0, crosser).set(1, { x: 0, y: 99, r: 1 });
  assert.ok(isHit(space));
  assert.ok(!isHit(space.set(0, { x: 0, y: 50, r: 2 })));
});

test('bad input is named, and changes nothing', () => {
  const twin = new Twin(
    [
      { x: 0, y: 0, r: 5 },
      { x: 3, y: 0, r: 5 },
    ],
    { moving: true },
  );
  const good = { x: 0, y: 0, r: 1 };
  const dart = { points: [0, 0, 9, 5, 0, 10, 4, 5] };

  for (const row of [0, 7]) {
    for (const [body, errorClass, ...words] of [
      [undefined, TypeError, 'body', 'null'],
      [5, TypeError, 'body'],
      [{ x: 0, y: 0 }, TypeError, 'body needs r'],
      [{ x: 0, y: 0, w: 1 }, TypeError, 'body needs r'],
      [{ ...good, prevX: 2e6, x: -2e6 }, RangeError, 'body.prevX', 'teleport'],
      [{ x: 0, y: 0, width: 3 }, TypeError, 'body needs r', 'width'],
      [{ ...good, x: NaN }, RangeError, 'body.x'],
      [{ ...good, r: -1 }, RangeError, 'body.r'],
      [{ ...good, y: '3' }, TypeError, 'body.y'],
      [{ ...good, hitLayer: 0.5 }, RangeError, 'body.hitLayer'],
      [{ ...good, hitShape: 7 }, RangeError, 'body.hitShape'],
      [{ ...good, prevY: Infinity }, RangeError, 'body.prevY'],
      [{ ...good, hitShape: dart }, RangeError, 'body.hitShape is not convex', 'point 3'],
      [{ x: 0, y: 0, w: 1, h: 1, hitShape: RECT, rotation: NaN }, RangeError, 'body.rotation'],
    ]) {
      assertThrows(() => twin.space.set(row, body), errorClass, ...words);
    }
  }
  for (const row of [-1, 0.5, NaN, 2 ** 22]) assertThrows(() => twin.space.set(row, good), RangeError, 'row');
  assertThrows(() => twin.space.set('1', good), TypeError, 'row');
  twin.check({ ...WHOLE_QUESTIONS, count: (space) => space.count });

  twin.dispose();
  assertThrows(() => twin.space.set(0, good), Error, 'disposed');
});
