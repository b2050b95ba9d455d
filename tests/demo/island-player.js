// Plays Merge Island without a page: by script, or from a recording.
import json from '../../config/merge-island.json' with { type: 'json' };
import { Game } from '../../web/demo/island/rules/game.js';
import { centreOf, drop, judgeDrop, lift, twinsOf } from '../../web/demo/island/rules/pieces.js';
import { parseTuning, stepsIn } from '../../web/demo/island/rules/tuning.js';
import { strengthOf } from '../../web/demo/island/rules/weapons.js';

export const tuning = parseTuning(json);

/** One drag, from a point to a point. */
export function drag(game, from, to) {
  lift(game, from);
  drop(game, to);
}

function chooseMerge(game) {
  const piece = game.pieces.find((candidate) => twinsOf(game, candidate).length > 0);
  return piece && [centreOf(twinsOf(game, piece).at(-1)), centreOf(piece)];
}

/** Brings the strongest piece with nothing to shoot at to the side where crabs are closest. */
function chooseMove(game) {
  const { crabs } = game;
  const rows = Array.from({ length: crabs.count }, (_, row) => row);
  const distance = (row, { x, y }) => Math.hypot(crabs.x[row] - x, crabs.y[row] - y);
  const middle = { x: 0, y: 0 };
  const [threat] = rows.sort((a, b) => distance(a, middle) - distance(b, middle));
  const [piece] = game.pieces
    .filter((piece) => rows.every((row) => distance(row, centreOf(piece)) > strengthOf(game, piece).range))
    .sort((a, b) => b.level - a.level);
  if (threat === undefined || !piece) return undefined;

  const bearing = Math.atan2(crabs.y[threat], crabs.x[threat]);
  const spots = [170, 100].flatMap((radius) =>
    [0, 0.4, -0.4, 0.8, -0.8].map((turn) => ({
      x: Math.round(radius * Math.cos(bearing + turn)),
      y: Math.round(radius * Math.sin(bearing + turn)),
    })),
  );
  const spot = spots.find((centre) => judgeDrop(game, centre, piece).outcome === 'move');
  return spot && [centreOf(piece), spot];
}

/** How often each player drags, and how it chooses the drag. */
export const PLAYERS = {
  idle: { seconds: 1, choose: () => undefined },
  slow: { seconds: 8, choose: chooseMerge },
  decent: { seconds: 2.5, choose: (game) => chooseMerge(game) ?? chooseMove(game) },
};

/** Plays until the game is lost. `dragAt(game)` gives this step's drag, if there is one. */
function run(start, dragAt, afterStep) {
  const game = new Game(tuning, start);
  const drags = [];
  let mostCrabs = 0;
  while (!game.over) {
    const [from, to] = dragAt(game) ?? [];
    if (from) {
      drags.push([game.steps, from.x, from.y, to.x, to.y]);
      drag(game, from, to);
    }
    const events = game.step();
    afterStep?.(game, events);
    mostCrabs = Math.max(mostCrabs, game.crabs.count);
  }
  const { steps, score, merges, defeated, wave, crabs } = game;
  // Any drift in any crab's path shows in the last bits of this.
  const positionSum = crabs.x.subarray(0, crabs.count).reduce((sum, x, row) => sum + x + crabs.y[row], 0);
  game.dispose();
  return { start, result: { steps, wave: wave.number, score, merges, defeated, mostCrabs, positionSum }, drags };
}

/** Returns a recording, `{ start, result, drags }`. The player walks away after `quitSeconds`. */
export function play({ seconds, choose }, start, quitSeconds = Infinity) {
  const isTurn = ({ steps }) => steps % stepsIn(tuning, seconds) === 0 && steps < stepsIn(tuning, quitSeconds);
  return run(start, (game) => (isTurn(game) ? choose(game) : undefined));
}

/** Plays a recording's drags again, and returns the result. */
export function replay({ start, drags }, afterStep) {
  const byStep = new Map(
    drags.map(([step, x, y, toX, toY]) => [
      step,
      [
        { x, y },
        { x: toX, y: toY },
      ],
    ]),
  );
  return run(start, (game) => byStep.get(game.steps), afterStep).result;
}
