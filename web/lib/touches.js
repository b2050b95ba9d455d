// Touches, which turns a game's own objects into the pairs that began, go on and ended.
import { optionsOf, typeError, unreadPlace } from './checks.js';
import { findPairsOnce } from './pairs.js';

/** @import { Body, TouchEvents, TouchOptions } from './types.js' */

const OPTIONS = ['against', 'between', 'resolution', 'maxPairs'];

/**
 * What is kept for an object that has been in a pair. A place is an index into the last update's pairs.
 * @typedef {object} Member
 * @property {Body} object
 * @property {object | null} list The token of the last list that it was met in.
 * @property {number} first Its first place, during an update, or else -1.
 * @property {number} partner The place of the other half of one of its pairs, as last marked.
 */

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

/**
 * Puts the member of each row that `rows` names in its place in `found`. An object that is listed twice counts once, so
 * its other row gets `null`.
 * @param {(Member | null)[]} found
 * @param {WeakMap<Body, Member>} members
 * @param {readonly Body[]} objects
 * @param {Uint32Array} rows
 * @param {number} start
 * @param {number} stride
 */
function findMembers(found, members, objects, rows, start, stride) {
  const list = {};
  /** @type {(Member | null)[]} */
  const byRow = new Array(objects.length);

  for (let at = start; at < rows.length; at += stride) {
    const row = rows[at];
    if (byRow[row] === undefined) {
      const object = objects[row];
      let member = members.get(object);
      if (!member) members.set(object, (member = { object, list: null, first: -1, partner: 0 }));
      byRow[row] = member.list === list ? null : member;
      member.list = list;
    }
    found[at] = byRow[row];
  }
}

/**
 * Compares two lists of pairs, each as `a0, b0, a1, b1, …`, in time that follows their lengths. It shortens `now` to the
 * pairs that count.
 * @param {Member[]} last
 * @param {(Member | null)[]} now The pairs of each `a` are together.
 * @param {((a: Body, b: Body) => boolean) | null} isReversible Whether a pair is the same in either order, if any is.
 * @returns {TouchEvents<any, any>}
 */
function compare(last, now, isReversible) {
  // Each member's places in `last` are chained, and `place ^ 1` is the other half of a pair.
  const next = new Array(last.length);
  for (let place = 0; place < last.length; place += isReversible ? 1 : 2) {
    next[place] = last[place].first;
    last[place].first = place;
  }

  /** @type {TouchEvents<Body, Body>} */
  const { began, touching, ended } = { began: [], touching: [], ended: [] };
  const goesOn = new Array(last.length / 2);
  let kept = 0;
  let marked;

  for (let at = 0; at < now.length; at += 2) {
    const a = now[at];
    const b = now[at + 1];
    if (!a || !b || a === b) continue;
    if (a !== marked) for (let place = a.first; place >= 0; place = next[place]) last[place ^ 1].partner = place;
    marked = a;

    // The mark may be an old one, so it counts only if it leads to this very pair.
    const place = b.partner;
    const isKnown = last[place] === a && last[place ^ 1] === b;
    if (isKnown && (place % 2 === 0 || isReversible?.(a.object, b.object))) goesOn[place >> 1] = true;
    else began.push([a.object, b.object]);
    touching.push([a.object, b.object]);
    now[kept++] = a;
    now[kept++] = b;
  }
  now.length = kept;

  for (let place = 0; place < last.length; place += 2) {
    last[place].first = last[place + 1].first = -1;
    if (!goesOn[place >> 1]) ended.push([last[place].object, last[place + 1].object]);
  }
  return { began, touching, ended };
}

/** Begin and end events for a game of plain objects, which it knows by identity. */
export class Touches {
  constructor() {
    /** @type {{ members: WeakMap<Body, Member>, last: Member[] }} */
    const state = { members: new WeakMap(), last: [] };
    // Behind a function, the members cannot be frozen or wrapped by a reactive proxy.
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

    const now = new Array(rows.length);
    findMembers(now, state.members, objects, rows, 0, others ? 2 : 1);
    if (others) findMembers(now, state.members, others, rows, 1, 2);

    /** @type {(a: Body, b: Body) => boolean} */
    const fitsBothWays = (a, b) =>
      !between || Boolean((b.hitLayer ?? 1) & between[0] && (a.hitLayer ?? 1) & between[1]);
    const events = compare(state.last, now, others ? null : fitsBothWays);
    state.last = now;
    return events;
  }

  /** Forgets every pair, without ending any. */
  reset() {
    this._state().last = [];
  }
}
