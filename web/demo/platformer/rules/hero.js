// Ember, the flame that the player steers. Speeds are pixels a step, and a tile is 64 pixels.
import { axis, DOWN, JUMP, LEFT, RIGHT, THROW, UP } from './buttons.js';
import { BEETLE, footOf, GRATE, HAZARD, LADDER, PLATFORM, SOLID, TRIGGER } from './level.js';
import { throwSpark } from './sparks.js';

/** @import { Game } from './game.js' */
/** @import { Thing } from './level.js' */

const CAPSULE = { points: [0, -8, 0, 8], r: 20 };
export const HALF_HEIGHT = 28;
/** A nudge of one radius clears a roof from anywhere on a lift that rises past it. */
const FOOTING = { oneWay: PLATFORM, stepUp: 18, nudge: CAPSULE.r };

const [RUN, GRIP, AIR_GRIP, CLIMB] = [6.5, 0.9, 0.65, 4.5];
const [GRAVITY, TOP_FALL] = [1, 20];
/** Gravity on the way up once the jump is let go. */
const HEAVY_GRAVITY = 2.2;
const [JUMP_SPEED, STOMP_SPEED, SPRING_SPEED] = [20.5, 14, 29];

/** A jump still counts this many steps after leaving the ground, or before reaching it. */
const JUMP_GRACE = 6;
const [THROW_STEPS, OUT_STEPS] = [16, 50];
/** A hit whose normal points up more than this lands on a beetle. */
const ON_TOP = -0.4;

/** @type {(value: number, goal: number, most: number) => number} */
const towards = (value, goal, most) => value + Math.min(Math.max(goal - value, -most), most);

export class Hero {
  hitShape = CAPSULE;
  vx = 0;
  vy = 0;
  /** @type {Thing | undefined} */
  ground;
  isClimbing = false;
  /** While above 0, the flame is out. */
  stepsOut = 0;
  /** The speed of the last ground, which a jump from a lift keeps. */
  #drift = 0;
  #held = 0;
  #canJumpFor = 0;
  #wantsJumpFor = 0;
  #nextThrow = 0;
  /** Whether this rise is a jump, which the player may cut short. */
  #isJumping = false;

  /** @param {Thing} checkpoint */
  constructor(checkpoint) {
    const { x, y } = footOf(checkpoint);
    this.x = this.prevX = x;
    this.y = this.prevY = y - HALF_HEIGHT;
    this.facing = checkpoint.facing ?? 1;
  }

  /**
   * @param {number} buttons
   * @param {Game} game
   */
  step(buttons, game) {
    [this.prevX, this.prevY] = [this.x, this.y];
    if (this.stepsOut > 0) return this.#waitToReturn(game);

    this.#steer(buttons, game);
    const isCrushed = this.#move(buttons, game);
    const isBitten = this.#meetBeetle(game);
    this.#touch(game);

    if (isCrushed || isBitten || game.space.query(this, { mask: HAZARD }).length > 0) {
      this.stepsOut = OUT_STEPS;
      game.timesOut++;
      game.tell('out', this);
    } else if (buttons & THROW && game.steps >= this.#nextThrow) {
      this.#nextThrow = game.steps + THROW_STEPS;
      throwSpark(game);
    }
  }

  /** @param {Game} game */
  #waitToReturn(game) {
    if (--this.stepsOut > 0) return;
    game.hero = new Hero(game.checkpoint);
    game.hero.#held = this.#held;
    game.tell('return', game.hero);
  }

  /**
   * Sets the speed from the buttons.
   * @param {number} buttons
   * @param {Game} game
   */
  #steer(buttons, game) {
    const pressed = buttons & ~this.#held;
    const [run, climb] = [axis(buttons, LEFT, RIGHT), axis(buttons, UP, DOWN)];
    this.#held = buttons;
    this.facing = run || this.facing;

    // The ladder under the feet is in reach only for going down.
    const reach = { x: this.x, y: this.y, w: 0, h: HALF_HEIGHT + (climb > 0 ? 1 : 0) };
    const ladder = game.things[game.space.query(reach, { mask: LADDER })[0]];
    const isLeaping = this.#isJumping && this.vy < 0 && buttons & JUMP;
    this.isClimbing = Boolean(ladder) && (this.isClimbing || (climb !== 0 && !isLeaping));

    // Many players expect Up to jump, so it does where there is nothing to climb.
    this.#wantsJumpFor = pressed & (ladder ? JUMP : JUMP | UP) ? JUMP_GRACE : this.#wantsJumpFor - 1;
    this.#canJumpFor = this.ground || this.isClimbing ? JUMP_GRACE : this.#canJumpFor - 1;

    this.vx = towards(this.vx, run * RUN, this.ground ? GRIP : AIR_GRIP);
    if (this.#wantsJumpFor > 0 && this.#canJumpFor > 0) {
      this.#launch(JUMP_SPEED);
      this.#isJumping = true;
      game.tell('jump', this);
    } else if (this.isClimbing) {
      this.vx = run ? run * CLIMB : towards(0, footOf(ladder).x - this.x, CLIMB);
      this.vy = climb * CLIMB;
    } else {
      const isCutShort = this.#isJumping && this.vy < 0 && !(buttons & (JUMP | UP));
      this.vy = Math.min(this.vy + (isCutShort ? HEAVY_GRAVITY : GRAVITY), TOP_FALL);
    }
  }

  /** @param {number} speed */
  #launch(speed) {
    this.vy = -speed;
    this.ground = undefined;
    this.isClimbing = this.#isJumping = false;
    this.#wantsJumpFor = this.#canJumpFor = 0;
  }

  /**
   * Returns whether the hero is crushed.
   * @param {number} buttons
   * @param {Game} game
   */
  #move(buttons, game) {
    // Down drops through planks and ladders, but never off a lift.
    const drops = buttons & DOWN && (this.isClimbing || this.ground?.kind === 'plank');
    const mask = SOLID | GRATE | (drops ? 0 : PLATFORM);
    const dx = this.vx + (this.ground ? 0 : this.#drift);
    const end = game.space.walk(this, { dx, dy: this.vy }, { ...FOOTING, mask });
    [this.x, this.y] = [end.x, end.y];

    const [ground, ceiling] = [end.ground, end.ceiling].map((face) => (face ? game.things[face.index] : undefined));
    if (ground && !this.ground && this.vy > TOP_FALL / 2) game.tell('land', this);
    this.ground = ground;
    if (ground) [this.isClimbing, this.#drift] = [false, ground.x - (ground.prevX ?? ground.x)];
    if (ground || ceiling) this.vy = 0;
    if (end.wall) this.vx = 0;

    if (ceiling?.kind === 'brick') game.remove(ceiling);
    if (ground?.kind === 'mushroom') {
      this.#launch(SPRING_SPEED);
      game.tell('spring', ground, ground);
    }
    return end.stuck;
  }

  /**
   * Returns whether the hero is bitten. The beetles have moved too, and `cast` allows for that.
   * @param {Game} game
   */
  #meetBeetle(game) {
    const from = { x: this.prevX, y: this.prevY, hitShape: CAPSULE };
    const hit = game.space.cast(from, { dx: this.x - from.x, dy: this.y - from.y }, { mask: BEETLE });
    if (!hit) return false;
    if (hit.ny > ON_TOP) return true;

    game.remove(game.things[hit.index]);
    this.#launch(STOMP_SPEED);
    return false;
  }

  /** @param {Game} game */
  #touch(game) {
    game.sign = undefined;
    for (const row of game.space.query(this, { mask: TRIGGER })) {
      const thing = game.things[row];
      if (thing.kind === 'sign') game.sign = thing;
      else if (thing.kind !== 'coin') game.light(thing);
      else {
        game.coins++;
        game.remove(thing);
      }
    }
  }
}
