// `fromTiled` on maps that Tiled itself has saved, with what it draws as the truth.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, test } from 'node:test';
import { Space } from 'gridhit';
import { PNG } from 'pngjs';
import { findTool, needs } from '../tools.js';
import { coreOf, signedDistance } from './plane.js';
import { ASSETS, CELL, ENCODINGS, MAPS, tilesMap } from './samples.js';
import { read } from './support.js';

const withTiled = needs('tiled', 'tmxrasterizer');
const folder = mkdtempSync(join(tmpdir(), 'gridhit-levels-'));
after(() => rmSync(folder, { recursive: true }));

function write(path, content) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), content);
}
for (const [path, content] of Object.entries(ASSETS)) write(path, content);

function run(tool, ...parameters) {
  const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen', HOME: folder, XDG_RUNTIME_DIR: folder };
  execFileSync(findTool(tool), parameters, { cwd: join(folder, 'maps'), env, stdio: 'pipe' });
}

const load = (path) => readFileSync(join(folder, 'maps', path), 'utf8');

/** The text that Tiled saves for a map. */
function saved(xml, format, ...flags) {
  write('maps/given.tmx', xml);
  run('tiled', ...flags, '--export-map', format, 'given.tmx', `saved.${format}`);
  return load(`saved.${format}`);
}

/** The steps in a scaled tile's image stay within this many pixels of its shapes. */
const BLUR = 2.5;

/** And an object's pen, shadow and the dot on its first point within this many. */
const PEN = 6.5;

/** Compares bodies with Tiled's picture, whose top left is at `origin` on both axes. */
function assertDrawnAs(xml, bodies, origin = 0) {
  // The rasterizer does not open templates.
  write('maps/drawn.tmx', saved(xml, 'tmx', '--detach-templates'));
  run('tmxrasterizer', '--no-smoothing', 'drawn.tmx', 'drawn.png');
  const { width, height, data } = PNG.sync.read(readFileSync(join(folder, 'maps/drawn.png')));
  const isDrawn = (x, y) => x >= 0 && x < width && data[4 * (y * width + x) + 3] > 0;

  const space = new Space().load(bodies);
  const isNearBody = new Uint8Array(width * height);
  for (const body of bodies) {
    const core = coreOf({ ...body, x: body.x - origin, y: body.y - origin });
    const near = body.source.gid ? BLUR : PEN;
    const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
      const values = core.ring.map((point) => point[axis]);
      return [Math.floor(Math.min(...values) - core.r - near), Math.max(...values) + core.r + near];
    });

    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const distance = signedDistance(core, [x + 0.5, y + 0.5]);
        if (distance < near) isNearBody[y * width + x] = 1;
        if (distance < -0.01) assert.notDeepEqual(space.query({ x: origin + x + 0.5, y: origin + y + 0.5 }), []);
        if (distance > 0.5 || (distance > 0 && core.ring.length !== 2)) continue;

        const reach = distance < -BLUR ? [0] : [-2, -1, 0, 1, 2];
        const isSeen = reach.some((dy) => reach.some((dx) => isDrawn(x + dx, y + dy)));
        if (!isSeen) assert.fail(`nothing is drawn at ${x}, ${y}, in ${JSON.stringify(body)}`);
      }
    }
  }

  const stray = isNearBody.findIndex((isNear, at) => !isNear && data[4 * at + 3] > 0);
  assert.equal(stray, -1, `no body is near what is drawn at ${stray % width}, ${Math.floor(stray / width)}`);
  assert.ok(bodies.length > 0);
  space.dispose();
}

for (const [name, xml] of Object.entries(MAPS)) {
  test(`${name}: the bodies lie where Tiled draws them`, withTiled, async () => {
    assertDrawnAs(xml, await read(saved(xml, 'tmx'), { load }));
  });

  test(`${name}: every way of saving gives the same bodies`, withTiled, async () => {
    const bodies = await read(saved(xml, 'tmx'), { load });
    for (const format of ['tmx', 'json']) {
      for (const flags of [['--minimize'], ['--embed-tilesets'], ['--embed-tilesets', '--detach-templates']]) {
        assert.deepEqual(await read(saved(xml, format, ...flags), { load }), bodies, `${format} ${flags}`);
      }
    }
    assert.deepEqual(await read(JSON.parse(saved(xml, 'json')), { load }), bodies);
  });

  test(`${name}: a byte order mark and CRLF change nothing`, withTiled, async () => {
    const asOnWindows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
    for (const text of [saved(xml, 'tmx'), saved(xml, 'json')]) {
      const bodies = await read(asOnWindows(text), { load: (path) => asOnWindows(load(path)) });
      assert.deepEqual(bodies, await read(text, { load }));
    }
  });
}

test('the comparison with the picture notices a body that is moved or missing', withTiled, async () => {
  const [first, ...rest] = await read(MAPS.shapes, { load });
  assert.throws(() => assertDrawnAs(MAPS.shapes, [{ ...first, x: first.x + 5 }, ...rest]), /nothing is drawn/);
  assert.throws(() => assertDrawnAs(MAPS.shapes, rest), /no body is near/);
});

for (const chunkAt of [0, -16]) {
  test(`every encoding of ${chunkAt ? 'an infinite' : 'a finite'} layer gives the same bodies`, withTiled, async () => {
    const bodies = await read(tilesMap({ chunkAt }), { load });
    assertDrawnAs(tilesMap({ chunkAt }), bodies, chunkAt * CELL);

    for (const encoding of Object.keys(ENCODINGS)) {
      for (const format of ['tmx', 'json']) {
        const text = saved(tilesMap({ encoding, chunkAt }), format);
        if (/zlib|gzip/.test(encoding)) assert.ok(text.includes(`"${encoding}"`));
        assert.deepEqual(await read(text, { load }), bodies, `${encoding} in ${format}`);
      }
    }
  });
}

test('an infinite map with an empty layer has no bodies', withTiled, async () => {
  const xml = tilesMap({ encoding: 'zlib', chunkAt: -16 }).replaceAll(/<chunk.*?<\/chunk>/g, '');
  for (const format of ['tmx', 'json']) assert.deepEqual(await read(saved(xml, format), { load }), []);
});

test('tilesets may be JSON, under any name', withTiled, async () => {
  const loadAsJson = (path) => {
    run('tiled', '--export-tileset', 'json', path, '../sets/saved.json');
    return load('../sets/saved.json');
  };
  const xml = MAPS['tile objects'];
  assert.deepEqual(await read(xml, { load: loadAsJson }), await read(xml, { load }));
});
