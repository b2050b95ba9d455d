// Reads bodies and shapes as the manual describes them, into BigInt steps.
// Each becomes a core rectangle x0..x1, y0..y1 grown by r: a circle's core is its centre, and a box has r 0.

const BOX = 1;
const COLUMNS = ['x', 'y', 'r', 'w', 'h', 'hitShape', 'hitLayer', 'hitMask'];

export const DEFAULT_RESOLUTION = 256;

export const toSteps = (value, resolution = DEFAULT_RESOLUTION) => BigInt(Math.round(value * resolution));

/** One circle, box or point. */
export function toShape({ x, y, r, w, h, hitShape }, resolution = DEFAULT_RESOLUTION) {
  const hasBoxSize = w != null && h != null;
  const isBox = hasBoxSize && (r == null || hitShape === BOX);
  const steps = (value) => toSteps(value, resolution);
  const [x0, y0] = [steps(x), steps(y)];
  if (isBox) return { isBox, x0, y0, x1: steps(x + w), y1: steps(y + h), r: 0n };
  return { isBox, x0, y0, x1: x0, y1: y0, r: steps(r ?? 0) };
}

/** One row of a table or of an array of objects, as an object. */
export function rowOf(set, row) {
  if (Array.isArray(set)) return set[row];
  const body = {};
  for (const name of COLUMNS) {
    if (set[name] != null) body[name] = typeof set[name] === 'number' ? set[name] : set[name][row];
  }
  return body;
}

function chosenRows(set) {
  if (set.rows != null) return Array.from(set.rows).sort((a, b) => a - b);
  return Array.from({ length: set.count ?? (set.x ?? set).length }, (_, row) => row);
}

/** The rows of a set that are switched on, ascending: shapes with `row`, `layer` and `mask`. */
export function toBodies(set, resolution = DEFAULT_RESOLUTION) {
  return chosenRows(set).flatMap((row) => {
    const body = rowOf(set, row);
    const layer = (body.hitLayer ?? 1) | 0;
    if (layer === 0) return [];
    const { isBox, x0, y0, x1, y1, r } = toShape(body, resolution);
    return { isBox, x0, y0, x1, y1, r, row, layer, mask: (body.hitMask ?? -1) | 0 };
  });
}
