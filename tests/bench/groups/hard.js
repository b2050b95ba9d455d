// The layouts that make a naive structure quadratic.
import { findPairs } from 'gridhit';
import { checkAgreement } from '../agreement.js';
import { atMost, timeRatio } from '../figures.js';
import { gridhitStep } from '../frame-step.js';
import { hardLayouts, swarm } from '../../scenes/scenes.js';
import { race } from '../timing.js';

export function measure(name, pace) {
  const layout = hardLayouts[name];
  // A layout has one frame, so the swarm beside it gets one too.
  const stepFor = (make, count) => gridhitStep([{ a: make(count) }]);
  const steps = {
    small: stepFor(layout, 10_000),
    large: stepFor(layout, 100_000),
    smallSwarm: stepFor(swarm, 10_000),
    largeSwarm: stepFor(swarm, 100_000),
  };
  checkAgreement({ auto: steps.small, brute: () => findPairs(layout(10_000), { method: 'brute' }).length / 2 }, 1);
  const ms = race(steps, 1, pace);
  return {
    figures: [
      timeRatio(`${name}: 100,000 ÷ 10,000 bodies`, ms.large, ms.small, atMost(20)),
      timeRatio(`${name} ÷ swarm, 10,000 bodies`, ms.small, ms.smallSwarm, atMost(8)),
      timeRatio(`${name} ÷ swarm, 100,000 bodies`, ms.large, ms.largeSwarm, atMost(8)),
    ],
  };
}
