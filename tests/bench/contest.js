// Races gridhit against its rivals on one scene. Runs in node and in browsers.
import { checkAgreement } from './agreement.js';
import { gridhitStep } from './frame-step.js';
import { bodyCount, framesOf } from './inputs.js';
import { GRIDHIT, TUNED_GRID, UNSORTED } from './standings.js';
import { engines } from './rivals/engines.js';
import { libraries } from './rivals/libraries.js';
import { tune } from './rivals/settings.js';
import { tunedGrid } from './rivals/tuned-grid.js';
import { scenes } from '../scenes/scenes.js';
import { race } from './timing.js';

/** Past this, check2d and matter-js take seconds for each frame. */
const MOST_ENGINE_BODIES = 60_000;
/** They are slow and far behind, so a rough figure will do. */
const ENGINE_ROUNDS = 3;

/** Those who must give exactly gridhit's answer. Each takes frames, and returns step(frame) or null. */
export const exactContestants = {
  [GRIDHIT]: gridhitStep,
  [UNSORTED]: (frames) => gridhitStep(frames, { sorted: false }),
  ...libraries,
  [TUNED_GRID]: tunedGrid,
};

/** A timing for each of `contestants` that can do these frames. `ratio` is its time over gridhit's. */
export function raceExact(frames, contestants, pace) {
  const prepared = Object.entries(contestants).map(([name, prepare]) => [name, prepare(frames)]);
  const steps = Object.fromEntries(prepared.filter(([, step]) => step));
  const settings = Object.fromEntries(
    Object.entries(steps).map(([name, step]) => [name, tune(step, frames.length, pace)]),
  );
  const pairs = checkAgreement(steps, frames.length);
  const times = race(steps, frames.length, pace);
  return Object.entries(times).map(([contestant, ms]) => ({
    contestant,
    ms,
    ratio: ms / times[GRIDHIT],
    pairs,
    note: settings[contestant],
  }));
}

function raceEngine(name, frames, pace) {
  if (bodyCount(frames[0]) > MOST_ENGINE_BODIES) return { contestant: name, note: 'left out: too slow at this size' };
  const { prepare, whyDifferent } = engines[name];
  const ours = gridhitStep(frames);
  const theirs = prepare(frames[0]);
  const setting = tune(theirs, 2, { ...pace, tuningPasses: 1 });
  const pairs = theirs(0);
  const surplus = pairs - ours(0);
  const times = race({ ours, theirs: (frame) => theirs(1 - (frame % 2)) }, frames.length, {
    ...pace,
    rounds: ENGINE_ROUNDS,
  });
  const difference = surplus && `${Math.abs(surplus)} ${surplus > 0 ? 'more' : 'fewer'} pairs: ${whyDifferent}`;
  const note = [setting, difference].filter(Boolean).join('; ');
  return { contestant: name, ms: times.theirs, ratio: times.theirs / times.ours, pairs, note };
}

/** Every contestant's timing on the named scene. */
export function raceScene(scene, pace) {
  const frames = framesOf(scenes[scene]);
  const timings = raceExact(frames, exactContestants, pace);
  // The engines race gridhit afterwards, since their large heaps would slow every rival that makes garbage.
  for (const name of Object.keys(engines)) timings.push(raceEngine(name, frames, pace));
  return timings.map((timing) => ({ scene, bodies: bodyCount(frames[0]), ...timing }));
}
