// `npm test`: checks that web/dist is current, then runs every suite.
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

const onBackend = ['--import', './tests/api/backend.js', ...testsIn('api')];

/** @type {Record<string, { args: string[], env?: Record<string, string> }>} */
const suites = {
  simd: { args: onBackend, env: { GRIDHIT_BACKEND: 'simd' } },
  baseline: { args: onBackend, env: { GRIDHIT_BACKEND: 'baseline' } },
  c: { args: testsIn('c') },
  determinism: { args: testsIn('determinism') },
  levels: { args: testsIn('levels') },
  package: { args: testsIn('package') },
  report: { args: testsIn('report') },
  bench: { args: testsIn('bench') },
  demo: { args: testsIn('demo') },
  browser: { args: testsIn('demo/pages') },
};

/** Names that stand for several suites. */
const groups = new Map([['tooling', ['c', 'determinism', 'report', 'bench', 'demo']]]);

const named = process.argv.slice(2).flatMap((name) => groups.get(name) ?? name);
const chosen = named.length > 0 ? [...new Set(named)] : Object.keys(suites);
const unknown = chosen.find((name) => !Object.hasOwn(suites, name));
if (unknown) {
  console.error(
    `There is no suite "${unknown}". The suites are ${[...Object.keys(suites), ...groups.keys()].join(', ')}.`,
  );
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
