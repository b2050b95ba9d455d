// What the player is pointing at or carrying. The pointer and the keyboard both work through this.
import { centreOf, drop, lift, putBack } from './rules/pieces.js';

/** @import { Game } from './rules/game.js' */
/** @import { Point } from './rules/maths.js' */
/** @import { Piece } from './rules/pieces.js' */

export class Hand {
  /** The centre of the held piece. */
  at = { x: 0, y: 0 };
  /**
   * The piece under the mouse, or chosen by keyboard.
   * @type {Piece | undefined}
   */
  chosen;
  /** Whether the keyboard was used last, so that hints should name keys. */
  byKeys = false;

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
  }

  /** @param {Point} point */
  lift(point, slack = 0) {
    const piece = lift(this.game, point, slack);
    if (piece) {
      this.chosen = piece;
      this.at = centreOf(piece);
    }
    return piece;
  }

  /**
   * @param {Point} point
   * @param {number} limit How far from the lighthouse it may go.
   */
  carryTo({ x, y }, limit = this.game.tuning.waves.spawnRadius) {
    const shrink = Math.min(1, limit / Math.hypot(x, y));
    this.at = { x: x * shrink, y: y * shrink };
  }

  drop() {
    const { held } = this.game;
    if (!held) return;
    drop(this.game, this.at);
    // A merge replaces both pieces with a new one.
    if (!this.game.pieces.includes(held)) this.chosen = this.game.pieces.at(-1);
  }

  putBack() {
    putBack(this.game);
  }
}
