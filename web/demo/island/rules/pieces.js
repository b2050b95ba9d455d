// Lifting, dropping and merging: all that a player does.
import { grown } from './maths.js';
import { PIECE_KINDS, TOP_LEVEL, stepsIn } from './tuning.js';

/** @import { Game } from './game.js' */
/** @import { Point } from './maths.js' */
/** @import { PieceKind } from './tuning.js' */

/**
 * A box that gridhit loads as it is. Each kind and level has its own `hitLayer` bit, so a mask finds twins.
 * @typedef {object} Piece
 * @property {number} id
 * @property {PieceKind} kind
 * @property {number} level From 1.
 * @property {number} x
 * @property {number} y
 * @property {number} w
 * @property {number} h
 * @property {number} hitLayer
 * @property {number} health
 * @property {number} fullHealth
 * @property {number} reload Steps until it can fire.
 * @property {number} dazed Steps until it wakes.
 * @property {Point} aim The direction of its last shot.
 */
/** @typedef {'sea' | 'rock' | 'piece' | 'top'} Refusal */
/** @typedef {{ outcome: 'merge', twin: Piece } | { outcome: 'move' } | { outcome: Refusal }} Verdict */

/** @param {Piece} piece */
export function centreOf({ x, y, w, h }) {
  return { x: x + w / 2, y: y + h / 2 };
}

/**
 * @param {Game} game
 * @param {Point} centre
 */
function boxAround({ tuning }, centre) {
  const { size } = tuning.pieces;
  return { x: centre.x - size / 2, y: centre.y - size / 2, w: size, h: size };
}

/**
 * @param {Game} game
 * @param {PieceKind} kind
 * @param {number} level
 * @param {Point} centre
 */
export function addPiece(game, kind, level, centre) {
  const health = grown(game.tuning.pieces.health, game.tuning.pieces.healthGrowth, level - 1);
  /** @type {Piece} */
  const piece = {
    ...boxAround(game, centre),
    id: game.nextPieceId++,
    kind,
    level,
    hitLayer: 1 << (PIECE_KINDS.indexOf(kind) * TOP_LEVEL + level - 1),
    health,
    fullHealth: health,
    reload: stepsIn(game.tuning, 0.5),
    dazed: 0,
    aim: { x: 1, y: 0 },
  };
  game.pieces.push(piece);
  game.spaces.pieces.load(game.pieces);
  return piece;
}

/**
 * The pieces that this one could merge with.
 * @param {Game} game
 * @param {Piece} piece
 */
export function twinsOf({ pieces }, piece) {
  if (piece.level === TOP_LEVEL) return [];
  return pieces.filter((other) => other !== piece && other.hitLayer === piece.hitLayer);
}

/**
 * The piece under a point, or else the nearest within `slack`, which forgives a fingertip.
 * @param {Game} game
 * @param {Point} point
 * @returns {Piece | undefined}
 */
export function pieceAt({ pieces, spaces }, point, slack = 0) {
  const row = spaces.pieces.query(point)[0] ?? spaces.pieces.nearest(point, { maxDistance: slack })[0];
  return pieces[row];
}

/**
 * Why a piece cannot stand here, if it cannot.
 * @param {Game} game
 * @param {Point} centre
 * @param {number} skip Its own row, or -1.
 */
export function judgeGround(game, centre, skip) {
  const { spaces } = game;
  const box = boxAround(game, centre);
  if (spaces.land.query(centre).length === 0) return 'sea';
  if (spaces.noBuilding.query(box).length > 0) return 'rock';
  if (spaces.pieces.query(box, { skip }).length > 0) return 'piece';
  return undefined;
}

/**
 * What would come of putting the piece, or a new one, down here.
 * @param {Game} game
 * @param {Point} centre
 * @param {Piece} [piece]
 * @returns {Verdict}
 */
export function judgeDrop(game, centre, piece) {
  const { pieces, spaces } = game;
  const box = boxAround(game, centre);
  const skip = piece ? pieces.indexOf(piece) : -1;
  if (piece) {
    const twins = spaces.pieces.query(box, { mask: piece.hitLayer, skip });
    if (twins.length > 0 && piece.level === TOP_LEVEL) return { outcome: 'top' };
    // Of the twins that the box overlaps, the nearest is the one meant.
    const byDistance = spaces.pieces.nearest(centre, { k: Infinity, mask: piece.hitLayer, skip });
    const row = byDistance.find((candidate) => twins.includes(candidate));
    if (row !== undefined) return { outcome: 'merge', twin: pieces[row] };
  }
  return { outcome: judgeGround(game, centre, skip) ?? 'move' };
}

/**
 * Picks up the piece at a point. It keeps its place, but neither fires nor is pinched.
 * @param {Game} game
 * @param {Point} point
 */
export function lift(game, point, slack = 0) {
  if (game.over || game.held) return undefined;
  game.held = pieceAt(game, point, slack);
  return game.held;
}

/**
 * Returns the held piece to its place.
 * @param {Game} game
 */
export function putBack(game) {
  game.held = undefined;
}

/**
 * Merges the held piece, moves it, or sends it back.
 * @param {Game} game
 * @param {Point} centre
 */
export function drop(game, centre) {
  const piece = game.held;
  if (!piece) return;
  putBack(game);
  const verdict = judgeDrop(game, centre, piece);
  if (verdict.outcome === 'merge') {
    merge(game, piece, verdict.twin);
  } else if (verdict.outcome === 'move') {
    Object.assign(piece, boxAround(game, centre));
    game.spaces.pieces.load(game.pieces);
    game.events.push({ type: 'move', piece });
  } else {
    game.events.push({ type: 'refuse', piece, reason: verdict.outcome, at: centre });
  }
}

/**
 * @param {Game} game
 * @param {Piece} piece
 * @param {Piece} twin
 */
function merge(game, piece, twin) {
  const { mergeBlast, mergeScore } = game.tuning.pieces;
  const centre = centreOf(twin);
  game.pieces = game.pieces.filter((other) => other !== piece && other !== twin);
  const merged = addPiece(game, twin.kind, twin.level + 1, centre);
  const score = grown(mergeScore, 2, twin.level - 1);
  game.score += score;
  game.merges++;
  game.blasts.push({
    ...centre,
    cause: 'merge',
    r: mergeBlast.r + mergeBlast.rPerLevel * twin.level,
    damage: grown(mergeBlast.damage, mergeBlast.damageGrowth, twin.level - 1),
  });
  game.events.push({ type: 'merge', piece: merged, score });
}

/**
 * Pieces heal slowly, and a dazed one wakes in full health.
 * @param {Game} game
 */
export function restPieces({ pieces, tuning }) {
  for (const piece of pieces) {
    if (piece.dazed === 0) {
      const healed = piece.fullHealth / stepsIn(tuning, tuning.pieces.healSeconds);
      piece.health = Math.min(piece.fullHealth, piece.health + healed);
    } else if (--piece.dazed === 0) {
      piece.health = piece.fullHealth;
    }
  }
}
