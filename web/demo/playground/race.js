// Times every method on one frame.
import { prepareMethod } from './methods.js';
import { batchLength, timeBatch } from './stopwatch.js';

/** @import { Job } from './methods.js' */
/** @typedef {Record<string, number | undefined>} Times Milliseconds a frame, by method. */

const MOST_ROUNDS = 10;
const HEAT_MS = 3000;

/**
 * The methods take turns, so that a busy moment falls on all alike, and each keeps its best batch.
 * Brute force can take seconds a round, so it runs after the others.
 * @param {Job} job
 * @param {(times: Times) => void} report
 */
export function raceMethods(job, report) {
  const batchMs = batchLength();
  /** @type {Times} */
  const times = {};

  for (const heat of [['gridhit', 'flatbush', ...(job.grid ? ['grid'] : [])], ['brute']]) {
    const runs = heat.map((method) => ({ method, ...prepareMethod({ ...job, method }) }));
    const deadline = performance.now() + HEAT_MS;
    for (let round = 1; round <= MOST_ROUNDS; round++) {
      for (const { method, work } of runs)
        times[method] = Math.min(times[method] ?? Infinity, timeBatch(work, batchMs));
      if (performance.now() > deadline) break;
      // The first round warms the code up.
      if (round > 1) report(times);
    }
    report(times);
  }
  return times;
}
