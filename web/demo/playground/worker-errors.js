const MOST_TRIES = 3;
const RETRY_MS = 500;

/**
 * Calls `retry` after a moment if a worker did not load, since a connection may drop. Any other error is final.
 * @param {Event & { message?: string }} error
 * @param {number} tries so far
 * @param {{ retry: () => void, fail: (message: string) => void }} outcomes
 */
export function retryOrFail({ message }, tries, { retry, fail }) {
  if (message || tries >= MOST_TRIES) fail(message || 'its worker did not load');
  else setTimeout(retry, RETRY_MS * tries);
}
