// Small Tiled maps, written as XML. Each tile's image is painted from its collision shapes, so that a picture of a map
// shows where its bodies belong.
import { deflateSync, gzipSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { encloses, pairsOf } from './plane.js';

const CELL = 32;
const [H, V, D] = [2 ** 31, 2 ** 30, 2 ** 29];
const FLIPS = [0, H, V, H + V, D, D + H, D + V, D + H + V];

const polygon = (...points) => ({
  xml: `<object x="0" y="0"><polygon points="${pairsOf(points).join(' ')}"/></object>`,
  covers: (x, y) => encloses(pairsOf(points), [x, y]),
});

const ellipse = (left, top, w, h) => ({
  xml: `<object x="${left}" y="${top}" width="${w}" height="${h}"><ellipse/></object>`,
  covers: (x, y) => Math.hypot((x - left) / w - 0.5, (y - top) / h - 0.5) < 0.5,
});

function rectangle(left, top, w, h, degrees = 0) {
  const [cos, sin] = [Math.cos, Math.sin].map((f) => f((degrees * Math.PI) / 180));
  const isWithin = (u, v) => u > 0 && u < w && v > 0 && v < h;
  return {
    xml: `<object x="${left}" y="${top}" width="${w}" height="${h}" rotation="${degrees}"/>`,
    covers: (x, y) => isWithin((x - left) * cos + (y - top) * sin, (y - top) * cos - (x - left) * sin),
  };
}

/** The shapes of each tile, by id. Those with none are full. */
const GROUND = [
  [],
  [polygon(0, 32, 32, 32, 32, 12)],
  [polygon(0, 0, 12, 0, 12, 20, 24, 20, 24, 32, 0, 32)],
  [rectangle(0, 0, 20, 10), ellipse(14, 14, 18, 18)],
  [rectangle(10, 0, 24, 12, 35)],
];
const PROPS = [
  { id: 0, w: 40, h: 64, shapes: [polygon(0, 64, 40, 64, 40, 44, 14, 44, 14, 0, 0, 0)] },
  { id: 3, w: 56, h: 20, shapes: [] },
  { id: 7, w: 48, h: 40, shapes: [ellipse(0, 0, 40, 20), rectangle(30, 24, 18, 16)] },
];

const covers = (shapes, x, y) => shapes.length === 0 || shapes.some((shape) => shape.covers(x, y));
const editorOf = (shapes) =>
  shapes.length ? `<objectgroup>${shapes.map(({ xml }) => xml).join('')}</objectgroup>` : '';

export function paint(width, height, isCovered) {
  const png = new PNG({ width, height });
  for (let at = 0; at < width * height; at++) {
    png.data[4 * at + 3] = isCovered((at % width) + 0.5, Math.floor(at / width) + 0.5) ? 255 : 0;
  }
  return PNG.sync.write(png);
}

const groundTileset = `<tileset name="ground" tilewidth="32" tileheight="32" tilecount="5" columns="5">
  <image source="ground.png" width="160" height="32"/>
  ${GROUND.map(
    (shapes, id) => `<tile id="${id}" type="kind ${id}">
      <properties><property name="grip" type="float" value="0.${id}5"/></properties>${editorOf(shapes)}
    </tile>`,
  ).join('')}
</tileset>`;

const propsTileset = (name, attributes, inner = '') => `
<tileset name="${name}" tilewidth="56" tileheight="64" tilecount="3" columns="0" ${attributes}>${inner}
  ${PROPS.map(
    ({ id, w, h, shapes }) =>
      `<tile id="${id}"><image source="prop${id}.png" width="${w}" height="${h}"/>${editorOf(shapes)}</tile>`,
  ).join('')}
</tileset>`;

const ALIGNMENTS = 'topleft top topright left center right bottomleft bottom bottomright'.split(' ');

/** Every file that the maps refer to, by path. */
export const ASSETS = {
  'sets/ground.png': paint(160, 32, (x, y) => covers(GROUND[Math.floor(x / 32)], x % 32, y)),
  ...Object.fromEntries(
    PROPS.map(({ id, w, h, shapes }) => [`sets/prop${id}.png`, paint(w, h, (x, y) => covers(shapes, x, y))]),
  ),
  'sets/ground.tsx': groundTileset,
  'sets/props.tsx': propsTileset('props', '', '<tileoffset x="7" y="-9"/>'),
  ...Object.fromEntries(
    ALIGNMENTS.map((name) => [`sets/${name}.tsx`, propsTileset(name, `objectalignment="${name}"`)]),
  ),
  'templates/hook.tx': `<template><tileset firstgid="1" source="../sets/props.tsx"/>
    <object name="hook" type="trap" gid="${1 + H}" width="50" height="80" rotation="30">
      <properties><property name="harm" type="int" value="3"/></properties>
    </object></template>`,
  'templates/wedge.tx': `<template><object name="wedge" rotation="20"><polygon points="0,0 60,0 0,40"/></object></template>`,
  'templates/pond.tx': `<template><object name="pond" width="70" height="40"><ellipse/></object></template>`,
};

const FIRST = { ground: 1, props: 6, aligned: 14 };
const TILESETS = ['ground', 'props', ...ALIGNMENTS]
  .map((name, at) => `<tileset firstgid="${at ? 8 * at - 2 : 1}" source="../sets/${name}.tsx"/>`)
  .join('');

const base64 = (pack) => (gids) => pack(Buffer.from(Uint32Array.from(gids).buffer)).toString('base64');

/** A zstd frame of one raw block, whose size takes four bytes. Tiled packs it properly when it saves the map. */
function zstdFrame(bytes) {
  const header = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0xa0, 0, 0, 0, 0, 0, 0, 0]);
  header.writeUInt32LE(bytes.length, 5);
  header.writeUIntLE(8 * bytes.length + 1, 9, 3);
  return Buffer.concat([header, bytes]);
}

/** How a layer's data may be saved. Tiled keeps the form that it reads. */
const ENCODINGS = {
  xml: { attributes: '', write: (gids) => gids.map((gid) => `<tile gid="${gid}"/>`).join('') },
  csv: { attributes: 'encoding="csv"', write: (gids) => gids.join() },
  base64: { attributes: 'encoding="base64"', write: base64((bytes) => bytes) },
  zlib: { attributes: 'encoding="base64" compression="zlib"', write: base64(deflateSync) },
  gzip: { attributes: 'encoding="base64" compression="gzip"', write: base64(gzipSync) },
  zstd: { attributes: 'encoding="base64" compression="zstd"', write: base64(zstdFrame) },
};

const SIDE = 16;

/** `cells` is a list of `[column, row, gid]`. With `chunkAt` they lie in a chunk that starts there. */
export function tileLayer(name, cells, { encoding = 'csv', chunkAt }) {
  const gids = Array(SIDE * SIDE).fill(0);
  for (const [column, row, gid] of cells) gids[row * SIDE + column] = gid;

  const { attributes, write } = ENCODINGS[encoding];
  const size = `width="${SIDE}" height="${SIDE}"`;
  const data = chunkAt ? `<chunk x="${chunkAt}" y="${chunkAt}" ${size}>${write(gids)}</chunk>` : write(gids);
  return `<layer name="${name}" ${size}><data ${attributes}>${data}</data></layer>`;
}

const SQUARES = { orientation: 'orthogonal', width: SIDE, height: SIDE, tilewidth: CELL, tileheight: CELL };

export function mapOf(layers, { chunkAt, grid = SQUARES } = {}) {
  const attributes = Object.entries(grid).map(([name, value]) => `${name}="${value}"`);
  return `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" ${attributes.join(' ')} infinite="${chunkAt ? 1 : 0}">${TILESETS}${layers}</map>`;
}

export const layersOf = (map) => map.slice(map.indexOf(TILESETS) + TILESETS.length, -'</map>'.length);

/** Spreads objects over the map, four to a row. */
function objectLayer(objects) {
  const placed = objects.map(([attributes, inner = ''], at) => {
    const [x, y] = [70.5 + 112 * (at % 4), 90.25 + 115 * Math.floor(at / 4)];
    return `<object id="${at + 1}" x="${x}" y="${y}" ${attributes}>${inner}</object>`;
  });
  return `<objectgroup name="Things &amp; &quot;stuff&quot; é">${placed.join('')}</objectgroup>`;
}

/** Every tile in every flip. */
export function tilesMap(form) {
  const ground = GROUND.flatMap((_, id) => FLIPS.map((flip, at) => [2 * at, id, FIRST.ground + id + flip]));
  const props = PROPS.flatMap(({ id }, row) =>
    FLIPS.slice(row, row + 6).map((flip, at) => [Math.floor(2.6 * at), 8 + 3 * row, FIRST.props + id + flip]),
  );
  return mapOf(tileLayer('Ground', ground, form) + tileLayer('Props', props, form), form);
}

export const MAPS = {
  tiles: tilesMap({}),
  groups: mapOf(`<group name="Outer" offsetx="20" offsety="9.5">
    <properties><property name="note" value="a &lt; b"/><property name="poem">two\nlines</property></properties>
    <group name="Inner" offsetx="13" offsety="30">
      ${tileLayer(
        'Deep',
        [
          [1, 1, 3],
          [2, 1, 1],
        ],
        {},
      ).replace('<layer', '<layer offsetx="5" offsety="6"')}
      ${objectLayer([['width="10" height="10"'], ['width="50" height="30"'], ['gid="2"']])}
    </group></group>`),
  shapes: mapOf(
    objectLayer([
      ...[0, 90, 180, -90, 33, 400].map((degrees) => [`width="60" height="25" rotation="${degrees}"`]),
      ['width="50" height="50" rotation="70"', '<ellipse/>'],
      ['width="70" height="30" rotation="-25"', '<ellipse/>'],
      ['', '<polygon points="0,0 60,0 60,50 40,50 40,18 20,18 20,50 0,50"/>'],
      ['rotation="130"', '<polygon points="0,0 0,50 20,20 55,30"/>'],
      ['', '<polyline points="0,0 30,-20 60,10 20,40"/>'],
      ['rotation="45"', '<polyline points="-10,0 50,0 50,30"/>'],
      ['', '<polygon points="0,0 20,20 50,50"/>'],
    ]),
  ),
  'tile objects': mapOf(
    objectLayer([
      ...FLIPS.slice(0, 4).map((flip) => [`gid="${FIRST.props + flip}"`]),
      ...FLIPS.slice(0, 4).map((flip) => [`gid="${FIRST.props + flip}" width="60" height="48" rotation="25"`]),
      ...[0, 90, -40].map((degrees) => [`gid="4" width="60" height="40" rotation="${degrees}"`]),
      ['gid="4" width="56" height="56" rotation="10"'],
      [`gid="${5 + V}" width="64" height="36"`],
      [`gid="${FIRST.props + 3}" rotation="-90"`],
      [`gid="${FIRST.props + 7 + H}" width="36" height="60"`],
    ]),
  ),
  alignments: mapOf(
    objectLayer(ALIGNMENTS.map((_, at) => [`gid="${FIRST.aligned + 8 * at}" width="36" height="50" rotation="15"`])),
  ),
  templates: mapOf(
    objectLayer([
      ['template="../templates/hook.tx"'],
      ['template="../templates/hook.tx" rotation="0" name="upright"'],
      ['template="../templates/hook.tx" width="30" height="40"'],
      ['template="../templates/hook.tx" gid="3"'],
      ['template="../templates/wedge.tx"'],
      ['template="../templates/wedge.tx"', '<polygon points="0,0 30,50 -30,50"/>'],
      ['template="../templates/pond.tx"'],
      ['template="../templates/pond.tx" width="40" height="40" rotation="90"'],
    ]),
  ),
};
