// Holds every build to the one recorded hash. The C tests hold native code to the same one.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

const pathOf = (name) => fileURLToPath(new URL(name, import.meta.url));
const recorded = readFileSync(pathOf('hash.txt'), 'utf8').trim();
const bundle = buildSync({ entryPoints: [pathOf('builds.js')], bundle: true, globalName: 'builds', write: false });

/** An expression for a promise of the outcome. Each one holds a gridhit of its own, not yet started. */
const scriptFor = (build) => `(() => { ${bundle.outputFiles[0].text}; return builds.playOn('${build}'); })()`;

const KINDS =
  `pairs contacts contactPoints began ended isNew query nearest cast castAll raycast slide bounce pushOut walk surfaces
  castEach slideEach nearestEach blockedBy separate between`.split(/\s+/);

/** `evaluate` gives the value of a script in the engine under test. */
export async function checkEachBuild(t, evaluate) {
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
