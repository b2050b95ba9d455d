// fast-check inputs with turned rectangles and outlines, in the domains of arbitraries.js.
import fc from 'fast-check';
import { RECT, Space } from 'gridhit';
import { hullOf } from '../oracle/convex.js';
import { canTurn, splitUp, toShape, truePoints } from '../oracle/index.js';
import { LIMIT, inEveryDomain, inUnits, int, layerBits, maybe, record } from './arbitraries.js';

const rotation = fc.oneof(
  fc.constantFrom(undefined, 0),
  int(-8, 8).map((eighths) => (eighths * Math.PI) / 4),
  fc.constantFrom(Math.atan2(3, 4), 1e-9, -1e6, 1e6),
  int(-7000, 7000).map((thousandths) => thousandths / 1000),
);

/** The corners among some points, in order round their hull. */
function inConvexOrder(points) {
  const exact = points.map((point) => point.map((steps) => BigInt(Math.round(steps * 2 ** 52))));
  return hullOf(exact).map((corner) => points[exact.indexOf(corner)]);
}

/** The same outline as people might write it: either way round, from any point, and with points to spare. */
function asWritten(corners, { start, reversed, spare, asObjects }) {
  let points = corners.map((_, k) => corners[(k + start) % corners.length]);
  if (reversed) points.reverse();
  if (spare === 'closed') points.push(points[0]);
  if (spare === 'doubled') points = points.flatMap((point) => [point, point]);
  if (spare === 'halved')
    points = points.flatMap(([x, y], k, all) => [
      [(x + all.at(k - 1)[0]) / 2, (y + all.at(k - 1)[1]) / 2],
      [x, y],
    ]);
  return asObjects ? points.map(([x, y]) => ({ x, y })) : points.flat();
}

const style = record({
  start: int(0, 7),
  reversed: fc.boolean(),
  spare: fc.constantFrom('none', 'none', 'none', 'closed', 'doubled', 'halved'),
  asObjects: fc.boolean(),
});

/** Whether the kernel would take the shape where it is. A move can carry one past the limit. */
export function isInRange(shape, resolution) {
  const fits = (at, margin = 0) => Math.abs(at * resolution) + margin <= LIMIT;
  const marginOf = ({ hitShape }) => (shape.hitShape.parts ? (hitShape.r ?? 0) * resolution + 2 : 0);
  const isPlaced = (part) =>
    truePoints(part)
      .flat()
      .every((at) => fits(at, marginOf(part)));
  return fits(shape.x) && fits(shape.y) && (!canTurn(shape) || splitUp(shape).every(isPlaced));
}

/** Gives a turned shape the `held` that the oracle needs. A test of shapeOf checks that against the true points. */
export function withHeld(shape, resolution) {
  if (!canTurn(shape) || !shape.rotation) return shape;
  const space = new Space({ resolution }).load([{ ...shape, hitLayer: 1 }]);
  const held = space.shapeOf(0);
  space.dispose();
  return { ...shape, held };
}

/** The oracle's view of a shape that is put at this x and y. */
export const shapeAt = (shape, x, y, resolution) => toShape(withHeld({ ...shape, x, y }, resolution), resolution);

function shapesInUnits(domain, resolution) {
  const plain = inUnits(domain, resolution);

  // Offsets as large as a move suit a place near the origin, and small ones suit any place.
  const offsets = (steps) => fc.array(fc.tuple(steps, steps), { minLength: 1, maxLength: 9, size: 'max' });
  const pointsOf = (steps) =>
    fc.tuple(offsets(steps), style).map(([points, how]) =>
      asWritten(
        inConvexOrder(points).map((point) => point.map((n) => n / resolution)),
        how,
      ),
    );
  const hitShapeOf = (steps) => record({ points: pointsOf(steps), r: maybe(plain.size) });
  const posed = (place, own) => fc.tuple(place, record({ ...own, rotation })).map(([at, rest]) => ({ ...at, ...rest }));

  const partsOf = (steps) => record({ parts: fc.array(hitShapeOf(steps), { minLength: 1, maxLength: 4 }) });
  const [rect, outline, compound] = [
    posed(plain.point, { w: plain.size, h: plain.size, hitShape: fc.constant(RECT) }),
    fc.oneof(
      posed(plain.point, { hitShape: hitShapeOf(domain.size) }),
      posed(fc.constant({ x: 0, y: 0 }), { hitShape: hitShapeOf(domain.at) }),
    ),
    fc.oneof(
      posed(plain.point, { hitShape: partsOf(domain.size) }),
      posed(fc.constant({ x: 0, y: 0 }), { hitShape: partsOf(domain.at) }),
    ),
  ].map((shapes) => shapes.filter((shape) => isInRange(shape, resolution)).map((shape) => withHeld(shape, resolution)));

  const body = fc.oneof(rect, outline, outline, plain.body);
  const layered = fc
    .tuple(body, maybe(layerBits), maybe(layerBits))
    .map(([shape, hitLayer, hitMask]) => ({ ...shape, hitLayer, hitMask }));
  const setOf = (item) => fc.array(item, { maxLength: 12, size: 'max' });
  return {
    ...plain,
    rect,
    outline,
    compound,
    body,
    shape: fc.oneof(rect, outline, outline, plain.shape, plain.shape),
    bodies: fc.oneof(setOf(rect), setOf(outline), setOf(body), setOf(layered)),
  };
}

/** As inEveryDomain, with `rect`, `outline` and `compound` as well. The first two are among `body`, `bodies` and `shape`. */
export const withEveryShape = (t, model, check, options) =>
  inEveryDomain(t, model, check, { runs: 60, ...options, inputsOf: shapesInUnits });
