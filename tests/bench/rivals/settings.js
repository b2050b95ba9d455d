// Gives each rival its fastest setting for the input at hand.
import { race } from '../timing.js';

export const NODE_SIZES = [4, 8, 16, 32, 64];

/**
 * Marks a step as one with a setting, and gives it the first of `values`. apply(value) changes the step in place, since
 * V8 runs several closures of one function more slowly than a single one.
 */
export function withSetting(step, name, values, apply) {
  apply(values[0]);
  return Object.assign(step, { setting: { name, values, apply } });
}

/** Tries each value of a step's setting and keeps the fastest. Returns its description, if the step has a setting. */
export function tune(step, frameCount, pace) {
  if (!step.setting) return undefined;
  const { name, values, apply } = step.setting;
  race({ step }, frameCount, { ...pace, rounds: 0 });

  // The best of several passes, so that a slow spell of the machine does not choose.
  const best = values.map(() => Infinity);
  for (let pass = 0; pass < pace.tuningPasses; pass++) {
    values.forEach((value, i) => {
      apply(value);
      best[i] = Math.min(best[i], race({ step }, frameCount, { ...pace, warmUpMs: 0, rounds: 1 }).step);
    });
  }

  const fastest = values[best.indexOf(Math.min(...best))];
  apply(fastest);
  return `${name} ${fastest}`;
}
