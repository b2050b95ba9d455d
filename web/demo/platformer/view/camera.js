// Follows the hero, looking ahead, and never beyond the sides or the foot of the map.
import { TILE } from '../rules/map-schema.js';

/** @import Phaser from 'phaser' */

/** The view's shorter side shows this much of the world, and a little less on a small screen. */
const [SPAN, SMALL_SPAN] = [11 * TILE, 10 * TILE];
const SMALL_SCREEN = 480;
const [LOOK_AHEAD, LOOK_UP] = [1.5 * TILE, TILE];
/** The hero may rise this far above the last footing before the view does, so that it does not bob with each jump. */
const HEADROOM = 2.5 * TILE;
/** Seconds in which the camera closes most of the gap to its aim. */
const [LAG, TURN_LAG] = [0.14, 0.6];

const JOLT = 10;

const prefersCalm = matchMedia('(prefers-reduced-motion: reduce)');

export class Camera {
  #middle = { x: 0, y: 0 };
  #ahead = LOOK_AHEAD;
  #footing = 0;

  /**
   * @param {Phaser.Cameras.Scene2D.Camera} camera
   * @param {{ w: number, h: number }} map
   */
  constructor(camera, map) {
    this.camera = camera;
    this.map = map;
  }

  /**
   * Returns the box of the world that is in view.
   * @param {{ x: number, y: number }} place where the hero is drawn
   * @param {import('../rules/hero.js').Hero} hero
   * @param {number} seconds since the last frame. `Infinity` cuts straight to the hero
   */
  follow(place, { facing, ground, isClimbing }, seconds) {
    const { camera, map } = this;
    const span = Math.min(innerWidth, innerHeight) < SMALL_SCREEN ? SMALL_SPAN : SPAN;
    const zoom = Math.min(camera.width, camera.height) / span;
    const [w, h] = [camera.width / zoom, camera.height / zoom];

    this.#footing = ground || isClimbing ? place.y : Math.min(Math.max(this.#footing, place.y), place.y + HEADROOM);
    const share = 1 - Math.exp(-seconds / LAG);
    this.#ahead += (facing * LOOK_AHEAD - this.#ahead) * (1 - Math.exp(-seconds / TURN_LAG));
    this.#middle.x += (place.x + this.#ahead - this.#middle.x) * share;
    this.#middle.y += (this.#footing - LOOK_UP - this.#middle.y) * share;

    const x = Math.max(0, Math.min(this.#middle.x - w / 2, map.w - w));
    const y = Math.min(this.#middle.y - h / 2, map.h - h);
    camera.setZoom(zoom).centerOn(x + w / 2, y + h / 2);
    return { x, y, w, h };
  }

  shake() {
    if (!prefersCalm.matches) this.#middle.y += JOLT;
  }
}
