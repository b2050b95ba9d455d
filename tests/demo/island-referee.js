// Checks every call that Merge Island makes on a space or a tracker against brute force, as the call returns.
// Pairs are worked in doubles, which are exact for an island's squared distances and quick enough
// for millions of pairs a frame. The queries go to the BigInt oracle.
import assert from 'node:assert/strict';
import { PairTracker, Space } from 'gridhit';
import * as oracle from '../oracle/index.js';

const { DEFAULT_RESOLUTION, toShape, toMove } = oracle;
const inSteps = (value) => Math.round(value * DEFAULT_RESOLUTION);
const isClose = (a, b) => Math.abs(a - b) < 1e-9;

/** A copy of a set in steps, as cores from x0, y0 to x1, y1 that are grown by r. The game sets no masks. */
function snapshot(set) {
  const count = set.count ?? set.length;
  const [x0, y0, x1, y1, r, layer, isBox] = Array.from({ length: 7 }, () => new Int32Array(count));
  for (let row = 0; row < count; row++) {
    const body = set[row] ?? { x: set.x[row], y: set.y[row], r: set.r[row], hitLayer: set.hitLayer[row] };
    x0[row] = inSteps(body.x);
    y0[row] = inSteps(body.y);
    x1[row] = inSteps(body.x + (body.w ?? 0));
    y1[row] = inSteps(body.y + (body.h ?? 0));
    r[row] = inSteps(body.r ?? 0);
    layer[row] = body.hitLayer ?? 1;
    isBox[row] = body.r === undefined;
  }
  return { count, x0, y0, x1, y1, r, layer, isBox };
}

/** The first row from `row` on that lies within `far` of x, y on both axes. The hot loop, kept tiny. */
function nextNear(xs, ys, row, x, y, far) {
  const side = (2 * far) | 0;
  const left = (x - far) | 0;
  const top = (y - far) | 0;
  for (const count = xs.length; row < count; row++) {
    const across = (xs[row] - left) | 0;
    const down = (ys[row] - top) | 0;
    if ((across | down | (side - across) | (side - down)) >= 0) break;
  }
  return row;
}

/** Every pair is looked at. One side is always circles, so touching counts. */
function brutePairs(a, b) {
  const { count, x0, y0, x1, y1, r } = b;
  const largest = r.reduce((most, radius, j) => Math.max(most, radius, x1[j] - x0[j], y1[j] - y0[j]), 0);
  const pairs = [];
  for (let i = 0; i < a.count; i++) {
    const x = a.x0[i];
    const y = a.y0[i];
    for (let j = a === b ? i : -1; (j = nextNear(x0, y0, j + 1, x, y, a.r[i] + largest)) < count;) {
      const dx = Math.max(x0[j] - x, x - x1[j], 0);
      const dy = Math.max(y0[j] - y, y - y1[j], 0);
      const reach = a.r[i] + r[j];
      if (dx * dx + dy * dy <= reach * reach) pairs.push(i, j);
    }
  }
  return new Uint32Array(pairs);
}

/** As the oracle's bodies, less those whose bounds are plainly further than `reach` from the shape's. */
function bodiesNear({ count, x0, y0, x1, y1, r, layer, isBox }, shape, reach, { mask = -1, skip } = {}) {
  const margin = inSteps(reach + (shape.r ?? shape.w ?? 0) + 1);
  const [x, y] = [inSteps(shape.x), inSteps(shape.y)];
  const bodies = [];
  for (let row = 0; row < count; row++) {
    const gap = Math.max(x0[row] - x, x - x1[row], y0[row] - y, y - y1[row]) - r[row];
    if (gap > margin || (layer[row] & mask) === 0 || row === skip) continue;
    const [left, top, right, bottom, radius] = [x0[row], y0[row], x1[row], y1[row], r[row]].map(BigInt);
    bodies.push({
      row,
      layer: layer[row],
      isBox: isBox[row] === 1,
      x0: left,
      y0: top,
      x1: right,
      y1: bottom,
      r: radius,
    });
  }
  return bodies;
}

/** The circles that a moving circle hits, each with the time of first touch, soonest first. */
function bruteCast(table, shape, { dx, dy }, options) {
  const [probe, move] = [toShape(shape), toMove(shape, { dx, dy })];
  const halfway = { x: shape.x + dx / 2, y: shape.y + dy / 2, r: shape.r };
  return bodiesNear(table, halfway, Math.max(Math.abs(dx), Math.abs(dy)) / 2, options)
    .filter((body) => oracle.castHits(probe, move, body))
    .map((body) => {
      const [x, y] = [body.x0 - probe.x0, body.y0 - probe.y0];
      const outside = x * x + y * y - (body.r + probe.r) ** 2n;
      const along = x * move.dx + y * move.dy;
      const root = Math.sqrt(Number(along * along - (move.dx ** 2n + move.dy ** 2n) * outside));
      return { index: body.row, t: outside <= 0n ? 0 : Number(outside) / (Number(along) + root) };
    })
    .sort((a, b) => a.t - b.t);
}

function assertSameHits(hits, expected) {
  const times = new Map(expected.map(({ index, t }) => [index, t]));
  assert.equal(hits.length, expected.length);
  hits.forEach(({ index, t }, at) => assert.ok(isClose(t, times.get(index)) && isClose(t, expected[at].t)));
  assert.equal(new Set(hits.map(({ index }) => index)).size, hits.length);
}

const tables = new WeakMap();
const trackedPairs = new WeakMap();

/** Each check takes the object, the call's result and its arguments, and returns how many answers it confirmed. */
const SPACE_CHECKS = {
  load(space, _, set) {
    tables.set(space, snapshot(set));
    return tables.get(space).count;
  },

  pairs(space, pairs, { against = space } = {}) {
    assert.deepEqual(pairs, brutePairs(tables.get(space), tables.get(against)));
    return pairs.length / 2;
  },

  query(space, rows, shape, options) {
    assert.deepEqual(rows, oracle.expectedQuery(bodiesNear(tables.get(space), shape, 0, options), shape));
    return rows.length;
  },

  nearest(space, rows, point, options) {
    const bodies = bodiesNear(tables.get(space), point, options.maxDistance ?? Infinity, options);
    assert.deepEqual(rows, oracle.expectedNearest(bodies, point, options));
    return rows.length;
  },

  castAll(space, hits, shape, move, options) {
    assertSameHits(hits, bruteCast(tables.get(space), shape, move, options));
    return hits.length;
  },

  cast(space, hit, shape, move) {
    assertSameHits(hit ? [hit] : [], bruteCast(tables.get(space), shape, move).slice(0, 1));
    return hit ? 1 : 0;
  },

  castEach(space, { index, t }, shots) {
    return shots.filter((shot, row) => {
      const hits = index[row] < 0 ? [] : [{ index: index[row], t: t[row] }];
      assertSameHits(hits, bruteCast(tables.get(space), shot, shot).slice(0, 1));
      return hits.length > 0;
    }).length;
  },

  nearestEach(space, { index, distance }, points, { blockedBy, ...options }) {
    const table = tables.get(space);
    const { k, maxDistance } = options;
    points.forEach((point, at) => {
      const towards = (row) => ({
        dx: (table.x0[row] - inSteps(point.x)) / DEFAULT_RESOLUTION,
        dy: (table.y0[row] - inSteps(point.y)) / DEFAULT_RESOLUTION,
      });
      const isInSight = ({ row }) => !blockedBy || bruteCast(tables.get(blockedBy), point, towards(row)).length === 0;
      const rows = oracle.expectedNearest(
        bodiesNear(table, point, maxDistance, options).filter(isInSight),
        point,
        options,
      );
      assert.deepEqual([...index.subarray(at * k, (at + 1) * k)], [...rows, ...Array(k - rows.length).fill(-1)]);
      rows.forEach((row, place) => {
        const { dx, dy } = towards(row);
        assert.ok(
          isClose(distance[at * k + place], Math.max(0, Math.hypot(dx, dy) - table.r[row] / DEFAULT_RESOLUTION)),
        );
      });
    });
    return index.filter((row) => row >= 0).length;
  },
};

const TRACKER_CHECKS = {
  update(tracker, { began, ended, isNew }, pairs, { idsA, idsB }) {
    const keysOf = (list, toKey) =>
      Array.from({ length: list.length / 2 }, (_, k) => toKey(list[2 * k], list[2 * k + 1]));
    const asSet = (list) => new Set(keysOf(list, (a, b) => `${a},${b}`));
    const now = keysOf(pairs, (i, j) => `${idsA[i]},${idsB[j]}`);
    const [before, after] = [trackedPairs.get(tracker) ?? new Set(), new Set(now)];
    trackedPairs.set(tracker, after);
    assert.deepEqual(
      [...isNew],
      now.map((key) => Number(!before.has(key))),
    );
    assert.deepEqual(asSet(began), new Set(now.filter((key) => !before.has(key))));
    assert.deepEqual(asSet(ended), new Set([...before].filter((key) => !after.has(key))));
    return began.length / 2;
  },
};

/**
 * Watches gridhit until the test ends. Returns, by method, how many answers have been confirmed.
 * node:test's own mocks would keep every result in memory.
 */
export function referee(context) {
  const confirmed = {};
  for (const [{ prototype }, checks] of [
    [Space, SPACE_CHECKS],
    [PairTracker, TRACKER_CHECKS],
  ]) {
    for (const [name, check] of Object.entries(checks)) {
      const original = prototype[name];
      confirmed[name] = 0;
      prototype[name] = function (...args) {
        const result = original.apply(this, args);
        confirmed[name] += check(this, result, ...args);
        return result;
      };
      context.after(() => (prototype[name] = original));
    }
  }
  return confirmed;
}
