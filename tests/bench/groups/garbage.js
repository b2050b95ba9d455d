// What a warm frame allocates on the JS side when results are handed back as `reuse`.
import { getHeapSpaceStatistics } from 'node:v8';
import { Space } from 'gridhit';
import { atMost } from '../figures.js';
import { contactsStep, gridhitStep } from '../frame-step.js';
import { seeded, toObjects } from '../inputs.js';
import { moversAmongRocks } from '../../scenes/movers.js';
import { swarm } from '../../scenes/scenes.js';
import { tableSteps } from '../table-steps.js';
import { median } from '../timing.js';

const FRAMES = 4;
const SAMPLES = 21;
const WARM_UP_ROUNDS = 3;
const WARM_UP_CALLS = 5000;
/** A few small objects: a typed array view is about 100 bytes. */
const MOST_BYTES = 1024;
/** Room for a number or two that no longer fit a small integer. */
const MOST_EXTRA_BYTES = 64;

const swarms = (count) => seeded(FRAMES, (seed) => swarm(count, seed));

const tableStep = (call) => (count) => {
  const scenes = seeded(FRAMES, (seed) => moversAmongRocks(count, seed));
  return tableSteps[call](
    scenes.map(({ movers }) => movers),
    scenes[0].rocks,
  );
};

/** Each takes a number of bodies. */
const STEPS = {
  columns: (count) => gridhitStep(swarms(count).map((a) => ({ a }))),
  objects: (count) => gridhitStep(swarms(count).map((set) => ({ a: toObjects(set) }))),
  contacts: (count) => contactsStep(swarms(count).map((a) => ({ a }))),
  ...Object.fromEntries(Object.keys(tableSteps).map((call) => [call, tableStep(call)])),
};

function repeat(step, calls) {
  for (let call = 0; call < calls; call++) step(call % FRAMES);
}

/** New objects go to the nursery. The old spaces are left out, since background threads change their size. */
function youngBytes() {
  const nursery = getHeapSpaceStatistics().filter((space) => space.space_name.startsWith('new_'));
  return nursery.reduce((sum, space) => sum + space.space_used_size, process.memoryUsage().arrayBuffers);
}

/** A collection during the call would hide garbage, so it starts from an empty nursery. */
function allocatedBy(step, frame) {
  globalThis.gc({ type: 'minor' });
  const before = youngBytes();
  step(frame);
  return youngBytes() - before;
}

function bytesACall(step) {
  const sample = (sampled) => median(seeded(SAMPLES, (call) => allocatedBy(sampled, call % FRAMES)));
  // Reading the heap's size allocates too.
  const overhead = sample(() => {});
  return sample(step) - overhead;
}

/** A single slide has no `reuse`, so it may make as much as a copy of its result takes. */
function slideFigures() {
  const floor = new Space().load([{ x: 0, y: 100, w: 640, h: 16 }]);
  const shape = { x: 50.5, y: 80.5, r: 8 };
  const moves = { 'meets nothing': { dx: 3.25, dy: 1.5 }, 'meets a floor': { dx: 3.25, dy: 20.5 } };
  const copyHit = ({ index, t, x, y, nx, ny, inside }) => ({ index, t, x, y, nx, ny, inside });

  return Object.entries(moves).map(([name, move]) => {
    const end = floor.slide(shape, move);
    const steps = [() => floor.slide(shape, move), () => ({ x: end.x, y: end.y, hits: end.hits.map(copyHit) })];
    for (let round = 0; round < WARM_UP_ROUNDS; round++) for (const step of steps) repeat(step, WARM_UP_CALLS);

    const [value, resultBytes] = steps.map(bytesACall);
    const target = atMost(resultBytes + MOST_EXTRA_BYTES);
    return {
      measure: `garbage from a slide that ${name}`,
      value,
      unit: 'B',
      target,
      detail: `its result is ${resultBytes} B`,
    };
  });
}

export function measure(subject) {
  if (subject === 'slide') return { figures: slideFigures() };

  const [small, large] = [200, 100_000].map(STEPS[subject]);
  // Sampling is part of the warm-up, or the optimiser would change what it allocates half way.
  for (let round = 0; round < WARM_UP_ROUNDS; round++) {
    repeat(small, WARM_UP_CALLS);
    bytesACall(large);
  }
  const [smallBytes, largeBytes] = [bytesACall(small), bytesACall(large)];
  const figure = (label, value, limit) => ({
    measure: `${subject}: ${label}`,
    value,
    unit: 'B',
    target: atMost(limit),
  });
  return {
    figures: [
      figure('garbage a frame, 200 bodies', smallBytes, MOST_BYTES),
      figure('more garbage with 100,000 bodies', largeBytes - smallBytes, MOST_EXTRA_BYTES),
    ],
  };
}
