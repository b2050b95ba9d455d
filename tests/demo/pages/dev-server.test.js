import assert from 'node:assert/strict';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { createServer } from 'vite';
import { needs } from '../../tools.js';
import { launch, openPage } from '../../launch.js';
import { configFile } from './site.js';

test('the server of npm start serves a working page on its first run', needs('chromium'), async (t) => {
  // An empty cache, as on a fresh clone.
  const cacheDir = await mkdtemp(join(tmpdir(), 'gridhit-vite-'));
  const address = { host: '127.0.0.1', port: 0 };
  const server = await createServer({ configFile, cacheDir, logLevel: 'error', server: { ...address, watch: null } });
  const browser = await launch();
  t.after(async () => {
    await browser.close();
    await server.close();
    await rm(cacheDir, { recursive: true, force: true });
  });
  await server.listen();

  const { page, errors } = await openPage(browser);
  let loads = 0;
  page.on('load', () => loads++);
  await page.goto(`${server.resolvedUrls.local[0]}?count=500&method=flatbush`);
  await page.waitForFunction(() => Number(document.getElementById('frame').textContent) > 0);
  await page.click('#check');
  await page.waitForSelector('#check-result[data-state=good]');
  await page.waitForSelector('#chart svg');
  assert.deepEqual({ errors, loads }, { errors: [], loads: 1 });
});
