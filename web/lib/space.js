// The Space class, which keeps a set of bodies in the kernel, and findPairs, which keeps one for a single call.
import {
  EXCHANGE_MAX_DISTANCE,
  EXCHANGE_MOVE,
  EXCHANGE_OUTLINE,
  EXCHANGE_WALK_END,
  GH_MAX_ROWS,
  GH_NO_OVERLAP,
  MOVE_DX,
  MOVE_DY,
  RESULT_CANDIDATES,
  RESULT_COUNT,
  SHAPE_X,
  SHAPE_Y,
  SIZEOF_CONTACT,
  SIZEOF_PAIR,
  SIZEOF_POSITION,
} from './abi.js';
import { loadBodies } from './bodies.js';
import { readWalkEnd, writeSlideOptions, writeWalkOptions } from './character.js';
import { bits, checkObject, limit, numberOrNaN, optionsOf, reachOf, typeError, wholeNumber } from './checks.js';
import { trace } from './draw.js';
import { api, enter, exchange, f64, guarded, lastError, leave, stage, statusError, word } from './kernel.js';
import { checkReuse, pairCountOf, readDoubles, readHit, readHits, readNumbers, writeUints } from './lists.js';
import { readOutline } from './outlines.js';
import { PAIR_OPTIONS, SPACE_OPTIONS, createHandle, findPairsOnce, listPairs, settingsOf } from './pairs.js';
import { queryError, writeFilter, writeNearestOptions, writeShape } from './queries.js';
import { setBody } from './set.js';
import { handleOf, ownStates, stateOf, weigh } from './space-state.js';
import { castEach, nearestEach, slideEach } from './table-calls.js';
import { chosenCount } from './table.js';

/** @import { Bodies, Body, HeldShape, Hit, Move, Numbers, PairOptions, PathContext, Point, QueryOptions, Shape, SpaceOptions } from './types.js' */
/** @import { MoverOptions, SlideEnd, WalkEnd, WalkOptions } from './types.js' */
/** @import { CastEachOptions, Casts, NearestEachOptions, Neighbours, Points, SlideEachOptions, Slides, Turns } from './types.js' */

const CONTACT_OPTIONS = ['against', 'reuse'];
const CAST_OPTIONS = ['skip', 'mask'];
const QUERY_OPTIONS = [...CAST_OPTIONS, 'reuse'];
const NEAREST_OPTIONS = [...QUERY_OPTIONS, 'k', 'maxDistance', 'blockedBy'];
const DRAW_OPTIONS = ['mask', 'view'];
const PATH_CALLS = /** @type {const} */ (['moveTo', 'lineTo', 'arc', 'closePath']);
const SLIDE_OPTIONS = [...CAST_OPTIONS, 'oneWay', 'up', 'bounce', 'nudge'];
const PUSH_OUT_OPTIONS = [...CAST_OPTIONS, 'maxDistance'];
const WALK_OPTIONS = [...CAST_OPTIONS, 'oneWay', 'up', 'nudge', 'maxSlope', 'stepUp'];

/** @type {FinalizationRegistry<number> | undefined} */
let abandoned;

/**
 * Casts the shape and leaves the hits in the kernel.
 * @param {Space} space
 * @param {Shape} shape
 * @param {Move} move
 * @param {number} all
 * @param {QueryOptions | null} [options]
 */
function runCast(space, shape, move, all, options) {
  const { handle, resolution } = stateOf(space);
  const address = writeShape(shape);
  checkObject('move', move, '{ dx, dy }');
  const filter = writeFilter(shape, optionsOf(options, CAST_OPTIONS));
  const status = api.gh_space_cast(handle, address, numberOrNaN(move.dx), numberOrNaN(move.dy), all, filter, exchange);
  if (status) throw queryError(status, resolution, 'shape', shape, 'move', move);
}

/**
 * @param {Space} space
 * @param {number} row
 * @param {number | null | undefined} mask
 */
function heldShapeOf(space, row, mask) {
  return guarded(() => {
    const filter = writeFilter({}, { mask });
    const status = api.gh_space_shape_of(stateOf(space).handle, row, filter, exchange + EXCHANGE_OUTLINE, exchange);
    if (status) throw statusError(status);
    return readOutline();
  });
}

/**
 * Makes a call that gives some doubles for each pair.
 * @param {Space} space
 * @param {string} call
 * @param {number} size of one pair's answer, in bytes
 * @param {Numbers} pairs
 * @param {{ against?: Space | null, reuse?: Float64Array | null } | null} [options]
 */
function answerPairs(space, call, size, pairs, options) {
  return guarded(() => {
    const state = stateOf(space);
    const { against, reuse } = optionsOf(options, CONTACT_OPTIONS);
    const other = handleOf('against', against, state.resolution, state);
    checkReuse(reuse, 'Float64Array');
    const count = pairCountOf('pairs', pairs);
    const address = stage(count * SIZEOF_PAIR);
    writeUints('pairs', pairs, count * 2, address);
    const status = api[call](state.handle, other, address, count, exchange);
    if (!status) return readDoubles(size, reuse);
    if (status !== GH_NO_OVERLAP) throw statusError(status);
    const at = lastError().index;
    throw new RangeError(
      `pair ${at} (rows ${pairs[2 * at]} and ${pairs[2 * at + 1]}) does not overlap; ` +
        'was `against` forgotten, or were the bodies loaded again since?',
    );
  });
}

/** A set of bodies, to pair and to query. Each `load` replaces them all. */
export class Space {
  /** @param {SpaceOptions | null} [options] */
  constructor(options) {
    const state = guarded(() => {
      const given = optionsOf(options, SPACE_OPTIONS);
      const { resolution, maxPairs } = settingsOf(given);
      const isMoving = given.moving === true;
      return {
        handle: createHandle(resolution, isMoving),
        resolution,
        maxPairs,
        isMoving,
        count: 0,
        candidates: 0,
        pairs: 0,
        bodyCount: 0,
        ballast: null,
      };
    });
    ownStates.add(state);
    // Behind a function, the handle cannot be copied, frozen or wrapped by a deep clone or a reactive proxy.
    /** @private */
    this._state = () => state;
    if (typeof FinalizationRegistry === 'function') abandoned ??= new FinalizationRegistry(api.gh_space_destroy);
    abandoned?.register(state, state.handle, state);
  }

  /** The `count` last loaded if that was given, else the table's length. A `set` past it raises it. */
  get count() {
    return this._state().count;
  }

  /** The work and the result of the last `pairs()`. `candidates` is a diagnostic that may differ between releases. */
  get stats() {
    const { candidates, pairs } = this._state();
    return { candidates, pairs };
  }

  /**
   * Replaces the bodies with a copy of these. If it throws, the earlier ones stay.
   * @param {Bodies} bodies
   */
  load(bodies) {
    enter();
    try {
      const state = stateOf(this);
      state.count = loadBodies(state.handle, bodies, state.resolution, state.isMoving);
      weigh(state, chosenCount());
      return this;
    } finally {
      leave();
    }
  }

  /**
   * Replaces one row with a copy of this body, or with `null` switches it off. If it throws, nothing changes.
   * @param {number} row
   * @param {Body | null} body
   */
  set(row, body) {
    enter();
    try {
      const state = stateOf(this);
      setBody(state, row, body);
      weigh(state, Math.min(state.bodyCount + 1, state.count));
      return this;
    } finally {
      leave();
    }
  }

  /**
   * The overlapping rows as `i0, j0, i1, j1, …`, sorted. With `against`, each `j` is a row of that space.
   * @param {PairOptions & { against?: Space | null } | null} [options]
   * @returns {Uint32Array}
   */
  pairs(options) {
    enter();
    try {
      const state = stateOf(this);
      if (options instanceof Space) throw new TypeError('options is a Space; pass it as { against: space }');
      const given = optionsOf(options, PAIR_OPTIONS);
      const pairs = listPairs(
        state.handle,
        handleOf('against', given.against, state.resolution, state),
        state.maxPairs,
        given,
      );
      state.candidates = f64[(exchange + RESULT_CANDIDATES) >> 3];
      state.pairs = word(RESULT_COUNT);
      return pairs;
    } finally {
      leave();
    }
  }

  /**
   * `nx, ny, depth` for each pair. Moving `j` by `depth` along the normal leaves the two just touching.
   * @param {Numbers} pairs
   * @param {{ against?: Space | null, reuse?: Float64Array | null } | null} [options]
   * @returns {Float64Array}
   */
  contacts(pairs, options) {
    return answerPairs(this, 'gh_space_contacts', SIZEOF_CONTACT, pairs, options);
  }

  /**
   * `x, y` for each pair: midway between the two surfaces, and in the middle of any flat stretch that they share.
   * @param {Numbers} pairs
   * @param {{ against?: Space | null, reuse?: Float64Array | null } | null} [options]
   * @returns {Float64Array}
   */
  contactPoints(pairs, options) {
    return answerPairs(this, 'gh_space_contact_points', SIZEOF_POSITION, pairs, options);
  }

  /**
   * The rows that overlap the shape, ascending.
   * @param {Shape} shape
   * @param {QueryOptions & { reuse?: number[] | null } | null} [options]
   * @returns {number[]}
   */
  query(shape, options) {
    enter();
    try {
      const { handle, resolution } = stateOf(this);
      const given = optionsOf(options, QUERY_OPTIONS);
      const { reuse } = given;
      checkReuse(reuse, 'Array');
      const status = api.gh_space_query(handle, writeShape(shape), writeFilter(shape, given), exchange);
      if (status) throw queryError(status, resolution, 'shape', shape);
      return readNumbers(reuse);
    } finally {
      leave();
    }
  }

  /**
   * Up to `k` rows (default 1) by distance to the body's edge, then to its centre, then by row.
   * @param {Point} point
   * @param {QueryOptions & { k?: number | null, maxDistance?: number | null, blockedBy?: Space | null, reuse?: number[] | null } | null} [options]
   * @returns {number[]}
   */
  nearest(point, options) {
    enter();
    try {
      const state = stateOf(this);
      const { handle, resolution } = state;
      checkObject('point', point, '{ x, y }');
      const given = optionsOf(options, NEAREST_OPTIONS);
      const { reuse } = given;
      checkReuse(reuse, 'Array');
      const settings = writeNearestOptions(state, limit('k', given.k ?? 1), given);
      const filter = writeFilter(point, given);
      const status = api.gh_space_nearest(
        handle,
        numberOrNaN(point.x),
        numberOrNaN(point.y),
        settings,
        filter,
        exchange,
      );
      if (status) throw queryError(status, resolution, 'point', point);
      return readNumbers(reuse);
    } finally {
      leave();
    }
  }

  /**
   * The first body that the shape hits on its move, or `null`.
   * @param {Shape} shape
   * @param {Move} move
   * @param {QueryOptions | null} [options]
   * @returns {Hit | null}
   */
  cast(shape, move, options) {
    return guarded(() => {
      runCast(this, shape, move, 0, options);
      return word(RESULT_COUNT) ? readHit(0) : null;
    });
  }

  /**
   * Every body that the shape hits on its move, by `t` and then row.
   * @param {Shape} shape
   * @param {Move} move
   * @param {QueryOptions | null} [options]
   * @returns {Hit[]}
   */
  castAll(shape, move, options) {
    return guarded(() => {
      runCast(this, shape, move, 1, options);
      return readHits();
    });
  }

  /**
   * The first body on the line between two points, or `null`.
   * @param {Point} from
   * @param {Point} to
   * @param {QueryOptions | null} [options]
   * @returns {Hit | null}
   */
  raycast(from, to, options) {
    enter();
    try {
      const { handle, resolution } = stateOf(this);
      checkObject('from', from, '{ x, y }');
      checkObject('to', to, '{ x, y }');
      const filter = writeFilter(from, optionsOf(options, CAST_OPTIONS));
      const x = numberOrNaN(from.x);
      const y = numberOrNaN(from.y);

      const status = api.gh_space_raycast(handle, x, y, numberOrNaN(to.x), numberOrNaN(to.y), filter, exchange);
      if (status) throw queryError(status, resolution, 'from', from, 'to', to);
      return word(RESULT_COUNT) ? readHit(0) : null;
    } finally {
      leave();
    }
  }

  /**
   * Where the shape ends after bouncing off what it meets, and as `dx, dy` its move for the next frame.
   * @overload
   * @param {Shape} shape
   * @param {Move} move
   * @param {QueryOptions & MoverOptions & { bounce: number }} options `bounce`: from 0 to 1.
   * @returns {SlideEnd & Move}
   */
  /**
   * Where the shape ends after sliding along what it meets. It is never inside a body that it started outside.
   * @overload
   * @param {Shape} shape
   * @param {Move} move
   * @param {QueryOptions & MoverOptions & { bounce?: number | null | undefined } | null} [options]
   * @returns {SlideEnd}
   */
  /**
   * @param {Shape} shape
   * @param {Move} move
   * @param {QueryOptions & MoverOptions & { bounce?: number | null } | null} [options]
   * @returns {SlideEnd & Partial<Move>}
   */
  slide(shape, move, options) {
    enter();
    try {
      const { handle, resolution } = stateOf(this);
      const address = writeShape(shape);
      checkObject('move', move, '{ dx, dy }');
      const given = optionsOf(options, SLIDE_OPTIONS);
      const turned = exchange + EXCHANGE_MOVE;
      f64[(turned + MOVE_DX) >> 3] = numberOrNaN(move.dx);
      f64[(turned + MOVE_DY) >> 3] = numberOrNaN(move.dy);

      const settings = writeSlideOptions(given);
      const status = api.gh_space_slide(handle, address, turned, settings, writeFilter(shape, given), exchange);
      if (status) throw queryError(status, resolution, 'shape', shape, 'move', move);

      const x = f64[(address + SHAPE_X) >> 3];
      const y = f64[(address + SHAPE_Y) >> 3];
      if (given.bounce == null) return { x, y, hits: readHits() };
      return { x, y, hits: readHits(), dx: f64[(turned + MOVE_DX) >> 3], dy: f64[(turned + MOVE_DY) >> 3] };
    } finally {
      leave();
    }
  }

  /**
   * Each row's `cast` by its `dx, dy`. A miss is -1, 1, 0, 0.
   * @param {Bodies} bodies
   * @param {CastEachOptions | null} [options]
   * @returns {Casts}
   */
  castEach(bodies, options) {
    return guarded(() => castEach(stateOf(this), bodies, options));
  }

  /**
   * Each row's `slide` by its `dx, dy`, with its move for the next frame.
   * @overload
   * @param {Bodies} bodies
   * @param {SlideEachOptions & { bounce: number }} options `bounce`: from 0 to 1.
   * @returns {Slides & Turns}
   */
  /**
   * Each row's `slide` by its `dx, dy`.
   * @overload
   * @param {Bodies} bodies
   * @param {SlideEachOptions & { bounce?: number | null | undefined } | null} [options]
   * @returns {Slides}
   */
  /**
   * @param {Bodies} bodies
   * @param {SlideEachOptions & { bounce?: number | null } | null} [options]
   * @returns {Slides & Partial<Turns>}
   */
  slideEach(bodies, options) {
    return guarded(() => slideEach(stateOf(this), bodies, options));
  }

  /**
   * Each row's `nearest`, in the `k` places from `row * k`, padded with -1 and `Infinity`.
   * @param {Points} points
   * @param {NearestEachOptions | null} [options]
   * @returns {Neighbours}
   */
  nearestEach(points, options) {
    return guarded(() => nearestEach(stateOf(this), points, options));
  }

  /**
   * The nearest place where the shape is inside no body, or `null` if there is none within `maxDistance`.
   * @param {Shape} shape
   * @param {QueryOptions & { maxDistance?: number | null } | null} [options] `maxDistance`: default the longer side of the shape's bounds.
   * @returns {{ x: number, y: number } | null}
   */
  pushOut(shape, options) {
    return guarded(() => {
      const { handle, resolution } = stateOf(this);
      const address = writeShape(shape);
      const given = optionsOf(options, PUSH_OUT_OPTIONS);
      const reach = given.maxDistance == null ? 0 : exchange + EXCHANGE_MAX_DISTANCE;
      if (reach) f64[reach >> 3] = reachOf(given.maxDistance);

      const status = api.gh_space_push_out(handle, address, reach, writeFilter(shape, given), exchange);
      if (status) throw queryError(status, resolution, 'shape', shape);
      return word(RESULT_COUNT) ? { x: f64[(address + SHAPE_X) >> 3], y: f64[(address + SHAPE_Y) >> 3] } : null;
    });
  }

  /**
   * A platformer's whole collision step: slopes, stairs, one-way platforms and, in a `moving` space, lifts.
   * @param {Shape & { ground?: unknown }} shape `ground`: that of its last walk, so that no lift carries it twice.
   * @param {Move} move
   * @param {WalkOptions | null} [options]
   * @returns {WalkEnd}
   */
  walk(shape, move, options) {
    enter();
    try {
      const { handle, resolution, isMoving } = stateOf(this);
      const address = writeShape(shape);
      checkObject('move', move, '{ dx, dy }');
      const given = optionsOf(options, WALK_OPTIONS);
      const dx = numberOrNaN(move.dx);
      const dy = numberOrNaN(move.dy);

      const settings = writeWalkOptions(given, isMoving && shape.ground);
      const filter = writeFilter(shape, given);
      const status = api.gh_space_walk(
        handle,
        address,
        dx,
        dy,
        settings,
        filter,
        exchange + EXCHANGE_WALK_END,
        exchange,
      );
      if (status) throw queryError(status, resolution, 'shape', shape, 'move', move);
      return readWalkEnd(address);
    } finally {
      leave();
    }
  }

  /**
   * The body as the kernel holds it, in world units, or `null` if the row is off or past `count`.
   * @param {number} row
   * @returns {HeldShape | null}
   */
  shapeOf(row) {
    return heldShapeOf(this, Math.min(wholeNumber('row', row, 0, Number.MAX_SAFE_INTEGER), GH_MAX_ROWS), null);
  }

  /**
   * Traces each body that overlaps the shape `view`, by default all. The caller strokes or fills.
   * @param {PathContext} context
   * @param {{ mask?: number | null, view?: Shape | null } | null} [options]
   */
  draw(context, options) {
    const { count } = stateOf(this);
    if (PATH_CALLS.some((call) => typeof context?.[call] !== 'function'))
      throw typeError('context', context, `a canvas context or graphics, with ${PATH_CALLS.join(', ')}`);
    const { mask, view } = optionsOf(options, DRAW_OPTIONS);
    if (mask != null) bits('mask', mask);

    const rows = view == null ? null : this.query(view, { mask });
    for (let at = 0; at < (rows?.length ?? count); at++) {
      const shape = heldShapeOf(this, rows?.[at] ?? at, mask);
      if (shape) for (const part of shape.parts ?? [shape]) trace(context, part);
    }
  }

  /** Frees the space's memory now, and not some time after it is garbage collected. */
  dispose() {
    guarded(() => {
      const state = this._state();
      abandoned?.unregister(state);
      api.gh_space_destroy(state.handle);
      state.handle = 0;
      state.ballast = null;
    });
  }
}

/**
 * The overlapping rows as `i0, j0, i1, j1, …`, sorted. With `against`, each `j` is a row of that set.
 * @param {Bodies} bodies
 * @param {SpaceOptions & PairOptions & { against?: Bodies | Space | null } | null} [options]
 * @returns {Uint32Array}
 */
export function findPairs(bodies, options) {
  return findPairsOnce(bodies, options, (against, resolution) =>
    against instanceof Space ? handleOf('against', against, resolution) : 0,
  );
}
