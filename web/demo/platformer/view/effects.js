// Bursts of particles, for what happens in the game.
import { DEPTH } from './studio.js';

/** @import { GameEvent } from '../rules/game.js' */
/** @import { Studio } from './studio.js' */

const FIRE = [0xff6a33, 0xffb23e, 0xffeb9c];
const DUST = { count: 7, tint: [0xe6def5], speed: 90, lifespan: 320, gravityY: -80, below: 26 };
const BLAZE = { count: 26, tint: FIRE, speed: 280, lifespan: 700, gravityY: -200 };

/**
 * @typedef {object} Burst
 * @property {number} count
 * @property {number[]} tint
 * @property {number} speed The most, in pixels a second.
 * @property {number} lifespan In milliseconds.
 * @property {number} gravityY
 * @property {number} [below] How far below the event it starts.
 * @property {number} [size]
 * @property {string} [key] Its texture.
 */

/** @type {Partial<Record<GameEvent['type'] | 'trail', Burst>>} */
const BURSTS = {
  jump: DUST,
  land: DUST,
  slam: { ...DUST, count: 18, speed: 320, below: 92 },
  trail: { count: 1, size: 0.55, tint: FIRE, speed: 30, lifespan: 380, gravityY: -260 },
  fizzle: { count: 7, tint: FIRE, speed: 170, lifespan: 300, gravityY: 0 },
  coin: { count: 10, tint: [0xffcf4a, 0xfff0a8], speed: 240, lifespan: 380, gravityY: 0 },
  brick: { count: 12, tint: [0xd9694a, 0xf29566, 0x7c3430], speed: 420, lifespan: 800, gravityY: 1500, key: 'chip' },
  beetle: { count: 16, tint: [0x35b6d6, 0xc4f3ff], speed: 340, lifespan: 550, gravityY: 700 },
  out: { count: 28, tint: [0xcfc8e0, 0x8f88a8, 0xff8a33], speed: 220, lifespan: 900, gravityY: -380 },
  return: BLAZE,
  lantern: { ...BLAZE, below: 58, size: 0.7 },
  brazier: BLAZE,
  beacon: { count: 140, tint: FIRE, speed: 760, lifespan: 2200, gravityY: 260, below: -100 },
};

export class Effects {
  #emitters;

  /** @param {Studio} studio */
  constructor({ scene, density }) {
    this.#emitters = new Map(
      Object.entries(BURSTS).map(([type, { key = 'dot', size = 1, tint, speed, lifespan, gravityY }]) => {
        const looks = { tint, scale: { start: size / density, end: 0 }, rotate: { min: 0, max: 180 } };
        const flight = { speed: { min: speed / 4, max: speed }, lifespan, gravityY, emitting: false };
        return [type, scene.add.particles(0, 0, key, { ...looks, ...flight }).setDepth(DEPTH.effects)];
      }),
    );
  }

  /**
   * @param {GameEvent['type'] | 'trail'} type
   * @param {{ x: number, y: number }} place
   */
  burst(type, { x, y }) {
    const burst = BURSTS[type];
    if (burst) this.#emitters.get(type)?.emitParticleAt(x, y + (burst.below ?? 0), burst.count);
  }
}
