// `gridhit/levels` as a user installs it.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { test } from 'node:test';
import { build } from 'esbuild';
import * as levels from 'gridhit/levels';
import { GRIDS, flipsMap, objectsMap } from '../levels/orientation-samples.js';
import { ASSETS, MAPS, tilesMap } from '../levels/samples.js';
import { DOMParser } from '../levels/support.js';
import { readExamples } from '../markdown-examples.js';
import { needs } from '../tools.js';
import { Project, checkout } from './project.js';
import { LOOPBACK, html, serve, visit } from './visitor.js';

const project = new Project();

test('it works by import and by require, and holds only its two functions', () => {
  const outcomes = project.evaluate(
    async ({ require }) => {
      const objects = [{ x: 1, y: 2, width: 3, height: 4 }];
      const map = { orientation: 'orthogonal', tilewidth: 8, tileheight: 8, layers: [{ objects }] };
      const outcomeOf = async (entry) => {
        const [{ x, y, w, h }] = await entry.fromTiled(map, { layerOf: () => 1 });
        return [Object.keys(entry), [x, y, w, h], entry.convexParts([0, 0, 4, 0, 4, 4])];
      };
      return Promise.all([await import('gridhit/levels'), require('gridhit/levels')].map(outcomeOf));
    },
    ['--no-experimental-require-module'],
  );
  const expected = [['convexParts', 'fromTiled'], [1, 2, 3, 4], [{ points: [0, 0, 4, 0, 4, 4] }]];
  assert.deepEqual(outcomes, [expected, expected]);
  assert.doesNotMatch(project.readDist('levels.js', 'utf8'), /WebAssembly|^import /m);
});

test("a script tag, with the browser's own parser, gives Node's bodies to the bit", needs('chromium'), async (t) => {
  const maps = [...Object.values(MAPS), tilesMap({ encoding: 'zlib' }), `\uFEFF${tilesMap({ encoding: 'gzip' })}`];
  const outcomesOf = ({ fromTiled }, texts, options) =>
    Promise.all(texts.map((text) => fromTiled(text, { layerOf: () => 1, ...options }).catch(({ name }) => name)));
  for (const grid of Object.values(GRIDS)) maps.push(flipsMap(grid), objectsMap(grid, 'shapes'));
  maps.push('<map><layer></map>', tilesMap({ encoding: 'zlib' }).replace('"zlib"', '"gzip"'));

  project.write({
    ...ASSETS,
    'index.html': html(`<script src="node_modules/gridhit/web/dist/global/levels.js"></script>
      <script type="module" src="main.js"></script>`),
    'main.js': `const load = (path) => fetch(path).then((response) => response.text());
      self.outcome = await (${outcomesOf})(gridhitLevels, ${JSON.stringify(maps)}, { load });`,
  });
  const { outcome } = await visit(await serve(t, project.folder));

  const load = (path) => ASSETS[path.replace('../', '')];
  assert.deepEqual(outcome, await outcomesOf(levels, maps, { load, DOMParser }));
  assert.deepEqual(
    outcome.filter((bodies) => !bodies[0].source),
    ['TypeError', 'RangeError'],
  );
});

test("the manual's XML parser works in a browser's worker", needs('chromium'), async (t) => {
  const { code, output } = readExamples('docs/levels.md').find(({ heading }) => heading === 'XML in Node and workers');
  const contents = `const console = { log: (...words) => postMessage(words.join(' ') + '\\n') }; ${code}`;
  const outfile = join(project.folder, 'worker.js');
  await build({ stdin: { contents, resolveDir: checkout }, bundle: true, format: 'esm', outfile });
  project.write({
    'worker.html': html(`<script>
      new Worker('worker.js', { type: 'module' }).onmessage = ({ data }) => (self.outcome = data);
    </script>`),
  });
  assert.equal((await visit(`${await serve(t, project.folder)}worker.html`)).outcome, output);
});

/** Unlike Vite's server, this one finds a file that has a # or ? in its name. */
async function serveAnyName(t, folder) {
  const server = createServer(async (request, response) => {
    const path = join(folder, decodeURIComponent(request.url.split('?')[0]));
    const type = path.endsWith('.js') ? 'text/javascript' : 'text/html';
    const body = await readFile(path).catch(() => null);
    response.writeHead(body ? 200 : 404, { 'content-type': type, connection: 'close' }).end(body);
  });
  await new Promise((resolve) => server.listen(LOOPBACK, resolve));
  t.after(() => server.close());
  return `http://${LOOPBACK.host}:${server.address().port}`;
}

test("the manual's example reads files whatever their names", needs('chromium'), async (t) => {
  const names = ['set #1.tsx', 'C# tiles/a.tsx', '100%.tsx', 'a%20b.tsx', 'é & ü.tsx'];
  if (process.platform !== 'win32') names.push('what?.tsx');
  const tilesets = names.map((name, at) => `<tileset firstgid="${at + 1}" source="${name.replace('&', '&amp;')}"/>`);
  const imports = {
    gridhit: './node_modules/gridhit/web/dist/index.js',
    'gridhit/levels': './node_modules/gridhit/web/dist/levels.js',
  };

  project.write({
    ...Object.fromEntries(names.map((name, at) => [`maps/${name}`, `<tileset tilewidth="${at + 1}" tileheight="8"/>`])),
    'maps/cave.tmx': `<map orientation="orthogonal" tilewidth="8" tileheight="8">${tilesets.join('')}
      <layer name="Walls" width="${names.length}" height="1">
        <data encoding="csv">${names.map((_, at) => at + 1)}</data>
      </layer></map>`,
    'cave.html': html(`<script type="importmap">${JSON.stringify({ imports })}</script>
      <script type="module" src="cave.js"></script>`),
    'cave.js': `${readExamples('docs/levels.md')[0].code} self.outcome = bodies.map(({ w }) => w);`,
  });
  const { outcome } = await visit(`${await serveAnyName(t, project.folder)}/cave.html`);
  assert.deepEqual(
    outcome,
    names.map((_, at) => at + 1),
  );
});
