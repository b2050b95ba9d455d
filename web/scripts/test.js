// `npm test`: checks that web/dist is current, then runs the quick suites, or those that are named.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { inProject, root } from './project.js';
import { recordedHashPath, sourceHash } from './source-hash.js';

if (!existsSync(recordedHashPath) || readFileSync(recordedHashPath, 'utf8') !== sourceHash()) {
  console.error('web/dist is older than its sources. Run `npm run build:wasm`, and commit the result.');
  process.exit(1);
}

/** @param {string[]} folders in tests/ */
const testsIn = (...folders) =>
  folders.flatMap((folder) =>
    readdirSync(inProject('tests', folder))
      .filter((name) => name.endsWith('.test.js'))
      .map((name) => `tests/${folder}/${name}`),
  );

/**
 * A test that runs another program finds it through tests/tools.js.
 * @param {string} file
 */
const needsOnlyNode = (file) => !readFileSync(inProject(file), 'utf8').includes("'../tools.js'");

/** @param {string} backend */
const apiOn = (backend) => ({
  args: ['--import', './tests/api/backend.js', ...testsIn('api')],
  env: { GRIDHIT_BACKEND: backend },
});

/** @type {Record<string, { args: string[], env?: Record<string, string> }>} */
const suites = {
  simd: apiOn('simd'),
  levels: { args: testsIn('levels').filter(needsOnlyNode) },
  demo: { args: testsIn('demo').filter(needsOnlyNode) },
  hash: { args: testsIn('determinism').filter(needsOnlyNode) },

  baseline: apiOn('baseline'),
  engines: { args: testsIn('determinism').filter((file) => !needsOnlyNode(file)) },
  tiled: { args: testsIn('levels', 'demo').filter((file) => !needsOnlyNode(file)) },
  c: { args: testsIn('c') },
  package: { args: testsIn('package') },
  report: { args: testsIn('report') },
  bench: { args: testsIn('bench') },
  examples: { args: testsIn('examples') },
  browser: { args: testsIn('demo/pages') },
};

const all = Object.keys(suites);
const quick = ['simd', 'levels', 'demo', 'hash'];
const groups = new Map(Object.entries({ quick, slow: all.filter((name) => !quick.includes(name)), all }));

const named = process.argv.slice(2).flatMap((name) => groups.get(name) ?? name);
const chosen = named.length > 0 ? [...new Set(named)] : quick;
const unknown = chosen.find((name) => !Object.hasOwn(suites, name));
if (unknown) {
  console.error(`There is no suite "${unknown}". The suites are ${[...all, ...groups.keys()].join(', ')}.`);
  process.exit(1);
}

const failed = chosen.filter((name) => {
  console.log(`\n=== ${name} ===`);
  const { args, env } = suites[name];
  // Browsers draw in software where there is no graphics card, and then need the machine to themselves.
  const flags = ['--test', '--test-reporter=spec', `--test-concurrency=${name === 'browser' ? 1 : 2}`];
  return (
    spawnSync(process.execPath, [...flags, ...args], { cwd: root, stdio: 'inherit', env: { ...process.env, ...env } })
      .status !== 0
  );
});
if (failed.length) {
  console.error(`\nFailed: ${failed.join(', ')}`);
  process.exit(1);
}
