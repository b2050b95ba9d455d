// What the game needs of a Tiled map, so that Phaser draws just what gridhit holds.
import { z } from 'zod';

/** @import { TiledBody, TiledSource } from 'gridhit/levels' */

export const TILE = 64;
/** Keeps a machine within the range of gridhit's coordinates. */
const FARTHEST = 100_000;

const layer = z.looseObject({
  compression: z.literal('', "Phaser cannot unpack it. Set the map's Tile Layer Format to CSV").optional(),
  get layers() {
    return z.array(layer).optional();
  },
  type: z.enum(['tilelayer', 'objectgroup', 'group'], 'the page draws only tile layers and objects'),
});

const tileset = z.looseObject({ source: z.never('the tileset must be embedded in the map').optional() });

const mapSchema = z.looseObject({
  orientation: z.literal('orthogonal'),
  infinite: z.literal(false, 'the map must have a fixed size').optional(),
  height: z.int().positive(),
  tilewidth: z.literal(TILE),
  tileheight: z.literal(TILE),
  tilesets: z.array(tileset).length(1, 'the page draws just one tileset'),
  layers: z.array(layer),
});

/**
 * Tiled makes a new property a string, so a number may come as one.
 * @param {z.ZodNumber} schema
 */
const numeric = (schema) =>
  z.preprocess((value) => (typeof value === 'string' && value.trim() ? +value : value), schema);

const number = z.number({ error: ({ input }) => (input === undefined ? 'it is missing' : 'it must be a number') });
const distance = numeric(number.min(-FARTHEST).max(FARTHEST)).default(0);
const phase = numeric(number).default(0);
const travel = { dx: distance, dy: distance };
const shuttle = z.looseObject({ ...travel, phase, seconds: numeric(number.min(0.01)) });
const turnTime = number.refine((seconds) => Math.abs(seconds) >= 0.01, 'it must not be 0');

/** @type {Record<string, z.ZodType<Record<string, unknown>> | undefined>} */
const PROPERTIES = {
  lift: shuttle,
  crusher: shuttle,
  spinner: z.looseObject({ phase, seconds: numeric(turnTime) }),
  door: z.looseObject(travel),
  brazier: z.looseObject({ opens: numeric(number).optional() }),
  sign: z.looseObject({ text: z.string('it must be text'), touchText: z.string('it must be text').optional() }),
};

/**
 * The forms of body that a class can be drawn as.
 * @type {Record<string, (body: TiledBody) => boolean>}
 */
const FORMS = {
  'a painted tile': ({ source }) => source.tileX !== undefined,
  'an upright rectangle': ({ w }) => w !== undefined,
  'an upright rectangle or a point': ({ w, r }) => w !== undefined || r === 0,
  'a circle': ({ r }) => Boolean(r),
  anything: () => true,
};
const [TILED, BOX, PLACE, CIRCLE, UNSEEN] = Object.keys(FORMS);

/**
 * A class that is not here is drawn by its tile.
 * @type {Record<string, string | undefined>}
 */
const FORM_OF = {
  ...{ lift: BOX, crusher: BOX, spinner: BOX, door: BOX, brazier: BOX, beetle: CIRCLE, coin: CIRCLE },
  ...{ start: PLACE, lantern: PLACE, beacon: PLACE, sign: PLACE, bounds: UNSEEN, turn: UNSEEN },
};

/**
 * Names a layer as Tiled shows it, and not by its place in the file.
 * @param {any} json
 * @param {PropertyKey[]} path
 * @returns {string[]}
 */
function namesAlong(json, [key, ...rest]) {
  if (key === undefined) return [];
  if (key !== 'layers' || rest.length === 0) return [[key, ...rest].join('.')];
  const layer = json.layers[rest[0]];
  return [`layer "${layer?.name}"`, ...namesAlong(layer, rest.slice(1))];
}

/**
 * Throws an error that names each thing which would keep the map from being drawn.
 * @param {unknown} json
 */
export function parseMap(json) {
  const { data, error } = mapSchema.safeParse(json);
  if (data) return data;
  throw new Error(
    error.issues.map(({ path, message }) => `${namesAlong(json, path).join(', ')}: ${message}.`).join('\n'),
  );
}

/** @param {TiledSource} source */
export const placeOf = ({ layer, id, gid = 1 }) =>
  `layer "${layer}", ${id === undefined ? `tile ${gid - 1}` : `object ${id}`}`;

/**
 * Turns a body's properties into those that the rules take, or returns why it cannot be played.
 * @param {TiledBody} body
 */
export function parseBody(body) {
  const { source } = body;
  const form = FORM_OF[source.type] ?? TILED;
  if (!FORMS[form](body)) return `its class, ${source.type}, needs ${form}`;

  const { data, error } = PROPERTIES[source.type]?.safeParse(source.properties) ?? {};
  Object.assign(source.properties, data);
  return error?.issues.map(({ path, message }) => `the ${source.type}'s property ${path}: ${message}`).join('; ');
}
