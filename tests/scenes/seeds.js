// Every random test is seeded. GRIDHIT_SEED picks other inputs, and GRIDHIT_EFFORT multiplies how many are tried.
import { random } from './scenes.js';

export const SEED = Number(process.env.GRIDHIT_SEED ?? 1);
export const EFFORT = Number(process.env.GRIDHIT_EFFORT ?? 1);

/** Calls run(int) `count` times, each with its own generator, and names the round that fails. */
export function forSeeds(count, run) {
  for (let round = 0; round < count * EFFORT; round++) {
    try {
      run(random(Math.imul(SEED, 0x85ebca6b) ^ Math.imul(round + 1, 0x9e3779b1)));
    } catch (cause) {
      throw new Error(`round ${round} of seed ${SEED}: ${cause.message}`, { cause });
    }
  }
}

export const pick = (int, choices) => choices[int(0, choices.length - 1)];

/** A number from low to high that is seldom a whole step. */
export const between = (int, low, high) => low + ((high - low) * int(0, 999_983)) / 999_983;

export function shuffled(int, items) {
  return Array.from(items, (item) => ({ item, key: int(0, 2 ** 30) }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);
}
