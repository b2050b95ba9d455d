// How the cost of finding pairs grows with the number of bodies.
import { Space } from 'gridhit';
import { checkAgreement } from '../agreement.js';
import { atMost, timeRatio } from '../figures.js';
import { gridhitStep } from '../frame-step.js';
import { seeded, spreadOver } from '../inputs.js';
import { swarm } from '../../scenes/scenes.js';
import { race } from '../timing.js';

const SWARM_FRAMES = 4;
const MOVER_FRAMES = 32;
const MOVERS = 100;

function bodies(pace) {
  const stepFor = (count) => gridhitStep(seeded(SWARM_FRAMES, (seed) => ({ a: swarm(count, seed) })));
  const ms = race({ small: stepFor(10_000), medium: stepFor(100_000), large: stepFor(1_000_000) }, SWARM_FRAMES, pace);
  return [
    timeRatio('swarm: 100,000 ÷ 10,000 bodies', ms.medium, ms.small, atMost(16)),
    timeRatio('swarm: 1,000,000 ÷ 100,000 bodies', ms.large, ms.medium, atMost(16)),
  ];
}

/** Steps for a few movers in a world of `count` bodies that is loaded once, with the call made from each side. */
function moverSteps(count) {
  const set = swarm(count);
  const world = new Space().load(set);
  const frames = seeded(MOVER_FRAMES, (seed) => spreadOver(set, MOVERS, seed + 1));
  const moving = new Space();
  const stepFrom = (caller, against) => {
    let pairs;
    return (frame) => {
      moving.load(frames[frame]);
      pairs = caller.pairs({ against, reuse: pairs });
      return pairs.length / 2;
    };
  };
  const steps = { movers: stepFrom(moving, world), world: stepFrom(world, moving) };
  checkAgreement(steps, MOVER_FRAMES);
  return steps;
}

/** Cost follows the movers if a world 100 times the size keeps within the bound that holds for queries. */
function movers(pace) {
  const [small, large] = [moverSteps(5000), moverSteps(500_000)];
  const steps = {
    smallByMovers: small.movers,
    largeByMovers: large.movers,
    smallBySet: small.world,
    largeBySet: large.world,
  };
  const ms = race(steps, MOVER_FRAMES, pace);
  const label = `${MOVERS} movers, set of 500,000 ÷ 5,000`;
  return [
    timeRatio(`${label}: the movers call`, ms.largeByMovers, ms.smallByMovers, atMost(3)),
    timeRatio(`${label}: the set calls`, ms.largeBySet, ms.smallBySet, atMost(3)),
  ];
}

export const measure = (subject, pace) => ({ figures: { bodies, movers }[subject](pace) });
