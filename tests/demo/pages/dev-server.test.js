// `npm start` and `npm run build:demo`, with the project's tuning and with mistakes in it.
import assert from 'node:assert/strict';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { after, before, describe, test } from 'node:test';
import { build, createServer } from 'vite';
import { needs } from '../../tools.js';
import { launch, openPage } from '../../launch.js';
import { configFile } from './site.js';

const project = fileURLToPath(new URL('../../..', import.meta.url));
const tuningText = await readFile(join(project, 'config/merge-island.json'), 'utf8');
const WITHOUT_A_COMMA = tuningText.replace('30,', '30');
const WITH_BAD_HEALTH = tuningText.replace('"health": 150', '"health": -1');

const folder = await mkdtemp(join(tmpdir(), 'gridhit-vite-'));
after(() => rm(folder, { recursive: true, force: true }));

/** The site reads its tuning from a copy, which the tests edit. */
const tuningFile = join(folder, 'merge-island.json');
const settings = {
  configFile,
  logLevel: 'silent',
  resolve: { alias: [{ find: /^.*\/merge-island\.json/, replacement: tuningFile }] },
};

describe('the server of npm start', needs('chromium'), () => {
  let server, browser;
  before(async () => {
    await writeFile(tuningFile, tuningText);
    server = await createServer({
      ...settings,
      // An empty cache, as on a fresh clone.
      cacheDir: join(folder, 'cache'),
      server: { host: '127.0.0.1', port: 0, watch: null, fs: { allow: [project, folder] } },
    });
    await server.listen();
    browser = await launch();
  });
  after(() => Promise.all([browser?.close(), server?.close()]));

  test('serves a working page on its first run', async (t) => {
    const { page, errors } = await openPage(browser);
    t.after(() => page.close());
    let loads = 0;
    page.on('load', () => loads++);
    await page.goto(`${server.resolvedUrls.local[0]}?count=500&method=flatbush`);
    await page.waitForFunction(() => Number(document.getElementById('frame').textContent) > 0);
    await page.click('#check');
    await page.waitForSelector('#check-result[data-state=good]');
    await page.waitForSelector('#chart svg');
    assert.deepEqual({ errors, loads }, { errors: [], loads: 1 });

    await Promise.all([page.waitForNavigation(), page.click('#manual')]);
    assert.equal(await page.$eval('main', (main) => getComputedStyle(main).maxWidth), '900px');
  });

  test('runs an example', async (t) => {
    const { page, errors } = await openPage(browser);
    t.after(() => page.close());
    await page.goto(`${server.resolvedUrls.local[0]}examples.html?example=ship`);
    await (await (await page.$('#game')).contentFrame()).waitForSelector('canvas');
    assert.match(await page.$eval('#source', ({ textContent }) => textContent), /from 'gridhit\/levels'/);
    assert.deepEqual(errors, []);
  });

  for (const [mistake, text, note, starts] of [
    ['a missing comma', WITHOUT_A_COMMA, /merge-island\.json is not valid JSON.*line 3/s, false],
    ['a bad value', WITH_BAD_HEALTH, /merge-island\.json is not valid.*lighthouse\.health/s, false],
    ['a piece on a rock', tuningText.replace('-125, "y": 95', '-280, "y": 85'), /start\[0\].*on a rock/, true],
  ]) {
    test(`names ${mistake} in the tuning, on the page`, async (t) => {
      await writeFile(tuningFile, text);
      server.environments.client.moduleGraph.invalidateAll();
      const { page, errors } = await openPage(browser);
      t.after(() => page.close());
      await page.setCacheEnabled(false);
      await page.goto(`${server.resolvedUrls.local[0]}island.html`);

      const notice = await page.waitForSelector('#notice', { visible: true });
      assert.match(await notice.evaluate(({ textContent }) => textContent), note);
      assert.equal(await page.$eval('#stage', ({ hidden }) => !hidden), starts);
      assert.deepEqual(errors, []);
    });
  }
});

test('the build fails on tuning that the page would refuse', async () => {
  for (const [text, message] of [
    [WITHOUT_A_COMMA, /merge-island\.json is not valid JSON/],
    [WITH_BAD_HEALTH, /lighthouse\.health/],
  ]) {
    await writeFile(tuningFile, text);
    await assert.rejects(build({ ...settings, build: { outDir: join(folder, 'site') } }), message);
  }
});
