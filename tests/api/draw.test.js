// What draw asks of its context. tests/package/draw.test.js looks at the pictures.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Space } from 'gridhit';
import { assertThrows } from './support.js';

const space = new Space().load([
  { x: 10, y: 20, r: 5 },
  { x: 50, y: 50, r: 5, hitLayer: 0 },
  { x: 100, y: 0, hitShape: { points: [0, 0, 8, 0, 8, -6] }, hitLayer: 2 },
]);
const CIRCLE_CALLS = ['moveTo 15,20', `arc 10,20,5,0,${2 * Math.PI}`, 'closePath '];
const RAMP_CALLS = ['moveTo 100,0', 'lineTo 108,-6', 'lineTo 108,0', 'closePath '];

function recorder(calls, onCall) {
  const record =
    (name) =>
    (...args) =>
      calls.push(`${name} ${args}`) && onCall?.();
  return Object.fromEntries(['moveTo', 'lineTo', 'arc', 'closePath'].map((name) => [name, record(name)]));
}

function callsOf(options, onCall) {
  const calls = [];
  space.draw(recorder(calls, onCall), options);
  return calls;
}

test('each body that is on gets a closed path of its own, by row', () => {
  assert.deepEqual(callsOf(), [...CIRCLE_CALLS, ...RAMP_CALLS]);
});

test('mask and view choose the bodies', () => {
  const view = { x: 0, y: -10, w: 200, h: 40 };
  assert.deepEqual(callsOf({ mask: 2 }), RAMP_CALLS);
  assert.deepEqual(callsOf({ view: { ...view, w: 50 } }), CIRCLE_CALLS);
  assert.deepEqual(callsOf({ view, mask: 2 }), RAMP_CALLS);
});

test('the context may call gridhit', () => {
  assert.equal(callsOf(null, () => space.query({ x: 0, y: 0 })).length, 7);
});

test('a bad context or option is refused before anything is traced', () => {
  const calls = [];
  for (const context of [undefined, {}, { ...recorder(calls), arc: undefined }])
    assertThrows(() => space.draw(context), TypeError, 'context', 'arc');
  assertThrows(() => space.draw(recorder(calls), { colour: 1 }), TypeError, 'colour');
  assertThrows(() => space.draw(recorder(calls), { mask: 0.5 }), RangeError, 'mask');
  assertThrows(() => space.draw(recorder(calls), { view: { x: 0, y: 0, width: 9 } }), TypeError, 'width');
  assert.deepEqual(calls, []);
});
