// How a table call's time and memory grow with its rows. Wasm memory never shrinks, so each call needs its own process.
import { wasmBytes } from '../../wasm-memory.js';
import { atMost, quantity, timeRatio } from '../figures.js';
import { moversAmongRocks } from '../../scenes/movers.js';
import { tableSteps } from '../table-steps.js';
import { duel } from '../timing.js';

const MOST_FOR_TEN_TIMES = 16;

export function measure(call, pace) {
  const [small, medium, large] = [10_000, 100_000, 1_000_000].map((count) => {
    const { movers, rocks } = moversAmongRocks(count);
    const step = tableSteps[call]([movers], rocks);
    step(0);
    return { count, step, bytes: wasmBytes() };
  });

  const bytesARow = ({ bytes, count }) => quantity(bytes / count);
  const ms = duel(medium.step, small.step, 1, { ...pace, rounds: 3 });
  return {
    figures: [
      timeRatio(`${call}: time, 100,000 ÷ 10,000 rows`, ...ms, atMost(MOST_FOR_TEN_TIMES)),
      {
        measure: `${call}: wasm memory, 1,000,000 ÷ 100,000 rows`,
        value: large.bytes / medium.bytes,
        unit: '×',
        target: atMost(MOST_FOR_TEN_TIMES),
        detail: `${bytesARow(large)} / ${bytesARow(medium)} B a row`,
      },
    ],
  };
}
