// Asks `layerOf` about each piece, and makes bodies of those that the game keeps.
import { bits } from '../../lib/checks.js';
import { MAX_BODIES, within } from '../checks.js';
import { isCopyOf } from './labels.js';
import { placeOf, sourceOf } from './placed.js';

/** @import { TiledBody, TiledOptions, TiledSource } from '../types.js' */
/** @import { Piece } from './pieces.js' */
/** @import { Placed, Walk } from './placed.js' */

/** How many bodies are made at once in a map that may turn out to have too many. They take about 65 MB. */
const BODIES_ON_TRUST = 2 ** 18;

/**
 * The game's answer, or 0.
 * @param {TiledOptions['layerOf']} layerOf
 * @param {Placed} placed
 * @param {TiledSource} source
 */
function ask(layerOf, placed, source) {
  const hitLayer = layerOf(source);
  if (hitLayer == null || hitLayer === false) return 0;
  if (typeof hitLayer !== 'number' || hitLayer >>> 0 !== hitLayer) {
    bits(`the result of layerOf for ${placeOf(placed)}`, hitLayer);
  }
  return hitLayer;
}

/**
 * @param {Placed} placed
 * @param {Piece} piece
 */
function builtGeometry(placed, piece) {
  return (piece.geometry ??= within(placeOf(placed), piece.build));
}

/**
 * @param {TiledBody[]} bodies
 * @param {Placed} placed
 * @param {Piece} piece
 * @param {number} hitLayer
 * @param {TiledSource} source
 */
function addBodies(bodies, placed, piece, hitLayer, source) {
  for (const { x: localX, y: localY, w, h, r, hitShape } of builtGeometry(placed, piece)) {
    const [x, y] = [placed.x + localX, placed.y + localY];
    if (hitShape) bodies.push({ x, y, hitShape, hitLayer, source });
    else if (r === undefined) bodies.push({ x, y, w, h, hitLayer, source });
    else bodies.push({ x, y, r, hitLayer, source });
  }
}

/**
 * @param {Walk} walk
 * @param {(placed: Placed, piece: Piece, number: number) => void} visit
 */
function forEachPiece(walk, visit) {
  let number = 0;
  walk((placed) => {
    for (const piece of placed.pieces) visit(placed, piece, number++);
  });
}

/**
 * Only `layerOf` knows whether a large map has too many bodies, and that many fill a small heap. So in such a map most
 * of its answers are only noted, and their bodies are made once the count is known.
 * @param {Walk} walk
 * @param {TiledOptions['layerOf']} layerOf
 */
export function keptBodies(walk, layerOf) {
  let most = 0;
  forEachPiece(walk, (_, piece) => (most += piece.mostBodies));
  const room = most > MAX_BODIES ? BODIES_ON_TRUST : MAX_BODIES;

  /** @type {TiledBody[]} */
  const bodies = [];
  /** @type {number[]} The number and the `hitLayer` of each piece that waits. */
  const waiting = [];
  /** @type {Map<number, TiledSource>} Its source, if that is an object's or `layerOf` has changed it. */
  const held = new Map();
  let count = 0;

  forEachPiece(walk, (placed, piece, number) => {
    const source = sourceOf(placed, piece);
    const hitLayer = ask(layerOf, placed, source);
    if (!hitLayer) return;

    count += builtGeometry(placed, piece).length;
    if (count > MAX_BODIES) {
      throw new RangeError(
        `the map makes more than the ${MAX_BODIES} bodies that a space holds; keep fewer in layerOf`,
      );
    }
    if (count <= room) return addBodies(bodies, placed, piece, hitLayer, source);

    waiting.push(number, hitLayer);
    if (placed.tileX === undefined || !isCopyOf(source, sourceOf(placed, piece))) held.set(number, source);
  });
  if (!waiting.length) return bodies;

  let next = 0;
  forEachPiece(walk, (placed, piece, number) => {
    if (number !== waiting[next]) return;
    addBodies(bodies, placed, piece, waiting[next + 1], held.get(number) ?? sourceOf(placed, piece));
    next += 2;
  });
  return bodies;
}
