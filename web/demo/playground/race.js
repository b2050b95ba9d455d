// Times every method on one frame.
import { prepareMethod } from './methods.js';
import { batchLength, BestTime, timeBatch } from './stopwatch.js';

/** @import { Job } from './methods.js' */
/** @typedef {Record<string, number | undefined>} Times Milliseconds a frame, by method. */

const MOST_ROUNDS = 10;
const HEAT_MS = 3000;
/** Past this many bodies, brute force would hold up the others' result, so it runs after them. */
const MOST_BODIES_FOR_ONE_HEAT = 2000;

/**
 * The methods take turns, so that a busy moment falls on all alike, and each keeps its best batch. No time is
 * reported while any is still falling, however long that takes.
 * @param {Job} job
 * @param {(times: Times) => void} report
 */
export function raceMethods(job, report) {
  const batchMs = batchLength();
  /** @type {Times} */
  const times = {};

  const quick = ['gridhit', 'flatbush', ...(job.grid ? ['grid'] : [])];
  const heats = job.bodies.x.length > MOST_BODIES_FOR_ONE_HEAT ? [quick, ['brute']] : [[...quick, 'brute']];

  for (const heat of heats) {
    const runs = heat.map((method) => ({ method, best: new BestTime(), ...prepareMethod({ ...job, method }) }));
    const deadline = performance.now() + HEAT_MS;
    for (let round = 1; round <= MOST_ROUNDS; round++) {
      for (const { best, work } of runs) best.add(timeBatch(work, batchMs));
      if (round < MOST_ROUNDS && !runs.every(({ best }) => best.isSettled)) continue;
      for (const { method, best } of runs) times[method] = best.ms;
      report(times);
      if (performance.now() > deadline) break;
    }
  }
  return times;
}
