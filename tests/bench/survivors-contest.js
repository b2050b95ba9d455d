// Races gridhit against its rivals on the whole step of the survivors game. Runs in node and in browsers.
// Each contestant plays its own copy. The copies drift apart, so their totals are compared, not their frames.
import { atLeast, atMost, quantity, timeRatio, withDetail } from './figures.js';
import { byHand } from './rivals/survivors/by-hand.js';
import { copyGame, countInWalls, meanOverlap, newGame, PHASES, playWith, STEPS_TO_BUNCH } from '../scenes/survivors.js';
import { withGridhit } from './survivors-step.js';
import { medianRound } from './timing.js';

const WHOLE = 'whole step';
const MAIN_COUNT = 10_000;
const [MAIN_LEAD, MAIN_PHASE_LEAD, OTHER_LEAD, MOST_OVERLAP] = [1.9, 1.2, 1.6, 1.25];
/** The share by which two copies' totals may differ, before one of them cannot be playing the same game. */
const MOST_DRIFT = 0.25;

/** The crowds are inspected after each lap. */
const LAPS = 3;
const STEPS_A_TURN = 5;

/** The engines are slow and far behind, so they take over a crowd that has bunched up, and a rough figure will do. */
const ENGINE_PACE = { settlingSteps: 8, rounds: 3, steps: 2 };

/** They are loaded late, since their large heaps would slow the others. */
const ENGINES = {
  Rapier: async () => (await import('./rivals/survivors/rapier.js')).withRapier,
  'box2d3-wasm': async () => (await import('./rivals/survivors/box2d.js')).withBox2d,
  check2d: async () => (await import('./rivals/survivors/check2d.js')).withCheck2d,
};

const sum = (values) => values.reduce((total, value) => total + value);

/** `turns` gains each phase's milliseconds for every turn, and `inspections` the state of the crowd. */
function contestant(game, makeCollisions) {
  const play = playWith(game, makeCollisions);
  const [turns, inspections] = [[], []];
  return {
    game,
    play,
    turns,
    takeTurn(steps) {
      const ms = play(steps);
      turns.push(PHASES.every((phase) => phase in ms) ? { [WHOLE]: sum(Object.values(ms)), ...ms } : ms);
    },
    inspect: () => inspections.push({ inWalls: countInWalls(game), overlap: meanOverlap(game) }),
    inWalls: () => Math.max(...inspections.map(({ inWalls }) => inWalls)),
    overlap: () => sum(inspections.map(({ overlap }) => overlap)) / inspections.length,
  };
}

/** gridhit's lead in each part that the rival does, over the turns that they took together. */
function leads(label, name, rival, ours, targetFor = () => undefined) {
  const ourTurns = ours.turns.slice(-rival.turns.length);
  return Object.keys(rival.turns[0]).map((part) => {
    const ms = medianRound(...[rival.turns, ourTurns].map((turns) => turns.map((turn) => turn[part])));
    return timeRatio(`${label}, ${part}: lead over ${name}`, ...ms, targetFor(part));
  });
}

/** The number of events is left out, since a crowd that shakes at an aura's edge makes more of them. */
export const summaryOf = ({ totals: { hits, aims, began, ended } }) => ({
  hits,
  aims,
  'enemies in auras': began - ended,
});

/** Throws unless two games' summaries are alike. */
export function checkSameGame(ours, theirs) {
  for (const [name, total] of Object.entries(ours)) {
    if (Math.abs(total - theirs[name]) <= MOST_DRIFT * theirs[name]) continue;
    throw new Error(`The games differ in their ${name}: gridhit ${total}, its rival ${theirs[name]}`);
  }
}

function raceByHand(label, ours, rival, pace) {
  for (let lap = 0; lap < LAPS; lap++) {
    for (let round = 0; round < pace.rounds; round++) for (const each of [ours, rival]) each.takeTurn(STEPS_A_TURN);
    for (const each of [ours, rival]) each.inspect();
  }
  checkSameGame(summaryOf(ours.game), summaryOf(rival.game));

  const isMain = ours.game.enemies.x.length === MAIN_COUNT;
  const targetFor = (part) =>
    part === WHOLE ? atLeast(isMain ? MAIN_LEAD : OTHER_LEAD) : atLeast(isMain ? MAIN_PHASE_LEAD : 1);
  return [
    ...leads(label, 'hand-written JS', rival, ours, targetFor),
    {
      measure: `${label}: bodies in walls`,
      value: ours.inWalls(),
      unit: '',
      target: atMost(0),
      detail: `${rival.inWalls()} by hand`,
    },
    {
      measure: `${label}: overlap ÷ that of hand-written JS`,
      value: ours.overlap() / rival.overlap(),
      unit: '×',
      target: atMost(MOST_OVERLAP),
      detail: `${quantity(ours.overlap())} / ${quantity(rival.overlap(), 'px a body')}`,
    },
  ];
}

function raceEngine(label, ours, name, makeCollisions) {
  const engine = contestant(copyGame(ours.game, 2), makeCollisions);
  engine.play(ENGINE_PACE.settlingSteps);
  for (let round = 0; round < ENGINE_PACE.rounds; round++) {
    engine.takeTurn(ENGINE_PACE.steps);
    // The engine has emptied the caches, as it would not in a game that used gridhit.
    ours.play(1);
    ours.takeTurn(STEPS_A_TURN);
  }
  engine.inspect();

  const crowd = `${engine.inWalls()} in walls, overlap ${quantity(engine.overlap(), 'px a body')}`;
  return leads(label, name, engine, ours).map((figure, i) => (i === 0 ? withDetail(figure, crowd) : figure));
}

/** The figures for a game of `count` enemies. */
export async function raceSurvivors(count, pace) {
  const label = quantity(count, 'enemies');
  const [ours, rival] = [withGridhit, byHand].map((collisions) => contestant(newGame(count, 1), collisions));
  for (const { play } of [ours, rival]) play(STEPS_TO_BUNCH);

  const figures = raceByHand(label, ours, rival, pace);
  if (pace.isQuick) return figures;
  for (const [name, load] of Object.entries(ENGINES)) figures.push(...raceEngine(label, ours, name, await load()));
  return figures;
}
