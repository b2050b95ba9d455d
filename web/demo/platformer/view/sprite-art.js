// The pictures of everything but tiles, drawn in code.
import { INK } from '../../site/brush.js';
import { DARK_WOOD, IRON, LIGHT_IRON, LIGHT_WOOD, TILES, WOOD } from './tile-art.js';

/** @import { Brush } from '../../site/brush.js' */

/**
 * A picture's size, and a painter that draws around its middle.
 * @typedef {[width: number, height: number, paint: (brush: Brush) => unknown]} Art
 */

export const FLICKERS = 6;

/**
 * A drop with a round base about the origin, and a tip that sways.
 * @param {Brush} brush
 * @param {number} r
 * @param {number} height
 * @param {number} sway
 */
function drop(brush, r, height, sway) {
  const { context } = brush;
  context.beginPath();
  context.arc(0, 0, r, 0, Math.PI);
  context.bezierCurveTo(-r, -0.5 * height, -0.2 * r - sway / 2, -0.55 * height, sway, -height);
  context.bezierCurveTo(0.6 * r, -0.7 * height, r, -0.45 * height, r, 0);
  return brush;
}

/** @type {(frame: number) => Art} */
const flame = (frame) => [
  56,
  108,
  (brush) => {
    const angle = (2 * Math.PI * frame) / FLICKERS;
    drop(brush, 22, 48 + 3 * Math.cos(2 * angle), 7 * Math.sin(angle)).fill('#ff6a33');
    brush.at({ y: 2 }, () => drop(brush, 17, 34, 5 * Math.sin(angle - 1)).fill('#ffb23e'));
    brush.at({ y: 5 }, () => drop(brush, 12, 21, 3 * Math.sin(angle - 2)).fill('#ffeb9c'));
  },
];

/** @type {(stride: number) => Art} */
const beetle = (stride) => [
  76,
  60,
  (brush) => {
    [-14, 0, 13].forEach((x, leg) => brush.line([x, 12, x + (leg % 2 ? stride : -stride), 22]).stroke(INK, 5));
    brush.line([24, -2, 28, -15, 34, -18]).stroke('#bfe9ff', 2.5).disc(21, 6, 11).fill(INK).stroke('#6c7fb8', 1.5);
    brush.box(-25, -22, 46, 38, [24, 24, 7, 7]).fill('#35b6d6').stroke(INK, 2.5);
    brush.oval(-9, -12, 8, 4, -0.5).fill('#c4f3ff');
    brush.disc(-13, 4, 4).fill('#1f6fa3').disc(1, -1, 4.5).fill('#1f6fa3').disc(11, 8, 3).fill('#1f6fa3');
    brush.disc(26, 4, 4.5).fill('#fff').disc(27.5, 4.5, 2.2).fill(INK);
  },
];

/** @type {Record<string, Art>} */
export const SPRITES = {
  ...Object.fromEntries(Array.from({ length: FLICKERS }, (_, frame) => [`flame${frame}`, flame(frame)])),
  beetle0: beetle(4),
  beetle1: beetle(-4),
  eyes: [
    32,
    16,
    (brush) =>
      [-7, 7].forEach((x) =>
        brush
          .oval(x, 0, 3.4, 5.5)
          .fill(INK)
          .disc(x + 1, -2, 1.3)
          .fill('#fff'),
      ),
  ],
  foot: [16, 12, (brush) => brush.oval(0, 0, 7, 4.5).fill('#b8351f')],
  spark: [24, 24, (brush) => brush.disc(0, 0, 10).fill('#ff8a33').disc(0, 0, 6.5).fill('#fff3b8')],
  glow: [
    128,
    128,
    (brush) => brush.disc(0, 0, 64).fill(brush.glow(0, 64, ['#ff9a3c70', '#ff8a3c30', '#ff7a3c10', '#ff7a3c00'])),
  ],
  dot: [16, 16, (brush) => brush.disc(0, 0, 7).fill('#fff')],
  chip: [20, 16, (brush) => brush.box(-9, -6, 18, 12, 2).fill('#fff')],
  coin: [64, 64, (brush) => brush.at({ x: -32, y: -32 }, () => TILES.coin(brush))],
  hub: [48, 48, (brush) => brush.disc(0, 0, 20).fill(IRON).stroke(INK, 3).disc(0, 0, 8).fill('#ffcf4a')],

  // These stand on the origin.
  sign: [
    64,
    140,
    (brush) => {
      brush.box(-4, -40, 8, 40, 0).fill(DARK_WOOD).box(-24, -64, 48, 34, 5).fill(WOOD).stroke(DARK_WOOD, 3);
      brush.line([-14, -53, 14, -53]).stroke(DARK_WOOD, 3).line([-14, -43, 6, -43]).stroke(DARK_WOOD, 3);
    },
  ],
  lantern: [
    64,
    300,
    (brush) => {
      brush.box(-4, -84, 8, 84, 0).fill('#78809f').box(-13, -9, 26, 9, [5, 5, 0, 0]).fill('#78809f');
      brush.polygon([-13, -82, -19, -124, 19, -124, 13, -82]).fill('#1d1b3399').stroke('#aab2d6', 4);
      brush.polygon([-24, -124, 0, -142, 24, -124]).fill('#aab2d6');
    },
  ],
  brazier: [
    72,
    120,
    (brush) => {
      brush.line([-18, -2, 0, -26, 18, -2]).stroke('#b9761c', 6);
      for (const x of [-14, 14, 0]) brush.disc(x, -44, 10).fill('#4a3a4a');
      brush.box(-29, -44, 58, 24, [2, 2, 24, 24]).fill('#d8921f').box(-32, -47, 64, 7, 3).fill('#ffcf4a');
    },
  ],
  beacon: [
    200,
    480,
    (brush) => {
      brush.polygon([-56, 0, -36, -170, 36, -170, 56, 0]).fill('#777da8');
      for (const y of [-34, -68, -102, -136]) brush.line([-54 - y / 8.5, y, 54 + y / 8.5, y]).stroke('#5d6288', 3);
      brush.box(-22, -66, 44, 66, [22, 22, 0, 0]).fill('#23213b');
      brush.line([-44, -200, 26, -228]).stroke(WOOD, 13).line([44, -200, -26, -228]).stroke(DARK_WOOD, 13);
      brush.box(-66, -204, 132, 40, [3, 3, 36, 36]).fill('#d8921f').box(-72, -210, 144, 11, 5).fill('#ffcf4a');
    },
  ],
};

/** Room around a machine's body, for its teeth and outline. */
const TRIM = 32;

/** @type {Record<string, (brush: Brush, w: number, h: number) => void>} */
const MACHINES = {
  lift(brush, w, h) {
    for (const x of [30, w - 30]) brush.polygon([x - 15, h - 2, x, h + 15, x + 15, h - 2]).fill('#7ef0dd');
    brush.box(0, 0, w, h, 7).fill(IRON).box(0, 0, w, 13, 5).fill(WOOD).box(0, 0, w, 5, 3).fill(LIGHT_WOOD);
    for (let x = 16; x < w; x += 32) brush.disc(x, 18, 2).fill(LIGHT_IRON);
  },
  crusher(brush, w, h) {
    brush
      .box(1, 0, w - 2, h, 6)
      .fill('#a6abcf')
      .stroke(INK, 3)
      .box(2, h - 16, w - 4, 15, 3)
      .fill('#ffcf4a');
    for (let x = 4; x < w - 24; x += 24)
      brush.polygon([x, h - 1, x + 12, h - 16, x + 24, h - 16, x + 12, h - 1]).fill(INK);
    for (const side of [-1, 1]) {
      const x = w / 2 + 28 * side;
      brush
        .disc(x, h - 38, 13)
        .fill('#fff')
        .disc(x - 2 * side, h - 34, 6)
        .fill(INK);
      brush.line([x + 16 * side, h - 56, x - 15 * side, h - 45]).stroke(INK, 7);
    }
  },
  door(brush, w, h) {
    brush.box(0, 0, w, h, 3).fill(WOOD).stroke(INK, 2);
    for (const x of [w / 3, (2 * w) / 3]) brush.line([x, 2, x, h - 2]).stroke(DARK_WOOD, 2);
    for (const y of [24, h - 36]) brush.box(-2, y, w + 4, 12, 2).fill(IRON);
    brush
      .disc(w / 2, h / 2, 18)
      .fill(IRON)
      .at({ x: w / 2, y: h / 2 + 4 }, () => drop(brush, 8, 18, 2).fill('#ffcf4a'));
  },
  spinner(brush, w, h) {
    for (let x = 4; x < w - 20; x += 24)
      brush.polygon([x, h / 2, x + 12, -12, x + 24, h / 2, x + 12, h + 12]).fill(LIGHT_IRON);
    brush
      .box(0, 2, w, h - 4, 6)
      .fill('#d8434f')
      .stroke(INK, 2.5)
      .line([10, 8, w - 10, 8])
      .stroke('#ff8f8f', 3);
  },
};

/**
 * The picture of a machine whose body has this size.
 * @type {(kind: string, w: number, h: number) => Art}
 */
export const machineArt = (kind, w, h) => [
  w + TRIM,
  h + TRIM,
  (brush) => brush.at({ x: -w / 2, y: -h / 2 }, () => MACHINES[kind](brush, w, h)),
];
