// Gives each rival its fastest setting for the input at hand.

export const NODE_SIZES = [4, 8, 16, 32, 64];

/** A value that takes this many times as long as the best is not tried again. */
const OUT_OF_THE_RUNNING = 1.3;

/**
 * Marks a step as one with a setting, and gives it the first of `values`. apply(value) changes the step in place, since
 * V8 runs several closures of one function more slowly than a single one.
 */
export function withSetting(step, name, values, apply) {
  apply(values[0]);
  return Object.assign(step, { setting: { name, values, apply } });
}

/** The milliseconds a call, over as few calls as fill `leastMs`. */
function timeCalls(step, frameCount, leastMs) {
  const began = performance.now();
  let calls = 0;
  do step(calls++ % frameCount);
  while (performance.now() - began < leastMs);
  return (performance.now() - began) / calls;
}

/** Tries each value of a step's setting and keeps the fastest. Returns its description, if the step has a setting. */
export function tune(step, frameCount, pace) {
  if (!step.setting) return undefined;
  const { name, values, apply } = step.setting;
  timeCalls(step, frameCount, pace.warmUpMs);

  // The best of several passes, so that a slow spell of the machine does not choose.
  const best = values.map(() => Infinity);
  for (let pass = 0; pass < pace.tuningPasses; pass++) {
    values.forEach((value, i) => {
      if (pass > 0 && best[i] > OUT_OF_THE_RUNNING * Math.min(...best)) return;
      apply(value);
      best[i] = Math.min(best[i], timeCalls(step, frameCount, pace.turnMs));
    });
  }

  const fastest = values[best.indexOf(Math.min(...best))];
  apply(fastest);
  return `${name} ${fastest}`;
}
