// The pointer tools. Each makes one gridhit call, draws the result, and returns the call as a line of code.
import { counted } from './text.js';

/** @import { Space } from 'gridhit' */
/** @import { Pen, Shape } from './pen.js' */
/** @import { Point } from './scenes.js' */

/**
 * @typedef {object} Probe
 * @property {Space} space holds the frame's bodies
 * @property {Uint32Array} [pairs] absent until the method has answered
 * @property {Point} from where the pointer was last pressed
 * @property {Point} to where it is now
 * @property {number} reach the tool's radius, in the world
 * @property {number} scale stage pixels for each world pixel
 * @property {Pen} pen
 */

/**
 * @typedef {object} Tool
 * @property {string} hint
 * @property {number} [reach] its radius as a share of the stage's width, so that it looks the same at any zoom
 * @property {boolean} [hasStart] it runs from `from` to `to`
 * @property {boolean} [needsCloseUp] its result is too small to see on tiny bodies
 * @property {(probe: Probe) => { code: string, result: string }} use
 */

const INK = {
  shape: { stroke: '#ffffff', width: 2 },
  region: { stroke: '#ffffff', fill: '#070b1399' },
  guide: { stroke: '#ffffffaa', dash: [4, 6] },
  found: { fill: '#5fe0a8' },
  foundLarge: { stroke: '#5fe0a8', width: 2 },
  normal: { stroke: '#5fe0a8', width: 2 },
};
const NEAREST_COUNT = 8;
const NORMAL_PX = 28;
/** A body wider than this on the stage is outlined, since filling it would hide the rest. */
const LARGE_PX = 70;
const AIM_HINT = 'Press to set the start, then move or drag to aim.';

/** @param {object} values */
const literal = (values) =>
  `{ ${Object.entries(values)
    .map(([key, value]) => `${key}: ${value}`)
    .join(', ')} }`;

/**
 * A body's shape, with the centre and the longer side of its bounds.
 * @param {Space} space
 * @param {number} row
 */
function bodyOf(space, row) {
  const shape = /** @type {Shape} */ (space.shapeOf(row));
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const values = shape.points.filter((_, at) => at % 2 === axis);
    return [Math.min(...values), Math.max(...values)];
  });
  const centre = { x: (left + right) / 2, y: (top + bottom) / 2 };
  return { ...shape, centre, size: Math.max(right - left, bottom - top) + 2 * shape.r };
}

/**
 * @param {Probe} probe
 * @param {number[]} rows
 */
function highlight({ pen, space, scale }, rows) {
  const bodies = rows.map((row) => bodyOf(space, row));
  const isLarge = (/** @type {{ size: number }} */ { size }) => size * scale > LARGE_PX;
  pen.paint(INK.found, () => bodies.forEach((body) => isLarge(body) || pen.shape(body)));
  pen.paint(INK.foundLarge, () => bodies.forEach((body) => isLarge(body) && pen.shape(body)));
}

/**
 * Draws the path of a circle or, with `r` 0, a ray: solid up to its first hit and dashed beyond.
 * @param {Probe} probe
 * @param {number} r
 * @param {ReturnType<Space['cast']>} hit
 */
function drawPath({ pen, from, to, scale }, r, hit) {
  const end = hit ?? to;
  const markRadius = r || 3 / scale;
  pen.paint(INK.guide, () => {
    pen.line(end, to);
    pen.circle(from, markRadius);
    pen.circle(to, markRadius);
  });
  pen.paint(INK.shape, () => {
    pen.line(from, end);
    pen.circle(end, markRadius);
  });
  if (hit) pen.paint(INK.normal, () => pen.arrow(hit, hit, NORMAL_PX));
}

/** @param {ReturnType<Space['cast']>} hit */
function describeHit(hit) {
  if (!hit) return 'no hit';
  if (hit.inside) return `starts inside body ${hit.index}`;
  return `body ${hit.index} at t = ${hit.t.toFixed(3)}, normal (${hit.nx.toFixed(2)}, ${hit.ny.toFixed(2)})`;
}

/** @type {Record<string, Tool | undefined>} */
export const TOOLS = {
  query: {
    hint: 'Everything in a blast radius. Move over the scene.',
    reach: 0.07,
    use(probe) {
      const { space, pen, to, reach } = probe;
      const circle = { ...to, r: reach };
      const rows = space.query(circle);
      pen.paint(INK.region, () => pen.circle(to, reach));
      highlight(probe, rows);
      return { code: `space.query(${literal(circle)})`, result: counted(rows.length, 'body', 'bodies') };
    },
  },

  nearest: {
    hint: 'The closest targets, in order. Move over the scene.',
    needsCloseUp: true,
    use(probe) {
      const { space, pen, to } = probe;
      const options = { k: NEAREST_COUNT };
      const rows = space.nearest(to, options);
      highlight(probe, rows);
      pen.paint({ ...INK.shape, width: 1 }, () => rows.forEach((row) => pen.line(to, bodyOf(space, row).centre)));
      return { code: `space.nearest(${literal(to)}, ${literal(options)})`, result: `[${rows.join(', ')}]` };
    },
  },

  ray: {
    hint: `Line of sight. ${AIM_HINT}`,
    hasStart: true,
    needsCloseUp: true,
    use(probe) {
      const { space, from, to } = probe;
      const hit = space.raycast(from, to);
      highlight(probe, hit ? [hit.index] : []);
      drawPath(probe, 0, hit);
      return { code: `space.raycast(${literal(from)}, ${literal(to)})`, result: describeHit(hit) };
    },
  },

  sweep: {
    hint: `A fast shot that skips nothing. ${AIM_HINT}`,
    reach: 0.012,
    hasStart: true,
    needsCloseUp: true,
    use(probe) {
      const { space, pen, from, to, reach, scale } = probe;
      const circle = { ...from, r: reach };
      const move = { dx: to.x - from.x, dy: to.y - from.y };
      const hits = space.castAll(circle, move);
      const first = hits.at(0) ?? null;
      pen.paint({ stroke: '#ffffff22', width: 2 * circle.r * scale }, () => pen.line(from, to));
      highlight(
        probe,
        hits.map((hit) => hit.index),
      );
      drawPath(probe, circle.r, first);
      const result = first ? `${counted(hits.length, 'hit')}; first: ${describeHit(first)}` : 'no hit';
      return { code: `space.castAll(${literal(circle)}, ${literal(move)})`, result };
    },
  },

  contacts: {
    hint: 'The way to push each pair apart. Move over the scene.',
    reach: 0.14,
    needsCloseUp: true,
    use({ space, pen, pairs, to, reach, scale }) {
      const code = 'space.contacts(pairs)';
      if (!pairs) return { code, result: 'waiting for the pairs…' };
      const contacts = space.contacts(pairs);
      const lens = { ...to, r: reach };
      // An arrow starts at a body's centre, which for a long wall is far outside the lens.
      const inLens = new Set(space.query(lens).filter((row) => bodyOf(space, row).size < 2 * lens.r));
      const depths = [0];
      pen.paint(INK.region, () => pen.circle(lens, lens.r));
      pen.paint(INK.normal, () => {
        for (let k = 0; k < pairs.length / 2; k++) {
          const pushed = pairs[2 * k + 1];
          if (!inLens.has(pushed)) continue;
          const [nx, ny, depth] = contacts.subarray(3 * k, 3 * k + 3);
          pen.arrow(bodyOf(space, pushed).centre, { nx, ny }, NORMAL_PX / 3 + depth * scale);
          depths.push(depth);
        }
      });
      const result = `nx, ny, depth for each pair; ${depths.length - 1} here, up to ${Math.max(...depths).toFixed(1)} px deep`;
      return { code, result };
    },
  },
};
