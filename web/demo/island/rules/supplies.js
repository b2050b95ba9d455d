// Where new pieces come from.
import { randomDirection } from './maths.js';
import { addPiece, judgeDrop, twinsOf } from './pieces.js';
import { PIECE_KINDS, TOP_LEVEL, stepsIn } from './tuning.js';

/** @import { Game } from './game.js' */
/** @import { PieceKind, Tuning } from './tuning.js' */

const LANDING_TRIES = 60;

/**
 * @param {Tuning} tuning
 * @param {number} wave
 */
function supplyLevel({ supplies }, wave) {
  return 1 + supplies.levelUpAtWaves.filter((from) => wave >= from).length;
}

/**
 * Lands a piece on a free spot, if it finds one.
 * @param {Game} game
 * @param {PieceKind} kind
 * @param {number} level
 */
function land(game, kind, level) {
  const { supplies, island } = game.tuning;
  for (let tries = 0; tries < LANDING_TRIES; tries++) {
    const direction = randomDirection(game.random);
    const radius = tries < LANDING_TRIES / 2 ? supplies.landingRadius : island.buildRadius;
    const distance = radius * Math.sqrt(game.random());
    const centre = { x: Math.round(direction.x * distance), y: Math.round(direction.y * distance) };
    if (judgeDrop(game, centre).outcome !== 'move') continue;
    game.events.push({ type: 'supply', piece: addPiece(game, kind, level, centre) });
    return;
  }
}

/**
 * A game that starts at a later wave gets about what the skipped ones would have brought.
 * @param {Game} game
 */
export function placeStartingPieces(game) {
  const { tuning } = game;
  for (const { kind, x, y } of tuning.pieces.start) {
    addPiece(game, kind, supplyLevel(tuning, game.wave.number), { x, y });
  }
  const eachWave = tuning.waves.everySeconds / tuning.supplies.everySeconds / PIECE_KINDS.length;
  let worth = 0;
  for (let wave = 1; wave < game.wave.number; wave++) worth += eachWave * (1 << (supplyLevel(tuning, wave) - 1));
  if (worth < 2) return;
  // Two of each kind, which leaves the player some merges to make.
  const level = Math.min(TOP_LEVEL - 1, 32 - Math.clz32(Math.round(worth / 2)));
  for (const kind of [...PIECE_KINDS, ...PIECE_KINDS]) land(game, kind, level);
}

/**
 * Supplies wait on a full island, but only while a merge could make room.
 * @param {Game} game
 */
export function isIslandFull(game) {
  const { pieces, tuning } = game;
  return pieces.length >= tuning.supplies.maxPieces && pieces.some((piece) => twinsOf(game, piece).length > 0);
}

/** @param {Game} game */
export function deliverSupplies(game) {
  const { tuning, supplyBag } = game;
  if (isIslandFull(game) || ++game.supplyWait < stepsIn(tuning, tuning.supplies.everySeconds)) return;
  game.supplyWait = 0;

  // Drawing from a bag keeps any kind from staying away for long.
  if (supplyBag.length === 0) supplyBag.push(...PIECE_KINDS, ...PIECE_KINDS);
  const [kind] = supplyBag.splice(Math.floor(game.random() * supplyBag.length), 1);

  // A lone piece below the going level would never meet a twin, so it is sent one.
  const lone = game.pieces.filter((piece) => piece.kind === kind && twinsOf(game, piece).length === 0);
  land(game, kind, Math.min(supplyLevel(tuning, game.wave.number), ...lone.map(({ level }) => level)));
}
