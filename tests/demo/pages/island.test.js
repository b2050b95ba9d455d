import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { Camera } from '../../../web/demo/island/view/camera.js';
import recording from '../island-game.json' with { type: 'json' };
import { tuning } from '../island-player.js';
import { needs } from '../../tools.js';
import { launch, openPage } from '../../launch.js';
import { serveSite } from './site.js';

const DESKTOP = { width: 1000, height: 640 };
const PHONE = { width: 360, height: 640, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
const [PALM, OTHER_PALM, CANNON, OTHER_CANNON] = tuning.pieces.start;
/** Beyond where supplies land, so it is always free. */
const BEACH = { x: 285, y: 60 };

const textOf = (page, selector) => page.$eval(selector, (element) => element.textContent);
const press = (page, name) => page.locator(`::-p-aria([name="${name}"][role="button"])`).click();

function waitForText(page, selector, pattern) {
  const matches = (selector, source) => new RegExp(source).test(document.querySelector(selector).textContent);
  return page.waitForFunction(matches, { polling: 'mutation' }, selector, pattern.source);
}

function waitFrames(page, count) {
  return page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);
}

/** Where a point of the island is on the page. */
async function onPage(page, point) {
  const board = await (await page.$('#board')).boundingBox();
  const { x, y } = new Camera(board.width, board.height).toScreen(point);
  return [board.x + x, board.y + y];
}

async function dragByMouse(page, from, to) {
  await page.mouse.move(...(await onPage(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await onPage(page, to)), { steps: 3 });
  await page.mouse.up();
}

async function pressKeys(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

describe('Merge Island', needs('chromium'), () => {
  let site;
  let browser;
  before(async () => {
    site = await serveSite();
    browser = await launch();
  });
  after(() => Promise.all([browser?.close(), site?.close()]));

  /** A test on a fresh page. It fails on any console error, and on any request that fails or leaves the site. */
  function play(name, { query = '?seed=1', viewport = DESKTOP }, act) {
    test(name, async (context) => {
      const { page, errors } = await openPage(browser);
      context.after(() => page.close());
      page.on('request', (request) => {
        if (!request.url().startsWith(site.url) && !request.url().startsWith('data:')) errors.push(request.url());
      });
      page.on('response', (response) => response.status() >= 400 && errors.push(response.url()));
      await page.setViewport(viewport);
      await page.goto(`${site.url}island.html${query}`);
      await waitForText(page, '#hint', /Drag a piece onto its twin/);
      await act(page);
      assert.deepEqual(errors, []);
    });
  }

  play('a mouse moves pieces and merges twins, and bad drops go back', {}, async (page) => {
    assert.equal(await page.$eval('#notice', (notice) => notice.hidden), true);
    await press(page, 'Sound');
    await dragByMouse(page, PALM, CANNON);
    await waitForText(page, '#hint', /Only twins merge/);
    await dragByMouse(page, PALM, { x: 0, y: 380 });
    await waitForText(page, '#hint', /Too near the sea/);
    await dragByMouse(page, PALM, BEACH);
    await dragByMouse(page, OTHER_PALM, BEACH);
    await waitForText(page, '#hint', /Level 2 palm!/);
    assert.ok(Number(await textOf(page, '#score')) >= tuning.pieces.mergeScore);
  });

  play('a finger merges twins on a phone, while a second finger is ignored', { viewport: PHONE }, async (page) => {
    const finger = await page.touchscreen.touchStart(...(await onPage(page, CANNON)));
    const second = await page.touchscreen.touchStart(...(await onPage(page, PALM)));
    await second.end();
    await finger.move(...(await onPage(page, { x: 0, y: -120 })));
    await finger.move(...(await onPage(page, OTHER_CANNON)));
    await finger.end();
    await waitForText(page, '#hint', /Level 2 cannon!/);

    assert.equal(await page.$eval('#board', (board) => board.width), PHONE.width * PHONE.deviceScaleFactor);
    const outside = await page.$$eval('a, .buttons button, .scores, #hint', (elements) =>
      elements
        .filter((element) => {
          const { left, right, bottom } = element.getBoundingClientRect();
          return left < 0 || right > innerWidth || bottom > innerHeight;
        })
        .map((element) => element.textContent),
    );
    assert.deepEqual(outside, []);
  });

  play('the keyboard alone carries, merges and pauses', {}, async (page) => {
    // Past the two links to the board, which chooses the first palm. Its twin is twelve presses to the right.
    await pressKeys(page, 'Tab', 'Tab', 'Tab', 'Space', 'ArrowUp', 'Escape');
    await pressKeys(page, 'Space', ...Array(12).fill('ArrowRight'), 'Space');
    await waitForText(page, '#hint', /Level 2 palm!/);
    await pressKeys(page, 'ArrowLeft');
    await waitForText(page, '#hint', /Space lifts it/);
    await pressKeys(page, 'm', 'Enter', 'm', 'Enter');
    await waitForText(page, '#hint', /^Level \d \w+!$/);

    await pressKeys(page, 'p');
    await page.waitForSelector('#resume:focus');
    await pressKeys(page, 'Enter');
    await page.waitForSelector('#board:focus');
  });

  play('the game pauses when its tab is hidden', {}, async (page) => {
    const other = await browser.newPage();
    await page.waitForFunction(() => document.hidden, { polling: 50 });
    await other.close();
    await page.bringToFront();
    await page.waitForSelector('#paused', { visible: true });
    const progress = () => page.$eval('#supply', (bar) => bar.value);
    const atPause = await progress();
    await waitFrames(page, 10);
    assert.equal(await progress(), atPause);
    await page.click('#resume');
    await page.waitForFunction((value) => document.querySelector('#supply').value !== value, {}, atPause);
  });

  const hopeless = { query: '?seed=1&wave=40', viewport: { width: 420, height: 560 } };
  play('thousands of crabs win a hopeless game, and it starts again', hopeless, async (page) => {
    await press(page, 'Fast');
    await page.waitForSelector('#lost', { visible: true, timeout: 120_000 });
    assert.match(await textOf(page, '#crabs'), /\d,\d{3}/);
    assert.equal(await textOf(page, '#best'), 'Your best score yet!');
    assert.equal(await page.$eval('#health', (bar) => bar.value), 0);

    await press(page, 'Play again');
    await page.waitForSelector('#lost', { hidden: true });
    assert.equal(await page.$eval('#health', (bar) => bar.position), 1);
    assert.equal(await textOf(page, '#score'), '0');
  });

  play('the horde is one press away, and Restart returns to the first wave', {}, async (page) => {
    await press(page, 'Skip to the horde');
    await waitForText(page, '#banner', /\d,\d{3} crabs/);
    await press(page, 'Restart');
    await waitForText(page, '#wave', /^1$/);
  });

  play('bad URL settings give way to defaults, with a note', { query: '?seed=<b>x</b>&wave=0' }, async (page) => {
    await page.waitForSelector('#notice', { visible: true });
    assert.match(await textOf(page, '#notice'), /seed must be .*“<b>x<\/b>”.*\nwave must be .*Using 1/);
    assert.equal(await textOf(page, '#wave'), '1');
    assert.equal(await page.$eval('nav a', (link) => link.href), `${site.url}index.html`);
  });
});

test('the recorded game ends the same in Firefox, to the last bit', needs('firefox'), async (context) => {
  const entry = fileURLToPath(new URL('../island-player.js', import.meta.url));
  const { outputFiles } = await build({ entryPoints: [entry], bundle: true, globalName: 'island', write: false });
  const browser = await launch('firefox');
  context.after(() => browser.close());
  const { page, errors } = await openPage(browser);
  await page.addScriptTag({ content: outputFiles[0].text });
  assert.deepEqual(await page.evaluate((game) => globalThis.island.replay(game), recording), recording.result);
  assert.deepEqual(errors, []);
});
