// The best score, which the browser keeps from visit to visit.

const KEY = 'merge-island-best';

/** The record of this visit, which is all there is in a browser that blocks storage. */
let best = 0;

/**
 * Stores the score if it is a record, and returns the record.
 * @param {number} score
 */
export function recordScore(score) {
  best = Math.max(best, score);
  try {
    // Another tab may have raised it.
    const stored = Number(localStorage.getItem(KEY)) || 0;
    if (best > stored) localStorage.setItem(KEY, String(best));
    else best = stored;
  } catch {
    // Storage is blocked or full. The game goes on.
  }
  return best;
}
