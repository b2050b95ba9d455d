// `gridhit/levels` as a user installs it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as levels from 'gridhit/levels';
import { ASSETS, MAPS, tilesMap } from '../levels/samples.js';
import { DOMParser } from '../levels/support.js';
import { needs } from '../tools.js';
import { Project } from './project.js';
import { html, serve, visit } from './visitor.js';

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
  maps.push('<map><layer></map>');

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
    ['TypeError'],
  );
});
