// Isometric, staggered and hexagonal maps against what Tiled draws, and by numbers what the Tiled at hand cannot draw.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findPairs, Space } from 'gridhit';
import { assertDrawnAs, load, saved, withTiled, write } from './editor.js';
import { GRIDS, PILLAR, cellImage, cellsMap, flipsMap, objectsMap } from './orientation-samples.js';
import { areaOf, coreOf, sidesOf } from './plane.js';
import { geometryOf, jsonMap, objectsOf, read, tileRow, xmlMap } from './support.js';

async function assertReadAsDrawn(xml, options) {
  const bodies = await read(saved(xml, 'tmx'), { load });
  assertDrawnAs(xml, bodies, options);
  return bodies;
}

for (const [name, grid] of Object.entries(GRIDS)) {
  test(`${name}: a plain tile is the cell that Tiled draws, in XML and in JSON`, withTiled, async () => {
    write('maps/cell.png', cellImage(grid));
    const bodies = await assertReadAsDrawn(cellsMap(grid), { blur: 1.5 });
    assert.deepEqual(await read(saved(cellsMap(grid), 'json'), { load }), bodies);

    await assertReadAsDrawn(cellsMap(grid, { chunkAt: -16 }), { blur: 1.5 });
    await assertReadAsDrawn(cellsMap(grid).replace('<layer', '<layer x="3" y="5"'), { blur: 1.5 });
  });

  test(`${name}: collision shapes flip and turn with their tiles`, withTiled, () => assertReadAsDrawn(flipsMap(grid)));
}

for (const name of ['isometric', 'tall isometric', 'staggered rows', 'hexagonal columns']) {
  test(`${name}: tile objects lie where Tiled draws them`, withTiled, async () => {
    for (const sample of ['tile objects', 'alignments']) await assertReadAsDrawn(objectsMap(GRIDS[name], sample));
  });
}

/** On an isometric map Tiled also draws the frame of each ellipse. These are its sides. */
async function framesIn(xml) {
  const squared = (text) => text.replaceAll('<ellipse/>', '');
  const bodies = await read(squared(xml), { load: (path) => squared(load(path)) });
  return bodies
    .filter(({ source }) => !source.gid && source.shape === 'rectangle')
    .flatMap((body) =>
      sidesOf(coreOf(body).ring).map((side) => ({ ...body, x: 0, y: 0, hitShape: { points: side.flat() } })),
    );
}

for (const name of ['isometric', 'staggered rows', 'hexagonal columns']) {
  test(`${name}: shapes and templates lie where Tiled draws them`, withTiled, async () => {
    for (const sample of ['shapes', 'templates']) {
      const xml = objectsMap(GRIDS[name], sample);
      assertDrawnAs(xml, [...(await read(xml, { load })), ...(name === 'isometric' ? await framesIn(xml) : [])]);
    }
  });
}

test("a tileset's isometric grid projects its collision shapes", withTiled, async () => {
  write('maps/pillar.png', PILLAR.image);
  const bodies = await assertReadAsDrawn(PILLAR.map);
  assert.deepEqual(await read(saved(PILLAR.map, 'json'), { load }), bodies);
});

const SKEWED = { orientation: 'oblique', tilewidth: 32, tileheight: 16, skewx: -8, skewy: 4 };
const filled = (side) => tileRow(Array(side * side).fill(1), { width: side, height: side });
const cornersOf = (body) => coreOf(body).ring.map(String).sort();
const corners = (text) => text.split(' ').sort();

test('cells cover the plane, with no gap and no overlap', async () => {
  const wideSided = { ...GRIDS['hexagonal rows'], hexsidelength: 56 };
  const oddSided = { ...GRIDS['hexagonal columns'], hexsidelength: 21 };
  for (const grid of [...Object.values(GRIDS), SKEWED, wideSided, oddSided]) {
    for (const tiledversion of ['1.8.2', '1.11.0']) {
      const bodies = await read({ ...jsonMap([filled(5)]), height: 5, ...grid, tiledversion });
      assert.equal(findPairs(bodies).length, 0);

      const space = new Space().load(bodies);
      const middle = bodies.filter(({ source }) => source.tileX === 2 && source.tileY === 2);
      for (const [x, y] of middle.flatMap((body) => coreOf(body).ring)) {
        for (let angle = 0.1; angle < 6.3; angle += 0.5) {
          assert.notDeepEqual(space.query({ x: x + Math.cos(angle) / 2, y: y + Math.sin(angle) / 2, r: 0.01 }), []);
        }
      }
      space.dispose();
    }
  }
});

test('hexagons of an odd height and side are spaced as by the Tiled that saved them', async () => {
  const pitches = { undefined: 34, '1.8.2': 34, '1.10.0': 34, '1.10.1': 35, '1.11.2': 35, '2.0': 35 };
  for (const [tiledversion, pitch] of Object.entries(pitches)) {
    const bodies = await read({ ...jsonMap([filled(2)]), ...GRIDS['hexagonal rows with an odd side'], tiledversion });
    assert.equal(bodies[2].y - bodies[0].y, pitch, tiledversion);
  }
});

test('a plain tile is its cell whatever its image, and a plain tile object is its image', async () => {
  const tileset = { tilewidth: 64, tileheight: 96, tileoffset: { x: 5, y: 9 } };
  const layers = [tileRow([0, 0x80000001]), objectsOf({ gid: 1, x: 32, y: 0 })];
  const [cell, object] = await read({ ...jsonMap(layers, tileset), ...GRIDS.isometric, height: 1 });
  assert.deepEqual(cornersOf(cell), corners('64,16 96,32 64,48 32,32'));
  assert.equal(cell.source.shape, 'tile');
  assert.deepEqual(geometryOf([object]), [{ x: 37, y: -71, w: 64, h: 96 }]);
});

// Tiled draws oblique maps from 1.12. These figures are worked out from its renderer.
test('oblique: cells and shapes are sheared, and tiles stay upright', async () => {
  const tiles = [{ id: 1, objectgroup: objectsOf({ x: 2, y: 3, width: 4, height: 5 }) }];
  const layers = [
    tileRow([0, 0, 1, 2], { width: 2, height: 2, offsetx: 100 }),
    objectsOf(
      { x: 64, y: 32, width: 32, height: 16 },
      { x: 64, y: 32, width: 32, height: 16, rotation: 90 },
      { x: 64, y: 32, point: true },
      { x: 64, y: 32, gid: 1 },
      { ellipse: true, width: 20, height: 20 },
    ),
  ];
  const bodies = geometryOf(await read({ ...jsonMap(layers, { tiles }), ...SKEWED }));
  const [cell, shape, rectangle, turned, point, tile, ellipse] = bodies;

  assert.deepEqual(cornersOf(cell), corners('92,16 124,20 116,36 84,32'));
  // The image's bottom left is the cell's, at 116, 36.
  assert.deepEqual(shape, { x: 118, y: 23, w: 4, h: 5 });
  assert.deepEqual(cornersOf(rectangle), corners('48,40 80,44 72,60 40,56'));
  assert.deepEqual(cornersOf(turned), corners('48,40 44,72 28,64 32,32'));
  assert.deepEqual(point, { x: 48, y: 40, r: 0 });
  assert.deepEqual(tile, { x: 48, y: 24, w: 16, h: 16 });

  const areaOfRound = 12 * 10 * 10 * Math.sin(Math.PI / 12);
  assert.ok(Math.abs(areaOf(coreOf(ellipse).ring) - areaOfRound * (1 + (8 / 16) * (4 / 32))) < 1e-9);
});

test('oblique: XML gives the skew too', async () => {
  const xml = xmlMap('<objectgroup><object x="16" y="32"/></objectgroup>');
  const skewed = xml.replace('"orthogonal"', '"oblique" skewx="4" skewy="-2"');
  assert.deepEqual(geometryOf(await read(skewed)), [{ x: 24, y: 30, r: 0 }]);
});

test('a grid that cannot be drawn is refused by name', async () => {
  const refuses = (grid, message) => assert.rejects(read({ ...jsonMap([]), ...grid }), message);
  await refuses({ orientation: 'round' }, /RangeError: the map's orientation is round; .* isometric, staggered/);
  await refuses(GRIDS.isometric, /the map's height is undefined/);
  await refuses({ ...SKEWED, tileheight: 0 }, /the map's tileheight is 0; it must be a number above 0/);
  await refuses({ ...SKEWED, skewx: '8' }, /the map's skewx is the string "8"/);
  await refuses({ ...GRIDS['hexagonal rows'], hexsidelength: -1 }, /the map's hexsidelength is -1/);
});
