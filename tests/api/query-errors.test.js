// Bad shapes, moves and options for every query.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Space } from 'gridhit';
import { assertThrows, pile } from './support.js';

const POINT = { x: -9, y: 0 };
const CIRCLE = { ...POINT, r: 1 };
const MOVE = { dx: 20, dy: 0 };
const BAD_NUMBERS = [NaN, Infinity, -Infinity, 2_097_153, -2_097_153, 2 ** 32];

const GOOD_ARGUMENTS = {
  query: [{ ...POINT, r: 20 }],
  nearest: [POINT],
  cast: [CIRCLE, MOVE],
  castAll: [CIRCLE, MOVE],
  raycast: [POINT, { x: 9, y: 0 }],
  slide: [CIRCLE, MOVE],
};

const space = new Space().load(pile(3));

/** Returns refuses(position, value, ...error): the call must fail with that argument, and then answer as before. */
function refuser(call) {
  const good = [...GOOD_ARGUMENTS[call], undefined];
  const answer = space[call](...good);
  return (position, value, ...error) => {
    assertThrows(() => space[call](...good.with(position, value)), ...error);
    assert.deepEqual(space[call](...good), answer);
  };
}

for (const [call, good] of Object.entries(GOOD_ARGUMENTS)) {
  test(`${call} names the field of a bad position, size or move`, () => {
    const refuses = refuser(call);
    good.forEach((argument, position) => {
      for (const value of [undefined, null, 5, 'here']) refuses(position, value, TypeError);
      for (const field of Object.keys(argument)) {
        const name = new RegExp(`\\b${field}\\b`);
        const withField = (value) => ({ ...argument, [field]: value });
        for (const value of BAD_NUMBERS) refuses(position, withField(value), RangeError, name, String(value));
        for (const value of ['1', 1n, [1], true]) refuses(position, withField(value), TypeError, name);
        if (field !== 'r') refuses(position, withField(undefined), TypeError, name);
      }
    });
  });

  test(`${call} refuses bad options, and takes null as absent`, () => {
    const refuses = refuser(call);
    refuses(-1, { layer: 1 }, TypeError, 'layer');
    refuses(-1, 3, TypeError, 'options');
    for (const name of ['skip', 'mask']) refuses(-1, { [name]: '1' }, TypeError, name);
    for (const skip of [-2, 0.5, NaN]) refuses(-1, { skip }, RangeError, 'skip', String(skip));
    for (const mask of [0.5, NaN, 2 ** 32]) refuses(-1, { mask }, RangeError, 'mask', String(mask));
    refuses(0, { ...good[0], hitMask: 0.5 }, RangeError, 'hitMask');
    if (call !== 'nearest') refuses(-1, { k: 1 }, TypeError, /\bk\b/);
    if (call !== 'slide') refuses(-1, { oneWay: 1 }, TypeError, 'oneWay');
    for (const options of [null, { skip: null, mask: null }]) {
      assert.deepEqual(space[call](...good, options), space[call](...good));
    }
  });
}

for (const call of ['query', 'cast', 'castAll', 'slide']) {
  test(`${call} never takes a shape with a misspelt, partial or negative size for a point`, () => {
    const refuses = refuser(call);
    refuses(0, { ...POINT, radius: 5 }, TypeError, 'radius');
    refuses(0, { ...POINT, width: 5, height: 5 }, TypeError, 'width');
    refuses(0, { ...POINT, w: 5 }, TypeError, /\bh\b/);
    refuses(0, { ...POINT, h: 5 }, TypeError, /\bw\b/);
    refuses(0, { ...POINT, r: 1, w: 5, h: 5 }, TypeError, 'hitShape');
    refuses(0, { ...POINT, r: 1, w: 5, h: 5, hitShape: 3 }, RangeError, 'hitShape');
    refuses(0, { ...POINT, r: -0.001 }, RangeError, /\br\b/, '-0.001');
    for (const h of [-1, ...BAD_NUMBERS]) refuses(0, { ...POINT, w: 5, h }, RangeError, /\bh\b/, String(h));
  });
}

test('nearest needs a whole k and a maxDistance of 0 or more', () => {
  const refuses = refuser('nearest');
  for (const k of [-1, 1.5, NaN, -Infinity]) refuses(-1, { k }, RangeError, /\bk\b/, String(k));
  for (const maxDistance of [-1, -0.001, NaN]) refuses(-1, { maxDistance }, RangeError, 'maxDistance');
  for (const name of ['k', 'maxDistance']) refuses(-1, { [name]: '1' }, TypeError, name);
  assert.deepEqual(space.nearest(POINT, { k: 2 ** 32, maxDistance: 2 ** 32 }), [0, 1, 2]);
});

test('reuse must be an array, and a failed call leaves it as it was', () => {
  for (const call of ['query', 'nearest']) {
    refuser(call)(-1, { reuse: new Uint32Array(9) }, TypeError, 'reuse');
    const reuse = space.query({ x: 0, y: 0 });
    assertThrows(() => space[call]({ x: NaN, y: 0 }, { reuse }), RangeError);
    assert.deepEqual(reuse, [0, 1, 2]);
  }
});

test('slide refuses oneWay that is not layer bits', () => {
  const refuses = refuser('slide');
  refuses(-1, { oneWay: true }, TypeError, 'oneWay');
  for (const oneWay of [0.5, NaN, 2 ** 32]) refuses(-1, { oneWay }, RangeError, 'oneWay');
});
