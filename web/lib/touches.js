// Touches, which turns a game's own objects into the pairs that began, go on and ended.
import { optionsOf, typeError, unreadPlace } from './checks.js';
import { findPairsOnce } from './pairs.js';

/** @import { Body, TouchEvents, TouchOptions } from './types.js' */

const OPTIONS = ['against', 'between', 'resolution', 'maxPairs'];

/**
 * One update's pairs, as a hash table with linear probing. A Map would need a string or a nested Map for each pair.
 * @typedef {object} PairSet
 * @property {Body[]} objects As `a0, b0, a1, b1, …`.
 * @property {Int32Array} slots Each is 0, or the index in `objects` of a pair's `b`.
 */

/** @type {WeakMap<Body, number>} */
const keys = /* @__PURE__ */ new WeakMap();
let keyCount = 0;

/**
 * An odd number that stays with the object. No answer depends on which.
 * @param {Body} object
 */
function keyOf(object) {
  let key = keys.get(object);
  if (key === undefined) keys.set(object, (key = (Math.imul(++keyCount, 0x9e3779b1) >> 2) | 1));
  return key;
}

/**
 * With slots enough that over half stay empty.
 * @param {number} most pairs
 * @returns {PairSet}
 */
const newPairSet = (most) => ({ objects: new Array(2 * most), slots: new Int32Array(2 << (32 - Math.clz32(most))) });

/**
 * The slot that holds the pair, or the empty one where it belongs.
 * @param {PairSet} set
 * @param {Body} a
 * @param {Body} b
 * @param {number} hash
 * @param {(a: Body, b: Body) => boolean} isReversible whether `b, a` would be the same pair
 */
function slotOf({ objects, slots }, a, b, hash, isReversible) {
  const mask = slots.length - 1;
  for (let slot = hash >>> Math.clz32(mask); ; slot = (slot + 1) & mask) {
    const at = slots[slot];
    if (at === 0 || (objects[at - 1] === a && objects[at] === b)) return slot;
    if (objects[at - 1] === b && objects[at] === a && isReversible(a, b)) return slot;
  }
}

/**
 * @param {string} name
 * @param {any} things
 * @returns {readonly Body[]}
 */
function listOf(name, things) {
  if (Array.isArray(things)) return things;
  if (typeof things?.x === 'number') return [things];
  throw typeError(name, things, `an array of objects, or one object with x and y${unreadPlace(things)}`);
}

/** Begin and end events for a game of plain objects, which it knows by identity. */
export class Touches {
  constructor() {
    const state = { last: newPairSet(0) };
    // Behind a function, the pairs cannot be frozen or wrapped by a reactive proxy.
    /** @private */
    this._state = () => state;
  }

  /**
   * The pairs of objects that touch now, those of them that are new, and those that touched at the last update only.
   * @template {Body} A
   * @template {Body} [B=A]
   * @param {A | readonly A[]} things
   * @param {TouchOptions & { against?: B | readonly B[] | null } | null} [options]
   * @returns {TouchEvents<A, B>}
   */
  update(things, options) {
    const state = this._state();
    const { against, between, resolution, maxPairs } = optionsOf(options, OPTIONS);
    const objects = listOf('things', things);
    const others = against == null ? null : listOf('against', against);
    const rows = findPairsOnce(objects, { against: others, between, resolution, maxPairs });

    /** @type {(a: Body, b: Body) => boolean} */
    const isReversible = (a, b) =>
      !others && (!between || Boolean((b.hitLayer ?? 1) & between[0] && (a.hitLayer ?? 1) & between[1]));

    const [last, now] = [state.last, newPairSet(rows.length / 2)];
    const goesOn = new Uint8Array(last.objects.length);
    /** @type {TouchEvents<any, any>} */
    const events = { began: [], touching: new Array(rows.length / 2), ended: [] };
    let count = 0;

    for (let at = 0; at < rows.length; at += 2) {
      const a = objects[rows[at]];
      const b = (others ?? objects)[rows[at + 1]];
      const hash = Math.imul(keyOf(a), keyOf(b));
      const slot = slotOf(now, a, b, hash, isReversible);
      // An object may be listed twice, or in both sets.
      if (a === b || now.slots[slot]) continue;
      now.objects[2 * count] = a;
      now.objects[2 * count + 1] = b;
      now.slots[slot] = 2 * count + 1;
      events.touching[count++] = [a, b];

      const before = last.slots[slotOf(last, a, b, hash, isReversible)];
      if (before) goesOn[before] = 1;
      else events.began.push([a, b]);
    }
    now.objects.length = 2 * count;
    events.touching.length = count;

    for (let at = 1; at < last.objects.length; at += 2)
      if (!goesOn[at]) events.ended.push([last.objects[at - 1], last.objects[at]]);
    state.last = now;
    return events;
  }

  /** Forgets every pair, without ending any. */
  reset() {
    this._state().last = newPairSet(0);
  }
}
