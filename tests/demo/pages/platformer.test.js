// The platformer's page, on a clock that the test winds, so that a slow machine plays the same game.
import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { PNG } from 'pngjs';
import { DOWN, JUMP, LEFT, RIGHT, THROW, UP } from '../../../web/demo/platformer/rules/buttons.js';
import { launch, openPage } from '../../launch.js';
import { needs } from '../../tools.js';
import { editedMap, GIDS } from '../platformer-edits.js';
import run from '../platformer-run.json' with { type: 'json' };
import { holdCards, pressAs, serveSite, settleCards } from './site.js';

/* global wind */

const DESKTOP = { width: 800, height: 500 };
const phone = (width, height) => ({ width, height, isMobile: true, hasTouch: true });
const CODES = { ArrowLeft: LEFT, ArrowRight: RIGHT, ArrowUp: UP, ArrowDown: DOWN, Space: JUMP, KeyX: THROW };
const [FLAME, SOLID_LINE, BRICK, GOLD] = [
  [0xff, 0xb2, 0x3e],
  [0x4d, 0xff, 0x9a],
  [0xd9, 0x69, 0x4a],
  [0xff, 0xcf, 0x4a],
];

/** Runs in the page, before its scripts. `wind(steps)` draws frames until that many steps have passed. */
function stopTheClock() {
  const callbacks = [];
  let now = 0;
  performance.now = () => now;
  self.requestAnimationFrame = (callback) => callbacks.push(callback);
  self.wind = (steps, stepsAFrame = 6) => {
    do {
      const part = Math.min(steps, stepsAFrame);
      steps -= part;
      now += (part * 1000) / 60;
      for (const callback of callbacks.splice(0)) callback(now);
    } while (steps > 0);
  };
}

/** Runs in the page. */
function pressKeys(presses, codes) {
  for (let at = 0; at < presses.length; at += 2) {
    for (const [code, button] of Object.entries(codes)) {
      dispatchEvent(new KeyboardEvent(presses[at] & button ? 'keydown' : 'keyup', { code }));
    }
    wind(presses[at + 1], 7);
  }
}

const pass = (page, steps) => page.evaluate((steps) => wind(steps), steps);
const textOf = (page, id) => page.$eval(`#${id}`, ({ textContent }) => textContent);
const tallyOf = async (page) => `${parseInt(await textOf(page, 'coins'))} at ${await textOf(page, 'time')}`;
const openDialog = (page) => page.evaluate(() => document.querySelector('dialog[open]')?.id);
const boxOf = (page, selector) => page.$eval(selector, (element) => element.getBoundingClientRect().toJSON());

async function middleOf(page, selector) {
  const { x, y, width, height } = await boxOf(page, selector);
  return [x + width / 2, y + height / 2];
}

const click = async (page, selector) => page.mouse.click(...(await middleOf(page, selector)));

const untilRestarted = (page) =>
  page.waitForFunction(
    () =>
      wind(1) ?? (!document.querySelector('dialog[open]') && document.getElementById('time').textContent === '0:00'),
    { polling: 50 },
  );

async function holdKey(page, key, steps) {
  await page.keyboard.down(key);
  await pass(page, steps);
  await page.keyboard.up(key);
}

/** How many pixels of the view have this colour, and where their middle is. */
async function find(page, colour) {
  const { x, y, width, height } = await boxOf(page, '#view');
  const image = PNG.sync.read(
    Buffer.from(await page.screenshot({ clip: { x, y, width, height }, captureBeyondViewport: false })),
  );
  const found = { count: 0, x: 0, y: 0 };
  for (let at = 0; at < image.data.length / 4; at++) {
    if (colour.some((value, channel) => Math.abs(image.data[4 * at + channel] - value) > 3)) continue;
    found.count++;
    found.x += x + (at % image.width);
    found.y += y + at / image.width;
  }
  return { count: found.count, x: found.x / found.count, y: found.y / found.count };
}

let site;
before(async () => (site = await serveSite()));
after(() => site?.close());

async function open(t, browser, viewport, query = '', { url } = site) {
  const { page, errors } = await openPage(browser);
  t.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });
  await page.setViewport(viewport);
  await page.evaluateOnNewDocument(stopTheClock);
  await page.evaluateOnNewDocument(holdCards);
  await page.goto(`${url}platformer.html?${query}`);
  await page.waitForFunction(() => wind(0) ?? document.getElementById('coins').textContent, { polling: 50 });

  // Half a step in hand keeps rounding from ever dropping one.
  await pass(page, 0.5);
  return page;
}

for (const name of ['chromium', 'firefox']) {
  describe(`the platformer in ${name}`, needs(name), () => {
    let browser;
    before(async () => (browser = await launch(name)));
    after(() => browser?.close());

    test('is won by the recorded keys, and can be played again', async (t) => {
      const page = await open(t, browser, { width: 240, height: 300 });
      await page.evaluate(pressKeys, [...run.presses, 0, 140], CODES);

      const { wonAt, coins } = run.result;
      const time = new Date((wonAt * 1000) / 60).toISOString().slice(15, 19);
      assert.equal(await openDialog(page), 'won');
      assert.equal(await textOf(page, 'summary'), `You took ${time}, found all ${coins} coins, and never went out.`);
      await settleCards(page);
      await page.keyboard.press('Enter');
      await untilRestarted(page);
    });
  });
}

describe('the platformer', needs('chromium'), () => {
  let browser;
  before(async () => (browser = await launch()));
  after(() => browser?.close());

  test('states its goal, draws the hero, and takes a tap that falls between two steps', async (t) => {
    const page = await open(t, browser, DESKTOP);
    await pass(page, 2);
    assert.match(await textOf(page, 'sign'), /beacon.*←/);
    const standing = await find(page, FLAME);
    assert.ok(standing.count > 50);

    await page.keyboard.press('Space');
    await pass(page, 8);
    assert.ok((await find(page, FLAME)).y < standing.y - 30);
  });

  test('plays the same game at any frame rate', async (t) => {
    for (const stepsAFrame of [0.25, 1, 5]) {
      const page = await open(t, browser, { width: 240, height: 300 });
      await page.keyboard.down('KeyD');
      await page.evaluate((stepsAFrame) => wind(65, stepsAFrame), stepsAFrame);
      assert.equal(await tallyOf(page), '2 at 0:01');
    }
  });

  test('H and the URL show the shapes, and Space still jumps after a click on the button', async (t) => {
    const page = await open(t, browser, DESKTOP, 'shapes=true&lantern=1');
    await pass(page, 2);
    assert.match(await textOf(page, 'sign'), /lantern/);
    assert.ok((await find(page, SOLID_LINE)).count > 1000);

    await page.keyboard.press('h');
    await pass(page, 1);
    assert.equal((await find(page, SOLID_LINE)).count, 0);

    await click(page, '#shapes');
    await holdKey(page, 'Space', 61);
    assert.equal(await page.$eval('#shapes', ({ ariaPressed }) => ariaPressed), 'true');
    assert.equal(await tallyOf(page), '0 at 0:01');
  });

  test('pauses, lets go of the keys when it loses the focus, and asks before a restart loses coins', async (t) => {
    const page = await open(t, browser, DESKTOP);
    await page.keyboard.press('m');
    await page.keyboard.press('r');
    assert.equal(await openDialog(page), undefined);
    await pass(page, 0.5);

    await page.keyboard.down('ArrowRight');
    await pass(page, 40);
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    await pass(page, 60);
    assert.equal(await tallyOf(page), '1 at 0:01');

    for (const [key, dialog, leave] of [
      ['p', 'paused', 'p'],
      ['r', 'asking', 'Enter'],
    ]) {
      await page.keyboard.press(key);
      await pass(page, 60);
      assert.deepEqual([await openDialog(page), await tallyOf(page)], [dialog, '1 at 0:01']);
      await settleCards(page);
      await page.keyboard.press(leave);
      assert.equal(await openDialog(page), undefined);
    }

    await click(page, '#restart');
    await settleCards(page);
    await click(page, '#start-again');
    await pass(page, 2);
    assert.equal(await tallyOf(page), '0 at 0:00');
    assert.ok((await find(page, FLAME)).count > 50);
  });

  test('takes the letters that it names in Russian, Dvorak and Colemak', async (t) => {
    const page = await open(t, browser, { width: 240, height: 300 });
    const showsShapes = () => page.$eval('#shapes', ({ ariaPressed }) => ariaPressed === 'true');
    for (const [h, p, r] of [
      [
        ['KeyH', 'р'],
        ['KeyP', 'з'],
        ['KeyR', 'к'],
      ],
      [
        ['KeyJ', 'h'],
        ['KeyR', 'p'],
        ['KeyO', 'r'],
      ],
      [
        ['KeyH', 'h'],
        ['KeyR', 'p'],
        ['KeyS', 'r'],
      ],
    ]) {
      const before = await showsShapes();
      await pressAs(page, ...h);
      assert.equal(await showsShapes(), !before);
      await pressAs(page, ...p);
      assert.equal(await openDialog(page), 'paused');
      await pressAs(page, ...p);
      await holdKey(page, 'ArrowUp', 62);
      assert.equal(await tallyOf(page), '0 at 0:01');
      await pressAs(page, ...r);
      await untilRestarted(page);
    }
  });

  test('takes two thumbs at once, and one that slides between pads', async (t) => {
    const page = await open(t, browser, phone(390, 720));
    const padAt = (button) => middleOf(page, `[data-button=${button}]`);
    const held = () => page.$$eval('.held', (pads) => pads.map(({ dataset }) => dataset.button));
    await pass(page, 2);
    assert.doesNotMatch(await textOf(page, 'sign'), /←/);
    const standing = await find(page, FLAME);

    const left = await page.touchscreen.touchStart(...(await padAt('LEFT')));
    const right = await page.touchscreen.touchStart(...(await padAt('JUMP')));
    assert.deepEqual(await held(), ['LEFT', 'JUMP']);
    await pass(page, 12);
    assert.ok((await find(page, FLAME)).y < standing.y - 30);

    await right.end();
    await left.move(...(await padAt('RIGHT')));
    await page.waitForFunction(() => document.querySelector('[data-button=RIGHT].held'), { polling: 20 });
    assert.deepEqual(await held(), ['RIGHT']);
    await pass(page, 95);
    for (const [button, dialog] of [
      ['#pause', 'paused'],
      ['#paused button', undefined],
    ]) {
      await page.touchscreen.tap(...(await middleOf(page, button)));
      assert.equal(await openDialog(page), dialog);
    }
    await left.end();
    assert.deepEqual([await held(), await tallyOf(page)], [[], '2 at 0:01']);
  });

  describe('with an edited map', () => {
    let edited;
    before(async () => {
      const text = editedMap(({ map, layers, first, paint }) => {
        const wall = { ...layers.Trim, id: 9, name: 'Wall', visible: false, data: layers.Trim.data.map(() => 0) };
        map.layers.push({ type: 'group', name: 'New', x: 0, y: 0, opacity: 1, visible: true, layers: [wall] });
        layers.Ground.name = 'Terrain';
        map.tilesets[0].name = 'art';
        paint(wall, 9, 37, GIDS.brick);
        paint(layers.Trim, 5, 35, GIDS.brick);
        paint(layers.Ground, 8, 37, GIDS.coin);
        for (const { data } of [layers.Coins, layers.Backdrop]) data.fill(0);
        // A few steps to the left, with its own gold out of sight underground.
        Object.assign(first('beacon'), { x: 32, y: 2176, height: 600 });
        first('lift').rotation = 20;
      });
      edited = await serveSite({ 'level.tmj': text });
    });
    after(() => edited?.close());

    test('draws what can be touched on any layer, until it is gone, and names what it leaves out', async (t) => {
      const page = await open(t, browser, { width: 500, height: 560 }, '', edited);
      assert.match(await textOf(page, 'notice'), /^level\.tmj: layer "Things", object 13: .*upright rectangle/);
      await page.addStyleTag({ content: '#hud { display: none }' });
      // By then the coin has turned to face us.
      await pass(page, 42);
      const both = (await find(page, BRICK)).count;
      const gold = (await find(page, GOLD)).count;
      assert.ok(both > 100 && gold > 10, `${both} pixels of brick and ${gold} of gold`);

      await holdKey(page, 'Space', 100);
      const one = (await find(page, BRICK)).count;
      assert.ok(Math.abs(one / both - 0.5) < 0.2, `${one} of ${both} pixels`);
      await holdKey(page, 'ArrowRight', 50);
      await holdKey(page, 'KeyX', 1);
      await pass(page, 100);
      assert.equal(await textOf(page, 'coins'), '1/1');
      for (const colour of [BRICK, GOLD]) assert.ok((await find(page, colour)).count < 10, String(colour));
    });

    test('keeps the result from a held jump and from the pads, and Esc leads on', async (t) => {
      const page = await open(t, browser, phone(320, 568), '', edited);
      await holdKey(page, 'ArrowLeft', 60);
      await page.keyboard.down('Space');
      await pass(page, 130);
      await page.keyboard.up('Space');
      await page.keyboard.press('Space');
      await page.keyboard.down('Space');
      await settleCards(page);
      // The key repeats.
      await page.keyboard.down('Space');
      await page.keyboard.up('Space');
      assert.equal(await openDialog(page), 'won');
      assert.ok((await boxOf(page, '#won')).bottom <= (await boxOf(page, '#pads')).top);

      await page.keyboard.press('Escape');
      await untilRestarted(page);
    });
  });

  test('fits each phone as it is turned, with nothing over the hero', async (t) => {
    const page = await open(t, browser, phone(390, 720));
    for (const [width, height] of [
      [320, 568],
      [568, 320],
      [360, 640],
      [390, 720],
      [844, 340],
    ]) {
      await page.setViewport(phone(width, height));
      await page.waitForFunction((width) => document.querySelector('canvas').width === width, { polling: 20 }, width);
      await pass(page, 2);

      const hero = await find(page, FLAME);
      assert.ok(hero.count > 20, `no hero at ${width} by ${height}`);
      const faults = await page.$$eval(
        'nav a, #tally, #buttons button, #sign, [data-button]',
        (elements, hero, width, height) => {
          const boxes = elements.map((element) => element.getBoundingClientRect());
          boxes.push(new DOMRect(hero.x - 20, hero.y - 20, 40, 40));
          const meet = (a, b) =>
            a !== b && a.left + 1 < b.right && b.left + 1 < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom;
          const isWrong = (box) =>
            box.left < 0 || box.right > width || box.bottom > height || boxes.some((other) => meet(box, other));
          return elements.filter((_, at) => isWrong(boxes[at])).map(({ outerHTML }) => outerHTML);
        },
        hero,
        width,
        height,
      );
      assert.deepEqual(faults, [], `at ${width} by ${height}`);
    }
  });
});
