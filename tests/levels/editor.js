// Has Tiled itself save and draw maps, in a folder that holds the samples' files.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after } from 'node:test';
import { Space } from 'gridhit';
import { PNG } from 'pngjs';
import { findTool, needs } from '../tools.js';
import { coreOf, signedDistance } from './plane.js';
import { ASSETS } from './samples.js';

export const withTiled = needs('tiled', 'tmxrasterizer');
const folder = mkdtempSync(join(tmpdir(), 'gridhit-levels-'));
after(() => rmSync(folder, { recursive: true }));

export function write(path, content) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), content);
}
for (const [path, content] of Object.entries(ASSETS)) write(path, content);

export function run(tool, ...parameters) {
  const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen', HOME: folder, XDG_RUNTIME_DIR: folder };
  execFileSync(findTool(tool), parameters, { cwd: join(folder, 'maps'), env, stdio: 'pipe' });
}

export const load = (path) => readFileSync(join(folder, 'maps', path), 'utf8');

/** The text that Tiled saves for a map. */
export function saved(xml, format, ...flags) {
  write('maps/given.tmx', xml);
  run('tiled', ...flags, '--export-map', format, 'given.tmx', `saved.${format}`);
  return load(`saved.${format}`);
}

/** The steps in a scaled tile's image stay within this many pixels of its shapes. */
const BLUR = 2.5;

/** And an object's pen, shadow and the dot on its first point within this many. */
const PEN = 6.5;

/** One pixel in a colour of its own. An image layer is drawn at the map's origin, wherever the picture starts. */
const MARK = Buffer.from([1, 254, 2, 255]);
write('maps/mark.png', PNG.sync.write(Object.assign(new PNG({ width: 1, height: 1 }), { data: MARK })));

/** Tiled's picture of a map, and the place in the map of its top left. */
function draw(xml) {
  // An infinite map's picture leaves out the origin, and an isometric one's its cells too. An offset layer stretches it.
  const stretch = /"isometric".*infinite="1"/s.test(xml) ? 1400 : 64;
  const marks = `<imagelayer><image source="mark.png"/></imagelayer><imagelayer offsetx="${stretch}" offsety="64"/>`;
  // The rasterizer does not open templates.
  const marked = xml.replace('</map>', `${marks}$&`);
  write('maps/drawn.tmx', xml.includes('template=') ? saved(marked, 'tmx', '--detach-templates') : marked);
  run('tmxrasterizer', '--no-smoothing', 'drawn.tmx', 'drawn.png');

  const { width, height, data } = PNG.sync.read(readFileSync(join(folder, 'maps/drawn.png')));
  const at = data.indexOf(MARK) / 4;
  assert.ok(at >= 0, 'the origin is in the picture');
  data[4 * at + 3] = data[4 * at + 7];
  return { width, height, data, originX: -(at % width), originY: -Math.floor(at / width) };
}

/** Compares bodies with Tiled's picture. */
export function assertDrawnAs(xml, bodies, { blur = BLUR } = {}) {
  const { width, height, data, originX, originY } = draw(xml);
  const isDrawn = (x, y) => x >= 0 && x < width && data[4 * (y * width + x) + 3] > 0;

  const space = new Space().load(bodies);
  const isNearBody = new Uint8Array(width * height);
  for (const body of bodies) {
    const core = coreOf({ ...body, x: body.x - originX, y: body.y - originY });
    const near = body.source.gid ? blur : PEN;
    const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
      const values = core.ring.map((point) => point[axis]);
      return [Math.floor(Math.min(...values) - core.r - near), Math.max(...values) + core.r + near];
    });

    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const distance = signedDistance(core, [x + 0.5, y + 0.5]);
        if (distance < near) isNearBody[y * width + x] = 1;
        if (distance < -0.01) assert.notDeepEqual(space.query({ x: originX + x + 0.5, y: originY + y + 0.5 }), []);
        if (distance > 0.5 || (distance > 0 && core.ring.length !== 2)) continue;

        const reach = distance < -blur ? [0] : [-2, -1, 0, 1, 2];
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
