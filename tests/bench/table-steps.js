// Each table call as a step(frame) that gives its result, and hands the last one back as `reuse`.
import { separate, Space } from 'gridhit';

/** Each of a frame's bodies asks for its `k` nearest others. */
function nearestEachStep(frames, { k, maxDistance }) {
  const space = new Space();
  let reuse;
  return (frame) =>
    (reuse = space.load(frames[frame]).nearestEach(frames[frame], { k, maxDistance, skipOwnRow: true, reuse }));
}

function amongRocks(call) {
  return (frames, rocks) => {
    const walls = new Space().load(rocks);
    let reuse;
    return (frame) => (reuse = call(frames[frame], walls, reuse));
  };
}

/** Each takes frames of moving circles, and the rocks that they move among. */
export const tableSteps = {
  castEach: amongRocks((movers, walls, reuse) => walls.castEach(movers, { reuse })),
  slideEach: amongRocks((movers, walls, reuse) => walls.slideEach(movers, { reuse })),
  nearestEach: (frames) => nearestEachStep(frames, { k: 7 }),
  separate: amongRocks((movers, walls, reuse) => separate(movers, { walls, reuse })),
};
