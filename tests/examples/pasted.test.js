// Each example as a newcomer gets it: pasted into a Vite project that has the packed package installed.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { after, before, describe, test } from 'node:test';
import { build, preview } from 'vite';
import { launch } from '../launch.js';
import { Project } from '../package/project.js';
import { LOOPBACK, html } from '../package/visitor.js';
import { needs } from '../tools.js';
import { startPlaying } from './player.js';
import { plays } from './plays.js';

const project = new Project();
const installed = project.path('node_modules/gridhit/web/examples');
const names = readdirSync(installed).map((file) => file.replace(/\.js$/, ''));
const sourceOf = (name) => readFileSync(`${installed}/${name}.js`, 'utf8');

const PAGE = html(`
  <meta name="viewport" content="width=device-width, initial-scale=1" />
  <div id="app"></div>
  <script type="module" src="/src/main.js"></script>`);

test('every example is short, and has a play', () => {
  assert.deepEqual(names, Object.keys(plays).sort());
  for (const name of names) assert.ok(sourceOf(name).trimEnd().split('\n').length <= 82, name);
});

describe('pasted into a new Vite project', needs('chromium'), () => {
  let browser;
  before(async () => (browser = await launch()));
  after(() => browser?.close());

  for (const name of names) {
    describe(name, () => {
      let server;
      before(async () => {
        project.write({ 'index.html': PAGE, 'src/main.js': sourceOf(name) });
        const settings = { root: project.folder, configFile: false, logLevel: 'error', preview: LOOPBACK };
        await build(settings);
        server = await preview(settings);
      });
      after(() => server?.close());

      async function play(options, moves) {
        const player = await startPlaying(browser, server.resolvedUrls.local[0], options);
        try {
          const result = await moves(player);
          assert.deepEqual(player.errors, []);
          return result;
        } finally {
          await player.page.close();
        }
      }

      for (const device of ['mouse', 'touch']) test(`plays by ${device}`, () => play({ device }, plays[name]));

      test('looks the same after a second at 30 and at 144 frames a second', async () => {
        async function moves(player) {
          const start = await player.picture();
          await player.tap(260, 120);
          await player.wait(1);
          const end = await player.picture();
          assert.ok(end !== start, 'nothing moved');
          return end;
        }
        assert.ok((await play({ hertz: 30 }, moves)) === (await play({ hertz: 144 }, moves)));
      });
    });
  }
});
