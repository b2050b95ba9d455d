// Runs games against the clock: fixed steps, pausing and restarting.
import { recordScore } from './best-score.js';
import { Hand } from './hand.js';
import { Game } from './rules/game.js';

/** @import { GameEvent } from './rules/game.js' */
/** @import { Tuning } from './rules/tuning.js' */
/** @import { Settings } from './settings.js' */

const FAST = 3;
/** After a longer frame the game slows down, and does not jump ahead. */
const LONGEST_FRAME_SECONDS = 0.2;

export class Session {
  paused = false;
  /** The game waits while the player is asked whether to give it up. */
  asking = false;
  fast = false;
  best = 0;
  /** The record when this game began. */
  #scoreToBeat = 0;
  /** How far the clock is from the last step to the next, from 0 to 1. */
  between = 0;
  /** A running average of the milliseconds that a step takes. */
  stepMs = 0;
  #tuning;
  #settings;

  /**
   * @param {Tuning} tuning
   * @param {Settings} settings
   */
  constructor(tuning, settings) {
    this.#tuning = tuning;
    this.#settings = settings;
    this.hand = this.#deal(settings.wave);
  }

  get game() {
    return this.hand.game;
  }

  get isRunning() {
    return !this.paused && !this.asking && !this.game.over;
  }

  get isRecord() {
    return this.game.score === this.best && this.best > this.#scoreToBeat;
  }

  /** @param {number} wave */
  #deal(wave) {
    this.best = this.#scoreToBeat = recordScore(0);
    const seed = this.#settings.seed ?? crypto.getRandomValues(new Uint32Array(1))[0];
    return new Hand(new Game(this.#tuning, { seed, wave }));
  }

  restart(wave = this.#settings.wave) {
    recordScore(this.game.score);
    this.game.dispose();
    this.hand = this.#deal(wave);
    this.paused = this.fast = false;
  }

  /** @param {boolean} paused */
  setPaused(paused) {
    this.paused = paused && !this.game.over;
    this.hand.putBack();
  }

  /**
   * Takes the steps that are due after a frame, and returns their events.
   * @param {number} seconds
   */
  advance(seconds) {
    if (!this.isRunning) return [];
    /** @type {GameEvent[][]} */
    const events = [];
    this.between += Math.min(seconds, LONGEST_FRAME_SECONDS) * this.#tuning.stepsPerSecond * (this.fast ? FAST : 1);
    for (; this.between >= 1; this.between--) {
      const start = performance.now();
      events.push(this.game.step());
      this.stepMs += (performance.now() - start - this.stepMs) / 30;
    }
    // A game can end with a restart or a closed tab, so a record is stored as it is set.
    if (this.game.score > this.best) this.best = recordScore(this.game.score);
    return events.flat();
  }
}
