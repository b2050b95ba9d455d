// One game: its state, and the order of a step. The rules know nothing of Phaser or the page.
import { Space } from 'gridhit';
import { walkBeetle } from './beetles.js';
import { Hero } from './hero.js';
import { MACHINES } from './machines.js';
import { flySparks } from './sparks.js';

/** @import { TiledBody } from 'gridhit/levels' */
/** @import { Thing } from './level.js' */
/** @import { Spark } from './sparks.js' */

/**
 * @typedef {'jump' | 'land' | 'spring' | 'throw' | 'bounce' | 'fizzle' | 'out' | 'return'} Deed
 * @typedef {'coin' | 'brick' | 'beetle' | 'lantern' | 'brazier' | 'beacon' | 'slam'} Happening
 * @typedef {{ type: Deed | Happening, x: number, y: number, thing?: Thing }} GameEvent
 */

export class Game {
  steps = 0;
  /** The steps from the first press to the win. */
  stepsPlayed = 0;
  coins = 0;
  timesOut = 0;
  /**
   * The step at which the beacon was lit.
   * @type {number | undefined}
   */
  wonAt;
  /**
   * The sign that the hero stands by.
   * @type {Thing | undefined}
   */
  sign;
  /** @type {Spark[]} */
  sparks = [];
  /** @type {GameEvent[]} */
  #events = [];

  /**
   * @param {TiledBody[]} bodies
   * @param {number} lantern The one to start at, counted from 1. With 0, the game starts at the start.
   */
  constructor(bodies, lantern = 0) {
    this.bodies = bodies;
    /** @type {Thing[]} */
    this.things = bodies.map((body, row) => ({ row, kind: body.source.type, ...body }));
    this.space = new Space({ moving: true }).load(this.things);
    this.machines = this.all(...Object.keys(MACHINES));
    this.beetles = this.all('beetle');
    this.allCoins = this.all('coin').length;
    this.checkpoint = this.all('lantern')[lantern - 1] ?? this.all('start')[0];
    this.hero = new Hero(this.checkpoint);
    for (const machine of this.machines) MACHINES[machine.kind](machine, this);
  }

  /** @param {string[]} kinds */
  all(...kinds) {
    return this.things.filter(({ kind }) => kinds.includes(kind));
  }

  /**
   * Returns what happened, for the picture and the sound.
   * @param {number} buttons those that are held
   */
  step(buttons) {
    this.#events = [];
    this.steps++;
    if (!this.wonAt && (buttons || this.stepsPlayed)) this.stepsPlayed++;

    // Whatever may carry or push the hero moves first.
    for (const machine of this.machines) MACHINES[machine.kind](machine, this);
    for (const beetle of this.beetles) if (!beetle.isGone) walkBeetle(beetle, this);
    this.hero.step(this.wonAt ? 0 : buttons, this);
    flySparks(this);
    return this.#events;
  }

  /**
   * @param {GameEvent['type']} type
   * @param {{ x: number, y: number, w?: number, h?: number }} place a box stands for its middle
   * @param {Thing} [thing]
   */
  tell(type, { x, y, w = 0, h = 0 }, thing) {
    this.#events.push({ type, x: x + w / 2, y: y + h / 2, thing });
  }

  /**
   * @param {Thing} thing
   * @param {number} x
   * @param {number} y
   */
  move(thing, x, y) {
    this.space.set(thing.row, Object.assign(thing, { prevX: thing.x, prevY: thing.y, x, y }));
  }

  /** @param {Thing} thing a coin, brick or beetle */
  remove(thing) {
    thing.isGone = true;
    this.space.set(thing.row, null);
    this.tell(/** @type {Happening} */ (thing.kind), thing, thing);
  }

  /** @param {Thing} thing a lantern, brazier or beacon */
  light(thing) {
    if (thing.litAt) return;
    thing.litAt = this.steps;
    this.tell(/** @type {Happening} */ (thing.kind), thing, thing);

    if (thing.kind === 'lantern') this.checkpoint = Object.assign(thing, { facing: this.hero.facing });
    if (thing.kind === 'beacon') this.wonAt = this.steps;
    for (const door of this.all('door')) {
      if (door.source.id === thing.source.properties.opens) door.litAt = this.steps;
    }
  }
}
