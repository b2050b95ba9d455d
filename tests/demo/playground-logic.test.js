// The parts of the playground that need no browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Average } from '../../web/demo/playground/average.js';
import { comparePairs } from '../../web/demo/playground/compare-pairs.js';
import { runMethod } from '../../web/demo/playground/methods.js';
import { gridFor } from '../../web/demo/playground/scene-grid.js';
import { SCENE_NAMES, bodiesAt, createScene } from '../../web/demo/playground/scenes.js';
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
  const settings = { ...DEFAULTS, scene: 'crowds', count: 123, seed: 0, grid: true, paused: true, frame: 9 };
  assert.deepEqual(readSettings(new URLSearchParams(toQuery(settings)), DEFAULTS), { settings, notes: [] });
  assert.equal(toQuery(DEFAULTS), '');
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
