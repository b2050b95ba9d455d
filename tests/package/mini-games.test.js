import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { brotliCompressSync } from 'node:zlib';
import { transformSync } from 'esbuild';
import { readExamples } from '../markdown-examples.js';
import { outcomeOn, play } from './game.js';
import { HOSTS, openGame } from './mini-game-host.js';
import { Project } from './project.js';

const project = new Project();
const files = {
  'libs/gridhit.js': project.readDist('global/gridhit.js', 'utf8'),
  'libs/no-wasm.js': project.readDist('global/no-wasm.js', 'utf8'),
  'libs/baseline.wasm': project.readDist('baseline.wasm'),
  'libs/baseline.wasm.br': brotliCompressSync(project.readDist('baseline.wasm')),
  'libs/simd.wasm': project.readDist('simd.wasm'),
  'play.js': `module.exports = (gridhit) => JSON.stringify((${play})(gridhit));`,
  'game.js': readExamples('docs/loading.md').find(({ heading }) => heading === 'WeChat and Douyin').code,
};

test('the classic scripts use no syntax past ES2017', () => {
  for (const name of ['libs/gridhit.js', 'libs/no-wasm.js']) {
    // Lowering changes only code that has something to lower.
    const lowered = (target) => transformSync(files[name], { target, minifyWhitespace: true }).code;
    assert.ok(lowered('es2017') === lowered('esnext'), name);
  }
});

for (const [name, host] of Object.entries(HOSTS)) {
  function open(script, globals) {
    const require = openGame(host, files, globals);
    const gridhit = require(script);
    return { gridhit, playGame: () => JSON.parse(require('play.js')(gridhit)) };
  }

  describe(name, () => {
    for (const [what, wasm, globals] of [
      ['a .wasm path', 'libs/baseline.wasm'],
      ['a .wasm.br path', 'libs/baseline.wasm.br'],
      ['a path when an engine has stubbed WebAssembly', 'libs/baseline.wasm', { WebAssembly: {} }],
    ]) {
      test(`loads ${what}`, async () => {
        const { gridhit, playGame } = open('libs/gridhit.js', globals);
        await gridhit.init({ wasm });
        await gridhit.init({ wasm });
        assert.deepEqual(playGame(), outcomeOn('baseline'));
      });
    }

    test('without a path, the errors ask for one', async () => {
      for (const globals of [{}, { WebAssembly: {}, atob }]) {
        const { gridhit, playGame } = open('libs/gridhit.js', globals);
        const advice = /await init\(\{ wasm: path \}\)/;
        assert.throws(playGame, advice);
        await assert.rejects(gridhit.init(), advice);
        await assert.rejects(gridhit.init({ wasm: files['libs/baseline.wasm'] }), advice);
      }
    });

    test("a wrong path or module gives the host's reason, and another can be tried", async () => {
      const { gridhit, playGame } = open('libs/gridhit.js');
      await assert.rejects(gridhit.init({ wasm: 'baseline.wasm' }), /no such file: baseline\.wasm/);
      await assert.rejects(gridhit.init({ wasm: 'libs/simd.wasm' }), /could not start.*baseline\.wasm/s);
      await gridhit.init({ wasm: 'libs/baseline.wasm' });
      assert.deepEqual(playGame(), outcomeOn('baseline'));
    });

    test('the no-wasm script needs no init', () => {
      assert.deepEqual(open('libs/no-wasm.js').playGame(), outcomeOn('js'));
    });

    test("runs the loading guide's example", async () => {
      const printed = await new Promise((log) => openGame(host, files, { console: { log } })('game.js'));
      assert.equal(String(printed), '0,1');
    });
  });
}
