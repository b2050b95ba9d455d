// The demo as a visitor gets it: built, then served as static files under a sub-path.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, preview } from 'vite';

export const configFile = fileURLToPath(new URL('../../../config/vite.config.js', import.meta.url));

/** Returns `{ url, close }`. `url` is the site's folder, so the game is at `${url}island.html`. */
export async function serveSite() {
  const outDir = await mkdtemp(join(tmpdir(), 'gridhit-site-'));
  const settings = { configFile, logLevel: 'error', build: { outDir } };
  await build(settings);
  const server = await preview({ ...settings, base: '/some/sub-path/', preview: { host: '127.0.0.1', port: 0 } });
  return {
    url: server.resolvedUrls.local[0],
    async close() {
      await server.close();
      await rm(outDir, { recursive: true });
    },
  };
}

/** The text of those of these elements that are too narrow for what they hold. */
export const overflowing = (page, selector) =>
  page.$$eval(selector, (elements) =>
    elements.filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth).map(({ innerText }) => innerText),
  );
