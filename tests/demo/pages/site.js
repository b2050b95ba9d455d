// The demo as a visitor gets it: built, then served as static files under a sub-path.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, preview } from 'vite';

export const configFile = fileURLToPath(new URL('../../../config/vite.config.js', import.meta.url));

/**
 * Returns `{ url, close }`. `url` is the site's folder, so the game is at `${url}island.html`.
 * `texts` stands in for files that a page imports as text, by their names.
 */
export async function serveSite(texts = {}) {
  const outDir = await mkdtemp(join(tmpdir(), 'gridhit-site-'));
  const standIn = (id) => texts[basename(id, '?raw')];
  const load = (id) => standIn(id) && `export default ${JSON.stringify(standIn(id))}`;
  const settings = {
    configFile,
    logLevel: 'error',
    build: { outDir },
    plugins: [{ name: 'texts', enforce: 'pre', load }],
  };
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

/** Runs in the page. A card then stays as it is when it has just appeared, until `settleCards`. */
export function holdCards() {
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...parameters) {
    return Object.assign(animate.apply(this, parameters), { playbackRate: 1e-6 });
  };
}

export const settleCards = (page) =>
  page.evaluate(() =>
    Promise.all(
      document
        .querySelector('dialog[open]')
        .getAnimations()
        .map((animation) => new Promise((done) => (animation.addEventListener('finish', done), animation.finish()))),
    ),
  );

/** Presses a key of another layout: its place on the keyboard, and the character that it types. */
export const pressAs = (page, code, key) =>
  page.evaluate(
    (init) => ['keydown', 'keyup'].forEach((type) => document.body.dispatchEvent(new KeyboardEvent(type, init))),
    { code, key, bubbles: true },
  );

/** The text of those of these elements that are too narrow for what they hold. */
export const overflowing = (page, selector) =>
  page.$$eval(selector, (elements) =>
    elements.filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth).map(({ innerText }) => innerText),
  );
