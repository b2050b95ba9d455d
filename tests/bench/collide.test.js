import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ballScenes, energyOf, overlapsOf, roomOf } from '../scenes/balls.js';
import { withGridhit } from './collide-step.js';
import { withBox2d } from './rivals/balls/box2d.js';
import { withMatter } from './rivals/balls/matter.js';
import { withPlanck } from './rivals/balls/planck.js';
import { withRapier } from './rivals/balls/rapier.js';

function played(scene, makeStep, frames) {
  const step = makeStep(scene);
  for (let frame = 0; frame < frames; frame++) step(frame);
  step.readSpeeds?.();
  return scene.balls;
}

for (const makeStep of [withGridhit, withBox2d, withRapier, withPlanck, withMatter]) {
  test(`${makeStep.name} has the scenes' speeds, gravity, walls and bounce`, () => {
    const balls = { x: [50], y: [20], r: [8], dx: [2], dy: [0] };
    for (const name in balls) balls[name] = Float64Array.from(balls[name]);
    const { x, y } = played({ balls, walls: roomOf(200, 200), options: { gravity: { x: 0, y: 0.35 } } }, makeStep, 20);
    assert.ok(Math.abs(x[0] - 90) < 0.1 && Math.abs(y[0] - 90) < 4, `${x}, ${y}`);

    const gas = ballScenes.gas(1, 36);
    const before = energyOf(gas.balls);
    const after = played(gas, makeStep, 60);
    assert.ok(Math.abs(energyOf(after) / before - 1) < 0.4);
    assert.ok([...after.x, ...after.y].every((at) => at > -8 && at < 188));
  });
}

test('overlaps are those of balls with each other and with walls', () => {
  const overlaps = overlapsOf({ x: [0, 7, 50], y: [0, 0, 0], r: [5, 5, 5] }, [{ x: 54, y: -9, w: 9, h: 18 }]);
  assert.deepEqual(overlaps, { deepest: 3, mean: 4 / 3 });
});
