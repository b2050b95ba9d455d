import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { Space, findPairs } from 'gridhit';
import { layOutPanes, toStage } from '../../../web/demo/playground/camera.js';
import { marchToward } from '../../../web/demo/playground/crowd.js';
import { bodiesAt, createScene } from '../../../web/demo/playground/scenes.js';
import { needs } from '../../tools.js';
import { launch, openPage } from '../../launch.js';
import { overflowing, serveSite } from './site.js';

const DESKTOP = { width: 1100, height: 800 };
const PHONE = { width: 360, height: 740, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

const bodiesOf = (settings, frame = 0) => bodiesAt(createScene({ scene: 'like', seed: 1, ...settings }), frame);
const pairCount = (bodies) => (findPairs(bodies).length / 2).toLocaleString('en-US');

const textOf = (page, id) => page.$eval(`#${id}`, (element) => element.textContent);
const untilText = (page, id, pattern) =>
  page.waitForFunction((id, source) => RegExp(source).test(document.getElementById(id).textContent), {}, id, pattern);
const untilQuery = (page, query) => page.waitForFunction((query) => location.search === query, {}, query);
const untilTimed = (page) => page.waitForSelector('[data-timing=done]', { timeout: 120_000 });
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

/** How many pixels of the stage, as the visitor sees it, are in the colours of each state of a body. */
async function bodyPixels(page) {
  const png = await (await page.$('#stage')).screenshot({ encoding: 'base64' });
  return page.evaluate(async (png) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (char) => char.charCodeAt(0))]));
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    const pixels = { free: 0, overlapping: 0, unknown: 0 };
    for (let k = 0; k < data.length; k += 4) {
      if (data[k + 2] > data[k] + 80) pixels.free++;
      if (data[k] > data[k + 2] + 80) pixels.overlapping++;
      if (data[k] > 50 && Math.abs(data[k + 2] - data[k] - 18) < 8) pixels.unknown++;
    }
    return pixels;
  }, png);
}

/** Runs in the page. While `globalThis.holds(message)` is true, a task is kept from its worker, as if it were slow. */
function holdTasks() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    if (globalThis.holds?.(message)) globalThis.release = () => postMessage.call(this, message);
    else postMessage.call(this, message);
  };
}

/** Runs in the page. Rounds the clock of the page and of its workers to 1 ms, as Firefox does. */
function coarsenClock() {
  function coarsen() {
    const now = performance.now.bind(performance);
    performance.now = () => Math.floor(now());
  }
  const moduleOf = (code) => URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
  coarsen();
  globalThis.Worker = class extends Worker {
    constructor(url, options) {
      super(moduleOf(`import '${moduleOf(`(${coarsen})()`)}'; import '${url}';`), options);
    }
  };
}

/** Runs in the page. Each kind of worker fails to load at its first try, and at any while `globalThis.isOffline`. */
function failWorkers() {
  const tried = new Set();
  const { postMessage } = Worker.prototype;
  const fail = (worker) => setTimeout(() => worker.onerror(new Event('error')));
  const isFirst = (kind) => !tried.has(kind) && tried.add(kind);
  Worker.prototype.postMessage = function (message) {
    if (isFirst(message.task) || globalThis.isOffline) fail(this);
    else postMessage.call(this, message);
  };
  globalThis.Worker = class extends Worker {
    constructor(url, options) {
      super(url, options);
      if (!/growth/.test(url) || !isFirst('growth')) return;
      this.terminate();
      fail(this);
    }
  };
}

/** Those of these elements that are not wholly on the screen. */
const outOfView = (page, selector) =>
  page.$$eval(selector, (elements) =>
    elements
      .filter((element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        return left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
      })
      .map(({ id, name }) => id || name),
  );

/** The centre of the view in the world, as the Region tool reports it. */
async function viewCentre(page) {
  await page.mouse.move(...(await onStage(page, 0.5, 0.5)));
  await drawn(page);
  return (await textOf(page, 'tool-code')).match(/\d+/g).map(Number);
}

describe('the playground', needs('chromium'), () => {
  let site, browser;
  before(async () => {
    site = await serveSite();
    browser = await launch();
  });
  after(() => Promise.all([browser?.close(), site?.close()]));

  /** A test on a loaded page. It also fails on a console error, or on a request that fails or leaves the site. */
  function pageTest(name, query, body, { viewport = DESKTOP, prepare = holdTasks } = {}) {
    test(name, async (t) => {
      const { page, errors } = await openPage(browser);
      t.after(() => page.close());
      page.on('request', (request) => {
        const url = request.url();
        if (!url.startsWith(site.url) && !/^(data|blob):/.test(url)) errors.push(`outside request: ${url}`);
      });
      page.on('response', (response) => response.status() >= 400 && errors.push(`failed: ${response.url()}`));
      await page.evaluateOnNewDocument(prepare);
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
    await untilText(page, 'drawing-ms', '\\d ms$');
    await page.click('#pause');
    await drawn(page);
    const frame = Number((await textOf(page, 'frame')).replaceAll(',', ''));
    assert.equal(await textOf(page, 'pairs'), pairCount(bodiesOf({ count: 10_000 }, frame)));
    assert.equal(await textOf(page, 'backend'), 'wasm SIMD');
    await untilText(page, 'collision-ms', '\\d m?s$');
    assert.equal(await textOf(page, 'drawing-ms'), 'paused');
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
    'the rivals are timed unasked, and the lead stays until it is measured again',
    '?count=300',
    async (page) => {
      await untilTimed(page);
      for (const method of ['gridhit', 'flatbush', 'grid', 'brute'])
        assert.match(await textOf(page, `${method}-time`), /\d ms/);
      const claim = () => page.$eval('#lead strong', ({ textContent }) => textContent);
      const before = await claim();
      assert.match(before, /^gridhit is .* flatbush\s+and .* brute force$/);
      assert.deepEqual(await outOfView(page, '#lead'), []);

      await page.evaluate(() => (globalThis.holds = ({ task }) => task === 'race'));
      await page.click('[name=method][value=flatbush]');
      await type(page, '#count', 400);
      await untilText(page, 'lead-subject', '^Timing again.* 300 bodies');
      assert.equal(await claim(), before);
      assert.equal(await textOf(page, 'collision-ms'), '…');
      await page.evaluate(() => globalThis.release());
      await untilText(page, 'lead-subject', '^Timed here on 400 bodies');
    },
  );

  pageTest(
    'a clock of 1 ms times work that is far shorter, and picking a method changes no time',
    '?count=100&paused=1',
    async (page) => {
      await untilTimed(page);
      const times = () => page.$$eval('.time', (spans) => spans.map(({ textContent }) => textContent));
      const before = await times();
      // Single frames would each read as 0 or a whole number of ticks.
      assert.ok(before.every((text) => parseFloat(text) > 0) && parseFloat(before[0]) < 1, String(before));
      for (const method of ['flatbush', 'brute', 'gridhit']) {
        await page.click(`[name=method][value=${method}]`);
        await untilText(page, 'pairs', '\\d');
        assert.deepEqual(await times(), before);
      }
    },
    { prepare: coarsenClock },
  );

  pageTest(
    'pairs that are not known yet are shown as unknown, and a slow method can be left',
    '?count=100000&paused=true&tool=contacts',
    async (page) => {
      const pairs = await textOf(page, 'pairs');
      await page.evaluate(() => (globalThis.holds = ({ task, job }) => task === 'find' && job.method === 'brute'));
      await page.click('[name=method][value=brute]');
      await page.waitForSelector('#unknown-key', { visible: true });
      assert.deepEqual(
        [await textOf(page, 'pairs'), await textOf(page, 'tool-result')],
        ['…', 'waiting for the pairs…'],
      );
      const { free, overlapping, unknown } = await bodyPixels(page);
      // The edges of the badges' letters have colour.
      assert.ok(unknown > 5000 && free + overlapping < unknown / 10, `${free}, ${overlapping}, ${unknown} pixels`);

      await page.evaluate(() => globalThis.release());
      await page.click('[name=method][value=gridhit]');
      await untilText(page, 'pairs', `^${pairs}$`);
      await untilText(page, 'tool-result', 'px deep');
    },
  );

  pageTest('the check pauses the scene, shows progress and says when it was cancelled', '?count=5000', async (page) => {
    await page.evaluate(() => (globalThis.holds = ({ task }) => task === 'check'));
    for (const [cancel, message] of [
      [() => page.click('#check'), 'cancelled\\.$'],
      [() => page.click('#pause'), 'cancelled, because the scene moved on'],
      [() => page.click('[name=method][value=flatbush]'), 'cancelled, because the method changed'],
      [() => type(page, '#seed', 2), 'cancelled, because the scene changed'],
    ]) {
      await page.click('#check');
      await page.waitForSelector('#check-progress', { visible: true });
      assert.deepEqual([await textOf(page, 'pause'), await textOf(page, 'check')], ['Play', 'Cancel the check']);
      await cancel();
      await untilText(page, 'check-result', message);
    }

    await page.$eval('#check-progress', (bar) => {
      globalThis.shares = [];
      new MutationObserver(() => globalThis.shares.push(bar.value)).observe(bar, { attributeFilter: ['value'] });
      globalThis.holds = undefined;
    });
    await page.click('#check');
    await untilText(page, 'check-result', `^Frame ${await textOf(page, 'frame')}: flatbush found the same`);
    assert.ok(await page.evaluate(() => globalThis.shares.some((share) => share > 0 && share < 1)));
  });

  pageTest('bodies open large enough to see, and a chosen zoom is left alone', '?paused=1', async (page) => {
    // The Region tool's radius is 7% of the stage's width, and the smallest body's is 5.
    const [, , reach] = await viewCentre(page);
    const scale = (0.07 * (await page.$eval('#stage', (stage) => stage.clientWidth))) / reach;
    assert.ok(5 * scale >= 3.5, `a radius of ${5 * scale} px`);
    const suited = await textOf(page, 'zoom-value');

    await page.focus('#zoom');
    await page.keyboard.press('Home');
    await page.click('[name=tool][value=contacts]');
    await page.click('[name=grid]');
    await type(page, '#count', 2000);
    await page.select('[name=scene]', 'crowds');
    await untilQuery(page, '?scene=crowds&count=2000&tool=contacts&zoom=1&grid=true&paused=true');
    await drawn(page);
    assert.deepEqual([await textOf(page, 'zoom-value'), suited === '1×'], ['1×', false]);
  });

  pageTest('a drag or the keys pan the view, which the URL keeps', '?count=2000&zoom=4&paused=1', async (page) => {
    const [x, y] = await viewCentre(page);
    await page.mouse.down();
    await page.mouse.move(...(await onStage(page, 0.2, 0.5)), { steps: 2 });
    await page.mouse.up();
    await page.keyboard.down('Shift');
    await page.keyboard.press('ArrowUp');
    await page.keyboard.up('Shift');
    const [pannedX, pannedY] = await viewCentre(page);
    assert.ok(pannedX > x + 50 && pannedY < y - 20, `from ${x}, ${y} to ${pannedX}, ${pannedY}`);

    await page.waitForFunction(() => /panX=\d+&panY=-\d+/.test(location.search));
    await page.reload();
    await untilText(page, 'pairs', '\\d');
    const [againX, againY] = await viewCentre(page);
    assert.ok(Math.abs(againX - pannedX) <= 1 && Math.abs(againY - pannedY) <= 1);
    await page.click('#reset-view');
    await untilQuery(page, '?count=2000&paused=true');
  });

  pageTest(
    'among far-apart crowds, a sweep ends at the pointer or at the edge of its pane, and every hit is drawn',
    '?scene=crowds&count=4000&zoom=3&tool=sweep&paused=1',
    async (page) => {
      const scene = createScene({ scene: 'crowds', count: 4000, seed: 1 });
      const bodies = bodiesAt(scene, 0);
      const size = await page.$eval('#stage', (stage) => ({ width: stage.clientWidth, height: stage.clientHeight }));
      const [pane] = layOutPanes(scene, size, { zoom: 3, panX: 0, panY: 0 });

      async function aimAt(across, down) {
        await page.mouse.move(...(await onStage(page, across, down)));
        await drawn(page);
        const space = {
          castAll: (...args) => args,
          raycast: (from, to) => [from, { dx: to.x - from.x, dy: to.y - from.y }],
        };
        const [shape, move] = new Function('space', `return ${await textOf(page, 'tool-code')}`)(space);
        return { shape, move, end: toStage(pane, { x: shape.x + move.dx, y: shape.y + move.dy }) };
      }

      await page.mouse.click(...(await onStage(page, 0.05, 0.2)));
      const { end: near } = await aimAt(0.3, 0.4);
      assert.ok(Math.hypot(near.x - 0.3 * size.width, near.y - 0.4 * size.height) < 3);

      const { shape, move, end } = await aimAt(0.95, 0.45);
      assert.ok(end.x < pane.width && end.x > pane.width - 20, `it ends at ${end.x} of ${pane.width}`);
      const hits = new Space().load(bodies).castAll(shape, move);
      assert.match(await textOf(page, 'tool-result'), RegExp(`^${hits.length} hits`));
      const discs = hits.map(({ index }) => ({
        ...toStage(pane, { x: bodies.x[index], y: bodies.y[index] }),
        r: bodies.r[index] * pane.scale,
      }));
      const drawnHits = await page.$eval(
        '#overlay',
        (canvas, discs) =>
          discs.filter(({ x, y, r }) => {
            const { data } = canvas.getContext('2d').getImageData(x - r, y - r, 2 * r, 2 * r);
            return data.some((red, at) => at % 4 === 0 && red === 0x5f && data[at + 1] === 0xe0);
          }).length,
        discs,
      );
      assert.equal(drawnHits, hits.length);

      await page.click('[name=tool][value=ray]');
      const { end: rayEnd } = await aimAt(0.3, 0.95);
      assert.ok(rayEnd.y < pane.height && rayEnd.y > pane.height - 8, `it ends at ${rayEnd.y} of ${pane.height}`);
    },
  );

  pageTest(
    'on a phone, each control is in view together with the stage, the lead and the pair count',
    '?count=200&paused=1',
    async (page) => {
      await untilTimed(page);
      // Three digits stand there now, and brute force can make it ten.
      await page.addStyleTag({ content: '#candidates::before { content: "4,999,950," }' });
      for (const [width, height] of [
        [390, 720],
        [320, 568],
        [568, 320],
      ]) {
        await page.setViewport({ ...PHONE, width, height });
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
        assert.deepEqual(
          await outOfView(page, '#start a, .readouts dd, [name=scene], #count, #pause'),
          [],
          `${width}×${height}`,
        );
        for (const control of ['[value=sweep]', '[value=brute]', '#check', '#zoom', '[name=grid]', '[name=scene]']) {
          await page.$eval(control, (element) => element.scrollIntoView({ block: 'nearest' }));
          assert.deepEqual(await outOfView(page, `#stage, #lead, #pairs, ${control}`), [], `${width}×${height}`);
        }
        assert.ok((await page.$eval('#stage', (stage) => stage.clientHeight)) >= 160);
        await page.$eval('#brute-time', (time) => (time.textContent = '246 ms · 1,243× slower'));
        assert.deepEqual(
          await overflowing(page, '.method, .panel, .readouts, #install, .tile'),
          [],
          `${width}×${height}`,
        );
      }
    },
    { viewport: PHONE },
  );

  pageTest(
    'polygons are drawn as they turn, and flatbush agrees on their pairs',
    '?scene=polygons&count=600&paused=1&frame=50&method=flatbush',
    async (page) => {
      assert.equal(await textOf(page, 'pairs'), pairCount(bodiesOf({ scene: 'polygons', count: 600 }, 50)));
      const { free, overlapping } = await bodyPixels(page);
      assert.ok(free > 5000 && overlapping > 5000, `${free} free and ${overlapping} overlapping pixels`);
      await page.click('[name=tool][value=contacts]');
      await untilText(page, 'tool-result', '[1-9]\\d* here');
      await page.click('#check');
      await page.waitForSelector('#check-result[data-state=good]');
    },
  );

  pageTest(
    'a link reaches its frame of the crowd, which then walks on',
    '?scene=flocks&count=500&paused=1&frame=450&tool=none',
    async (page) => {
      const scene = createScene({ scene: 'flocks', count: 500, seed: 1 });
      let frame;
      while (frame?.number !== 450) frame = marchToward(scene, 450, frame);
      await untilText(page, 'frame', '^450$');
      await drawn(page);
      const { free, overlapping } = await bodyPixels(page);
      assert.equal(await textOf(page, 'pairs'), '0');
      assert.ok(free > 5000 && overlapping < free / 100, `${free} free and ${overlapping} overlapping pixels`);
      assert.match(await textOf(page, 'tool-code'), /separate\(/);

      await page.click('[name=tool][value=nearest]');
      await drawn(page);
      const rows = new Function('space', `return ${await textOf(page, 'tool-code')}`)(new Space().load(frame.bodies));
      assert.equal(await textOf(page, 'tool-result'), `[${rows.join(', ')}]`);
      await page.click('#pause');
      await page.waitForFunction(() => document.getElementById('frame').textContent !== '450');
    },
  );

  pageTest(
    'on the way to a frame it says so, and a verdict is for the frame on screen',
    '?scene=flocks&count=1000&paused=1&frame=300',
    async (page) => {
      await untilText(page, 'waiting', '^Going to frame 300\\. This is frame 0');
      await page.waitForSelector('#waiting', { visible: true });
      await page.click('#check');
      await untilText(page, 'check-result', '^Waiting for frame 300');
      await page.evaluate(() => ((globalThis.holds = undefined), globalThis.release()));
      await untilText(page, 'check-result', '^Frame 300: gridhit found the same');
      await page.waitForSelector('#waiting', { hidden: true });

      await page.click('#step');
      assert.equal(await textOf(page, 'check-result'), '');
      await page.evaluate(() => ['step', 'check'].forEach((id) => document.getElementById(id).click()));
      await untilText(page, 'check-result', '^Frame 302: gridhit found the same');
      await untilText(page, 'frame', '^302$');
      await page.click('#pause');
      assert.equal(await textOf(page, 'check-result'), '');
    },
    { prepare: `(${holdTasks})(); let finds = 0; globalThis.holds = ({ task }) => task === 'find' && finds++ > 0;` },
  );

  pageTest(
    'a worker that did not load is tried again, and a lasting failure is named until Retime mends it',
    '?count=100&paused=1',
    async (page) => {
      await untilText(page, 'lead-subject', '^Timed here');
      assert.equal(await textOf(page, 'notice'), '');
      await page.evaluate(() => (globalThis.isOffline = true));
      await page.click('#retime');
      await untilText(page, 'notice', '^Timing the methods failed: its worker did not load');
      assert.match(await textOf(page, 'lead-subject'), /^Not timed again/);
      await page.evaluate(() => (globalThis.isOffline = false));
      await page.click('#retime');
      await untilText(page, 'lead-subject', '^Timed here');
      assert.equal(await textOf(page, 'notice'), '');
    },
    { prepare: failWorkers },
  );

  pageTest(
    'a click that leaves a typed field counts, and so does the note on that field',
    '?count=200&paused=1',
    async (page) => {
      async function typeThenClick(field, text, control) {
        await page.$eval(field, (input) => input.select());
        await page.type(field, text);
        await page.click(control);
      }
      await typeThenClick('#seed', '-1', '#step');
      await typeThenClick('#count', '5', '[value=flatbush]');
      await untilQuery(page, '?count=200&method=flatbush&paused=true&frame=1');
      assert.match(await textOf(page, 'notice'), /^(?=.*seed must be)(?=.*count must be)/s);

      await page.click('#check');
      await page.waitForSelector('#check-result[data-state=good]');
      await typeThenClick('#seed', '2', '[name=grid]');
      await untilQuery(page, '?count=200&seed=2&method=flatbush&grid=true&paused=true');
      assert.match(await textOf(page, 'notice'), /^count must be [^\n]*$/);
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

  pageTest('a press goes to a tool that was chosen since the last frame', '?count=400&paused=1', async (page) => {
    await page.$eval('[name=tool][value=ray]', (ray) =>
      document.addEventListener('pointerdown', () => ray.click(), { capture: true }),
    );
    await page.mouse.click(...(await onStage(page, 0.7, 0.7)));
    await drawn(page);
    const [fromX, fromY, toX, toY] = (await textOf(page, 'tool-code')).match(/\d+/g);
    assert.deepEqual([fromX, fromY], [toX, toY]);
  });

  pageTest('the grid overlay follows the pointer', '?count=100&paused=1&tool=none&panY=-999', async (page) => {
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
    assert.match(
      await page.$eval('#chart', (chart) => chart.textContent),
      /Work to find every collision.*gridhit, fixed world/s,
    );
    assert.match(files['e07_collision_bench.svg'], /Collision work: merge-island/);
    assert.doesNotMatch(files['e07_collision_bench.svg'], /gridhit/);
    assert.match(files['e07_collision_bench.csv'], /\n3200,5118400,117651,43592,2\n$/);
    assert.match(files['e07_collision_density.csv'], /\n3200,5431,5118400,/);
    const rootName = (svg) =>
      new DOMParser().parseFromString(svg, 'image/svg+xml').querySelector('parsererror, svg:not(:has(parsererror))')
        .nodeName;
    assert.equal(await page.evaluate(rootName, files['e07_collision_bench.svg']), 'svg');
  });

  pageTest(
    'fits a phone, draws at its density and follows a finger',
    '?count=200&paused=1&tool=ray&zoom=2',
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
      assert.ok(toX > fromX + 50 && toY < fromY - 50);

      const fingers = [];
      for (const across of [0.6, 0.8])
        fingers.push(await page.touchscreen.touchStart(...(await onStage(page, across, 0.5))));
      for (const finger of fingers) await finger.end();
      await drawn(page);
      assert.deepEqual((await textOf(page, 'tool-code')).match(/\d+/g).map(Number), [fromX, fromY, toX, toY]);

      for (const [at, across] of [0.6, 0.8].entries())
        fingers[at] = await page.touchscreen.touchStart(...(await onStage(page, across, 0.5)));
      await fingers[0].move(...(await onStage(page, 0.4, 0.5)));
      for (const finger of fingers) await finger.end();
      await page.waitForFunction(() => /zoom=(4|3\.9\d|4\.0\d)&panX=\d/.test(location.search));
    },
    { viewport: PHONE },
  );

  pageTest(
    'with Pan and the grid, one finger or an arrow pans, and the wheel zooms',
    '?count=1000&tool=none&zoom=6&grid=true&paused=true',
    async (page) => {
      const untilInQuery = (pattern) =>
        page.waitForFunction((source) => RegExp(source).test(location.search), {}, pattern);
      const finger = await page.touchscreen.touchStart(...(await onStage(page, 0.7, 0.5)));
      await finger.move(...(await onStage(page, 0.3, 0.5)));
      await finger.end();
      await untilInQuery('zoom=6&panX=\\d+&grid');
      await page.focus('#stage');
      await page.keyboard.press('ArrowUp');
      await untilInQuery('panY=-\\d');
      await page.mouse.move(...(await onStage(page, 0.5, 0.5)));
      await page.mouse.wheel({ deltaY: -200 });
      await untilInQuery('zoom=8.49&');
      await untilText(page, 'zoom-value', '^8.5×$');
    },
    { viewport: { ...PHONE, deviceScaleFactor: 1 } },
  );

  pageTest('links to Merge Island', '?count=100&paused=1', async (page) => {
    await Promise.all([page.waitForNavigation(), page.click('nav a[href$="island.html"]')]);
    assert.match(await page.title(), /Merge Island/);
  });
});
