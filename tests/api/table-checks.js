// Holds each table call to its single call, to the bit.
import assert from 'node:assert/strict';

const isOn = (body) => body.hitLayer !== 0;
const moveOf = ({ dx, dy }) => ({ dx: dx ?? 0, dy: dy ?? 0 });

/** Strict equality tells 0 from -0. */
function assertRows(answer, bodies, expectedOf) {
  for (const [name, column] of Object.entries(answer)) {
    assert.equal(column.constructor, name === 'index' ? Int32Array : Float64Array);
    assert.equal(column.length, bodies.length);
  }
  bodies.forEach((body, row) => {
    const actual = Object.fromEntries(Object.entries(answer).map(([name, column]) => [name, column[row]]));
    assert.deepEqual({ row, ...actual }, { row, ...expectedOf(body) });
  });
}

/** `given` is `bodies` in another form, with the rows that it does not choose switched off in `bodies`. */
export function assertCastEach(space, bodies, options, given = bodies) {
  assertRows(space.castEach(given, options), bodies, (body) => {
    const { index = -1, t = 1, nx = 0, ny = 0 } = (isOn(body) && space.cast(body, moveOf(body), options)) || {};
    return { index, t, nx, ny };
  });
}

export function assertSlideEach(space, bodies, options, given = bodies) {
  assertRows(space.slideEach(given, options), bodies, (body) => {
    const still = { x: body.x, y: body.y, hits: [], ...(options?.bounce != null && moveOf(body)) };
    const { hits, ...end } = isOn(body) ? space.slide(body, moveOf(body), options) : still;
    return { ...end, index: hits[0]?.index ?? -1 };
  });
}

/** Returns the answer, for a check of its distances. */
export function assertNearestEach(space, points, { skipOwnRow, ...options }, given = points) {
  const answer = space.nearestEach(given, { ...options, skipOwnRow });
  const k = options.k ?? 1;
  assert.equal(answer.index.length, points.length * k);
  assert.equal(answer.distance.length, points.length * k);

  points.forEach((point, row) => {
    const rows = isOn(point) ? space.nearest(point, { ...options, skip: skipOwnRow ? row : -1 }) : [];
    const padded = Array.from({ length: k }, (_, rank) => rows[rank] ?? -1);
    assert.deepEqual([...answer.index.subarray(row * k, row * k + k)], padded, `row ${row}`);
    padded.forEach((found, rank) => assert.equal(answer.distance[row * k + rank] === Infinity, found < 0));
  });
  return answer;
}
