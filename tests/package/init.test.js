// Each function below runs in a process of its own: see Project.evaluate.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { outcomeOn } from './game.js';
import { Project } from './project.js';

const project = new Project();

/** A test whose program starts the kernel somehow, after which the game must run on that backend. */
function testStart(name, backend, program) {
  const thenPlay = `async (tools) => {
    const gridhit = await tools.load();
    await (${program})({ ...tools, ...gridhit });
    return tools.play(gridhit);
  }`;
  test(name, () => assert.deepEqual(project.evaluate(thenPlay), outcomeOn(backend)));
}

testStart('init() chooses SIMD', 'simd', ({ init }) => init());

testStart('null options are absent', 'simd', ({ init }) => init({ simd: null, wasm: null }));

testStart('simd: false chooses the baseline module', 'baseline', ({ init }) => init({ simd: false }));

testStart('wasm may be a Module', 'baseline', ({ init, bytesOf }) =>
  init({ wasm: new WebAssembly.Module(bytesOf('baseline')) }),
);

testStart('wasm may be an ArrayBuffer', 'simd', ({ init, bytesOf }) =>
  init({ wasm: new Uint8Array(bytesOf('simd')).buffer }),
);

testStart('wasm may be a view into a larger buffer', 'baseline', ({ init, bytesOf }) =>
  init({ wasm: Uint8Array.from([1, 2, 3, ...bytesOf('baseline')]).subarray(3) }),
);

testStart('wasm outranks simd, each time', 'simd', async ({ init, bytesOf }) => {
  const options = { wasm: bytesOf('simd'), simd: false };
  await init(options);
  await init(options);
});

testStart('bad options reject with a TypeError, and start nothing', 'baseline', async ({ assert, init }) => {
  const refuses = (options, message) => assert.rejects(init(options), { name: 'TypeError', message });
  await refuses('baseline.wasm', /options is the string "baseline.wasm"/);
  await refuses({ smid: false }, /unknown option "smid"/);
  await refuses({ simd: 0 }, /simd is 0/);
  await refuses({ wasm: 'baseline.wasm' }, /only WeChat and Douyin load a path/);
  for (const wasm of ['', 0, false, {}, [0, 97, 115, 109], new URL('file:///a.wasm'), Promise.resolve()])
    await refuses({ wasm }, /^wasm is .*WebAssembly.Module or its bytes/);
  await init({ simd: false });
});

testStart('the wrong bytes reject, and first use still works', 'simd', async ({ assert, init, bytesOf }) => {
  const errorPage = new TextEncoder().encode('<!doctype html>Not found');
  for (const wasm of [new Uint8Array(), errorPage, bytesOf('baseline').subarray(0, 1000)]) {
    const isExplained = ({ message, cause }) => /baseline\.wasm/.test(message) && cause.name === 'CompileError';
    await assert.rejects(init({ wasm }), isExplained);
  }
  const emptyModule = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);
  await assert.rejects(init({ wasm: emptyModule }), { name: 'TypeError', message: /baseline\.wasm/ });
});

testStart('init may be repeated, and keeps what is loaded', 'baseline', async ({ assert, init, bytesOf, Space }) => {
  const wasm = bytesOf('baseline');
  await init({ wasm });
  const space = new Space().load({ x: [0, 1], y: [0, 0], r: 1 });
  for (const options of [undefined, { wasm }, { simd: false }, { simd: true }]) await init(options);
  assert.deepEqual(space.pairs(), Uint32Array.of(0, 1));
});

testStart('after first use, init rejects only a change of module', 'simd', async ({ assert, init, bytesOf, Space }) => {
  const space = new Space().load({ x: [0, 1], y: [0, 0], r: 1 });
  await init();
  for (const options of [{ simd: false }, { wasm: bytesOf('baseline') }])
    await assert.rejects(init(options), /already started on 'simd'.*before first use/);
  assert.deepEqual(space.pairs(), Uint32Array.of(0, 1));
});

testStart('concurrent calls start one kernel, and each waits for it', 'baseline', async ({ assert, init, backend }) => {
  const { instantiate } = WebAssembly;
  let started = 0;
  WebAssembly.instantiate = (...args) => (started++, instantiate(...args));
  const seen = await Promise.all([init({ simd: false }), init(), init({ simd: false })].map((on) => on.then(backend)));
  assert.deepEqual({ started, seen }, { started: 1, seen: ['baseline', 'baseline', 'baseline'] });
});

testStart('of two concurrent choices, the first wins', 'simd', async ({ assert, init }) => {
  await Promise.all([init(), assert.rejects(init({ simd: false }), /already started on 'simd'/)]);
});

testStart('calls that wait on a failed start share its error', 'simd', async ({ assert, init }) => {
  await Promise.all([init({ wasm: new Uint8Array(8) }), init()].map((call) => assert.rejects(call, /could not start/)));
  await init();
});

testStart(
  'a host that compiles no bytes is told to import the module',
  'simd',
  async ({ assert, init, bytesOf, Space }) => {
    const { Module, instantiate } = WebAssembly;
    const imported = new Module(bytesOf('simd'));
    function refuse() {
      throw new WebAssembly.CompileError('Wasm code generation disallowed by embedder');
    }
    WebAssembly.Module = new Proxy(Module, { construct: refuse });
    WebAssembly.instantiate = async (wasm, imports) => (wasm instanceof Module ? instantiate(wasm, imports) : refuse());

    const advice = /embedder\)\. .*await init\(\{ wasm \}\).*simd\.wasm.*imported as a module/;
    assert.throws(() => new Space(), advice);
    await assert.rejects(init(), advice);
    await assert.rejects(init({ wasm: bytesOf('simd') }), advice);
    await init({ wasm: imported });
  },
);

testStart('use during init is an error that says to await it', 'baseline', async ({ assert, init, findPairs }) => {
  const starting = init({ simd: false });
  assert.throws(() => findPairs([]), /still starting.*await init\(\)/);
  await starting;
});

test('gridhit/no-wasm accepts init, and refuses a module', () => {
  const outcome = project.evaluate(async ({ assert, play, bytesOf }) => {
    const gridhit = await import('gridhit/no-wasm');
    await assert.rejects(gridhit.init({ wasm: bytesOf('baseline') }), { name: 'TypeError', message: /no WebAssembly/ });
    await Promise.all([gridhit.init({ simd: false }), gridhit.init()]);
    return play(gridhit);
  });
  assert.deepEqual(outcome, outcomeOn('js'));
});

test('importing decodes, compiles and allocates nothing, and adds no global', () => {
  project.evaluate(async ({ assert, require }) => {
    const touched = new Set();
    for (const name of ['WebAssembly', 'atob', 'ArrayBuffer', 'Uint8Array', 'FinalizationRegistry', 'fetch']) {
      const value = globalThis[name];
      Object.defineProperty(globalThis, name, { get: () => (touched.add(name), value) });
    }
    const globalsBefore = Object.keys(globalThis);
    const [gridhit, noWasm] = [await import('gridhit'), await import('gridhit/no-wasm')];
    await import('gridhit/grid');
    require('gridhit/global');
    assert.deepEqual([...touched], []);
    assert.deepEqual(Object.keys(globalThis), globalsBefore);

    noWasm.backend();
    assert.ok(touched.has('ArrayBuffer') && !touched.has('WebAssembly'));
    gridhit.backend();
    assert.ok(touched.has('WebAssembly'));
  });
});
