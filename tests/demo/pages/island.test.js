import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { Camera } from '../../../web/demo/island/view/camera.js';
import recording from '../island-game.json' with { type: 'json' };
import { tuning } from '../island-player.js';
import { needs } from '../../tools.js';
import { launch, openPage } from '../../launch.js';
import { holdCards, overflowing, pressAs, serveSite, settleCards } from './site.js';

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

const boxOf = (page, selector) => page.$eval(selector, (element) => element.getBoundingClientRect().toJSON());

/** Where a point of the island is on the page. */
async function onPage(page, point) {
  const board = await boxOf(page, '#board');
  const { x, y } = new Camera(board, await boxOf(page, '#field'), tuning).toScreen(point);
  return [board.x + x, board.y + y];
}

/** The cards and buttons that cover any of this box, and the screen if the box leaves it. */
function coversOf(page, box) {
  return page.$$eval(
    '#stage > .card, .buttons, #banner, header',
    (elements, { left, top, right, bottom }) => {
      const covers = elements.filter((element) => {
        const other = element.getBoundingClientRect();
        return other.left < right && left < other.right && other.top < bottom && top < other.bottom;
      });
      const isOnScreen = left >= 0 && right <= innerWidth && bottom <= innerHeight;
      return [...covers.map(({ id, className }) => id || className), ...(isOnScreen ? [] : ['the screen'])];
    },
    box,
  );
}

/** Waits for a wave's arrow, and returns the box of its red pixels on the page. */
async function arrowBox(page) {
  const found = await page.waitForFunction(() => {
    const board = document.getElementById('board');
    const { data, width } = board.getContext('2d').getImageData(0, 0, board.width, board.height);
    const { x, y } = board.getBoundingClientRect();
    const [xs, ys] = [[], []];
    for (let at = 0; at < data.length; at += 4) {
      if (data[at] !== 0xf0 || data[at + 1] !== 0x40 || data[at + 2] !== 0x3c) continue;
      xs.push(x + ((at / 4) % width) / devicePixelRatio);
      ys.push(y + at / 4 / width / devicePixelRatio);
    }
    return xs.length && { left: Math.min(...xs), top: ys[0], right: Math.max(...xs), bottom: ys.at(-1) };
  });
  return found.jsonValue();
}

/** Runs in the page. The game's clock then moves only by `runFor`, so nothing depends on this machine's speed. */
function holdClock() {
  let now = 0;
  const realFrame = requestAnimationFrame;
  globalThis.requestAnimationFrame = (callback) => realFrame(() => callback(now));
  globalThis.runFor = async (seconds) => {
    for (const end = now + 1000 * seconds; now < end;) {
      now += 200;
      await new Promise(realFrame);
    }
  };
}

const runFor = (page, seconds) => page.evaluate((seconds) => globalThis.runFor(seconds), seconds);

async function mergePalms(page) {
  await dragByMouse(page, PALM, OTHER_PALM);
  await runFor(page, 0.2);
  await waitForText(page, '#score', /^25$/);
}

async function dragByMouse(page, from, to) {
  await page.mouse.move(...(await onPage(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await onPage(page, to)), { steps: 3 });
  await page.mouse.up();
}

/** Loads a module of tests/demo into the page, as the global `island`. */
async function addModule(page, name) {
  const entry = fileURLToPath(new URL(`../${name}`, import.meta.url));
  const { outputFiles } = await build({ entryPoints: [entry], bundle: true, globalName: 'island', write: false });
  await page.addScriptTag({ content: outputFiles[0].text });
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
  function play(name, { query = '?seed=1', viewport = DESKTOP, prepare = [] }, act) {
    test(name, async (context) => {
      const { page, errors } = await openPage(browser);
      context.after(async () => {
        await page.evaluate(() => localStorage.clear());
        await page.close();
      });
      page.on('request', (request) => {
        if (!request.url().startsWith(site.url) && !request.url().startsWith('data:')) errors.push(request.url());
      });
      page.on('response', (response) => response.status() >= 400 && errors.push(response.url()));
      for (const script of prepare) await page.evaluateOnNewDocument(script);
      await page.setViewport(viewport);
      await page.goto(`${site.url}island.html${query}`);
      await waitForText(page, '#hint', /^Keep the crabs off the lighthouse\. Drag a piece onto its twin/);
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
    // Past the three links to the board, which chooses the first palm. Its twin is twelve presses to the right.
    await pressKeys(page, 'Tab', 'Tab', 'Tab', 'Tab', 'Space', 'ArrowUp', 'Escape');
    await pressKeys(page, 'Space', ...Array(12).fill('ArrowRight'), 'Space');
    await waitForText(page, '#hint', /Level 2 palm!/);
    await pressKeys(page, 'ArrowUp');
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
    assert.equal(await textOf(page, '#verdict'), 'Your best score yet!');
    assert.equal(await textOf(page, '#best'), await textOf(page, '#final-score'));
    assert.equal(await page.$eval('#health', (bar) => bar.value), 0);

    await press(page, 'Play again');
    await page.waitForSelector('#lost', { hidden: true });
    assert.equal(await page.$eval('#health', (bar) => bar.position), 1);
    assert.equal(await textOf(page, '#score'), '0');
    assert.equal(await page.$eval('#fast', (button) => button.ariaPressed), 'false');
  });

  const held = { prepare: [holdClock] };
  play('with no score, the horde is one press away, and so is the first wave', held, async (page) => {
    await press(page, 'Fast');
    await page.waitForSelector('#fast[aria-pressed=true]');
    await press(page, 'Skip to the horde');
    await page.waitForSelector('#fast[aria-pressed=false]');
    await runFor(page, 0.2);
    await waitForText(page, '#banner', /\d,\d{3} crabs/);
    await press(page, 'Restart');
    await waitForText(page, '#wave', /^1$/);
  });

  play('a game with a score is given up only after asking, and its record is kept', held, async (page) => {
    await mergePalms(page);
    await press(page, 'Skip to the horde');
    await page.waitForSelector('#confirm[open]');
    const supply = () => page.$eval('#supply', (bar) => bar.value);
    const whenAsked = await supply();
    await runFor(page, 0.6);
    assert.equal(await supply(), whenAsked);
    await press(page, 'Keep playing');
    await waitForText(page, '#hint', /Level 2 palm/);

    await pressKeys(page, 'r');
    await page.waitForSelector('#confirm[open]');
    await waitForText(page, '#hint', /^$/);
    await pressKeys(page, 'Escape');
    await waitForText(page, '#hint', /Level 2 palm/);
    assert.deepEqual([await textOf(page, '#score'), await textOf(page, '#wave')], ['25', '1']);

    await page.click('#restart');
    await page.locator('#give-up').click();
    await waitForText(page, '#score', /^0$/);
    assert.equal(await textOf(page, '#best'), '25');
    await page.reload();
    await waitForText(page, '#best', /^25$/);
  });

  // The key and the form that version 0.1.0 wrote.
  const withRecord = { ...hopeless, prepare: [() => localStorage.setItem('merge-island-best', '4019000')] };
  play('a stored record is shown, and a lower score is not called the best', withRecord, async (page) => {
    assert.equal(await textOf(page, '#best'), '4,019,000');
    await press(page, 'Fast');
    await page.waitForSelector('#lost', { visible: true, timeout: 120_000 });
    assert.equal(await textOf(page, '#verdict'), 'Your best: 4,019,000');
  });

  play(
    'no card or button covers a piece on the beach or the arrow of a wave',
    { ...held, query: '?seed=3' },
    async (page) => {
      const { buildRadius } = tuning.island;
      const far = buildRadius + tuning.pieces.size / 2;
      for (const [width, height] of [
        [568, 320],
        [375, 553],
        [320, 480],
        [700, 700],
        [844, 390],
        [1000, 560],
      ]) {
        await page.setViewport({ width, height });
        await waitFrames(page, 2);
        const [left, top] = await onPage(page, { x: -far, y: -far });
        const [right, bottom] = await onPage(page, { x: far, y: far });
        assert.deepEqual(await coversOf(page, { left, top, right, bottom }), [], `the island at ${width}×${height}`);
        assert.deepEqual(await coversOf(page, await arrowBox(page)), [], `the arrow at ${width}×${height}`);
      }
    },
  );

  play('long scores fit their card on the smallest screens', held, async (page) => {
    // Both stand at 0, so this makes five digits.
    await page.addStyleTag({ content: '#score::before, #best::before { content: "88,88" }' });
    for (const [width, height] of [
      [568, 320],
      [320, 568],
    ]) {
      await page.setViewport({ width, height });
      assert.deepEqual(await overflowing(page, '.scores dl, .scores dd'), [], `${width}×${height}`);
    }
  });

  const sideways = { ...held, viewport: { ...PHONE, width: 568, height: 320 } };
  play('on a phone on its side, a piece comes back from the east beach', sideways, async (page) => {
    const east = { x: 295, y: -20 };
    for (const [from, to] of [
      [PALM, east],
      [east, OTHER_PALM],
    ]) {
      const finger = await page.touchscreen.touchStart(...(await onPage(page, from)));
      await finger.move(...(await onPage(page, to)));
      await finger.end();
    }
    await runFor(page, 0.2);
    await waitForText(page, '#hint', /Level 2 palm!/);
  });

  const asked = { ...sideways, prepare: [holdClock, holdCards] };
  play('a second tap cannot answer the question that the first one raised', asked, async (page) => {
    await mergePalms(page);
    await page.tap('#horde');
    await page.tap('#give-up');
    await page.tap('#confirm .primary');
    assert.ok(await page.$('#confirm[open]'));
    await settleCards(page);
    await page.tap('#give-up');
    await waitForText(page, '#wave', /^11$/);
  });

  play('Keep playing ends a pause, and the letter keys work in any layout', held, async (page) => {
    await mergePalms(page);
    await pressAs(page, 'KeyP', 'з');
    await page.waitForSelector('#paused', { visible: true });
    await pressAs(page, 'KeyS', 'r');
    await press(page, 'Keep playing');
    await page.waitForSelector('#paused', { hidden: true });
    await page.waitForSelector('#board:focus');
  });

  play('a hint offers Space only while Space goes to the island', held, async (page) => {
    await pressKeys(page, 'ArrowRight', 'Tab', 'Tab', 'Tab');
    await waitForText(page, '#hint', /^An arrow key goes back/);
    await pressKeys(page, 'Space');
    await page.waitForSelector('#sound[aria-pressed=true]');
    await pressKeys(page, 'ArrowRight', 'Space');
    await waitForText(page, '#hint', /Space drops it/);
    await page.click('#sound');
    await pressKeys(page, 'Space');
    await waitFrames(page, 2);
    assert.doesNotMatch(await textOf(page, '#hint'), /drops it|goes back/);
    assert.ok(await page.$('#sound[aria-pressed=false]'));
  });

  play('arrows cannot carry a piece out of view', sideways, async (page) => {
    // From far out at sea, these few presses would not bring it back to the beach.
    await pressKeys(page, 'Space', 'Space', ...Array(25).fill('ArrowLeft'), 'ArrowRight', 'ArrowRight', 'Space');
    await runFor(page, 0.2);
    await waitFrames(page, 2);
    assert.doesNotMatch(await textOf(page, '#hint'), /sea/);
  });

  play('an arrow chooses the piece in its direction, and hints stay true', held, async (page) => {
    // The cannons stand above the palms, and each a little further right than the palm below it.
    for (const [key, hint] of [
      ['ArrowRight', /Level 1 palm\. Space lifts it/],
      ['ArrowRight', /Level 1 palm\. Space lifts it/],
      ['ArrowRight', /^No piece to the right/],
      ['ArrowUp', /Level 1 cannon\. Space lifts it/],
      ['Space', /^Arrows carry it/],
      ['m', /^Over its twin/],
      ['Escape', /Level 1 cannon\. Space lifts it/],
      ['ArrowLeft', /Level 1 cannon\. Space lifts it/],
      ['ArrowDown', /Level 1 palm\. Space lifts it/],
      ['ArrowLeft', /^No piece to the left/],
    ]) {
      await pressKeys(page, key);
      await waitFrames(page, 2);
      assert.match(await textOf(page, '#hint'), hint);
    }
    assert.match(await textOf(page, '#keys'), /R restart/);
  });

  play('in the horde, every shot hits what it touches', held, async (page) => {
    await addModule(page, 'island-shots.js');
    const { beams, flights, ...missed } = await page.evaluate(() =>
      globalThis.island.watchShots({ seed: 1, wave: 11 }, 600),
    );
    assert.ok(beams > 20 && flights > 200, `${beams} beams and ${flights} flights`);
    assert.deepEqual(missed, { unharmedCrabs: 0, crossedRocks: 0 });
  });

  play('bad URL settings give way to defaults, with a note', { query: '?seed=<b>x</b>&wave=0' }, async (page) => {
    await page.waitForSelector('#notice', { visible: true });
    assert.match(await textOf(page, '#notice'), /seed must be .*“<b>x<\/b>”.*\nwave must be .*Using 1/);
    assert.equal(await textOf(page, '#wave'), '1');
    assert.equal(await page.$eval('nav a', (link) => link.href), `${site.url}index.html`);
  });
});

test('the recorded game ends the same in Firefox, to the last bit', needs('firefox'), async (context) => {
  const browser = await launch('firefox');
  context.after(() => browser.close());
  const { page, errors } = await openPage(browser);
  await addModule(page, 'island-player.js');
  assert.deepEqual(await page.evaluate((game) => globalThis.island.replay(game), recording), recording.result);
  assert.deepEqual(errors, []);
});
