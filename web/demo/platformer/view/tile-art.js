// The tileset, drawn in code. The map's tile ids are places in TILES.
import { Brush, INK } from '../../site/brush.js';
import { TILE } from '../rules/map-schema.js';

/** @typedef {(brush: Brush) => void} Painter */

/** Each tile's edge is repeated this far out, so that no seam shows at any zoom. */
export const BLEED = 2;
const COLUMNS = 8;

const [EARTH, DARK_EARTH, GRASS, LIGHT_GRASS, DARK_GRASS] = ['#5b3c47', '#4b303f', '#3fa66b', '#8fe08a', '#2b7a5c'];
const [STONE, LIGHT_STONE, MORTAR] = ['#5d6288', '#9aa0c8', '#43466a'];
export const [WOOD, LIGHT_WOOD, DARK_WOOD] = ['#b9793f', '#e8b06a', '#6b4230'];
export const [IRON, LIGHT_IRON] = ['#39405c', '#dfe6f7'];
const WATER = 'rgb(48 132 214 / 82%)';

/** @type {(brush: Brush, colour: string) => unknown} */
const flood = (brush, colour) => brush.box(0, 0, TILE, TILE, 0).fill(colour);

/** @type {Painter} */
function earth(brush) {
  flood(brush, EARTH);
  brush.oval(14, 44, 5, 3).fill(DARK_EARTH).oval(47, 55, 3, 2).fill(DARK_EARTH);
}

/**
 * Earth and grass, below a line from the tile's left side to its right.
 * @type {(left: number, right: number) => Painter}
 */
const turf = (left, right) => (brush) => {
  /** @type {(depth: number) => Brush} */
  const band = (depth) => brush.polygon([0, left, TILE, right, TILE, right + depth, 0, left + depth]);
  /** @type {(depth: number, colour: string) => void} */
  const fringe = (depth, colour) => {
    for (let x = -8; x < TILE + 16; x += 16) brush.disc(x, left + ((right - left) * x) / TILE + depth, 9).fill(colour);
  };
  band(3 * TILE).fill(EARTH);
  fringe(19, DARK_EARTH);
  fringe(13, GRASS);
  band(15).fill(GRASS);
  band(6).fill(LIGHT_GRASS);
};

/** @type {(brush: Brush, face: string, mortar: string) => void} */
function masonry(brush, face, mortar) {
  flood(brush, mortar);
  brush
    .box(1.5, 1.5, 61, 29, 4)
    .fill(face)
    .box(-30.5, 33.5, 61, 29, 4)
    .fill(face)
    .box(33.5, 33.5, 61, 29, 4)
    .fill(face);
}

/** @type {Painter} */
const stone = (brush) => masonry(brush, STONE, MORTAR);
/** @type {Painter} */
const wall = (brush) => masonry(brush, '#292744', '#23213b');

/** @type {Painter} */
function ladder(brush) {
  for (const y of [8, 29.5, 51]) brush.box(12, y - 3, 40, 6, 0).fill(LIGHT_WOOD);
  for (const x of [8, 49]) brush.box(x, 0, 7, TILE, 0).fill(WOOD);
}

/** @type {Painter} */
function plank(brush) {
  brush.box(0, 0, TILE, 16, 3).fill(DARK_WOOD).box(1, 0, 62, 12, 3).fill(WOOD).box(1, 0, 62, 4, 2).fill(LIGHT_WOOD);
  for (const x of [8, 56]) brush.disc(x, 8, 1.5).fill(DARK_WOOD);
}

/** @type {(brush: Brush, x: number) => void} */
function tuft(brush, x) {
  brush.polygon([x - 9, 64, x - 11, 51, x - 4, 59, x, 45, x + 4, 59, x + 11, 53, x + 9, 64]).fill(GRASS);
}

/** @type {Record<string, Painter>} */
export const TILES = {
  earth,
  grass: turf(0, 0),
  steep: turf(TILE, 0),
  underSteep: turf(0, -TILE),
  gentleLow: turf(TILE, TILE / 2),
  gentleHigh: turf(TILE / 2, 0),
  underGentle: turf(0, -TILE / 2),
  pebbles(brush) {
    earth(brush);
    brush.oval(38, 24, 11, 7, 0.3).fill('#755262').oval(22, 15, 5, 4).fill('#6a4856');
  },

  stone,
  paving(brush) {
    stone(brush);
    brush.box(0, 0, TILE, 13, 0).fill(MORTAR).box(0, 0, TILE, 10, 0).fill(LIGHT_STONE);
  },
  stairs(brush) {
    for (let step = 0; step < 4; step++) {
      const [x, y] = [16 * step, 48 - 16 * step];
      brush.box(x, y, TILE, 16, 0).fill(MORTAR).box(x, y, TILE, 14, 0).fill(STONE);
      brush.box(x, y, 16, 6, 0).fill(LIGHT_STONE);
    }
  },
  plank,
  ladder,
  ladderTop(brush) {
    ladder(brush);
    brush.box(0, 0, TILE, 10, 2).fill(LIGHT_WOOD);
  },
  brick(brush) {
    brush.box(0, 0, TILE, TILE, 5).fill('#7c3430');
    for (const [x, y, w] of [
      [3, 3, 35],
      [41, 3, 20],
      [3, 23, 18],
      [24, 23, 37],
      [3, 43, 32],
      [38, 43, 23],
    ]) {
      brush.box(x, y, w, 18, 3).fill('#d9694a').box(x, y, w, 4, 2).fill('#f29566');
    }
    brush.line([44, 24, 39, 31, 45, 35, 41, 41]).stroke('#7c3430', 2);
  },
  grate(brush) {
    for (const x of [5, 21, 37, 53]) brush.box(x, 0, 6, 16, 2).fill(LIGHT_STONE);
    brush.box(0, 0, TILE, 4, 0).fill(LIGHT_IRON);
  },

  spikes(brush) {
    for (let x = 0; x < TILE; x += 16) {
      brush.polygon([x, 64, x + 8, 22, x + 16, 64]).fill(LIGHT_IRON);
      brush.polygon([x + 8, 64, x + 8, 22, x + 16, 64]).fill(LIGHT_STONE);
    }
  },
  waves(brush) {
    const crest = Array.from({ length: 19 }, (_, at) => [4 * at - 4, 22 + 3 * Math.sin((at * Math.PI) / 8)]).flat();
    brush.polygon([...crest, 68, TILE, -4, TILE]).fill(WATER);
    brush.line(crest).stroke('#c4ecff', 4);
  },
  water: (brush) => flood(brush, WATER),
  coin(brush) {
    brush.disc(32, 32, 17).fill('#ffcf4a').stroke('#b9761c', 3).disc(32, 32, 10.5).stroke('#fff0a8', 2.5);
    brush.box(30, 26, 4, 12, 2).fill('#d8921f');
  },
  mushroom(brush) {
    brush.box(20, 44, 24, 24, 5).fill('#f3e3cf');
    brush.box(1, 23, 62, 27, [24, 24, 7, 7]).fill('#e8508a').stroke('#8e2a5c', 2);
    brush.oval(16, 39, 6, 5).fill('#ffe9f2').oval(33, 31, 6, 4).fill('#ffe9f2').oval(48, 41, 5, 4).fill('#ffe9f2');
  },
  wall,
  window(brush) {
    wall(brush);
    brush.box(13, 4, 38, 56, [19, 19, 2, 2]).fill('#6a55a0').stroke(MORTAR, 4);
    brush.line([32, 6, 32, 58]).stroke(MORTAR, 3).line([15, 34, 49, 34]).stroke(MORTAR, 3);
    brush.disc(23, 23, 1.5).fill('#fff').disc(42, 44, 1).fill('#fff');
  },
  banner(brush) {
    wall(brush);
    brush.polygon([13, 0, 51, 0, 51, 62, 32, 50, 13, 62]).fill('#6e2f52');
    brush.polygon([32, 12, 41, 27, 32, 38, 23, 27]).fill('#b9794f');
  },

  tuft(brush) {
    tuft(brush, 16);
    tuft(brush, 46);
  },
  flowers(brush) {
    tuft(brush, 30);
    for (const [x, y] of [
      [13, 44],
      [50, 39],
    ]) {
      brush
        .line([x, y, x + 2, 64])
        .stroke(GRASS, 2.5)
        .disc(x, y, 5.5)
        .fill('#e9ddff')
        .disc(x, y, 2.2)
        .fill('#ffcf4a');
    }
  },
  bush(brush) {
    brush.disc(16, 56, 15).fill(DARK_GRASS).disc(48, 56, 15).fill(DARK_GRASS).disc(31, 47, 18).fill(DARK_GRASS);
    for (const [x, y] of [
      [24, 42],
      [40, 50],
      [14, 55],
    ])
      brush.disc(x, y, 2.5).fill('#e8508a');
  },
  battlement: (brush) => brush.box(0, 48, TILE, 16, 0).fill('#3a3a62').box(14, 24, 36, 40, 3).fill('#3a3a62'),
  fence(brush) {
    for (const y of [39, 52]) brush.box(0, y, TILE, 5, 0).fill(DARK_WOOD);
    for (const x of [11, 43]) brush.box(x, 30, 10, 36, 4).fill('#84553a');
  },
  post: (brush) => brush.box(27, 0, 10, TILE, 0).fill('#4d3340'),
  edge: (brush) => brush.at({ alpha: 0.3 }, () => brush.box(0, 0, 6, TILE, 0).fill(INK)),
  crackedStone(brush) {
    stone(brush);
    brush.box(1.5, 1.5, 61, 29, 4).fill('#666c94').line([22, 2, 27, 11, 21, 17, 25, 23]).stroke(MORTAR, 2);
  },
};

/**
 * A new canvas, painted in units of `density` pixels.
 * @param {number} width
 * @param {number} height
 * @param {number} density
 * @param {Painter} paint
 */
export function painted(width, height, density, paint) {
  const canvas = Object.assign(document.createElement('canvas'), { width: width * density, height: height * density });
  const brush = new Brush(canvas);
  brush.at({ scale: density }, () => paint(brush));
  return canvas;
}

/** @param {number} density */
export function paintTileset(density) {
  const [painters, pitch] = [Object.values(TILES), TILE + 2 * BLEED];
  return painted(COLUMNS * pitch, Math.ceil(painters.length / COLUMNS) * pitch, density, ({ context }) =>
    painters.forEach((paint, id) => {
      const tile = painted(TILE, TILE, density, paint);
      const [x, y] = [(id % COLUMNS) * pitch, Math.floor(id / COLUMNS) * pitch];
      context.drawImage(tile, x, y, pitch, pitch);
      context.clearRect(x + BLEED, y + BLEED, TILE, TILE);
      context.drawImage(tile, x + BLEED, y + BLEED, TILE, TILE);
    }),
  );
}
