// PairTracker, which keeps the last frame's pairs and has the kernel compare each new list with them.
import {
  EVENTS_BEGAN,
  EVENTS_BEGAN_COUNT,
  EVENTS_CURRENT,
  EVENTS_CURRENT_COUNT,
  EVENTS_ENDED,
  EVENTS_ENDED_COUNT,
  EVENTS_IS_NEW,
  EXCHANGE_EVENTS,
  EXCHANGE_FRAME,
  FRAME_COUNT,
  FRAME_IDS_A,
  FRAME_IDS_B,
  FRAME_ID_COUNT_A,
  FRAME_ID_COUNT_B,
  FRAME_PAIRS,
  FRAME_PREVIOUS,
  FRAME_PREVIOUS_COUNT,
  GH_BAD_VALUE,
  GH_FAULT_IDS_A,
  GH_UNORDERED_PAIR,
} from './abi.js';
import { lengthOf, optionsOf } from './checks.js';
import { api, exchange, guarded, lastError, stage, statusError, u32, u8, word } from './kernel.js';
import { pairCountOf, writeUint, writeUints } from './lists.js';

/** @import { Numbers } from './types.js' */

const UPDATE_OPTIONS = ['ids', 'idsA', 'idsB'];

/** Where gh_frame holds the address and the count of each of its lists. */
const FRAME_LISTS = [
  [FRAME_PAIRS, FRAME_COUNT],
  [FRAME_PREVIOUS, FRAME_PREVIOUS_COUNT],
  [FRAME_IDS_A, FRAME_ID_COUNT_A],
  [FRAME_IDS_B, FRAME_ID_COUNT_B],
];

/** @typedef {{ name: string, list: Numbers | null | undefined }} Named */

/**
 * Pools mark free slots with -1 or a hole, so only the rows that the staged pairs name are read.
 * @param {string} name
 * @param {Numbers} ids
 * @param {number} length
 * @param {number} address
 * @param {number} side 0 for i, 1 for j
 * @param {number} stride 1 if the ids serve both sides
 */
function writeIdsInUse(name, ids, length, address, side, stride) {
  const first = word(EXCHANGE_FRAME + FRAME_PAIRS) >> 2;
  for (let at = first + side, end = first + 2 * word(EXCHANGE_FRAME + FRAME_COUNT); at < end; at += stride)
    if (u32[at] < length) writeUint(name, ids, u32[at], address);
}

/**
 * Runs gh_frame_events. The lists are those of FRAME_LISTS.
 * @param {Named[]} lists
 */
function findEvents(lists) {
  const [pairs, , idsA, idsB] = lists;
  const lengths = lists.map(({ name, list }, at) => {
    if (at < 2) return 2 * pairCountOf(name, /** @type {Numbers} */ (list));
    return list == null ? 0 : lengthOf(name, list);
  });
  let address = stage(lengths.reduce((sum, length) => sum + 4 * length, 0));
  lists.forEach(({ name, list }, at) => {
    if (list && (at < 2 || list instanceof Uint32Array)) writeUints(name, list, lengths[at], address);
    else if (list) writeIdsInUse(name, list, lengths[at], address, at - 2, idsB.list ? 2 : 1);
    const [addressOffset, countOffset] = FRAME_LISTS[at];
    u32[(exchange + EXCHANGE_FRAME + addressOffset) >> 2] = list ? address : 0;
    u32[(exchange + EXCHANGE_FRAME + countOffset) >> 2] = at < 2 ? lengths[at] / 2 : lengths[at];
    address += 4 * lengths[at];
  });
  const status = api.gh_frame_events(exchange + EXCHANGE_FRAME, exchange + EXCHANGE_EVENTS, exchange);
  const { fault, index } = lastError();
  if (status === GH_BAD_VALUE) {
    const { name } = fault === GH_FAULT_IDS_A || !idsB.list ? idsA : idsB;
    throw new TypeError(`${name} is too short: it has no id for row ${index}`);
  }
  if (status === GH_UNORDERED_PAIR) {
    const [i, j] = [pairs.list?.[2 * index], pairs.list?.[2 * index + 1]];
    throw new RangeError(
      `pair ${index} is (${i}, ${j}), with i >= j, so it was found with \`between\` or \`against\`; ` +
        'pass idsA and idsB in place of ids, which for one set are the same list',
    );
  }
  if (status) throw statusError(status);
}

/**
 * A view of a pair list of gh_events.
 * @param {number} addressOffset
 * @param {number} countOffset
 */
function eventList(addressOffset, countOffset) {
  const first = word(EXCHANGE_EVENTS + addressOffset) >> 2;
  return u32.subarray(first, first + 2 * word(EXCHANGE_EVENTS + countOffset));
}

/**
 * A tracker's list is a property, so that a deep clone is a tracker of its own. That of a frozen tracker is here.
 * @type {WeakMap<PairTracker, Uint32Array | null>}
 */
const frozenPairs = /* @__PURE__ */ new WeakMap();

/**
 * The tracker's sorted pair list.
 * @param {PairTracker} tracker
 */
function pairsOf(tracker) {
  const pairs = frozenPairs.has(tracker) ? frozenPairs.get(tracker) : tracker['_pairs'];
  if (!pairs) throw new Error('this PairTracker was disposed; make a new one');
  return pairs;
}

/**
 * @param {PairTracker} tracker
 * @param {Uint32Array | null} pairs
 */
function setPairs(tracker, pairs) {
  if (!Reflect.set(tracker, '_pairs', pairs)) frozenPairs.set(tracker, pairs);
}

/**
 * Takes the kernel's current list as the tracker's own, in the old buffer where it fits. It comes last in a call, so
 * that one that throws changes nothing.
 * @param {PairTracker} tracker
 */
function keepCurrent(tracker) {
  const current = eventList(EVENTS_CURRENT, EVENTS_CURRENT_COUNT);
  const { buffer } = pairsOf(tracker);
  const room = buffer.byteLength >= current.byteLength ? buffer : new ArrayBuffer(current.byteLength * 1.5);

  const pairs = new Uint32Array(room, 0, current.length);
  setPairs(tracker, pairs);
  pairs.set(current);
}

/** Turns each frame's pair list into the pairs that began and ended. */
export class PairTracker {
  constructor() {
    /**
     * @private
     * @type {Uint32Array | null}
     */
    this._pairs = new Uint32Array(0);
  }

  /**
   * Compares the pairs with those of the previous update. `isNew` has a flag for each pair passed in.
   * @param {Numbers} pairs In any order.
   * @param {{ ids?: Numbers | null, idsA?: Numbers | null, idsB?: Numbers | null } | null} [options] Lasting ids by
   *   row, for games whose rows move: `ids` for one set, or `idsA` and `idsB` for two.
   * @returns {{ began: Uint32Array, ended: Uint32Array, isNew: Uint8Array }}
   */
  update(pairs, options) {
    return guarded(() => {
      const previous = pairsOf(this);
      const { ids, idsA, idsB } = optionsOf(options, UPDATE_OPTIONS);
      if ((idsA == null) !== (idsB == null) || (ids != null && idsA != null))
        throw new TypeError('pass ids for pairs within one set, or both idsA and idsB for pairs between two');
      findEvents([
        { name: 'pairs', list: pairs },
        { name: 'previous', list: previous },
        idsA == null ? { name: 'ids', list: ids } : { name: 'idsA', list: idsA },
        { name: 'idsB', list: idsB },
      ]);

      const flags = word(EXCHANGE_EVENTS + EVENTS_IS_NEW);
      const isNew = u8.slice(flags, flags + word(EXCHANGE_FRAME + FRAME_COUNT));
      const began = eventList(EVENTS_BEGAN, EVENTS_BEGAN_COUNT).slice();
      const ended = eventList(EVENTS_ENDED, EVENTS_ENDED_COUNT).slice();
      keepCurrent(this);
      return { began, ended, isNew };
    });
  }

  /**
   * The tracker's whole state: its current sorted pair list.
   * @returns {Uint32Array}
   */
  save() {
    return pairsOf(this).slice();
  }

  /**
   * Rolls back to a saved state.
   * @param {Numbers} saved What `save()` returned, or a plain array of the same numbers.
   */
  restore(saved) {
    guarded(() => {
      pairsOf(this);
      const none = { name: '', list: null };
      findEvents([{ name: 'saved', list: saved }, { name: 'previous', list: [] }, none, none]);
      keepCurrent(this);
    });
  }

  /** Forgets every pair, without ending any. */
  reset() {
    this.restore([]);
  }

  /** Lets go of the pair list. The tracker cannot be used afterwards. */
  dispose() {
    guarded(() => setPairs(this, null));
  }
}
