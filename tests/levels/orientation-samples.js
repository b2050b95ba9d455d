// Maps in Tiled's other orientations, with the images of their cells.
import { MAPS, layersOf, mapOf, paint, tileLayer } from './samples.js';

const hexagons = (staggeraxis, staggerindex, tilewidth, tileheight, hexsidelength) => ({
  orientation: hexsidelength ? 'hexagonal' : 'staggered',
  ...{ staggeraxis, staggerindex, tilewidth, tileheight, hexsidelength },
});

/** The attributes of each map. Odd sizes are rounded in ways that add up over the rows. */
export const GRIDS = {
  isometric: { orientation: 'isometric', tilewidth: 64, tileheight: 32 },
  'tall isometric': { orientation: 'isometric', tilewidth: 45, tileheight: 57, height: 25 },
  'staggered rows': hexagons('y', 'odd', 64, 40, 0),
  'odd-sized staggered columns': hexagons('x', 'even', 45, 37, 0),
  'hexagonal rows': hexagons('y', 'even', 42, 48, 24),
  'hexagonal columns': hexagons('x', 'odd', 48, 42, 20),
  'hexagonal rows with an odd side': hexagons('y', 'odd', 41, 47, 23),
  'odd-sized hexagonal columns': hexagons('x', 'even', 47, 41, 20),
};

/** Whether a point of the tile's image is in the diamond or hexagon that fills it. */
function isInCell({ staggeraxis, tilewidth, tileheight, hexsidelength = 0 }, x, y) {
  const [u, v] = [Math.abs(2 * x - tilewidth), Math.abs(2 * y - tileheight)];
  return staggeraxis === 'x'
    ? (u - hexsidelength) / (tilewidth - hexsidelength) + v / tileheight < 1
    : u / tilewidth + (v - hexsidelength) / (tileheight - hexsidelength) < 1;
}

/** A tile that fills the cell. */
export const cellImage = (grid) => paint(grid.tilewidth, grid.tileheight, (x, y) => isInCell(grid, x, y));

const onGrid = (grid, layers, form) => mapOf(layers, { ...form, grid: { width: 24, height: 24, ...grid } });

/** Scattered cells, in both parities of row and column. */
export function cellsMap(grid, form = {}) {
  const cells = Array.from({ length: 256 }, (_, at) => [at % 16, at >> 4, 100]).filter((_, at) => at % 7 === 3);
  const size = `width="${grid.tilewidth}" height="${grid.tileheight}"`;
  const tileset = `<tileset firstgid="100" name="cell" ${size.replace(/width|height/g, 'tile$&')}>
    <image source="cell.png" ${size}/></tileset>`;
  return onGrid(grid, tileset + tileLayer('Cells', cells, form), form);
}

/** Tiles with collision shapes, one tall and offset, in all 16 settings of the four flip bits. */
export function flipsMap(grid) {
  const cells = [3, 6].flatMap((gid, half) =>
    Array.from({ length: 16 }, (_, bits) => [2 + 4 * (bits % 4), 1 + 8 * half + 2 * (bits >> 2), gid + bits * 2 ** 28]),
  );
  return onGrid(grid, `<group offsetx="30" offsety="70">${tileLayer('Flips', cells, {})}</group>`);
}

/** The objects of an orthogonal sample, on another grid. */
export const objectsMap = (grid, name) =>
  onGrid(grid, `<group offsetx="20" offsety="40">${layersOf(MAPS[name])}</group>`);

/** A 48 × 60 tile whose collision editor has an isometric grid of 40 × 20, painted from its two shapes. */
export const PILLAR = {
  image: paint(48, 60, (x, y) => {
    const [across, down] = [(x - 20) / 2, y - 40];
    const [u, v] = [down + across, down - across];
    return (u > 2 && u < 20 && v > 0 && v < 12) || Math.hypot(u + 20, v + 22) < 10;
  }),
  map: onGrid(
    GRIDS.isometric,
    `<tileset firstgid="100" name="pillar" tilewidth="48" tileheight="60">
      <grid orientation="isometric" width="40" height="20"/><image source="pillar.png" width="48" height="60"/>
      <tile id="0"><objectgroup>
        <object x="2" y="0" width="18" height="12"/><object x="-30" y="-32" width="20" height="20"><ellipse/></object>
      </objectgroup></tile>
    </tileset>
    ${tileLayer(
      'Pillars',
      [0, 2, 4, 8].map((bits, at) => [3 * at, 4, 100 + bits * 2 ** 28]),
      {},
    )}
    <objectgroup><object gid="100" x="300" y="300" width="72" height="75" rotation="30"/></objectgroup>`,
  ),
};
