// Batches of 10,000 queries on a static swarm.
import { Space } from 'gridhit';
import { checkAgreement } from '../agreement.js';
import { atLeast, atMost, timeRatio, withDetail } from '../figures.js';
import { gridhitQueries, probesFor } from '../query-steps.js';
import { rivalQueries } from '../rivals/queries.js';
import { tune } from '../rivals/settings.js';
import { swarm } from '../../scenes/scenes.js';
import { race } from '../timing.js';

const CALLS = 10_000;

const CONTESTS = {
  query: { kinds: ['query'], rival: "flatbush's search", lead: 2 },
  nearest: { kinds: ['nearest, k = 1', 'nearest, k = 10'], rival: "flatbush's neighbors", lead: 2 },
  raycast: { kinds: ['raycast'], rival: "check2d's raycast", lead: 10 },
};

function world(count) {
  const set = swarm(count);
  const space = new Space().load(set);
  return { set, space, probes: probesFor(set, space, CALLS) };
}

function againstRival({ kinds, rival, lead }, pace) {
  const { set, space, probes } = world(50_000);
  return kinds.map((kind) => {
    const steps = { gridhit: gridhitQueries[kind](space, probes), rival: rivalQueries[kind](set, probes) };
    const setting = tune(steps.rival, 1, pace);
    checkAgreement(steps, 1);
    const ms = race(steps, 1, pace);
    return withDetail(timeRatio(`${kind}: lead over ${rival}`, ms.rival, ms.gridhit, atLeast(lead)), setting);
  });
}

function scaling(pace) {
  const [small, large] = [world(5000), world(500_000)];
  return Object.entries(gridhitQueries).map(([kind, stepFor]) => {
    const ms = race({ small: stepFor(small.space, small.probes), large: stepFor(large.space, large.probes) }, 1, pace);
    return timeRatio(`${kind}: 500,000 ÷ 5,000 bodies`, ms.large, ms.small, atMost(3));
  });
}

export function measure(subject, pace) {
  return { figures: subject === 'scaling' ? scaling(pace) : againstRival(CONTESTS[subject], pace) };
}
