// Moves one scene on. Bodies advance only when their pairs are known, so a slow method shows as a low frame rate.
import { Average } from './average.js';
import { marchToward } from './crowd.js';
import { gridFor } from './scene-grid.js';
import { bodiesAt, createScene } from './scenes.js';

/** @import { Answer, Job } from './methods.js' */
/** @import { Bodies } from './scenes.js' */
/** @import { Settings } from './settings.js' */
/** @import { TaskRunner } from './task-runner.js' */

/** @typedef {{ number: number, bodies: Bodies, answer?: Answer }} Frame */

const FRAME_MS = 1000 / 60;
/** A crowd works through every frame that it skips, so catching up would slow a slow page further. */
const MAX_FRAMES_SKIPPED = { paths: 6, crowd: 2 };

export class Simulation {
  /** Milliseconds from one frame to the next, while running. */
  interval = new Average();
  #finder;
  #clock;
  #wanted;
  #askedAt = 0;
  #answeredAt = 0;
  /** @type {(() => void)[]} */
  #onArrival = [];

  /**
   * @param {Settings} settings
   * @param {TaskRunner<'find'>} finder
   */
  constructor(settings, finder) {
    finder.abandon();
    this.#finder = finder;
    this.#clock = this.#wanted = settings.frame;
    this.method = settings.method;
    this.paused = settings.paused;
    this.scene = createScene(settings);
    this.fixedGrid = gridFor(this.scene);
    /** @type {Frame} the frame on screen; replaced, never changed */
    this.frame = this.#frameToward(settings.frame);
  }

  /** How long the running job has taken so far. */
  get waitedMs() {
    return this.#finder.busy ? performance.now() - this.#askedAt : 0;
  }

  /** The frame on screen, or the one that a step is about to show. */
  get pausedAt() {
    return this.#wanted;
  }

  /** The frame that the scene is fast-forwarding to, if that is further off than ordinary play or one step. */
  get destination() {
    const ordinary = this.paused ? 1 : 2 * MAX_FRAMES_SKIPPED.paths;
    return this.#wanted - this.frame.number > ordinary ? this.#wanted : undefined;
  }

  /**
   * Calls `action` as soon as the frame on screen is the one that the visitor asked for.
   * @param {() => void} action
   */
  whenArrived(action) {
    if (this.paused ? this.frame.number === this.#wanted : !this.destination) action();
    else this.#onArrival.push(action);
  }

  /** @param {string} method */
  setMethod(method) {
    if (method === this.method) return;
    this.method = method;
    this.#finder.abandon();
    if (!this.paused && !this.destination) this.#clock = this.#wanted = this.frame.number;
    this.#restartInterval();
    this.frame = { number: this.frame.number, bodies: this.frame.bodies };
  }

  /** @param {boolean} paused */
  setPaused(paused) {
    if (paused === this.paused) return;
    this.paused = paused;
    this.#clock = this.#wanted = this.frame.number;
    this.#restartInterval();
    if (paused && this.frame.answer) this.#finder.abandon();
  }

  step() {
    this.setPaused(true);
    this.#wanted++;
  }

  /**
   * @param {string} method
   * @param {Bodies} bodies
   * @returns {Job}
   */
  job(method, bodies) {
    const { onlyCircles, enemyCount } = this.scene;
    return { method, bodies, onlyCircles, enemyCount, grid: this.fixedGrid.grid };
  }

  /** Call once for each animation frame. */
  advance() {
    for (const action of this.#onArrival.splice(0)) this.whenArrived(action);
    if (this.#finder.busy) return;
    const now = performance.now();
    const isUpToDate = this.frame.answer && this.frame.number === this.#wanted;
    if (isUpToDate && !this.paused) {
      const mostSkipped = MAX_FRAMES_SKIPPED[this.scene.keepsApart ? 'crowd' : 'paths'];
      this.#clock += Math.min((now - this.#askedAt) / FRAME_MS, mostSkipped);
      this.#wanted = Math.round(this.#clock);
    }
    this.#askedAt = now;
    if (this.frame.answer && this.frame.number === this.#wanted) return;

    const next = this.frame.answer ? this.#frameToward(this.#wanted, this.frame) : this.frame;
    this.#finder.run(this.job(this.method, next.bodies), (answer) => this.#accept({ ...next, answer }));
  }

  /**
   * The frame wanted or, for a crowd that has far to go, one on the way to it.
   * @param {number} number
   * @param {Frame} [from]
   * @returns {Frame}
   */
  #frameToward(number, from) {
    return this.scene.keepsApart
      ? marchToward(this.scene, number, from)
      : { number, bodies: bodiesAt(this.scene, number) };
  }

  /** @param {Frame} frame */
  #accept(frame) {
    const now = performance.now();
    if (this.#answeredAt) this.interval.add(now - this.#answeredAt);
    this.#answeredAt = now;
    this.frame = frame;
  }

  #restartInterval() {
    this.interval = new Average();
    this.#answeredAt = 0;
  }
}
