// What other forms of input cost beside Int32Array columns.
import { checkAgreement } from '../agreement.js';
import { atMost, timeRatio } from '../figures.js';
import { gridhitStep } from '../frame-step.js';
import { framesOf, toFractional, toObjects } from '../inputs.js';
import { scenes } from '../../scenes/scenes.js';
import { race } from '../timing.js';

export function measure(scene, pace) {
  const frames = framesOf(scenes[scene]);
  const stepFor = (convert) => gridhitStep(frames.map(({ a }) => ({ a: convert(a) })));
  const [integers, fractions, objects] = [gridhitStep(frames), stepFor(toFractional), stepFor(toObjects)];
  checkAgreement({ integers, objects }, frames.length);
  const ms = race({ integers, fractions, objects }, frames.length, pace);
  return {
    figures: [
      timeRatio(`${scene}: fractional Float32Array ÷ Int32Array`, ms.fractions, ms.integers, atMost(1.25)),
      timeRatio(`${scene}: array of objects ÷ Int32Array`, ms.objects, ms.integers, atMost(2)),
    ],
  };
}
