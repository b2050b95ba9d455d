// Aiming, and the three kinds of shot.
import { ASHORE } from './crabs.js';
import { hurtCrab } from './damage.js';
import { unit } from './maths.js';
import { centreOf } from './pieces.js';
import { PIECE_KINDS, stepsIn } from './tuning.js';

/** @import { Game } from './game.js' */
/** @import { Point } from './maths.js' */
/** @import { Piece } from './pieces.js' */

/** @typedef {{ range: number, damage: number, r: number, shots: number }} Strength */
/** @typedef {Point & { r: number, dx: number, dy: number, damage: number, stepsLeft: number }} Coconut */
/** @typedef {Point & { r: number, damage: number, cause: 'shell' | 'merge' | 'flare' }} Blast */
/** @typedef {{ from: Point, blast: Blast, age: number, steps: number }} Shell */

/** A volley is spread over this many of the nearest crabs for each shot, so that it does not all land on one. */
const CRABS_PER_SHOT = { palm: 3, cannon: 45, prism: 25 };
/** This many more crabs are found than a volley needs, since a rock may stop the shot at some. */
const SPARE_CRABS = 24;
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
  for (const piece of game.pieces) if (piece.reload > 0) piece.reload--;
  const ready = game.pieces.filter((piece) => piece.reload === 0 && piece.dazed === 0 && piece !== game.held);
  for (const kind of PIECE_KINDS) {
    const battery = ready.filter((piece) => piece.kind === kind);
    if (battery.length > 0) findTargets(game, battery).forEach((rows, at) => fire(game, battery[at], rows));
  }

  flyCoconuts(game);
  flyShells(game);
  setOffBlasts(game);
}

/**
 * For each of these pieces of one kind, the rows of the crabs that its volley is spread over, nearest first.
 * @param {Game} game
 * @param {Piece[]} battery
 */
function findTargets(game, battery) {
  const { spaces } = game;
  const { kind } = battery[0];
  const wants = battery.map((piece) => {
    const { shots, range } = strengthOf(game, piece);
    return { count: 1 + (shots - 1) * CRABS_PER_SHOT[kind], range };
  });

  // One call serves them all, so it asks for as much as any of them wants.
  const blockedBy = kind === 'cannon' ? undefined : spaces.rocks;
  const k = Math.max(...wants.map(({ count }) => count)) + (blockedBy ? SPARE_CRABS : 0);
  const maxDistance = Math.max(...wants.map(({ range }) => range));
  const { index, distance } = spaces.crabs.nearestEach(battery.map(centreOf), {
    k,
    maxDistance,
    mask: ASHORE,
    blockedBy,
  });

  return wants.map(({ count, range }, at) => {
    const rows = index.subarray(at * k, (at + 1) * k).filter((_, place) => distance[at * k + place] <= range);
    return (blockedBy ? withClearShot(game, battery[at], rows, distance.subarray(at * k)) : rows).subarray(0, count);
  });
}

/**
 * `blockedBy` looks along a thin line, but a shot has width. This keeps the crabs that it meets before any rock.
 * @param {Game} game
 * @param {Piece} piece
 * @param {Int32Array} rows
 * @param {Float64Array} distances To each crab's edge.
 */
function withClearShot(game, piece, rows, distances) {
  const { crabs, spaces } = game;
  const { x, y } = centreOf(piece);
  const { r } = strengthOf(game, piece);
  const shots = Array.from(rows, (row, at) => {
    const aim = unit(crabs.x[row] - x, crabs.y[row] - y);
    const length = Math.max(0, distances[at] - r);
    return { x, y, r, dx: aim.x * length, dy: aim.y * length };
  });
  const { index } = spaces.rocks.castEach(shots);
  return rows.filter((_, at) => index[at] < 0);
}

/**
 * @param {Game} game
 * @param {Piece} piece
 * @param {Int32Array} rows
 */
function fire(game, piece, rows) {
  if (rows.length === 0) return;
  const { crabs, tuning } = game;
  const strength = strengthOf(game, piece);
  const from = centreOf(piece);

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
  const stepsLeft = Math.ceil(range / pace) + 1;
  coconuts.push({ x: from.x, y: from.y, r, dx: aim.x * pace, dy: aim.y * pace, damage, stepsLeft });
}

/**
 * A coconut moves further in a step than a crab is wide, so it is cast and not just tested.
 * @param {Game} game
 */
function flyCoconuts(game) {
  const { crabs, coconuts, spaces } = game;
  if (coconuts.length === 0) return;
  const onCrabs = spaces.crabs.castEach(coconuts);
  const onRocks = spaces.rocks.castEach(coconuts);

  game.coconuts = coconuts.filter((coconut, row) => {
    const first = { index: onCrabs.index[row], t: onCrabs.t[row] };
    const crab = first.index < 0 ? undefined : crabs.health[first.index] > 0 ? first : firstLiveCrab(game, coconut);
    const hitsCrab = crab && crab.t <= onRocks.t[row];
    const t = hitsCrab ? crab.t : onRocks.t[row];
    coconut.x += coconut.dx * t;
    coconut.y += coconut.dy * t;
    if (!hitsCrab && onRocks.index[row] < 0) return --coconut.stepsLeft > 0;

    if (hitsCrab) hurtCrab(game, crab.index, coconut.damage);
    game.events.push({ type: 'hit', at: { x: coconut.x, y: coconut.y } });
    return false;
  });
}

/**
 * Crabs defeated in this step are still loaded, so a coconut that meets one looks past it.
 * @param {Game} game
 * @param {Coconut} coconut It is both the shape and the move.
 */
function firstLiveCrab({ crabs, spaces }, coconut) {
  return spaces.crabs.castAll(coconut, coconut).find(({ index }) => crabs.health[index] > 0);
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
