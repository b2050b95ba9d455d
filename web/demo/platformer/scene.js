// The Phaser scene. It steps the rules at their fixed rate, however often it is drawn.
import Phaser from 'phaser';
import { Game } from './rules/game.js';
import { STEPS_A_SECOND } from './rules/level.js';
import { Picture } from './view/picture.js';

/** @import { GameEvent } from './rules/game.js' */
/** @import { Level } from './rules/level.js' */
/** @import { Settings } from './settings.js' */

/**
 * What the scene needs of the page.
 * @typedef {object} Host
 * @property {Settings} settings
 * @property {() => boolean} isPaused
 * @property {() => number} takeButtons
 * @property {(game: Game, events: GameEvent[]) => void} show Called for a new game, and after each step.
 */

/** After a longer frame, the game slows down and does not leap ahead. */
const MOST_STEPS_A_FRAME = 8;

export class PlayScene extends Phaser.Scene {
  /** @type {{ game: Game, picture: Picture } | undefined} */
  play;
  /** Time that has passed and is not yet played, in steps. */
  #owed = 0;

  /**
   * @param {Level} level
   * @param {Host} host
   */
  constructor(level, host) {
    super('play');
    this.level = level;
    this.host = host;
  }

  create() {
    this.play?.game.space.dispose();
    const game = new Game(this.level.bodies, this.host.settings.lantern);
    this.play = { game, picture: new Picture(this, game, this.level) };
    this.#owed = 0;
    this.host.show(game, []);
  }

  /**
   * @param {number} _
   * @param {number} milliseconds since the last frame
   */
  update(_, milliseconds) {
    if (!this.play) return;
    const { game, picture } = this.play;
    const steps = this.host.isPaused() ? 0 : Math.min((milliseconds * STEPS_A_SECOND) / 1000, MOST_STEPS_A_FRAME);

    for (this.#owed += steps; this.#owed >= 1; this.#owed--) {
      const events = game.step(this.host.takeButtons());
      picture.react(events);
      this.host.show(game, events);
    }
    picture.draw(this.#owed, steps / STEPS_A_SECOND, this.host.settings.shapes);
  }
}
