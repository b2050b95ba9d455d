import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { Space, findPairs } from 'gridhit';
import { bodiesAt, createScene } from '../../../web/demo/playground/scenes.js';
import { needs } from '../../tools.js';
import { launch, openPage } from '../../launch.js';
import { serveSite } from './site.js';

const DESKTOP = { width: 1100, height: 800 };
const PHONE = { width: 360, height: 740, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

const bodiesOf = (settings, frame = 0) => bodiesAt(createScene({ scene: 'like', seed: 1, ...settings }), frame);
const pairCount = (bodies) => (findPairs(bodies).length / 2).toLocaleString('en-US');

const textOf = (page, id) => page.$eval(`#${id}`, (element) => element.textContent);
const untilText = (page, id, pattern) =>
  page.waitForFunction((id, source) => RegExp(source).test(document.getElementById(id).textContent), {}, id, pattern);
const untilQuery = (page, query) => page.waitForFunction((query) => location.search === query, {}, query);
const drawn = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

async function type(page, selector, text) {
  await page.$eval(selector, (field) => field.select());
  await page.type(selector, `${text}\n`);
}

/** The point on screen at these shares of the stage's width and height. */
async function onStage(page, across, down) {
  const { x, y, width, height } = await (await page.$('#stage')).boundingBox();
  return [x + across * width, y + down * height];
}

/** How many pixels of the stage, as the visitor sees it, are in the colours of free and of overlapping bodies. */
async function bodyPixels(page) {
  const png = await (await page.$('#stage')).screenshot({ encoding: 'base64' });
  return page.evaluate(async (png) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (char) => char.charCodeAt(0))]));
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    const pixels = { free: 0, overlapping: 0 };
    for (let k = 0; k < data.length; k += 4) {
      if (data[k + 2] > data[k] + 80) pixels.free++;
      if (data[k] > data[k + 2] + 80) pixels.overlapping++;
    }
    return pixels;
  }, png);
}

describe('the playground', needs('chromium'), () => {
  let site, browser;
  before(async () => {
    site = await serveSite();
    browser = await launch();
  });
  after(() => Promise.all([browser?.close(), site?.close()]));

  /** A test on a loaded page. It also fails on a console error, or on a request that fails or leaves the site. */
  function pageTest(name, query, body, viewport = DESKTOP) {
    test(name, async (t) => {
      const { page, errors } = await openPage(browser);
      t.after(() => page.close());
      page.on('request', (request) => {
        const url = request.url();
        if (!url.startsWith(site.url) && !/^(data|blob):/.test(url)) errors.push(`outside request: ${url}`);
      });
      page.on('response', (response) => response.status() >= 400 && errors.push(`failed: ${response.url()}`));
      await page.setViewport(viewport);
      await page.goto(site.url + query);
      await untilText(page, 'pairs', '\\d');
      await page.waitForSelector('#chart svg');
      await drawn(page);
      await body(page);
      assert.deepEqual(errors, []);
    });
  }

  pageTest('opens on 10,000 moving bodies, with overlaps highlighted and live figures', '', async (page) => {
    assert.equal(await page.$eval('#count', (field) => field.value), '10000');
    await untilText(page, 'frame', '^[1-9]');
    await page.click('#pause');
    await drawn(page);
    const frame = Number((await textOf(page, 'frame')).replaceAll(',', ''));
    assert.equal(await textOf(page, 'pairs'), pairCount(bodiesOf({ count: 10_000 }, frame)));
    assert.equal(await textOf(page, 'backend'), 'wasm SIMD');
    for (const id of ['collision-ms', 'drawing-ms']) await untilText(page, id, '\\d m?s$');
    const { free, overlapping } = await bodyPixels(page);
    assert.ok(free > 5000 && overlapping > 5000, `${free} free and ${overlapping} overlapping pixels`);
  });

  pageTest('a first frame is drawn just as a later one is', '?count=3000&paused=1&tool=none', async (page) => {
    const first = await bodyPixels(page);
    for (const count of [8000, 3000]) {
      await type(page, '#count', count);
      await untilText(page, 'pairs', `^${pairCount(bodiesOf({ count }))}$`);
      await drawn(page);
    }
    assert.deepEqual(await bodyPixels(page), first);
  });

  pageTest('every method finds the same pairs and passes the check', '?count=500&paused=1', async (page) => {
    const pairs = pairCount(bodiesOf({ count: 500 }));
    const candidates = {};
    for (const method of ['flatbush', 'grid', 'brute', 'gridhit']) {
      await page.click(`[name=method][value=${method}]`);
      await untilText(page, 'pairs', `^${pairs}$`);
      assert.match(await textOf(page, `${method}-time`), /\d m?s/);
      assert.equal(await textOf(page, 'backend'), method === 'flatbush' ? 'JavaScript' : 'wasm SIMD');
      candidates[method] = await textOf(page, 'candidates');
      await page.click('#check');
      await untilText(page, 'check-result', `the same ${pairs} pairs as brute force`);
    }
    assert.equal(candidates.brute, '124,750');
    assert.equal(new Set(Object.values(candidates)).size, 4);
  });

  pageTest(
    'scenes switch, and the fixed grid is offered only where it applies',
    '?count=300&method=grid',
    async (page) => {
      for (const [scene, gridApplies] of Object.entries({ crowds: true, mixed: false, bullets: false, like: true })) {
        await page.select('[name=scene]', scene);
        assert.equal(await page.$eval('[name=method][value=grid]', (radio) => radio.disabled), !gridApplies);
        if (scene === 'mixed') assert.match(await textOf(page, 'notice'), /fixed grid needs circles/);
        await page.click('#check');
        await page.waitForSelector('#check-result[data-state=good]');
      }
    },
  );

  pageTest(
    'brute force on 100,000 bodies can be left for another method',
    '?count=100000&paused=1&zoom=32',
    async (page) => {
      const pairs = await textOf(page, 'pairs');
      await page.click('[name=method][value=brute]');
      await drawn(page);
      const workerEnded = new Promise((done) =>
        page.on('workerdestroyed', (worker) => /pair/.test(worker.url()) && done()),
      );
      await page.click('[name=method][value=gridhit]');
      await workerEnded;
      await untilText(page, 'pairs', `^${pairs}$`);
      assert.equal(await textOf(page, 'brute-time'), 'select to time');
    },
  );

  pageTest('the count, seed and steps go into a URL that gives the same frame', '?count=200', async (page) => {
    await page.click('#pause');
    await type(page, '#count', 777);
    await type(page, '#seed', 42);
    await page.click('#step');
    await page.click('#step');
    await untilQuery(page, '?count=777&seed=42&paused=true&frame=2');
    await untilText(page, 'frame', '^2$');
    await page.reload();
    await untilText(page, 'pairs', `^${pairCount(bodiesOf({ count: 777, seed: 42 }, 2))}$`);
    await page.click('#pause');
    await untilText(page, 'frame', '\\d\\d');
  });

  pageTest('bad settings fall back with a note that stays text', '?count=200&scene=<b>x</b>&zoom=0', async (page) => {
    await page.waitForSelector('#notice', { visible: true });
    assert.match(await textOf(page, 'notice'), /scene must be .*<b>x<\/b>.*Using like\.\nzoom must be/);
    await untilQuery(page, '?count=200');
    await type(page, '#count', 5);
    assert.match(await textOf(page, 'notice'), /count must be a whole number from 100 to 100000.*Using 200/);
  });

  pageTest(
    'each pointer tool shows a line of code that gives the result beside it',
    '?count=400&paused=1',
    async (page) => {
      const bodies = bodiesOf({ count: 400 });
      const space = new Space().load(bodies);
      const expectations = {
        query: (rows) => `${rows.length} bodies`,
        nearest: (rows) => `[${rows.join(', ')}]`,
        ray: (hit) => `body ${hit.index}`,
        sweep: (hits) => `${hits.length} hits`,
        contacts: () => 'px deep',
      };
      for (const [tool, expected] of Object.entries(expectations)) {
        await page.click(`[name=tool][value=${tool}]`);
        await page.mouse.click(...(await onStage(page, 0.1, 0.8)));
        await page.mouse.move(...(await onStage(page, 0.8, 0.3)));
        await drawn(page);
        const [code, result] = [await textOf(page, 'tool-code'), await textOf(page, 'tool-result')];
        const value = new Function('space', 'pairs', `return ${code}`)(space, space.pairs());
        assert.ok(result.includes(expected(value)), `${code} beside ${result}`);
      }
    },
  );

  pageTest('the grid overlay follows the pointer', '?count=100&paused=1&tool=none', async (page) => {
    await page.click('[name=grid]');
    await untilText(page, 'grid-caption', 'its 8 neighbours');
    await page.mouse.move(...(await onStage(page, 0.5, 0.005)));
    await untilText(page, 'grid-caption', '^Cell \\d\\d? and its 5 neighbours');
  });

  pageTest('every control has a name and works by keyboard', '?count=200&paused=1', async (page) => {
    const flatten = (node) => [node, ...(node.children ?? []).flatMap(flatten)];
    const nodes = flatten(await page.accessibility.snapshot());
    const controls = nodes.filter(({ role }) => /button|radio|slider|checkbox|combobox|link/.test(role));
    assert.ok(controls.length >= 20);
    assert.deepEqual(
      controls.filter(({ name }) => !name),
      [],
    );

    const before = await textOf(page, 'tool-code');
    await page.focus('#stage');
    await page.keyboard.press('ArrowLeft');
    await drawn(page);
    assert.notEqual(await textOf(page, 'tool-code'), before);
    for (const key of ['Tab', 'ArrowLeft', 'Tab', 'Tab', 'ArrowRight']) await page.keyboard.press(key);
    await untilQuery(page, '?count=500&tool=none&paused=true');
  });

  pageTest('the growth chart is computed in the page and can be downloaded', '?count=100&paused=1', async (page) => {
    const links = await page.$$eval('#downloads a', (links) =>
      Promise.all(links.map(async ({ download, href }) => [download, await (await fetch(href)).text()])),
    );
    const files = Object.fromEntries(links);
    assert.match(files['e07_collision_bench.csv'], /\n3200,5118400,117651,43592,2\n$/);
    assert.match(files['e07_collision_density.csv'], /\n3200,5431,5118400,/);
    const rootName = (svg) =>
      new DOMParser().parseFromString(svg, 'image/svg+xml').querySelector('parsererror, svg:not(:has(parsererror))')
        .nodeName;
    assert.equal(await page.evaluate(rootName, files['e07_collision_bench.svg']), 'svg');
  });

  pageTest(
    'fits a phone, draws at its density and follows a finger',
    '?count=200&paused=1&tool=ray',
    async (page) => {
      const widths = await page.evaluate(() => [
        document.documentElement.scrollWidth,
        ...Array.from(document.querySelectorAll('#stage canvas'), (canvas) => canvas.width),
      ]);
      assert.deepEqual(widths, [360, 720, 720]);
      await page.touchscreen.touchStart(...(await onStage(page, 0.2, 0.8)));
      await page.touchscreen.touchMove(...(await onStage(page, 0.8, 0.2)));
      await page.touchscreen.touchEnd();
      await drawn(page);
      const [fromX, fromY, toX, toY] = (await textOf(page, 'tool-code')).match(/\d+/g).map(Number);
      assert.ok(toX > fromX + 100 && toY < fromY - 100);
    },
    PHONE,
  );

  pageTest('links to Merge Island', '?count=100&paused=1', async (page) => {
    await Promise.all([page.waitForNavigation(), page.click('nav a:not([aria-current])')]);
    assert.match(await page.title(), /Merge Island/);
  });
});
