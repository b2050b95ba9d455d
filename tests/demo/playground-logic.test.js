// The parts of the playground that need no browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Space, findPairs } from 'gridhit';
import { Average } from '../../web/demo/playground/average.js';
import { checkMethod } from '../../web/demo/playground/brute-check.js';
import { layOutPanes, moveView, paneAt, toWorld } from '../../web/demo/playground/camera.js';
import { comparePairs } from '../../web/demo/playground/compare-pairs.js';
import { CYCLE_FRAMES, marchToward } from '../../web/demo/playground/crowd.js';
import { runMethod } from '../../web/demo/playground/methods.js';
import { placePolygons } from '../../web/demo/playground/rival-polygons.js';
import { gridFor } from '../../web/demo/playground/scene-grid.js';
import { SCENE_NAMES, bodiesAt, createScene } from '../../web/demo/playground/scenes.js';
import { batchLength, BestTime, timeBatch } from '../../web/demo/playground/stopwatch.js';
import { DEFAULTS, readSettings, toQuery } from '../../web/demo/playground/settings.js';

for (const name of SCENE_NAMES) {
  test(`every method that applies finds the same pairs in the scene "${name}"`, () => {
    for (const count of [100, 5000]) {
      const scene = createScene({ scene: name, count, seed: count });
      const { grid } = gridFor(scene);
      for (const frame of [0, 77, 1e9]) {
        const job = { ...scene, grid, bodies: bodiesAt(scene, frame) };
        const expected = runMethod({ ...job, method: 'brute' }).pairs;
        assert.ok(expected.length > 0);
        for (const method of ['gridhit', 'flatbush', ...(grid ? ['grid'] : [])]) {
          const { pairs } = runMethod({ ...job, method });
          assert.deepEqual(comparePairs(pairs, expected), { missing: 0, extra: 0 }, `${method}, frame ${frame}`);
        }
      }
    }
  });
}

test('the rival rounds turned polygons just as gridhit does', () => {
  const scene = createScene({ scene: 'polygons', count: 10_000, seed: 1 });
  const bodies = bodiesAt(scene, 65);
  const space = new Space().load(bodies);
  const bounds = placePolygons(bodies, bodies.hitShape);
  for (let row = 0; row < scene.count; row++) {
    const { points } = space.shapeOf(row);
    const axes = [0, 1].map((axis) => points.filter((_, at) => at % 2 === axis));
    const expected = [Math.min, Math.max].flatMap((pick) => axes.map((values) => 256 * pick(...values) + 0));
    assert.deepEqual(
      Array.from(bounds.subarray(4 * row, 4 * row + 4), (steps) => steps + 0),
      expected,
      `row ${row}`,
    );
  }
  const { pairs } = runMethod({ ...scene, bodies, method: 'flatbush' });
  assert.deepEqual(comparePairs(pairs, space.pairs()), { missing: 0, extra: 0 });
});

test('the check tests every pair once, slice by slice, and notices a missing one', () => {
  for (const [name, tests] of Object.entries({ mixed: (4500 * 4499) / 2, bullets: 180 * 4320 })) {
    const scene = createScene({ scene: name, count: 4500, seed: 1 });
    const job = { ...scene, method: 'gridhit', bodies: bodiesAt(scene, 0) };
    const { pairs } = runMethod(job);
    const shares = [];
    const result = checkMethod({ ...job, found: pairs.subarray(2) }, (share) => shares.push(share));
    assert.deepEqual(result, { missing: 1, extra: 0, pairs: pairs.length / 2 - 1, tests });
    assert.ok(shares.every((share, k) => share > (shares[k - 1] ?? 0)) && shares.at(-1) === 1, String(shares));
  }
});

test('the crowd gathers without overlapping, and a frame is the same however it is reached', () => {
  const scene = createScene({ scene: 'flocks', count: 1000, seed: 1 });
  function reach(...numbers) {
    let frame;
    for (const number of numbers) while (frame?.number !== number) frame = marchToward(scene, number, frame);
    return frame.bodies;
  }
  const pairsIn = (bodies) => findPairs({ x: bodies.x, y: bodies.y, r: bodies.r }).length / 2;
  const neighboursIn = (bodies) => pairsIn({ ...bodies, r: 12 });

  const [start, later] = [reach(0), reach(600)];
  assert.ok(neighboursIn(later) > 1.5 * neighboursIn(start));
  assert.ok(pairsIn(start) > 200);
  for (const number of [30, 600, CYCLE_FRAMES - 1]) assert.equal(pairsIn(reach(number)), 0, `frame ${number}`);
  assert.deepEqual(reach(7, 333, 600), later);
  assert.deepEqual(reach(5, 3 * CYCLE_FRAMES + 600), later);
});

test('work is timed to within a tenth, however coarse the clock', (t) => {
  const { now: realNow } = performance;
  t.after(() => (performance.now = realNow));
  for (const tick of [0.005, 0.1, 1, 1000 / 60, 100]) {
    for (const ms of [0.02, 0.7, 13, 400]) {
      let now = 1234.567;
      // Reading the clock takes a moment too.
      performance.now = () => Math.floor((now += 0.0005) / tick) * tick;
      const measured = timeBatch(() => (now += ms), batchLength());
      assert.ok(Math.abs(measured / ms - 1) <= 0.1, `${ms} ms read as ${measured} with a tick of ${tick}`);
    }
  }
});

test('a time is not settled while it still falls, however long its batches took', () => {
  for (const batches of [
    [4000, 3, 1, 1.05, 0.98],
    [40, 40, 2, 9, 2],
    [9000, 5000, 5100],
  ]) {
    const best = new BestTime();
    assert.equal(
      batches.findIndex((ms) => best.add(ms) ?? best.isSettled),
      batches.length - 1,
      String(batches),
    );
    assert.equal(best.ms, Math.min(...batches));
  }
});

test('a gesture keeps the same point of the world under the fingers, in any pane', () => {
  const [size, view] = [
    { width: 800, height: 500 },
    { zoom: 4, panX: 20, panY: -10 },
  ];
  const [from, to] = [
    { x: 600, y: 400 },
    { x: 570, y: 420 },
  ];
  for (const name of ['like', 'crowds']) {
    const scene = createScene({ scene: name, count: 4000, seed: 1 });
    const under = (view, point) => toWorld(paneAt(layOutPanes(scene, size, view), point), point);
    for (const [factor, zoom] of [
      [1, 4],
      [0.75, 3],
      [100, 32],
    ]) {
      const next = moveView(scene, size, view, { from, to, factor });
      const [before, after] = [under(view, from), under(next, to)];
      assert.ok(
        next.zoom === zoom && Math.hypot(after.x - before.x, after.y - before.y) < 1e-6,
        `${name} by ${factor}`,
      );
    }
  }
});

test('bullets pair only with enemies', () => {
  const scene = createScene({ scene: 'bullets', count: 2000, seed: 1 });
  const { pairs } = runMethod({ ...scene, method: 'gridhit', bodies: bodiesAt(scene, 0) });
  assert.ok(pairs.length > 0 && pairs.every((row, k) => row < scene.enemyCount === (k % 2 === 0)));
});

test('the check counts missing, wrong and repeated pairs, in any order', () => {
  const expected = Uint32Array.of(0, 1, 2, 3, 4, 99_999);
  assert.deepEqual(comparePairs(Uint32Array.of(4, 99_999, 0, 1, 2, 3), expected), { missing: 0, extra: 0 });
  assert.deepEqual(comparePairs(Uint32Array.of(0, 1, 0, 1, 2, 4), expected), { missing: 2, extra: 2 });
});

test('settings come back from their URL unchanged', () => {
  const settings = {
    ...DEFAULTS,
    scene: 'crowds',
    count: 123,
    zoom: 1,
    panX: -40,
    seed: 0,
    grid: true,
    paused: true,
    frame: 9,
  };
  assert.deepEqual(readSettings(new URLSearchParams(toQuery(settings)), DEFAULTS), { settings, notes: [] });
  assert.equal(toQuery(DEFAULTS), '');
});

test('a URL of version 0.1.0 gives the same settings and the same bodies', () => {
  const query = 'scene=mixed&count=500&seed=7&method=brute&tool=none&zoom=4&grid=false&paused=1&frame=120';
  const { settings, notes } = readSettings(new URLSearchParams(query), DEFAULTS);
  assert.deepEqual(notes, []);
  assert.equal(toQuery(settings), query.replace('grid=false&paused=1', 'paused=true'));
  const sums = ['like', 'mixed', 'crowds', 'bullets'].map((scene) => {
    const { x, y, r, w } = bodiesAt(createScene({ ...settings, scene }), settings.frame);
    return x.reduce((sum, _, row) => sum + x[row] + y[row] + r[row] + w[row], 0);
  });
  assert.deepEqual(sums, [315498.75, 316087.875, 500160116.4375, 313303.875]);
});

test('each bad setting keeps its default and gets a note', () => {
  for (const query of ['count=99', 'count=100001', 'count=150.5', 'seed=', 'seed=-1', 'grid=maybe']) {
    const { settings, notes } = readSettings(new URLSearchParams(query), DEFAULTS);
    assert.deepEqual(settings, DEFAULTS);
    assert.ok(notes.length === 1 && notes[0].includes(query.split('=')[0]), query);
  }
});

test('parameters that are not settings raise no note, and stay in the URL', () => {
  const query = 'utm_source=news&count=200&toString=1&__proto__=2';
  const { settings, notes } = readSettings(new URLSearchParams(query), DEFAULTS);
  assert.deepEqual({ settings, notes }, { settings: { ...DEFAULTS, count: 200 }, notes: [] });
  assert.equal(toQuery({ ...DEFAULTS, seed: 5 }, query), 'utm_source=news&toString=1&__proto__=2&seed=5');
});

test('an average forgets a slow first sample', () => {
  const average = new Average();
  for (const sample of [50, 9, 1, 0]) average.add(sample);
  assert.equal(average.value, 0.5);
});
