// Times work that may be far shorter than the clock's tick, which browsers round up to 1 ms or more.

const LEAST_BATCH_MS = 20;
const LEAST_BATCH_TICKS = 10;
/** A batch that beats the best by more than this shows that the code was still warming up. */
const WARMING = 1.15;

/** Waits for the clock to change, and returns its new reading. */
function nextTick() {
  const start = performance.now();
  let now = start;
  while (now === start) now = performance.now();
  return now;
}

/** How long a batch must run for this browser's clock to time it. */
export function batchLength() {
  // Of several ticks, one may have been stretched by other work.
  const ticks = Array.from({ length: 3 }, () => {
    const start = nextTick();
    return nextTick() - start;
  });
  return Math.max(LEAST_BATCH_MS, LEAST_BATCH_TICKS * Math.min(...ticks));
}

/**
 * Repeats `work` for at least `batchMs`, and returns the milliseconds for each time.
 * @param {() => void} work
 * @param {number} batchMs
 */
export function timeBatch(work, batchMs) {
  const start = nextTick();
  for (let calls = 1; ; calls++) {
    work();
    const elapsed = performance.now() - start;
    if (elapsed >= batchMs) return elapsed / calls;
  }
}

/** The best of some batches, and whether more would still improve on it. */
export class BestTime {
  ms = Infinity;
  #batchesSinceGain = 0;

  /** @param {number} ms */
  add(ms) {
    this.#batchesSinceGain = ms * WARMING < this.ms ? 0 : this.#batchesSinceGain + 1;
    this.ms = Math.min(this.ms, ms);
  }

  /** Work that takes seconds has warmed up within its first batch, so one more is proof enough. */
  get isSettled() {
    return this.#batchesSinceGain >= (this.ms > 1000 ? 1 : 2);
  }
}
