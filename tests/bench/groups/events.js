// What contacts and begin and end events cost on `swarm`, beside finding the same pairs.
import { atMost, timeRatio } from '../figures.js';
import { contactsStep, gridhitStep, trackerStep } from '../frame-step.js';
import { drift, framesOf } from '../inputs.js';
import { scenes } from '../../scenes/scenes.js';
import { race } from '../timing.js';

function besideFindingPairs(label, frames, step, pace) {
  const ms = race({ step, pairs: gridhitStep(frames) }, frames.length, pace);
  return timeRatio(`${label} ÷ finding the pairs`, ms.step, ms.pairs, atMost(1));
}

function contacts(frames, pace) {
  return [besideFindingPairs('contacts', frames, contactsStep(frames), pace)];
}

function tracker(unrelated, pace) {
  const drifting = unrelated.map((_, frame) => ({ a: drift(unrelated[0].a, frame + 1) }));
  // Ids in another order than the rows, as after many removals.
  const ids = Uint32Array.from(drifting[0].a.x, (_, row) => (row * 7919) % drifting[0].a.x.length);
  return [
    besideFindingPairs('tracker, bodies drift', drifting, trackerStep(drifting), pace),
    besideFindingPairs('tracker, bodies drift, with ids', drifting, trackerStep(drifting, { ids }), pace),
    besideFindingPairs('tracker, every pair changes', unrelated, trackerStep(unrelated), pace),
  ];
}

export const measure = (subject, pace) => ({ figures: { contacts, tracker }[subject](framesOf(scenes.swarm), pace) });
