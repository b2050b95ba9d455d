// What --commit runs: the current build's time over that of an earlier commit, on the same input and in turns.
import { RECT } from 'gridhit';
import { checkAgreement } from '../agreement.js';
import { loadBuilds } from '../builds.js';
import { atMost, timeRatio } from '../figures.js';
import { drift, framesOf, seeded, toFractional, toObjects } from '../inputs.js';
import { moversAmongRocks } from '../../scenes/movers.js';
import { hardLayouts, scenes, swarm } from '../../scenes/scenes.js';
import { shapeScenes } from '../../scenes/shape-scenes.js';
import { copyGame, newGame, PHASES, playWith, STEPS_TO_BUNCH } from '../../scenes/survivors.js';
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

function tables(call) {
  const { movers, rocks } = moversAmongRocks(10_000);
  return [{ label: call, frameCount: 1, stepFor: (build) => build.tableSteps[call]([movers], rocks) }];
}

/** One phase of one step of the survivors game, over and over, once the enemies have bunched up. */
function survivors(phase, { withGridhit }) {
  const game = newGame(10_000, 1);
  playWith(game, withGridhit)(STEPS_TO_BUNCH);

  function stepFor(build) {
    const own = copyGame(game, 1);
    const collisions = build.withGridhit(own);
    return () => {
      own.enemies.x.set(game.enemies.x);
      own.enemies.y.set(game.enemies.y);

      // The later phases ask the crowd that the bullets loaded, and use the indexes that they built.
      if (phase === 'crowd') collisions.crowd();
      else for (const next of PHASES.slice(1, PHASES.indexOf(phase) + 1)) collisions[next]();
    };
  }
  return [{ label: phase === 'crowd' ? phase : `bullets up to ${phase}`, frameCount: 1, stepFor }];
}

const walks = (ground, { HEROES }) =>
  Object.entries(HEROES).flatMap(([kind, size]) =>
    ['walk', 'slide'].map((call) => ({
      label: `${call} on a ${ground}: ${kind}`,
      frameCount: 1,
      stepFor: (build) => build.walkSteps(ground, size)[call],
    })),
  );

function shapes(scene) {
  const make = shapeScenes[scene] ?? ((seed) => ({ ...scenes.boxes(seed).a, hitShape: RECT }));
  return [
    pairsOf(
      scene,
      seeded(4, (seed) => ({ a: make(seed) })),
    ),
  ];
}

const CONTESTS = {
  scenes: (scene) => [pairsOf(scene, framesOf(scenes[scene]))],
  baseline: (scene) => [pairsOf(`${scene}, baseline`, framesOf(scenes[scene]))],
  inputs,
  hard,
  queries,
  events,
  tables,
  survivors,
  walks,
  shapes,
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
