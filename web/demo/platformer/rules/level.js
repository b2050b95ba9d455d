// Reads the Tiled map. The class of a tile or object there decides its layers here.
import { fromTiled } from 'gridhit/levels';
import { parseBody, parseMap, placeOf, TILE } from './map-schema.js';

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

/** @typedef {Awaited<ReturnType<typeof readLevel>>} Level */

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
/** Has no class that the game knows. */
const OTHER = 1 << 10;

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

const FILE = 'level.tmj';
const ABYSS_WIDTH = 2_000_000;

/**
 * Lies out of sight below the map, and ends any fall.
 * @param {number} rows the map's height
 * @returns {TiledBody}
 */
const abyssBelow = (rows) => ({
  ...{ x: -ABYSS_WIDTH / 2, y: (rows + 2) * TILE, w: ABYSS_WIDTH, h: TILE, hitLayer: HAZARD | TURN },
  source: { layer: '', shape: 'rectangle', properties: {}, type: 'abyss', name: '' },
});

/**
 * Why a body is left out of the game, if it is.
 * @param {TiledBody} body
 */
function faultOf(body) {
  if (body.hitLayer !== OTHER) return parseBody(body);
  return body.source.type ? `its class, ${body.source.type}, is unknown` : 'it has no class';
}

/**
 * A note for each thing that could keep the player from winning.
 * @param {TiledBody[]} bodies
 */
function looseEndsIn(bodies) {
  const all = (/** @type {string} */ kind) => bodies.map(({ source }) => source).filter(({ type }) => type === kind);
  const [doors, braziers] = [all('door'), all('brazier').filter(({ properties }) => 'opens' in properties)];
  return [
    ...braziers
      .filter(({ properties }) => !doors.some(({ id }) => id === properties.opens))
      .map((brazier) => `${placeOf(brazier)}: the brazier's property opens points at no door.`),
    ...doors
      .filter(({ id }) => !braziers.some(({ properties }) => properties.opens === id))
      .map((door) => `${placeOf(door)}: no brazier opens this door.`),
    ...(all('beacon').length > 0 ? [] : ['no object has the class beacon, so the game cannot be won.']),
  ];
}

/** @param {string} mapText */
async function readMap(mapText) {
  // Trimming takes off a byte order mark.
  const map = parseMap(JSON.parse(mapText.trim()));
  const found = await fromTiled(map, { layerOf: ({ type }) => (Object.hasOwn(LAYERS, type) ? LAYERS[type] : OTHER) });

  /** @type {Set<string>} */
  const notes = new Set();
  const bodies = found.filter((body) => {
    const isScenery = !body.source.type && body.source.tileX !== undefined;
    const fault = !isScenery && faultOf(body);
    if (fault) notes.add(`${placeOf(body.source)}: ${fault}. It has no part in the game.`);
    return !isScenery && !fault;
  });
  if (!bodies.some(({ hitLayer }) => hitLayer === START))
    throw new Error([...notes, 'No object has the class start.'].join('\n'));
  return { map, bodies: [...bodies, abyssBelow(map.height)], notes: [...notes, ...looseEndsIn(bodies)] };
}

/**
 * Throws an error that names the mistake, unless the map can be played. Lesser mistakes come back as notes.
 * @param {string} mapText
 */
export async function readLevel(mapText) {
  const level = await readMap(mapText).catch((cause) => {
    throw new Error(`${FILE} is not valid:\n${cause.message}`, { cause });
  });
  return { ...level, notes: level.notes.map((note) => `${FILE}: ${note}`) };
}

/**
 * The middle of a box's lower edge.
 * @param {{ x: number, y: number, w?: number, h?: number }} box
 */
export const footOf = ({ x, y, w = 0, h = 0 }) => ({ x: x + w / 2, y: y + h });
