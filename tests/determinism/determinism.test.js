// One recorded hash on every build and engine. The C tests hold native code to the same one.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { runInThisContext } from 'node:vm';
import { buildSync } from 'esbuild';
import { launch } from '../launch.js';
import { findTool, needs } from '../tools.js';

const pathOf = (name) => fileURLToPath(new URL(name, import.meta.url));
const recorded = readFileSync(pathOf('hash.txt'), 'utf8').trim();
const bundle = buildSync({ entryPoints: [pathOf('builds.js')], bundle: true, globalName: 'builds', write: false });

/** An expression for a promise of the outcome. Each one holds a gridhit of its own, not yet started. */
const scriptFor = (build) => `(() => { ${bundle.outputFiles[0].text}; return builds.playOn('${build}'); })()`;

const KINDS = `pairs contacts began ended isNew query nearest cast castAll raycast slide bounce pushOut walk surfaces
  castEach slideEach nearestEach blockedBy separate between`.split(/\s+/);

async function checkEachBuild(t, evaluate) {
  for (const build of ['simd', 'baseline', 'js']) {
    await t.test(build, async () => {
      const { backend, text, counts } = JSON.parse(await evaluate(scriptFor(build)));
      assert.equal(backend, build);
      for (const kind of KINDS) assert.ok(counts[kind] > 1000, `the run has too little of ${kind}: ${counts[kind]}`);
      const advice = 'If results were meant to change, run: node tests/determinism/record.js';
      assert.equal(text, recorded, `The hash is ${text}, not ${recorded}. ${advice}`);
    });
  }
}

test('node gives the recorded hash', (t) => checkEachBuild(t, runInThisContext));

for (const name of ['chromium', 'firefox']) {
  test(`${name} gives the recorded hash`, needs(name), async (t) => {
    const browser = await launch(name);
    t.after(() => browser.close());
    const page = await browser.newPage();
    await checkEachBuild(t, (script) => page.evaluate(script));
  });
}

test('jsc gives the recorded hash', needs('jsc'), async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'gridhit-jsc-'));
  t.after(() => rmSync(folder, { recursive: true }));
  await checkEachBuild(t, (script) => {
    const file = join(folder, 'run.js');
    writeFileSync(file, `print(await ${script});`);
    return execFileSync(findTool('jsc'), ['-m', file], { encoding: 'utf8' });
  });
});
