// Serves a project's pages on loopback and visits them in Chromium.
import { after } from 'node:test';
import { preview } from 'vite';
import { launch, openPage } from '../launch.js';

let browser;
after(async () => (await browser)?.close());

export const LOOPBACK = { host: '127.0.0.1', port: 0 };

/** A page with no charset declared. The empty icon keeps the browser from asking for one. */
export const html = (body) => `<!doctype html><link rel="icon" href="data:,">${body}`;

/** Serves the folder's files as they are until the test ends, and returns its URL. */
export async function serve(t, folder, headers) {
  const server = await preview({
    configFile: false,
    logLevel: 'error',
    appType: 'mpa',
    root: folder,
    build: { outDir: '.' },
    preview: { ...LOOPBACK, headers },
  });
  t.after(() => server.close());
  return server.resolvedUrls.local[0];
}

/** Waits for the page to set `self.outcome`, and returns that with the URLs it asked for. Any error fails at once. */
export async function visit(url) {
  browser ??= launch();
  const { page, errors } = await openPage(await browser);
  const requests = [];
  page.on('request', (request) => request.url().startsWith('data:') || requests.push(request.url()));
  const crashed = new Promise((_, reject) => page.once('pageerror', reject));
  const finished = page.goto(url).then(() => page.waitForFunction(() => self.outcome, { polling: 20 }));
  try {
    const outcome = await (await Promise.race([finished, crashed])).jsonValue();
    if (errors.length) throw new Error('the page logged errors');
    return { outcome, requests };
  } catch (error) {
    throw new Error([error.message, ...errors].join('\n'), { cause: error });
  } finally {
    await page.close();
  }
}
