// Concave shapes, as a hitShape each.

export const boxPart = (x, y, w, h) => ({ points: [x, y, x + w, y, x + w, y + h, x, y + h] });

/** A bar of 30 by 10 round the origin, with a stem of 10 by 10 below its middle. */
export const T_PIECE = { parts: [boxPart(-15, -5, 30, 10), boxPart(-5, 5, 10, 10)] };

/** A hollow drum round the origin. */
export function ring(count, inner, outer) {
  const corner = (k, r) => [r * Math.cos((2 * Math.PI * k) / count), r * Math.sin((2 * Math.PI * k) / count)];
  const stave = (k, next) => [corner(k, inner), corner(k, outer), corner(next, outer), corner(next, inner)].flat();
  return { parts: Array.from({ length: count }, (_, k) => ({ points: stave(k, (k + 1) % count) })) };
}
