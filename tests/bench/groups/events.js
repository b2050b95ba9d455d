// What contacts and begin and end events cost on `swarm`, beside finding the same pairs.
import { findPairs, Touches } from 'gridhit';
import { checkAgreement } from '../agreement.js';
import { atMost, timeRatio } from '../figures.js';
import { contactsStep, gridhitStep, trackerStep } from '../frame-step.js';
import { drift, framesOf, toObjects } from '../inputs.js';
import { random, scenes, swarm } from '../../scenes/scenes.js';
import { shuffled } from '../../scenes/seeds.js';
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

/** Each frame has the same 1,000 objects less a few, which have drifted, in a new order. */
function touches(_, pace) {
  const [set, int] = [swarm(1000), random(1)];
  const objects = toObjects(set);
  const frames = Array.from({ length: 32 }, (_, frame) => ({
    ...drift(set, frame + 1),
    things: shuffled(int, objects).slice(10),
  }));
  const place = ({ x, y, things }) => {
    for (let row = 0; row < objects.length; row++) {
      objects[row].x = x[row];
      objects[row].y = y[row];
    }
    return things;
  };

  const events = new Touches();
  const steps = {
    touches: (frame) => events.update(place(frames[frame])).touching.length,
    pairs: (frame) => findPairs(place(frames[frame])).length / 2,
    moving: (frame) => place(frames[frame]).length,
  };
  checkAgreement({ touches: steps.touches, pairs: steps.pairs }, frames.length);
  const ms = race(steps, frames.length, pace);
  return [
    timeRatio('Touches on 1,000 objects ÷ their findPairs', ms.touches - ms.moving, ms.pairs - ms.moving, atMost(3)),
  ];
}

export function measure(subject, pace) {
  return { figures: { contacts, tracker, touches }[subject](framesOf(scenes.swarm), pace) };
}
