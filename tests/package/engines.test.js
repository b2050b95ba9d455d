// Real engines, with a feature switched off.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { readExamples } from '../markdown-examples.js';
import { findTool, needs } from '../tools.js';
import { outcomeOn, play } from './game.js';
import { Project, run } from './project.js';

const project = new Project();

// No engine has a switch for them any more, so this refuses a module that starts with a section of globals.
const NO_EXTENDED_CONSTANTS = `
  const { validate } = WebAssembly;
  WebAssembly.validate = (bytes) => bytes[8] !== 6 && validate(bytes);`;

test('an engine other than WebKit gets SIMD without extended constants', () => {
  const code = `${NO_EXTENDED_CONSTANTS} console.log((await import('gridhit')).backend());`;
  assert.equal(project.runModule(code), 'simd\n');
});

describe('Node with no WebAssembly', () => {
  const NO_WASM = ['--jitless'];

  test('gets errors that name gridhit/no-wasm, which works', () => {
    const outcome = project.evaluate(async ({ assert, load, play }) => {
      assert.equal(typeof WebAssembly, 'undefined');
      const { Space, backend, findPairs, circleOverlap, init } = await load();
      const dot = { x: 0, y: 0, r: 0 };
      for (const call of [() => findPairs([]), () => new Space(), () => circleOverlap(dot, dot), backend])
        assert.throws(call, /'gridhit\/no-wasm'/);
      await assert.rejects(init(), /'gridhit\/no-wasm'/);
      return play(await import('gridhit/no-wasm'));
    }, NO_WASM);
    assert.deepEqual(outcome, outcomeOn('js'));
  });

  test("takes the loading guide's fallback, which Node with it does not", () => {
    const { code } = readExamples('docs/loading.md').find(({ heading }) => heading === 'Pages with no WebAssembly');
    assert.deepEqual([project.runModule(code, NO_WASM), project.runModule(code)], ['js\n', 'simd\n']);
  });
});

describe("JavaScriptCore, Safari's engine", needs('jsc'), () => {
  function runJsc(flags, script, code) {
    project.write({ 'game.js': `${play}\nconst report = (value) => print(JSON.stringify(value));\n${code}` });
    const files = [`node_modules/gridhit/web/dist/global/${script}`, 'game.js'];
    return JSON.parse(run(project.folder, findTool('jsc'), [...flags, ...files]));
  }

  test('falls to the baseline module without SIMD, on first use and through init()', () => {
    for (const code of ['report(play(gridhit))', 'gridhit.init().then(() => report(play(gridhit)))'])
      assert.deepEqual(runJsc(['--useWasmSIMD=false'], 'gridhit.js', code), outcomeOn('baseline'));
  });

  test('gets SIMD today, and the baseline module where it lacks extended constants, as before Safari 17.4', () => {
    assert.deepEqual(runJsc([], 'gridhit.js', 'report(play(gridhit))'), outcomeOn('simd'));
    for (const code of ['report(play(gridhit))', 'gridhit.init().then(() => report(play(gridhit)))'])
      assert.deepEqual(runJsc([], 'gridhit.js', NO_EXTENDED_CONSTANTS + code), outcomeOn('baseline'));
  });

  test('runs the entries that have no fallback there', () => {
    for (const entry of ['simd', 'pairs']) {
      const find = `import('./node_modules/gridhit/web/dist/${entry}.js')
        .then(({ findPairs }) => report([...findPairs({ x: [0, 1], y: 0, r: 1 })]))`;
      assert.deepEqual(runJsc([], 'gridhit.js', NO_EXTENDED_CONSTANTS + find), [0, 1]);
    }
  });

  test('names gridhit/no-wasm with no wasm or JIT, as in Lockdown Mode, and that works', () => {
    const lockdown = ['--useWasm=false', '--useJIT=false'];
    const error = runJsc(lockdown, 'gridhit.js', 'try { play(gridhit) } catch (error) { report(error.message) }');
    assert.match(error, /'gridhit\/no-wasm'/);
    assert.deepEqual(runJsc(lockdown, 'no-wasm.js', 'report(play(gridhit))'), outcomeOn('js'));
  });
});
