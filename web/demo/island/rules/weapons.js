// Aiming, and the three kinds of shot.
import { ASHORE } from './crabs.js';
import { hurtCrab } from './damage.js';
import { unit } from './maths.js';
import { centreOf } from './pieces.js';
import { stepsIn } from './tuning.js';

/** @import { Game } from './game.js' */
/** @import { Point } from './maths.js' */
/** @import { Piece } from './pieces.js' */

/** @typedef {{ range: number, damage: number, r: number, shots: number }} Strength */
/** @typedef {Point & { r: number, dx: number, dy: number, damage: number, stepsLeft: number }} Coconut */
/** @typedef {Point & { r: number, damage: number, cause: 'shell' | 'merge' | 'flare' }} Blast */
/** @typedef {{ from: Point, blast: Blast, age: number, steps: number }} Shell */

/** A volley is spread over this many of the nearest crabs for each shot, so that it does not all land on one. */
const CRABS_PER_SHOT = { palm: 3, cannon: 45, prism: 25 };
const SHOOT = { palm: throwCoconut, cannon: lobShell, prism: shineBeam };

/**
 * @param {Game} game
 * @param {Piece} piece
 * @returns {Strength}
 */
export function strengthOf({ tuning }, { kind, level }) {
  return tuning.weapons[kind].levels[level - 1];
}

/** @param {Game} game */
export function fireWeapons(game) {
  for (const piece of game.pieces) {
    if (piece.reload > 0) piece.reload--;
    if (piece.reload === 0 && piece.dazed === 0 && piece !== game.held) fire(game, piece);
  }
  flyCoconuts(game);
  flyShells(game);
  setOffBlasts(game);
}

/**
 * @param {Game} game
 * @param {Piece} piece
 */
function fire(game, piece) {
  const { crabs, spaces, tuning } = game;
  const strength = strengthOf(game, piece);
  const from = centreOf(piece);
  const k = 1 + (strength.shots - 1) * CRABS_PER_SHOT[piece.kind];
  const rows = spaces.crabs.nearest(from, { k, maxDistance: strength.range, mask: ASHORE });
  if (rows.length === 0) return;

  for (let shot = 0; shot < strength.shots; shot++) {
    const row = rows[Math.round((shot * (rows.length - 1)) / Math.max(1, strength.shots - 1))];
    SHOOT[piece.kind](game, from, crabs.at(row), strength);
  }
  piece.aim = unit(crabs.x[rows[0]] - from.x, crabs.y[rows[0]] - from.y);
  piece.reload = stepsIn(tuning, tuning.weapons[piece.kind].reloadSeconds);
  game.events.push({ type: 'fire', piece });
}

/**
 * @param {Game} game
 * @param {Point} from
 * @param {Point} target
 * @param {Strength} strength
 */
function throwCoconut({ coconuts, tuning }, from, target, { r, damage, range }) {
  const aim = unit(target.x - from.x, target.y - from.y);
  const pace = tuning.weapons.palm.speed / tuning.stepsPerSecond;
  coconuts.push({ ...from, r, dx: aim.x * pace, dy: aim.y * pace, damage, stepsLeft: Math.ceil(range / pace) + 1 });
}

/**
 * A coconut moves further in a step than a crab is wide, so it is cast and not just tested.
 * @param {Game} game
 */
function flyCoconuts(game) {
  const { crabs, spaces } = game;
  game.coconuts = game.coconuts.filter((coconut) => {
    // It is both the shape and the move. Crabs defeated in this step are still loaded, so it passes those by.
    const crab = spaces.crabs.castAll(coconut, coconut).find(({ index }) => crabs.health[index] > 0);
    const rock = spaces.rocks.cast(coconut, coconut);
    const hit = crab && crab.t <= (rock?.t ?? 1) ? crab : rock;
    if (hit) {
      if (hit === crab) hurtCrab(game, hit.index, coconut.damage);
      game.events.push({ type: 'hit', at: { x: hit.x, y: hit.y } });
      return false;
    }
    coconut.x += coconut.dx;
    coconut.y += coconut.dy;
    return --coconut.stepsLeft > 0;
  });
}

/**
 * @param {Game} game
 * @param {Point} from
 * @param {Point} target
 * @param {Strength} strength
 */
function lobShell({ shells, tuning }, from, target, { r, damage }) {
  const steps = stepsIn(tuning, tuning.weapons.cannon.flightSeconds);
  shells.push({ from, blast: { ...target, r, damage, cause: 'shell' }, age: 0, steps });
}

/** @param {Game} game */
function flyShells(game) {
  for (const shell of game.shells) if (++shell.age === shell.steps) game.blasts.push(shell.blast);
  game.shells = game.shells.filter((shell) => shell.age < shell.steps);
}

/**
 * Every blast of this step against every crab, in one call.
 * @param {Game} game
 */
function setOffBlasts(game) {
  const { spaces } = game;
  if (game.blasts.length === 0) return;
  const blasts = game.blasts.splice(0);
  const pairs = spaces.blasts.load(blasts).pairs({ against: spaces.crabs });
  for (let at = 0; at < pairs.length; at += 2) hurtCrab(game, pairs[at + 1], blasts[pairs[at]].damage);
  for (const blast of blasts) game.events.push({ type: 'blast', blast });
}

/**
 * A beam goes through every crab in its way, and stops at a rock.
 * @param {Game} game
 * @param {Point} from
 * @param {Point} target
 * @param {Strength} strength
 */
function shineBeam(game, from, target, { r, damage, range }) {
  const { spaces, tuning } = game;
  const aim = unit(target.x - from.x, target.y - from.y);
  const length = range * tuning.weapons.prism.overshoot;
  const tip = { ...from, r };
  const reach = length * (spaces.rocks.cast(tip, { dx: aim.x * length, dy: aim.y * length })?.t ?? 1);
  const move = { dx: aim.x * reach, dy: aim.y * reach };
  for (const { index } of spaces.crabs.castAll(tip, move)) hurtCrab(game, index, damage);
  game.events.push({ type: 'beam', from, to: { x: from.x + move.dx, y: from.y + move.dy }, r });
}
