// collide: bad input, limits and results.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { collide, separate, Space } from 'gridhit';
import { FLOOR, GRAVITY, wallsOf } from './collide-game.js';
import { assertThrows, pile } from './support.js';

const balls = () => ({ x: [0, 12], y: [-5, -5], r: 5, dx: [4, 0] });

test('a bad value names its column and row, in a table or an object', () => {
  const faults = { x: NaN, dx: Infinity, dy: 1e9, mass: 0, bounce: 1.5, friction: -1, spin: NaN, r: -1 };
  for (const [name, value] of Object.entries(faults)) {
    assertThrows(() => collide({ ...balls(), [name]: [1, value] }), RangeError, `${name}[1] is ${value}`);
    const objects = [0, 1].map((row) => ({ x: 20 * row, y: 0, r: 5, ...(row && { [name]: value }) }));
    assertThrows(() => collide(objects), RangeError, `bodies[1].${name} is ${value}`);
    assertThrows(() => collide([{ x: 0, y: 0, r: 5, [name]: 'much' }]), TypeError, `bodies[0].${name} is the string`);
  }
  assertThrows(() => collide({ ...balls(), bounce: [1] }), TypeError, 'bounce is too short');
  assertThrows(() => collide({ ...balls(), spin: 1e7 }), RangeError, 'spin is 10000000', 'radians');
});

test('a bad option is named', () => {
  assertThrows(() => collide(balls(), { gravity: 0.5 }), TypeError, 'gravity is 0.5', 'x and y');
  assertThrows(() => collide(balls(), { gravity: { y: 0.5 } }), TypeError, 'gravity needs x');
  assertThrows(() => collide(balls(), { gravity: { x: 0, y: NaN } }), RangeError, 'gravity.y is NaN');
  assertThrows(() => collide(balls(), { gravity: { x: 1e9, y: 0 } }), RangeError, 'gravity.x', 'within');
  assertThrows(() => collide(balls(), { bounce: 2 }), RangeError, 'bounce is 2', 'from 0 to 1');
  assertThrows(() => collide(balls(), { friction: -1 }), RangeError, 'friction is -1', 'from 0 up');
  assertThrows(() => collide(balls(), { friction: '1' }), TypeError, 'friction is the string');
  assertThrows(() => collide(balls(), { walls: [FLOOR] }), TypeError, 'walls');
  assertThrows(() => collide(balls(), { walls: new Space(), resolution: 16 }), RangeError, 'resolution');
  assertThrows(() => collide(balls(), { restitution: 1 }), TypeError, 'unknown option "restitution"', 'bounce');
  assertThrows(() => collide(balls(), { reuse: separate(balls()) }), TypeError, 'an earlier result of collide');
});

test('a shape that cannot roll does not read spin, and no other call reads these fields', () => {
  assert.equal(collide([{ x: 0, y: 0, w: 5, h: 5, spin: 'fast' }]).spin[0], 0);
  assert.equal(separate([{ x: 0, y: 0, r: 5, spin: 'fast', bounce: {}, friction: NaN }]).x[0], 0);
});

test('thousands of bodies on one point are too many pairs', () => {
  assertThrows(() => collide(pile(5000)), RangeError, 'more than 4194304 pairs', 'maxPairs');
  assertThrows(() => collide(pile(5), { maxPairs: 9 }), RangeError, 'more than 9 pairs');
  assert.equal(collide(pile(5), { maxPairs: 10 }).x.length, 5);
});

test('so are those that come near only after an impact', () => {
  const row = { x: [0, 12, 300], y: [0, 0, 0], r: 5, dx: [4, 0, 0], mass: [1, 1e-3, 1] };
  assert.equal(collide(row, { maxPairs: 1, bounce: 1 }).hits.row.length, 1);
  assertThrows(
    () => collide({ ...row, x: [0, 10.1, 26] }, { maxPairs: 1, bounce: 1 }),
    RangeError,
    'more than 1 pairs',
  );
});

test('a result can be reused and be the next table, and a failed call leaves it as it was', () => {
  const options = { walls: wallsOf([FLOOR]), gravity: GRAVITY, bounce: 0.5, friction: 0.2 };
  const table = balls();
  const first = collide(table, options);
  assert.deepEqual(table, balls());
  const expected = collide({ ...first, r: 5 }, options);

  const kept = structuredClone(first);
  assert.throws(() => collide({ ...table, mass: [1, -1] }, { ...options, reuse: first }));
  assert.throws(() => collide(pile(9), { maxPairs: 1, reuse: first }));
  assert.deepEqual(first, kept);

  const second = collide({ ...first, r: 5 }, { ...options, reuse: first });
  assert.deepEqual(second, expected);
  assert.ok(second.x === first.x && second.hits.row.buffer === first.hits.row.buffer);
});

test('no bodies give empty columns', () => {
  const { x, spin, hits } = collide([], { walls: wallsOf([FLOOR]), gravity: GRAVITY });
  assert.deepEqual(
    [x, spin, hits.row, hits.speed],
    [Float64Array, Float64Array, Int32Array, Float64Array].map((Type) => new Type()),
  );
});

test('other units work at a resolution to match', () => {
  const walls = new Space({ resolution: 65_536 }).load([{ x: -1, y: 0, w: 2, h: 1 }]);
  const end = collide([{ x: 0, y: -0.25, r: 0.125, dy: 0.25 }], { walls, bounce: 1 });
  assert.deepEqual([end.y[0], end.dy[0]], [-0.25, -0.25]);
});
