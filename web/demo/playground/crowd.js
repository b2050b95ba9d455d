// The crowd scene: bodies press into flocks and cross from one to the next, while `separate` keeps every body apart.
import { separate } from 'gridhit';
import { STEPS_PER_PX, bodiesAt } from './scenes.js';

/** @import { Bodies, Scene } from './scenes.js' */
/** @import { Frame } from './simulation.js' */

/** Each frame follows from the last, so the scene starts again this often. That bounds the way to a linked frame. */
export const CYCLE_FRAMES = 1800;
/** Bodies times frames in one call, which keeps the page usable on the way. */
const MOST_WORK = 100_000;
/** About how far apart the flocks are. */
const FLOCK_GAP_PX = 240;
/** Each flock goes round a small circle, by this many radians a frame. */
const WANDER = { px: 25, rate: 0.015 };
/** Pixels a frame. */
const PACE = 1.5;
/** Nearer than this to its flock's middle, a body eases off. */
const EASING_PX = 260;
/** Room that each body asks for beyond its radius, since bodies that only touch would pair. */
const ELBOW_ROOM = 2;
const PASSES = 4;

export const CROWD_CODE = `const { x, y } = separate(crowd, { passes: ${PASSES}, resolution: ${STEPS_PER_PX} })`;

/**
 * Along one axis, each body's move towards the middle of the flock that is nearest to its path.
 * @param {Float32Array} places
 * @param {Float32Array} paths
 * @param {number} side the world's
 * @param {number} wander
 */
function movesToFlocks(places, paths, side, wander) {
  // An odd number of flocks puts one in the middle of the view.
  const gap = side / (2 * Math.floor(side / FLOCK_GAP_PX / 2) + 1);
  return places.map((place, row) => {
    const flock = Math.floor(paths[row] / gap);
    const middle = (flock + 0.5) * gap + (flock % 2 ? wander : -wander);
    return PACE * Math.max(-1, Math.min(1, (middle - place) / EASING_PX));
  });
}

/**
 * @param {Scene} scene
 * @param {Bodies} bodies
 * @param {number} age frames since the cycle began
 */
function march(scene, bodies, age) {
  const paths = bodiesAt(scene, age);
  const crowd = {
    x: bodies.x,
    y: bodies.y,
    r: bodies.r.map((r) => r + ELBOW_ROOM),
    dx: movesToFlocks(bodies.x, paths.x, scene.width, WANDER.px * Math.cos(WANDER.rate * age)),
    dy: movesToFlocks(bodies.y, paths.y, scene.height, WANDER.px * Math.sin(WANDER.rate * age)),
  };

  const { x, y } = separate(crowd, { passes: PASSES, resolution: STEPS_PER_PX });
  return { ...bodies, x: new Float32Array(x), y: new Float32Array(y) };
}

/**
 * The frame wanted, or one on the way to it.
 * @param {Scene} scene
 * @param {number} wanted
 * @param {Frame} [from]
 * @returns {Frame}
 */
export function marchToward(scene, wanted, from) {
  const cycleStart = wanted - (wanted % CYCLE_FRAMES);
  if (!from || from.number < cycleStart) return { number: cycleStart, bodies: bodiesAt(scene, 0) };

  let { number, bodies } = from;
  const last = Math.min(wanted, number + Math.ceil(MOST_WORK / scene.count));
  for (; number < last; number++) bodies = march(scene, bodies, number - cycleStart);
  return { number, bodies };
}
