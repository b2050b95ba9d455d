// What a moving space reads of a body that turns.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BOX, RECT, Space } from 'gridhit';
import { assertThrows } from './support.js';

const plank = { x: 0, y: 0, w: 100, h: 4, hitShape: RECT, rotation: 0 };
const moving = () => new Space({ moving: true });

test('a cast sees a body that turns at its present rotation', () => {
  const turned = { ...plank, prevRotation: 1.5 };
  for (const space of [moving().load([turned]), moving().load([]).set(0, turned)]) {
    assert.equal(space.cast({ x: 40, y: -20, r: 2 }, { dx: 0, dy: 32 }).t, 0.5);
    assert.equal(space.cast({ x: -20, y: 40, r: 2 }, { dx: 40, dy: 0 }), null);
  }
});

test('a bad prevRotation is named', () => {
  assertThrows(
    () => moving().load([plank, { ...plank, prevRotation: NaN }]),
    RangeError,
    'bodies[1].prevRotation is NaN',
  );
  assertThrows(() => moving().load({ ...plank, x: [0], y: [0], prevRotation: 1e7 }), RangeError, 'radians within');
  assertThrows(() => moving().set(0, { ...plank, prevRotation: 'left' }), TypeError, 'body.prevRotation');
});

test('only a body that reads rotation, in a moving space, reads prevRotation', () => {
  const box = { ...plank, hitShape: BOX, prevRotation: 'left' };
  assert.equal(moving().load([plank, box]).count, 2);
  assert.equal(moving().load({ ...box, x: [0], y: [0] }).count, 1);
  assert.equal(moving().set(0, box).count, 1);
  assert.equal(new Space().load([{ ...plank, prevRotation: NaN }]).count, 1);
});
