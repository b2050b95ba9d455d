// The growth chart. Runs in a browser, and in Node with linkedom's document.
import * as Plot from '@observablehq/plot';
import { grouped } from './limits.js';

/** @import { Config } from './config.js' */
/** @import { Growth } from './growth.js' */

const FONT_PX = 13;
const LINE_PX = 20;
const MARGIN = { left: 68, right: 24, bottom: 46 };
const LEGEND_COLUMN_PX = 320;
const TICK_SPACING_PX = 52;

/** @typedef {{ label: string, color: string, symbol: Plot.SymbolName, dash?: string, points: number[][] }} Line */

/** The colours read on white and on a dark page, and the symbols tell the series apart without them. */
const SERIES = /** @type {const} */ ([
  { label: 'Brute force: pairs tested', world: 'fixedWorld', key: 'brutePairs', color: '#e5534b', symbol: 'circle' },
  {
    label: '3×3 grid, fixed world: pairs tested',
    world: 'fixedWorld',
    key: 'gridPairs',
    color: '#d98a0b',
    symbol: 'square',
  },
  {
    label: '3×3 grid, growing world: pairs tested',
    world: 'growingWorld',
    key: 'gridPairs',
    color: '#1fa971',
    symbol: 'triangle',
  },
  { label: 'Overlaps found, fixed world', world: 'fixedWorld', key: 'hits', color: '#4c8df6', symbol: 'diamond' },
]);

/**
 * Text on one line, without the characters that XML forbids.
 * @param {string} text
 */
const printable = (text) => text.replace(/[\s\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]+/gu, ' ').trim();

/**
 * The heading and the legend. They are marks, since Plot's own are HTML and would not be saved with the SVG.
 * @param {string[]} headings
 * @param {Line[]} lines
 * @param {number} width
 */
function header(headings, lines, width) {
  const columns = width >= 2 * LEGEND_COLUMN_PX ? 2 : 1;
  const height = (headings.length + Math.ceil(lines.length / columns) + 1.75) * LINE_PX;
  const place = (/** @type {number} */ line, /** @type {number} */ left) =>
    /** @type {const} */ ({ frameAnchor: 'top-left', dx: left - MARGIN.left, dy: (line + 0.75) * LINE_PX - height });
  const label = /** @type {const} */ ({ lineAnchor: 'middle', textOverflow: 'ellipsis' });

  const headingMarks = headings.map((text, line) => {
    const fontSize = line ? FONT_PX : FONT_PX + 3;
    // Plot estimates widths from a narrow font, so leave room for a wider one.
    const lineWidth = (0.85 * width) / fontSize;
    return Plot.text([text], { ...place(line, 10), ...label, fontSize, lineWidth, fontWeight: line ? 400 : 700 });
  });
  const legendMarks = lines.flatMap((series, k) => {
    const line = headings.length + 0.4 + Math.floor(k / columns);
    const left = 16 + (k % columns) * LEGEND_COLUMN_PX;
    return [
      Plot.dot([0], { ...place(line, left), fill: series.color, symbol: series.symbol, r: 4.5 }),
      Plot.text([series.label], { ...place(line, left + 12), ...label }),
    ];
  });
  return { height, marks: [...headingMarks, ...legendMarks] };
}

/**
 * A log axis with a tick at each count that has room for its label.
 * @param {number[]} counts ascending, above 0
 * @param {number} lengthPx
 */
function countAxis(counts, lengthPx) {
  const domain = [(counts[0] ?? 1) / 1.15, (counts.at(-1) ?? 10) * 1.15];
  const leastRatio = (domain[1] / domain[0]) ** (TICK_SPACING_PX / lengthPx);
  /** @type {number[]} */
  const ticks = [];
  for (const n of counts.toReversed()) if (!ticks.length || ticks[0] / n >= leastRatio) ticks.unshift(n);
  return { domain, ticks };
}

/**
 * A log axis with a tick at each power of ten.
 * @param {number[]} values above 0
 */
function pairAxis(values) {
  const lowest = values.length ? Math.floor(Math.log10(Math.min(...values))) : 0;
  const highest = Math.max(lowest + 1, Math.ceil(Math.log10(Math.max(1, ...values))));
  const ticks = Array.from({ length: highest - lowest + 1 }, (_, k) => 10 ** (lowest + k));
  return { domain: [10 ** lowest, 10 ** highest], ticks };
}

/**
 * Draws the chart as one SVG element that takes its text colour from the page.
 * @param {Config} config
 * @param {Growth} growth
 * @param {{ document: Document, width: number, title?: string, moreLines?: Line[] }} options
 */
export function drawChart({ game, note, worldPx, cellPx, radiusPx, counts }, growth, options) {
  const { document, width, title = `Collision work: ${game}`, moreLines = [] } = options;
  const ownLines = SERIES.map((series) => ({
    ...series,
    points: growth[series.world].map((row) => [row.n, row[series.key]]).filter(([, pairs]) => pairs > 0),
  }));
  /** @type {Line[]} */
  const lines = [...ownLines, ...moreLines];
  const values = lines.flatMap(({ points }) => points.map(([, pairs]) => pairs));
  const hasZeros = values.length < lines.length * counts.length;
  const headings = [
    title,
    `World ${grouped(worldPx)} px, cells ${grouped(cellPx)} px, radius ${radiusPx} px`,
    note,
    hasZeros ? 'A log axis has no 0, so zeros are not drawn.' : '',
  ];
  const top = header(headings.map(printable).filter(Boolean), lines, width);
  const x = countAxis(
    counts.filter((n) => n > 0),
    width - MARGIN.left - MARGIN.right,
  );
  const y = pairAxis(values);
  const axis = /** @type {const} */ ({ labelAnchor: 'center', labelArrow: 'none' });

  const svg = Plot.plot({
    document,
    width,
    height: top.height + Math.max(240, Math.round(width * 0.45)) + MARGIN.bottom,
    marginTop: top.height,
    marginLeft: MARGIN.left,
    marginRight: MARGIN.right,
    marginBottom: MARGIN.bottom,
    ariaLabel: 'Pairs tested and found against the number of bodies, on log axes',
    x: { type: 'log', domain: x.domain },
    y: { type: 'log', domain: y.domain },
    marks: [
      Plot.gridX(x.ticks),
      Plot.gridY(y.ticks),
      Plot.axisX(x.ticks, { ...axis, label: 'Bodies (log scale)', labelOffset: MARGIN.bottom - 8, text: grouped }),
      Plot.axisY(y.ticks, { ...axis, label: 'Pairs (log scale)', labelOffset: MARGIN.left - 8, tickFormat: '~s' }),
      ...top.marks,
      ...lines.flatMap(({ points, color, symbol, dash }) => [
        Plot.line(points, { stroke: color, strokeWidth: 2, strokeDasharray: dash }),
        Plot.dot(points, { fill: color, symbol, r: 4 }),
      ]),
    ],
  });
  svg.setAttribute('font-size', String(FONT_PX));
  return svg;
}

/**
 * The chart as the text of an SVG file, dark on white.
 * @param {Config} config
 * @param {Growth} growth
 * @param {Document} document
 */
export function chartSvg(config, growth, document) {
  const svg = drawChart(config, growth, { document, width: 760 });
  svg.setAttribute('xmlns', 'http://www.w3.org/2000/svg');
  svg.setAttribute('style', 'color: #1b2433; background: #fff');
  return `${svg.outerHTML}\n`;
}
