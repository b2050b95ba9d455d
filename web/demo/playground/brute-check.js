// Compares a method's pairs with those of brute force, which runs a slice at a time so that it can report progress.
import { Space } from 'gridhit';
import { allPairs } from '../../report/limits.js';
import { comparePairs } from './compare-pairs.js';
import { runMethod } from './methods.js';

/** @import { Job } from './methods.js' */

const SLICE_ROWS = 2000;

/** @type {(start: number, end: number) => Uint32Array} */
const rowsBetween = (start, end) => new Uint32Array(end - start).map((_, k) => start + k);

/**
 * @param {Job & { found?: Uint32Array }} job `found` is the method's pairs, if the page has them
 * @param {(share: number) => void} report
 */
export function checkMethod(job, report) {
  const { bodies, enemyCount, found = runMethod(job).pairs } = job;
  const count = bodies.x.length;
  const [slice, later] = [new Space(), new Space()];
  /** @type {number[]} */
  const expected = [];
  let tests = 0;

  /** @param {Space} [against] */
  function testSlice(against) {
    for (const row of slice.pairs({ method: 'brute', against })) expected.push(row);
    tests += slice.stats.candidates;
  }

  // Enemies meet only the bullets after them. Other bodies meet their own slice and every later row.
  const sliced = enemyCount || count;
  for (let start = 0; start < sliced; start += SLICE_ROWS) {
    const end = Math.min(start + SLICE_ROWS, sliced);
    slice.load({ ...bodies, rows: rowsBetween(start, end) });
    if (!enemyCount) testSlice();
    testSlice(later.load({ ...bodies, rows: rowsBetween(enemyCount || end, count) }));
    report(enemyCount ? end / sliced : 1 - allPairs(count - end) / allPairs(count));
  }
  slice.dispose();
  later.dispose();
  return { ...comparePairs(found, Uint32Array.from(expected)), pairs: found.length / 2, tests };
}
