import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { readExamples } from '../markdown-examples.js';
import { findTool, needs } from '../tools.js';
import { outcomeOn } from './game.js';
import { Project, checkout, newFolder, pack, run, runTool } from './project.js';

const MAIN = [
  'BOX',
  'CIRCLE',
  'PairTracker',
  'RECT',
  'Space',
  'Touches',
  'backend',
  'collide',
  'findPairs',
  'init',
  'separate',
];
const GRID = [
  ...['aabbCircleOverlap', 'aabbOverlap', 'bruteOverlapPairs', 'buildGrid', 'cellIndex', 'circleOverlap'],
  ...['gridCandidates', 'gridOf', 'gridOverlapPairs', 'makeBodies', 'neighborCells'],
];
const BOTH = [...MAIN, ...GRID].sort();
// Jest and Node before 20.19 are like this.
const CANNOT_REQUIRE_MODULES = ['--no-experimental-require-module'];

const tarball = pack();
const project = new Project(tarball);

/** Commits the checkout's files as they are now to a new repository, and returns its URL. */
function publishToGit() {
  const repository = newFolder();
  const git = (...args) => run(repository, findTool('git'), args);
  git('init');
  git('--work-tree', checkout, 'add', '--all');
  git('-c', 'user.name=test', '-c', 'user.email=test@example.invalid', 'commit', '--no-gpg-sign', '-m', 'Publish');
  return `git+${pathToFileURL(repository)}`;
}

function assertReadyToUse(installed) {
  const { packages } = JSON.parse(readFileSync(installed.path('package-lock.json'), 'utf8'));
  assert.deepEqual(Object.keys(packages), ['', 'node_modules/gridhit']);
  assert.equal(packages['node_modules/gridhit'].hasInstallScript, undefined);
  const files = readdirSync(installed.path('node_modules/gridhit'), { recursive: true });
  const extras = files.filter(
    (name) => !/^(docs|web$|web.dist|web.examples|package\.json$|README\.md$|LICENSE$)/.test(name),
  );
  assert.deepEqual(extras, []);
  const outcome = installed.evaluate(async ({ play, load }) => play(await load()));
  assert.deepEqual(outcome, outcomeOn('simd'));
}

test('the packed file installs with no script, dependency or compiler, and works', () => assertReadyToUse(project));

test('a git URL installs the same way', needs('git'), () => assertReadyToUse(new Project(publishToGit())));

test('publint finds nothing in strict mode', () => {
  assert.doesNotMatch(runTool(project.folder, 'publint', ['run', tarball, '--strict']), /Errors|Warnings/);
});

test('are-the-types-wrong finds nothing with its default profile', () => {
  assert.match(runTool(project.folder, 'attw', [tarball, '--no-definitely-typed']), /No problems found/);
});

for (const [how, flags] of [
  ['can', []],
  ['cannot', CANNOT_REQUIRE_MODULES],
]) {
  test(`each entry exports its API and no more, where require ${how} load ES modules`, () => {
    const { imported, required } = project.evaluate(async ({ require }) => {
      const entries = ['gridhit', 'gridhit/grid', 'gridhit/no-wasm', 'gridhit/global', 'gridhit/simd', 'gridhit/pairs'];
      const namesOf = (api) => Object.keys(api).filter((name) => name !== 'default' && name !== 'module.exports');
      return {
        imported: await Promise.all(entries.map(async (entry) => namesOf(await import(entry)).sort())),
        required: entries.map((entry) => namesOf(require(entry)).sort()),
      };
    }, flags);
    assert.deepEqual(imported, [MAIN, GRID, BOTH, BOTH, MAIN, ['BOX', 'CIRCLE', 'Touches', 'findPairs', 'init']]);
    assert.deepEqual(required, imported);
  });

  test(`every entry works by require, where it ${how} load ES modules`, () => {
    const outcomes = project.evaluate(async ({ play, require }) => {
      await require('gridhit').init({ simd: false });
      const both = { ...require('gridhit'), ...require('gridhit/grid') };
      return [play(both), play(require('gridhit/no-wasm'))];
    }, flags);
    assert.deepEqual(outcomes, [outcomeOn('baseline'), outcomeOn('js')]);
    const fromScript = project.evaluate(({ play, require }) => play(require('gridhit/global')), flags);
    assert.deepEqual(fromScript, outcomeOn('simd'));
  });
}

test('require and import give the same Space, and so one kernel', () => {
  assert.ok(project.evaluate(async ({ require, load }) => require('gridhit').Space === (await load()).Space));
});

test('the classic script is strict, like the modules, so a frozen `reuse` is not silently left as it was', () => {
  project.evaluate(({ assert, require }) => {
    const space = new (require('gridhit/global').Space)().load([{ x: 0, y: 0, r: 1 }]);
    assert.throws(() => space.query({ x: 0, y: 0 }, { reuse: Object.freeze([7]) }), TypeError);
  });
});

test("the loading guide's first example prints what it shows", () => {
  const [{ code, output }] = readExamples('docs/loading.md');
  assert.equal(project.runModule(code), output);
});

test("the package's other files cannot be imported", () => {
  project.evaluate(async ({ assert }) => {
    for (const path of ['gridhit/core.js', 'gridhit/web/dist/core.js', 'gridhit/web/dist/embedded.js'])
      await assert.rejects(import(path), { code: 'ERR_PACKAGE_PATH_NOT_EXPORTED' });
  });
});
