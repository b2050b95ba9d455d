// What every page of the site does alike. A new page is tested as soon as its HTML file exists.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { after, before, describe, test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { parseHTML } from 'linkedom';
import { needs } from '../../tools.js';
import { launch, openPage } from '../../launch.js';
import { serveSite } from './site.js';

const PAGES = readdirSync(new URL('../../../web/demo', import.meta.url)).filter((name) => name.endsWith('.html'));
/** A setting that each page refuses. */
const BAD_SETTINGS = {
  'index.html': 'count=100&paused=1&seed=crab',
  'examples.html': 'example=crab',
  'island.html': 'seed=crab',
  'platformer.html': 'lantern=99',
};

describe('every page', needs('chromium'), () => {
  let site, browser;
  before(async () => {
    site = await serveSite();
    browser = await launch();
  });
  after(() => Promise.all([browser?.close(), site?.close()]));

  test('the home page leads to the package and the whole manual, and no link of the site is broken', async () => {
    const pages = new Map();
    const links = new Set([`${site.url}index.html`]);
    for (const link of links) {
      const [url, id] = link.split('#');
      if (!pages.has(url)) {
        const response = await fetch(url);
        assert.ok(response.ok, link);
        const bytes = Buffer.from(await response.arrayBuffer());
        pages.set(url, url.endsWith('.html') ? parseHTML(String(bytes)).document : bytes);
        for (const element of pages.get(url).querySelectorAll?.('[href], [src]') ?? []) {
          const { href } = new URL(element.getAttribute('href') ?? element.getAttribute('src'), url);
          if (new URL(href).origin === new URL(url).origin) links.add(href);
        }
      }
      if (id) assert.ok(pages.get(url).getElementById(decodeURIComponent(id)), link);
    }

    assert.ok(gunzipSync(pages.get(`${site.url}gridhit.tgz`)).includes('package/web/dist/index.js'));
    for (const name of readdirSync(new URL('../../../docs', import.meta.url)).filter((name) => name.endsWith('.md')))
      assert.ok(pages.has(`${site.url}manual/${name.replace(/md$/, 'html')}`), `nothing links to ${name}`);
  });

  for (const name of PAGES) {
    test(`${name} notes only its own bad setting, and the note closes`, async (t) => {
      assert.ok(BAD_SETTINGS[name], `add ${name} to BAD_SETTINGS`);
      const { page, errors } = await openPage(browser);
      t.after(() => page.close());
      await page.setViewport({ width: 320, height: 568 });
      await page.goto(`${site.url}${name}?utm_source=news&${BAD_SETTINGS[name]}&fbclid=1`);

      const notice = await page.waitForSelector('#notice', { visible: true });
      assert.match(await notice.evaluate(({ textContent }) => textContent), /^\w+ must be [^\n]+$/);
      await page.locator('::-p-aria(Close this note)').click();
      await page.waitForSelector('#notice', { hidden: true });
      assert.match(page.url(), /utm_source=news/);
      assert.deepEqual(errors, []);
    });

    test(`${name} links to every page, within the narrowest screens`, async (t) => {
      const { page } = await openPage(browser);
      t.after(() => page.close());
      await page.setJavaScriptEnabled(false);
      await page.goto(site.url + name);
      for (const width of [320, 375, 390, 460, 561]) {
        await page.setViewport({ width, height: 568 });
        const inSight = await page.$$eval('header nav a', (links) =>
          links.filter((link) => link.getBoundingClientRect().right <= innerWidth).map(({ href }) => href),
        );
        assert.deepEqual(inSight.sort(), PAGES.map((name) => site.url + name).sort(), `at ${width} px`);
      }
    });
  }
});
