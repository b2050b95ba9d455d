import { findPairs, PairTracker, Space } from 'gridhit';

/**
 * gridhit as a contestant. step(frame) does all that a game pays for in a frame, from `load` of the game's own
 * arrays to the pair list, and gives the pair count.
 */
export function gridhitStep(frames, { sorted } = {}) {
  const space = new Space();
  const staticSpaces = frames[0].bStatic && frames.map(({ b }) => new Space().load(b));
  const otherSpace = new Space();
  let pairs;
  return (frame) => {
    const { a, b } = frames[frame];
    const against = staticSpaces ? staticSpaces[frame] : b && otherSpace.load(b);
    pairs = space.load(a).pairs({ against, sorted, reuse: pairs });
    return pairs.length / 2;
  };
}

/** step(frame) gives the contacts of a frame whose pairs are already found. */
export function contactsStep(frames) {
  const spaces = frames.map(({ a }) => new Space().load(a));
  const pairs = spaces.map((space) => space.pairs());
  let contacts;
  return (frame) => (contacts = spaces[frame].contacts(pairs[frame], { reuse: contacts }));
}

/** step(frame) updates a tracker with a frame's pairs, which are already found. */
export function trackerStep(frames, options) {
  const pairs = frames.map(({ a }) => findPairs(a));
  const pairTracker = new PairTracker();
  return (frame) => pairTracker.update(pairs[frame], options);
}
