// Spatial index libraries set to gridhit's job: columns in, exact overlapping pairs out, in any order.
// Each takes a scene's frames and returns step(frame), which gives that frame's pair count, or returns null
// if it cannot do the scene. None reads hitLayer or hitMask.
//
// The hot helpers stay private to this file: V8 reaches an exported binding through an extra load.
import boxIntersect from 'box-intersect';
import Flatbush from 'flatbush';
import KDBush from 'kdbush';
import RBush from 'rbush';
import { NODE_SIZES, withSetting } from './settings.js';

const output = new Uint32Array(1 << 23);

/** Gives a set every column, so that the hot loops stay monomorphic. */
function withAllColumns(set) {
  const count = set.x.length;
  const zeros = new Int32Array(count);
  const isBox = Uint8Array.from(zeros, (_, i) => +(set.hitShape ? set.hitShape[i] === 1 : !set.r));
  const { x, y, r = zeros, w = zeros, h = zeros } = set;
  return { count, x, y, r, w, h, isBox, onlyCircles: !set.w };
}

const completeFrame = ({ a, b }) => ({ a: withAllColumns(a), b: b && withAllColumns(b) });

const left = (set, i) => (set.isBox[i] ? set.x[i] : set.x[i] - set.r[i]);
const top = (set, i) => (set.isBox[i] ? set.y[i] : set.y[i] - set.r[i]);
const right = (set, i) => set.x[i] + (set.isBox[i] ? set.w[i] : set.r[i]);
const bottom = (set, i) => set.y[i] + (set.isBox[i] ? set.h[i] : set.r[i]);
const clamp = (value, low, high) => (value < low ? low : value > high ? high : value);

function circlesOverlap(a, i, b, j) {
  const dx = a.x[i] - b.x[j];
  const dy = a.y[i] - b.y[j];
  const reach = a.r[i] + b.r[j];
  return dx * dx + dy * dy <= reach * reach;
}

function shapesOverlap(a, i, b, j) {
  if (!a.isBox[i] && !b.isBox[j]) return circlesOverlap(a, i, b, j);
  if (a.isBox[i] && b.isBox[j]) {
    return a.x[i] < b.x[j] + b.w[j] && b.x[j] < a.x[i] + a.w[i] && a.y[i] < b.y[j] + b.h[j] && b.y[j] < a.y[i] + a.h[i];
  }
  if (!a.isBox[i]) return shapesOverlap(b, j, a, i);
  const dx = b.x[j] - clamp(b.x[j], a.x[i], a.x[i] + a.w[i]);
  const dy = b.y[j] - clamp(b.y[j], a.y[i], a.y[i] + a.h[i]);
  return dx * dx + dy * dy <= b.r[j] * b.r[j];
}

/** A rival that indexes one set, and then searches the index once for each body. */
function indexThenSearch(buildIndex, search) {
  return (sceneFrames) => {
    const frames = sceneFrames.map(completeFrame);
    let nodeSize, staticIndexes;
    const step = (frame) => {
      const { a, b } = frames[frame];
      const indexed = b ?? a;
      const index = staticIndexes ? staticIndexes[frame] : buildIndex(indexed, nodeSize);
      const overlap = a.onlyCircles && indexed.onlyCircles ? circlesOverlap : shapesOverlap;
      let written = 0;
      let i = 0;
      const visit = (j) => {
        if ((b || j > i) && overlap(a, i, indexed, j)) {
          output[written++] = i;
          output[written++] = j;
        }
        return false;
      };
      if (a.onlyCircles) {
        const { x, y, r } = a;
        for (; i < a.count; i++) search(index, x[i] - r[i], y[i] - r[i], x[i] + r[i], y[i] + r[i], visit);
      } else {
        for (; i < a.count; i++) search(index, left(a, i), top(a, i), right(a, i), bottom(a, i), visit);
      }
      return written / 2;
    };
    return withSetting(step, 'node size', NODE_SIZES, (size) => {
      nodeSize = size;
      staticIndexes = sceneFrames[0].bStatic && frames.map(({ b }) => buildIndex(b, size));
    });
  };
}

const flatbush = indexThenSearch(
  (set, nodeSize) => {
    const index = new Flatbush(set.count, nodeSize, Int32Array);
    for (let i = 0; i < set.count; i++) index.add(left(set, i), top(set, i), right(set, i), bottom(set, i));
    index.finish();
    return index;
  },
  (index, minX, minY, maxX, maxY, visit) => index.search(minX, minY, maxX, maxY, visit),
);

const rbush = indexThenSearch(
  (set, nodeSize) =>
    new RBush(nodeSize).load(
      Array.from(set.x, (_, row) => ({
        minX: left(set, row),
        minY: top(set, row),
        maxX: right(set, row),
        maxY: bottom(set, row),
        row,
      })),
    ),
  (index, minX, minY, maxX, maxY, visit) => {
    for (const entry of index.search({ minX, minY, maxX, maxY })) visit(entry.row);
  },
);

/** Indexes points, so it does circles only: each asks for the centres within its own radius plus the largest. */
function kdbush(frames) {
  if (frames[0].a.w || frames[0].b?.w) return null;
  const near = new Uint32Array(1 << 20);
  let nodeSize;
  const step = (frame) => {
    const { a, b } = frames[frame];
    const indexed = b ?? a;
    const index = new KDBush(indexed.x.length, nodeSize, Int32Array);
    let largestRadius = 0;
    for (let j = 0; j < indexed.x.length; j++) {
      index.add(indexed.x[j], indexed.y[j]);
      largestRadius = Math.max(largestRadius, indexed.r[j]);
    }
    index.finish();
    let written = 0;
    for (let i = 0; i < a.x.length; i++) {
      for (let found = index.withinInto(a.x[i], a.y[i], a.r[i] + largestRadius, near); found--;) {
        if ((b || near[found] > i) && circlesOverlap(a, i, indexed, near[found])) {
          output[written++] = i;
          output[written++] = near[found];
        }
      }
    }
    return written / 2;
  };
  return withSetting(step, 'node size', NODE_SIZES, (size) => (nodeSize = size));
}

function fillBounds(bounds, set) {
  for (let i = 0; i < set.count; i++) {
    const box = bounds[i];
    box[0] = left(set, i);
    box[1] = top(set, i);
    box[2] = right(set, i);
    box[3] = bottom(set, i);
  }
}

/** Keeps no index, so a static set costs it as much as a moving one. */
function boxIntersectRival(sceneFrames) {
  const frames = sceneFrames.map(completeFrame);
  const emptyBounds = (set) => set && Array.from(set.x, () => [0, 0, 0, 0]);
  const boundsA = emptyBounds(frames[0].a);
  const boundsB = emptyBounds(frames[0].b);
  return (frame) => {
    const { a, b } = frames[frame];
    let written = 0;
    const visit = (i, j) => {
      if (shapesOverlap(a, i, b ?? a, j)) {
        output[written++] = i;
        output[written++] = j;
      }
    };
    fillBounds(boundsA, a);
    if (b) {
      fillBounds(boundsB, b);
      boxIntersect(boundsA, boundsB, visit);
    } else {
      boxIntersect(boundsA, visit);
    }
    return written / 2;
  };
}

export const libraries = { kdbush, flatbush, rbush, 'box-intersect': boxIntersectRival };
