// Plain geometry for judging bodies, which shares nothing with the code under test.

export const pairsOf = (flat) => Array.from({ length: flat.length / 2 }, (_, at) => flat.slice(2 * at, 2 * at + 2));

export const sidesOf = (ring) => ring.map((from, at) => [from, ring[(at + 1) % ring.length]]);

export const turn = ([ax, ay], [bx, by], [cx, cy]) => (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);

export const areaOf = (ring) => sidesOf(ring).reduce((sum, [a, b]) => sum + turn(ring[0], a, b), 0) / 2;

/** By the even-odd rule, as Tiled fills a polygon. */
export function encloses(ring, [x, y]) {
  const crossed = sidesOf(ring).filter(
    ([[ax, ay], [bx, by]]) => ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay),
  );
  return crossed.length % 2 === 1;
}

export function distanceToSide([[ax, ay], [bx, by]], [x, y]) {
  const along = ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2) || 0;
  const t = Math.min(1, Math.max(0, along));
  return Math.hypot(ax + t * (bx - ax) - x, ay + t * (by - ay) - y);
}

/** A body as the corners of its core, in world units, and a radius. */
export function coreOf({ x, y, w, h, r, hitShape }) {
  const points = hitShape?.points ?? (r === undefined ? [0, 0, w, 0, w, h, 0, h] : [0, 0]);
  return { ring: pairsOf(points).map(([px, py]) => [x + px, y + py]), r: hitShape?.r ?? r ?? 0 };
}

/** Negative inside. */
export function signedDistance({ ring, r }, point) {
  const distance = Math.min(...sidesOf(ring).map((side) => distanceToSide(side, point)));
  return (encloses(ring, point) ? -distance : distance) - r;
}
