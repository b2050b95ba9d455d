const KEY = 'merge-island-best';

/**
 * Stores the score if it is a record, and returns the record before it.
 * @param {number} score
 */
export function recordScore(score) {
  try {
    const best = Number(localStorage.getItem(KEY)) || 0;
    if (score > best) localStorage.setItem(KEY, String(score));
    return best;
  } catch {
    // A browser that blocks storage throws here. The game goes on without records.
    return undefined;
  }
}
