// Harm done by crabs and to them.
import { stepsIn } from './tuning.js';

/** @import { Game } from './game.js' */
/** @import { Piece } from './pieces.js' */

/**
 * A crab pinches once each time that it reaches the lighthouse or a piece, and then backs off.
 * @param {Game} game
 */
export function pinch(game) {
  const { crabs, spaces, tuning } = game;
  const lighthouse = { id: 0, x: 0, y: 0, r: tuning.lighthouse.r + tuning.lighthouse.reach };
  const pieces = game.pieces.filter((piece) => piece !== game.held && piece.dazed === 0);
  const targets = [lighthouse, ...pieces];

  const pairs = spaces.crabs.pairs({ against: spaces.targets.load(targets) });
  const { isNew } = game.pinches.update(pairs, { idsA: crabs.id, idsB: targets.map(({ id }) => id) });
  isNew.forEach((began, pair) => {
    const row = pairs[2 * pair];
    const target = pairs[2 * pair + 1];
    if (!began || crabs.health[row] <= 0) return;
    const damage = tuning.crabs.kinds[crabs.kind[row]].pinch;
    crabs.recoil[row] = stepsIn(tuning, tuning.crabs.recoilSeconds);
    if (target === 0) hurtLighthouse(game, row, damage);
    else hurtPiece(game, pieces[target - 1], damage);
  });
}

/**
 * @param {Game} game
 * @param {number} row
 * @param {number} damage
 */
function hurtLighthouse(game, row, damage) {
  if (game.over) return;
  const { flaresAt, flareRadius } = game.tuning.lighthouse;
  const before = game.health;
  game.health = Math.max(0, before - damage);
  game.events.push({ type: 'damage', at: game.crabs.at(row) });
  if (game.health === 0) {
    game.over = true;
    game.held = undefined;
    game.events.push({ type: 'lose' });
  } else if (flaresAt.some((mark) => game.health <= mark && mark < before)) {
    game.blasts.push({ cause: 'flare', x: 0, y: 0, r: flareRadius, damage: Infinity });
  }
}

/**
 * @param {Game} game
 * @param {Piece} piece
 * @param {number} damage
 */
function hurtPiece(game, piece, damage) {
  if (piece.dazed > 0) return;
  piece.health = Math.max(0, piece.health - damage);
  if (piece.health === 0) piece.dazed = stepsIn(game.tuning, game.tuning.pieces.dazeSeconds);
  game.events.push({ type: piece.dazed > 0 ? 'daze' : 'pinch', piece });
}

/**
 * @param {Game} game
 * @param {number} row
 * @param {number} damage
 */
export function hurtCrab({ crabs, steps }, row, damage) {
  crabs.health[row] -= damage;
  crabs.hurtAt[row] = steps;
}

/** @param {Game} game */
export function removeDefeated(game) {
  const { crabs } = game;
  for (let row = crabs.count - 1; row >= 0; row--) {
    if (crabs.health[row] > 0) continue;
    const kind = crabs.kind[row];
    game.score += game.tuning.crabs.kinds[kind].score;
    game.defeated++;
    game.events.push({ type: 'defeat', at: crabs.at(row), kind });
    crabs.remove(row);
  }
}
