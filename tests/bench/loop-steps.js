// What a game does without the table calls: loops of single calls. Each step(frame) gives the number of bodies found.
import { Space } from 'gridhit';

/** Each of a frame's bodies asks for its `k` nearest others. */
export function nearestLoop(frames, { k, maxDistance }) {
  const space = new Space();
  let rows;
  return (frame) => {
    const { x, y } = frames[frame];
    space.load(frames[frame]);
    let found = 0;
    for (let row = 0; row < x.length; row++) {
      rows = space.nearest({ x: x[row], y: y[row] }, { k, maxDistance, skip: row, reuse: rows });
      found += rows.length;
    }
    return found;
  };
}

const loopOf = (meets) => (frames, rocks) => {
  const walls = new Space().load(rocks);
  return (frame) => {
    const { x, y, r, dx, dy } = frames[frame];
    let found = 0;
    for (let row = 0; row < x.length; row++)
      if (meets(walls, { x: x[row], y: y[row], r: r[row] }, { dx: dx[row], dy: dy[row] })) found++;
    return found;
  };
};

/** Each takes frames of moving circles, and the rocks that they move among. */
export const castLoop = loopOf((walls, shape, move) => walls.cast(shape, move) !== null);
export const slideLoop = loopOf((walls, shape, move) => walls.slide(shape, move).hits.length > 0);

/** A load, and then the one call that `ask` makes of the space, which therefore pays for any index. */
function loadThen(frames, ask) {
  const space = new Space();
  return (frame) => ask(space.load(frames[frame]));
}

/** Each takes frames of bodies, and a point among them. */
export const firstQueries = {
  nearest: (frames, point) => loadThen(frames, (space) => space.nearest(point)[0]),
  cast: (frames, point) => loadThen(frames, (space) => space.cast({ ...point, r: 2 }, { dx: 32, dy: 24 })?.index),
};
