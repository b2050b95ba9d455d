// Reads the Tiled map. The class of a tile or object there decides its layers here.
import { fromTiled } from 'gridhit/levels';

/** @import { Outline } from 'gridhit' */
/** @import { TiledBody } from 'gridhit/levels' */

/**
 * A body of the map in one game, where `row` is its place in the space.
 * @typedef {Omit<TiledBody, 'hitShape'> & ThingState} Thing
 */

/**
 * @typedef {object} ThingState
 * @property {number} row
 * @property {string} kind Its class in Tiled.
 * @property {Outline | number} [hitShape]
 * @property {number} [rotation]
 * @property {number} [prevX] Where it was a step ago, if it moves.
 * @property {number} [prevY]
 * @property {number} [facing] The way that a beetle walks, or that the hero passed a lantern: -1 or 1.
 * @property {number} [litAt] The step at which it was lit, or for a door its brazier was.
 * @property {boolean} [isGone]
 */

export const STEPS_A_SECOND = 60;

export const SOLID = 1 << 0;
/** Holds from above only. */
export const PLATFORM = 1 << 1;
/** Stops feet, but not sparks. */
export const GRATE = 1 << 2;
export const LADDER = 1 << 3;
export const HAZARD = 1 << 4;
export const BEETLE = 1 << 5;
/** Stops only beetles. */
export const TURN = 1 << 6;
/** Acts when the hero touches it. */
export const TRIGGER = 1 << 7;
/** Uses up a spark that touches it. */
export const TARGET = 1 << 8;
export const START = 1 << 9;

/** @type {Record<string, number>} */
const LAYERS = {
  solid: SOLID,
  bounds: SOLID,
  brick: SOLID,
  mushroom: SOLID,
  crusher: SOLID,
  door: SOLID,
  plank: PLATFORM,
  lift: PLATFORM,
  grate: GRATE,
  ladder: LADDER,
  ladderTop: LADDER | PLATFORM,
  spikes: HAZARD,
  spinner: HAZARD,
  water: HAZARD | TARGET,
  beetle: BEETLE | TARGET,
  turn: TURN,
  brazier: TARGET,
  coin: TRIGGER,
  sign: TRIGGER,
  lantern: TRIGGER,
  beacon: TRIGGER,
  start: START,
};

const TIMED = ['lift', 'crusher', 'spinner'];

/** @param {string} mapText */
export async function readLevel(mapText) {
  const bodies = await fromTiled(mapText, {
    layerOf({ type, layer, id, properties }) {
      if (type && !Object.hasOwn(LAYERS, type))
        throw new Error(`The map's layer ${layer} has an unknown class: ${type}`);
      if (TIMED.includes(type) && !Number(properties.seconds))
        throw new Error(`The map's ${type} with the id ${id} needs the property seconds`);
      return LAYERS[type];
    },
  });
  if (!bodies.some(({ hitLayer }) => hitLayer === START)) throw new Error('The map has no object of the class start');
  return bodies;
}

/**
 * The middle of a box's lower edge.
 * @param {{ x: number, y: number, w?: number, h?: number }} box
 */
export const footOf = ({ x, y, w = 0, h = 0 }) => ({ x: x + w / 2, y: y + h });
