// Finding the page's elements, and writing text into them.

/** @param {string} id */
export function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return found;
}

/**
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  const target = element(id);
  // Rewriting the same text would drop the visitor's selection, and make a screen reader repeat it.
  if (target.textContent !== text) target.textContent = text;
}
