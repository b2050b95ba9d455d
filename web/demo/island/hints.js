// The standing hint. It is worked out from the game and the hand in every frame, so it cannot go stale.
import { judgeDrop, twinsOf } from './rules/pieces.js';
import { isIslandFull } from './rules/supplies.js';

/** @import { Hand } from './hand.js' */
/** @import { Piece } from './rules/pieces.js' */

const GOAL = 'Keep the crabs off the lighthouse.';
const LESSON = 'Drag a piece onto its twin to merge them.';
const AWAY = 'An arrow key goes back to the island.';
const FULL = 'The island is full. Merge to make room.';

/** @param {Piece} piece */
export const describePiece = ({ level, kind }) => `Level ${level} ${kind}`;

/**
 * @param {Hand} hand
 * @param {Piece} held
 */
function carryingHint({ game, at }, held) {
  if (judgeDrop(game, at, held).outcome === 'merge') return 'Over its twin. Space merges them.';
  const findTwin = twinsOf(game, held).length > 0 ? ' M finds its twin,' : '';
  return `Arrows carry it,${findTwin} Space drops it.`;
}

/**
 * @param {Hand} hand
 * @param {boolean} hasKeys Whether Space goes to the board, and not to a button or link.
 */
export function hintFor(hand, hasKeys) {
  const { game, chosen, byKeys } = hand;
  if (byKeys && !hasKeys) return AWAY;
  if (byKeys && game.held) return carryingHint(hand, game.held);

  const isNew = game.merges === 0;
  const aim = isNew ? GOAL : isIslandFull(game) ? FULL : '';
  const means = byKeys && chosen ? `${describePiece(chosen)}. Space lifts it.` : isNew ? LESSON : '';
  return `${aim} ${means}`.trim();
}
