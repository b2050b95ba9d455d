// How far this build leads the first release, on work that it does in another way.
import { checkAgreement } from '../agreement.js';
import { FIRST_RELEASE, hasCommit, loadBuilds } from '../builds.js';
import { atLeast, timeRatio } from '../figures.js';
import { framesOf, seeded } from '../inputs.js';
import { boids } from '../../scenes/movers.js';
import { scenes } from '../../scenes/scenes.js';
import { newGame, playWith, STEPS_TO_BUNCH } from '../../scenes/survivors.js';
import { withGridhit } from '../survivors-step.js';
import { countFound, nearestEachStep, tableSteps } from '../table-steps.js';
import { duel } from '../timing.js';

const [BODIES, FRAMES] = [10_000, 4];

function lead(label, ours, theirs, frameCount, pace, least) {
  return timeRatio(`${label} at ${FIRST_RELEASE}`, ...duel(theirs, ours, frameCount, pace), atLeast(least));
}

/** A table call must find what today's own loop does. The release's differs in cases that were corrected since. */
function leadOverLoop(label, table, loopIn, { current, earlier }, pace) {
  checkAgreement({ table: (frame) => countFound(table(frame)), loop: loopIn(current) }, FRAMES);
  return lead(`${label}: lead over a loop`, table, loopIn(earlier), FRAMES, { ...pace, rounds: 3 }, 3);
}

function nearestEach(builds, pace) {
  const frames = seeded(FRAMES, (seed) => boids(BODIES, seed));
  return Object.entries({ 'k = 7': { k: 7 }, 'k = 7 within 50': { k: 7, maxDistance: 50 } }).map(([name, options]) => {
    const loopIn = (build) => build.nearestLoop(frames, options);
    return leadOverLoop(`nearestEach, ${name}`, nearestEachStep(frames, options), loopIn, builds, pace);
  });
}

/** The survivors game's enemies against its walls, in a few steps after they have bunched up. */
function againstWalls(call, loop, builds, pace) {
  const game = newGame(BODIES, 1);
  const play = playWith(game, withGridhit);
  play(STEPS_TO_BUNCH);
  const frames = seeded(FRAMES, () => {
    play(10);
    const { x, y, r, dx, dy } = game.enemies;
    return structuredClone({ x, y, r, dx, dy });
  });

  const loopIn = (build) => build[loop](frames, game.rocks);
  return [leadOverLoop(call, tableSteps[call](frames, game.rocks), loopIn, builds, pace)];
}

function firstQuery({ current, earlier }, pace) {
  const frames = framesOf(scenes.swarm).map(({ a }) => a);
  return Object.keys(current.firstQueries).map((call) => {
    const [ours, theirs] = [current, earlier].map((build) => build.firstQueries[call](frames, { x: 1200, y: 1200 }));
    checkAgreement({ ours, theirs }, frames.length);
    return lead(`load and one ${call}: lead over the same`, ours, theirs, frames.length, pace, 2);
  });
}

function bullets({ current, earlier }, pace) {
  const frames = framesOf(scenes.bullets);
  const [ours, theirs] = [current, earlier].map((build) => build.gridhitStep(frames));
  checkAgreement({ ours, theirs }, frames.length);
  return [lead('bullets scene: lead over the same', ours, theirs, frames.length, pace, 1.3)];
}

const CASES = {
  nearestEach,
  castEach: (builds, pace) => againstWalls('castEach', 'castLoop', builds, pace),
  slideEach: (builds, pace) => againstWalls('slideEach', 'slideLoop', builds, pace),
  'first-query': firstQuery,
  bullets,
};

export async function measure(subject, pace) {
  if (!hasCommit(FIRST_RELEASE))
    return { figures: [], skipped: `it needs git, and commit ${FIRST_RELEASE} in the history` };
  return { figures: CASES[subject](await loadBuilds(FIRST_RELEASE), pace) };
}
