// The examples page of the built site.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, describe, test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { serveSite } from '../demo/pages/site.js';
import { launch, openPage } from '../launch.js';
import { needs } from '../tools.js';
import { plays } from './plays.js';

const sourceOf = (name) => readFileSync(new URL(`../../web/examples/${name}.js`, import.meta.url), 'utf8');
const PHONE = { width: 320, height: 568, hasTouch: true, isMobile: true };

/** Runs in the page and its frames. Each example writes its caption once a frame. */
function watchCaption() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  self.drawn = 0;
  CanvasRenderingContext2D.prototype.fillText = function (...parameters) {
    self.drawn++;
    self.caption = parameters[0];
    fillText.apply(this, parameters);
  };
}

describe('the examples page', needs('chromium'), () => {
  let site, browser;
  before(async () => {
    site = await serveSite();
    browser = await launch();
  });
  after(() => Promise.all([browser?.close(), site?.close()]));

  async function open(t, path, viewport = { width: 1280, height: 720 }) {
    const { page, errors } = await openPage(browser);
    t.after(() => page.close().then(() => assert.deepEqual(errors, [])));
    await page.setViewport(viewport);
    await page.evaluateOnNewDocument(watchCaption);
    await page.goto(site.url + path);
    return page;
  }

  const follow = (page, selector) => Promise.all([page.waitForNavigation(), page.click(selector)]);

  async function runningGame(page) {
    const game = await (await page.$('#game')).contentFrame();
    await game.waitForFunction(() => self.drawn > 1, { polling: 20 });
    return game;
  }

  test('the home page leads to it, and each example runs beside its whole source', async (t) => {
    const page = await open(t, 'index.html?count=100&paused=true');
    await follow(page, '#games [href$="examples.html"]');
    assert.equal((await page.$$('#choices a')).length, Object.keys(plays).length);

    for (const name of Object.keys(plays)) {
      await follow(page, `#choices [href$="=${name}"]`);
      const caption = await (await runningGame(page)).evaluate(() => self.caption);
      assert.equal(await page.$eval('#source', ({ textContent }) => textContent), sourceOf(name));
      assert.ok(sourceOf(name).includes(caption.replace(/\. \w+: \d+.*/, '')), caption);
      assert.equal(await page.$eval('#choices [aria-current]', ({ search }) => search), `?example=${name}`);
    }
    const [game, listing] = await Promise.all(
      ['#game', '#listing'].map(async (id) => (await page.$(id)).boundingBox()),
    );
    assert.ok(game.x + game.width < listing.x && game.y === listing.y && listing.y + listing.height <= 720);
  });

  test('Copy copies the file, or selects it where there is no clipboard', async (t) => {
    const { origin } = new URL(site.url);
    await browser.defaultBrowserContext().overridePermissions(origin, ['clipboard-read', 'clipboard-sanitized-write']);
    const page = await open(t, 'examples.html?example=torch');
    await page.click('#copy');
    await page.waitForSelector('#copied::-p-text(Copied)');
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), sourceOf('torch'));

    await page.evaluate(() => delete Navigator.prototype.clipboard);
    await page.click('#copy');
    await page.waitForSelector('#copied::-p-text(Selected)');
    assert.equal(await page.evaluate(() => String(getSelection()).trim()), sourceOf('torch').trim());
  });

  test('on a phone the whole game is on the first screen, a finger plays it, and Restart restarts it', async (t) => {
    const page = await open(t, 'examples.html?example=breakout', PHONE);
    const game = await runningGame(page);
    const { x, y, width, height } = await (await game.$('canvas')).boundingBox();
    assert.ok(width >= 280 && x + width <= PHONE.width && y + height <= PHONE.height, `${[x, y, width, height]}`);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);

    await page.touchscreen.touchStart(160, y + 300);
    await page.touchscreen.touchMove(170, y + 100);

    // A finger that is lifted in mid-swipe starts a fling, and the next tap would only stop that.
    await setTimeout(300);
    await page.touchscreen.touchEnd();
    await game.waitForFunction(() => !self.caption.endsWith('Bricks: 40'));
    assert.equal(await page.evaluate(() => scrollY), 0);

    await Promise.all([game.waitForNavigation(), page.tap('#restart')]);
    await game.waitForFunction(() => self.caption?.endsWith('Bricks: 40'));
  });

  test('a game that is scrolled out of sight rests, and goes on when it is back', async (t) => {
    const page = await open(t, 'examples.html?example=crowd', PHONE);
    const game = await runningGame(page);
    async function drawnInTenFrames() {
      const before = await game.evaluate(() => self.drawn);
      for (let frame = 0; frame < 10; frame++) await page.evaluate(() => new Promise(requestAnimationFrame));
      return (await game.evaluate(() => self.drawn)) - before;
    }

    await page.evaluate(() => scrollTo(0, 900));
    await drawnInTenFrames();
    assert.equal(await drawnInTenFrames(), 0);
    await page.evaluate(() => scrollTo(0, 0));
    assert.ok((await drawnInTenFrames()) > 0);
  });
});
