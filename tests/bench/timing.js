export const PACES = {
  full: { warmUpMs: 200, turnMs: 25, rounds: 9, tuningPasses: 2 },
  quick: { warmUpMs: 80, turnMs: 10, rounds: 5, tuningPasses: 1, isQuick: true },
};

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

/** Returns time(calls): the milliseconds a call over that many, with the clock read only before and after. */
function stopwatch(step, frameCount) {
  let frame = 0;
  return (calls) => {
    const began = performance.now();
    for (let call = 0; call < calls; call++) {
      step(frame);
      frame = (frame + 1) % frameCount;
    }
    return (performance.now() - began) / calls;
  };
}

/** Warms a contestant up, and returns how many calls fill its turn once it is warm. */
function warmUp(time, { warmUpMs, turnMs }) {
  const began = performance.now();
  let calls = 1;
  do {
    // A coarse clock can read 0, so growth is capped.
    calls = Math.min(4 * calls, Math.ceil(turnMs / time(calls)));
  } while (performance.now() - began < warmUpMs);
  return calls;
}

/** For each of `steps`, by name, the milliseconds a call in each round. */
function takeTurns(steps, frameCount, pace) {
  const runners = Object.entries(steps).map(([name, step]) => {
    const time = stopwatch(step, frameCount);
    return { name, time, calls: warmUp(time, pace), samples: [] };
  });
  for (let round = 0; round < pace.rounds; round++) {
    for (const { time, calls, samples } of runners) samples.push(time(calls));
  }
  return Object.fromEntries(runners.map(({ name, samples }) => [name, samples]));
}

/**
 * The median milliseconds a call for each of `steps`, by name. Each is called as step(frame), cycling through
 * the frames. They take turns, so that the machine's noise falls on all alike.
 */
export function race(steps, frameCount, pace) {
  const samples = takeTurns(steps, frameCount, pace);
  return Object.fromEntries(Object.keys(steps).map((name) => [name, median(samples[name])]));
}

/** Two times from the round whose ratio is the median. A slow spell of the machine then falls on both or on neither. */
export function medianRound(firstTimes, secondTimes) {
  const rounds = firstTimes.map((ms, round) => [ms, secondTimes[round]]);
  return rounds.sort((a, b) => a[0] / a[1] - b[0] / b[1])[rounds.length >> 1];
}

/** The milliseconds a call of two steps, when their ratio must be finer than the machine's noise: many short turns. */
export function duel(first, second, frameCount, pace) {
  const shortTurns = { ...pace, turnMs: pace.turnMs / 5, rounds: 5 * pace.rounds };
  const samples = takeTurns({ first, second }, frameCount, shortTurns);
  return medianRound(samples.first, samples.second);
}
