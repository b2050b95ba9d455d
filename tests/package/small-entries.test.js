// `gridhit/simd` and `gridhit/pairs`. Each function runs in a process of its own: see Project.evaluate.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as main from 'gridhit';
import * as small from 'gridhit/pairs';
import { expectedPairs } from '../oracle/index.js';
import { hardLayouts, scatter, scenes } from '../scenes/scenes.js';
import { outcomeOn } from './game.js';
import { Project } from './project.js';
import { toText } from './wasm-1.js';

const project = new Project();

test('gridhit/simd plays the whole game, by import and by require', () => {
  const outcomes = project.evaluate(
    async ({ play, require }) => {
      const grid = await import('gridhit/grid');
      return [await import('gridhit/simd'), require('gridhit/simd')].map((entry) => play({ ...entry, ...grid }));
    },
    ['--no-experimental-require-module'],
  );
  assert.deepEqual(outcomes, [outcomeOn('simd'), outcomeOn('simd')]);
});

test('gridhit/pairs finds the pairs of brute force, and of the main entry in every scene', () => {
  assert.deepEqual([...small.findPairs(scatter(300))], [...expectedPairs(scatter(300))]);
  for (const [name, make] of Object.entries(scenes)) {
    const { a, b: against } = make();
    assert.deepEqual(small.findPairs(a, { against }), main.findPairs(a, { against }), name);
  }
});

test('gridhit/pairs finds the pairs of a few bodies against a hard layout', () => {
  for (const [name, make] of Object.entries(hardLayouts)) {
    const against = make(5000);
    const few = { ...against, rows: Array.from({ length: 100 }, (_, at) => at * 50) };
    assert.deepEqual(small.findPairs(few, { against }), main.findPairs(few, { against, method: 'brute' }), name);
  }
});

// WebKit before Safari 17.4 may overwrite its operand. These entries have no baseline to give it.
test('neither module has v128.any_true', () => {
  for (const entry of ['gridhit/simd', 'gridhit/pairs']) {
    const bytes = project.evaluate(`async () => {
      let bytes;
      WebAssembly.instantiate = async (given) => Promise.reject((bytes = given));
      await (await import('${entry}')).init().catch(() => {});
      return [...bytes];
    }`);
    const text = toText(bytes);
    assert.ok(
      text.includes('i32x4.bitmask') && !text.includes('any_true'),
      `${entry}: compare a bitmask with 0 instead`,
    );
  }
});

test('gridhit/pairs holds no Space and no query, in its glue or in its module', () => {
  for (const file of ['pairs.js', 'pairs.cjs'])
    assert.doesNotMatch(project.readDist(file, 'utf8'), /gh_space_(query|cast|contacts)|FinalizationRegistry/);
  const exports = project.evaluate(async () => {
    const { instantiate } = WebAssembly;
    let made;
    WebAssembly.instantiate = async (...args) => (made = await instantiate(...args));
    await (await import('gridhit/pairs')).init();
    return Object.keys(made.instance.exports).join(' ');
  });
  assert.match(exports, /gh_space_pairs/);
  assert.doesNotMatch(exports, /query|nearest|cast|slide|contacts|events|fixed_grid/);
});

for (const entry of ['gridhit/simd', 'gridhit/pairs']) {
  const evaluate = (program) =>
    project.evaluate(
      `async (tools) => (${program})({ ...tools, ...(await import('${entry}')), required: tools.require('${entry}') })`,
      ['--no-experimental-require-module'],
    );

  test(`${entry} says to import gridhit where there is no SIMD, and still takes a module`, () => {
    const pairs = evaluate(async ({ assert, bytesOf, findPairs, init, required }) => {
      const advice = /SIMD.*import 'gridhit'/;
      await assert.rejects(init({ simd: false }), advice);
      WebAssembly.validate = () => false;
      await assert.rejects(init(), advice);
      for (const find of [findPairs, required.findPairs]) assert.throws(() => find([]), advice);

      await init({ wasm: bytesOf('baseline') });
      return [...findPairs({ x: [0, 1], y: [0, 0], r: 1 })];
    });
    assert.deepEqual(pairs, [0, 1]);
  });

  test(`${entry} works by require, where that cannot load an ES module`, () => {
    assert.deepEqual(
      evaluate(({ required }) => [...required.findPairs({ x: [0, 1], y: [0, 0], r: 1 })]),
      [0, 1],
    );
  });
}

const ball = { x: 0, y: 0, r: 1 };
const places = { x: [0, 0], y: [0, 0] };

for (const [name, hitShape, error] of [
  ['RECT', 2, 'RangeError'],
  ['an outline', { points: [0, 0, 4, 0, 4, 4] }, 'TypeError'],
]) {
  test(`gridhit/pairs says to import gridhit for ${name}, however it is given`, () => {
    const sets = [
      [ball, { x: 0, y: 0, hitShape }],
      [ball, { ...ball, w: 1, h: 1, hitShape }],
      { ...places, r: 1, w: 1, h: 1, hitShape: [0, hitShape] },
      { ...places, r: 1, hitShape: [hitShape, hitShape], hitLayer: [0, 1] },
      { ...places, w: 1, h: 1, hitShape, rows: [1] },
      { ...places, hitShape, rows: Uint32Array.of(1) },
    ];
    for (const set of sets) {
      assert.throws(() => small.findPairs(set), {
        name: error,
        message: /^(bodies\[1\]\.hitShape|hitShape\[1\]|hitShape is 2).*import 'gridhit'/,
      });
      assert.throws(
        () => small.findPairs([ball], { against: set }),
        /against: (bodies\[1\]\.hitShape|hitShape\[1\]|hitShape is 2).*import 'gridhit'/,
      );
    }
  });

  test(`gridhit/pairs does not blame ${name} in a row that is not in use`, () => {
    const table = { x: [0, 1, 0], y: [0, 0, 0], r: 1, hitShape: [0, 0, hitShape] };
    for (const choice of [{ count: 2 }, { rows: [1, 0] }, { hitLayer: [1, 1, 0] }]) {
      assert.deepEqual([...small.findPairs({ ...table, ...choice })], [0, 1]);
      assert.throws(() => small.findPairs({ ...table, ...choice, x: [NaN, 1, 0] }), /x\[0\] is NaN/);
    }
  });
}

test("gridhit/pairs gives the main entry's errors for other bad input", () => {
  for (const bodies of [
    undefined,
    'text',
    7,
    {},
    [null],
    { x: 1 },
    { ...places, r: 1, rows: 3 },
    [{ ...ball, r: -1 }],
  ]) {
    const [got, expected] = [small, main].map(({ findPairs }) => {
      try {
        return findPairs(bodies);
      } catch (error) {
        return error;
      }
    });
    assert.ok(expected instanceof Error);
    assert.deepEqual(got, expected);
  }
});
