// What --commit runs: the current build's time over that of an earlier commit, on the same input and in turns.
import { checkAgreement } from '../agreement.js';
import { loadBuilds } from '../builds.js';
import { atMost, timeRatio } from '../figures.js';
import { drift, framesOf, toFractional, toObjects } from '../inputs.js';
import { hardLayouts, scenes, swarm } from '../../scenes/scenes.js';
import { duel } from '../timing.js';

const MOST_SLOWDOWN = 1.1;
const QUERY_CALLS = 2000;

// A contest is `{ label, frameCount, stepFor(build), mustAgree }`.

const pairsOf = (label, frames) => ({
  label,
  frameCount: frames.length,
  stepFor: (build) => build.gridhitStep(frames),
  mustAgree: true,
});

function inputs(form) {
  const convert = { fractions: toFractional, objects: toObjects }[form];
  const framesFor = (scene) => framesOf(scenes[scene]).map(({ a }) => ({ a: convert(a) }));
  return ['swarm', 'mixed'].map((scene) => pairsOf(`${scene} as ${form}`, framesFor(scene)));
}

const hard = (name) =>
  [10_000, 100_000].map((count) =>
    pairsOf(`${name}, ${count.toLocaleString('en')} bodies`, [{ a: hardLayouts[name](count) }]),
  );

function queries(call, { gridhit, gridhitQueries, probesFor }) {
  const set = swarm(50_000);
  const probes = probesFor(set, new gridhit.Space().load(set), QUERY_CALLS);
  const kinds = Object.keys(gridhitQueries).filter((kind) => kind.split(',')[0] === call);
  return kinds.map((kind) => ({
    label: kind,
    frameCount: 1,
    stepFor: (build) => build.gridhitQueries[kind](new build.gridhit.Space().load(set), probes),
    // How many hits a slide takes on its way is not the same in every release.
    mustAgree: call !== 'slide',
  }));
}

function events(call) {
  const unrelated = framesOf(scenes.swarm);
  const frames = unrelated.map((_, frame) => ({ a: drift(unrelated[0].a, frame + 1) }));
  const stepFor = (build) => (call === 'contacts' ? build.contactsStep(frames) : build.trackerStep(frames));
  return [{ label: call, frameCount: frames.length, stepFor }];
}

const CONTESTS = {
  scenes: (scene) => [pairsOf(scene, framesOf(scenes[scene]))],
  baseline: (scene) => [pairsOf(`${scene}, baseline`, framesOf(scenes[scene]))],
  inputs,
  hard,
  queries,
  events,
};

export async function measure(subject, pace, { group, commit }) {
  const { current, earlier } = await loadBuilds(commit);
  for (const { gridhit } of [current, earlier]) await gridhit.init({ simd: group !== 'baseline' });

  const figures = CONTESTS[group](subject, current).map(({ label, frameCount, stepFor, mustAgree }) => {
    const steps = { current: stepFor(current), earlier: stepFor(earlier) };
    if (mustAgree) checkAgreement(steps, frameCount);
    const ms = duel(steps.current, steps.earlier, frameCount, pace);
    return timeRatio(`${label} ÷ ${commit}`, ...ms, atMost(MOST_SLOWDOWN));
  });
  return { figures };
}
