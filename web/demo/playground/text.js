// The wording of numbers.
import { grouped } from '../../report/limits.js';

export { grouped };

/** @type {(count: number, one: string, many?: string) => string} */
export const counted = (count, one, many = `${one}s`) => `${grouped(count)} ${count === 1 ? one : many}`;

/** @param {number} ms */
export function duration(ms) {
  if (Number.isNaN(ms)) return '…';
  if (ms < 0.1) return `${ms.toPrecision(2)} ms`;
  return ms < 1000 ? `${ms.toFixed(ms < 10 ? 2 : ms < 100 ? 1 : 0)} ms` : `${(ms / 1000).toFixed(1)} s`;
}
