// What a warm frame allocates on the JS side when results are handed back as `reuse`.
import { getHeapSpaceStatistics } from 'node:v8';
import { atMost } from '../figures.js';
import { contactsStep, gridhitStep } from '../frame-step.js';
import { seeded, toObjects } from '../inputs.js';
import { swarm } from '../../scenes/scenes.js';
import { median } from '../timing.js';

const FRAMES = 4;
const SAMPLES = 21;
const WARM_UP_ROUNDS = 3;
const WARM_UP_CALLS = 5000;
/** A few small objects: a typed array view is about 100 bytes. */
const MOST_BYTES = 1024;
/** Room for a number or two that no longer fit a small integer. */
const MOST_EXTRA_BYTES = 64;

const STEPS = {
  columns: (sets) => gridhitStep(sets.map((a) => ({ a }))),
  objects: (sets) => gridhitStep(sets.map((set) => ({ a: toObjects(set) }))),
  contacts: (sets) => contactsStep(sets.map((a) => ({ a }))),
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

export function measure(subject) {
  const [small, large] = [200, 100_000].map((count) => STEPS[subject](seeded(FRAMES, (seed) => swarm(count, seed))));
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
