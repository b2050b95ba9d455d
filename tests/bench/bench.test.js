import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { csvParse } from 'd3-dsv';
import { Space } from 'gridhit';
import { DOMParser } from 'linkedom';
import { checkAgreement } from './agreement.js';
import { hasCommit, loadBuilds } from './builds.js';
import { exactContestants } from './contest.js';
import { atLeast, atMost, under, verdict } from './figures.js';
import { writeResults } from './files.js';
import { seeded, toObjects } from './inputs.js';
import { selectJobs } from './jobs.js';
import { gridhitQueries, probesFor } from './query-steps.js';
import { rivalQueries } from './rivals/queries.js';
import { engines } from './rivals/engines.js';
import { tune, withSetting } from './rivals/settings.js';
import { meanFigure, sceneFigures } from './scene-figures.js';
import { random, swarm, table } from '../scenes/scenes.js';
import { medianRound, PACES } from './timing.js';
import { needs } from '../tools.js';
import { wasmBytes, wasmStarts } from '../wasm-memory.js';

/** 150 bodies, of which about `boxPercent` in a hundred are boxes. */
function crowd(seed, boxPercent) {
  const int = random(seed);
  return table(150, () => {
    const at = { x: int(-150, 150), y: int(-150, 150) };
    return int(0, 99) < boxPercent ? { ...at, w: int(4, 30), h: int(4, 30) } : { ...at, r: int(4, 15) };
  });
}

const SMALL_SCENES = {
  circles: { make: (seed) => ({ a: crowd(seed, 0) }), absent: [] },
  boxes: { make: (seed) => ({ a: crowd(seed, 100) }), absent: ['kdbush', 'tuned JS grid'] },
  'both shapes': { make: (seed) => ({ a: crowd(seed, 50) }), absent: ['kdbush', 'tuned JS grid'] },
  'two sets': { make: (seed) => ({ a: crowd(seed, 0), b: crowd(seed + 100, 0) }), absent: ['tuned JS grid'] },
  'a static set': {
    make: (seed) => ({ a: crowd(seed, 50), b: crowd(seed + 100, 100), bStatic: true }),
    absent: ['kdbush', 'tuned JS grid'],
  },
};

/** The distance between two shapes' edges: 0 when they touch, and negative when they overlap. */
function gap(a, b) {
  const along = (at, size) => Math.max(a[at] - b[at] - (b[size] ?? 0), b[at] - a[at] - (a[size] ?? 0));
  const [dx, dy] = [along('x', 'w'), along('y', 'h')];
  const between = dx > 0 && dy > 0 ? Math.sqrt(dx * dx + dy * dy) : Math.max(dx, dy);
  return between - (a.r ?? 0) - (b.r ?? 0);
}

function countPairs({ a, b }, isPair) {
  const others = toObjects(b ?? a);
  return toObjects(a).flatMap((shape, i) => others.filter((other, j) => (b || j > i) && isPair(shape, other))).length;
}

const overlaps = (a, b) => (a.r || b.r ? gap(a, b) <= 0 : gap(a, b) < 0);

/** What count() gives under each value of the step's setting, which must all be the same. */
function underEverySetting(step, count) {
  const first = count();
  for (const value of step.setting?.values ?? []) {
    step.setting.apply(value);
    assert.deepEqual(count(), first, `${step.setting.name} ${value}`);
  }
  return first;
}

for (const [name, { make, absent }] of Object.entries(SMALL_SCENES)) {
  const frames = seeded(3, make);

  test(`every exact contestant counts the pairs of ${name}`, () => {
    const expected = frames.map((frame) => countPairs(frame, overlaps));
    assert.ok(Math.min(...expected) > 50);
    for (const [contestant, prepare] of Object.entries(exactContestants)) {
      const step = prepare(frames);
      const counts = step && underEverySetting(step, () => frames.map((_, frame) => step(frame)));
      assert.deepEqual(counts, absent.includes(contestant) ? null : expected, contestant);
    }
  });

  test(`check2d and matter-js differ on ${name} only as their notes say`, () => {
    const [frame] = frames;
    const [check2d, matter] = [engines.check2d, engines['matter-js']].map(({ prepare }) => {
      const step = prepare(frame);
      return underEverySetting(step, () => [1, 0].map((offset) => step(offset))[1]);
    });
    const touching = countPairs(frame, (a, b) => gap(a, b) <= 0);
    assert.equal(check2d, touching);
    // A polygon of ten sides or more lies within 5% of its circle.
    const deep = countPairs(frame, (a, b) => gap(a, b) < -0.05 * ((a.r ?? 0) + (b.r ?? 0)));
    assert.ok(deep <= matter && matter <= countPairs(frame, overlaps), `${matter} pairs, of which ${deep} are deep`);
  });
}

test('the query rivals find as many bodies as gridhit', () => {
  const set = swarm(500);
  const space = new Space().load(set);
  const probes = probesFor(set, space, 100);
  assert.equal(probes.length, 100);
  for (const [kind, prepare] of Object.entries(rivalQueries)) {
    const found = gridhitQueries[kind](space, probes)();
    assert.ok(found > 0, kind);
    const rival = prepare(set, probes);
    assert.equal(underEverySetting(rival, rival), found, kind);
  }
});

test('a rival is left at its fastest setting', (t) => {
  let [now, cost] = [0, 0];
  t.mock.method(performance, 'now', () => now);
  const step = withSetting(
    () => (now += cost),
    'cost',
    [5, 2, 9],
    (value) => (cost = value),
  );
  assert.equal(tune(step, 1, PACES.full), 'cost 2');
  assert.equal(cost, 2);
});

test('a duel reports the round with the median ratio', () => {
  assert.deepEqual(medianRound([1, 9, 4], [1, 3, 2]), [4, 2]);
});

test('a contestant with another count is named', () => {
  assert.throws(() => checkAgreement({ right: () => 5, wrong: (frame) => 5 + frame }, 2), /frame 1: right 5, wrong 6/);
});

test("the memory probe follows gridhit's wasm memory", () => {
  new Space().load(swarm(10)).dispose();
  const before = wasmBytes();
  new Space().load(swarm(200_000)).dispose();
  assert.ok(wasmBytes() > before);
  assert.equal(wasmStarts(), 1);
});

test('a filter picks a scene, a group or one case', () => {
  const names = (...filters) => selectJobs(filters).map(({ name }) => name);
  assert.deepEqual(names('swarm', 'dense'), ['scenes/dense', 'scenes/swarm']);
  assert.deepEqual(names('events', 'hard/slats'), [
    'hard/slats',
    'events/contacts',
    'events/tracker',
    'events/touches',
  ]);
  assert.equal(names('scenes', 'swarm').length, 10);
});

test('a bad command line gets a clear error before anything runs', () => {
  const cli = fileURLToPath(new URL('./cli.js', import.meta.url));
  for (const [parameters, message] of [
    [['tiny', 'swram'], /no scene or group called "swram"[^]*swarm[^]*memory/],
    [['--browser', 'memory'], /scenes and survivors only, and "memory"/],
    [['--commit', 'no-such-commit'], /no commit "no-such-commit"/],
    [['--commit', 'HEAD', '--browser'], /--commit races in node/],
    [['--commit', 'HEAD', 'memory'], /no scene or group called "memory"/],
    [['--fast'], /Unknown option '--fast'/],
  ]) {
    const { status, stdout, stderr } = spawnSync(process.execPath, [cli, ...parameters], { encoding: 'utf8' });
    assert.deepEqual({ status, stdout }, { status: 1, stdout: '' });
    assert.match(stderr, message);
    assert.doesNotMatch(stderr, /\n\s+at /);
  }
});

test("a commit's build shares no code with the current one, and finds the same pairs", needs('git'), async (t) => {
  if (!hasCommit('HEAD')) return t.skip('this checkout has no git history');
  const { current, earlier } = await loadBuilds('HEAD');
  assert.equal(current.gridhit.Space, Space);
  assert.notEqual(earlier.gridhit.Space, Space);
  assert.notEqual(earlier.gridhitStep, current.gridhitStep);

  const frames = [{ a: swarm(500) }];
  const startsBefore = wasmStarts();
  const pairs = earlier.gridhitStep(frames)(0);
  assert.equal(wasmStarts(), startsBefore + 1);
  assert.equal(pairs, countPairs(frames[0], overlaps));
});

test('a figure on its limit meets every kind of target but "under"', () => {
  const verdicts = (value) => [atLeast(2), atMost(2), under(2)].map((target) => verdict({ value, target }));
  assert.deepEqual(verdicts(1), ['missed', 'met', 'met']);
  assert.deepEqual(verdicts(2), ['met', 'met', 'missed']);
  assert.deepEqual(verdicts(3), ['met', 'missed', 'missed']);
});

const timingsOf = (scene, times) =>
  Object.entries(times).map(([contestant, ms]) => ({ scene, contestant, ms, ratio: ms / times.gridhit }));

const swarmTimings = timingsOf('swarm', {
  gridhit: 2,
  'gridhit, unsorted': 1,
  rbush: 60,
  kdbush: 18,
  'tuned JS grid': 3,
});

test('the mean is geometric, and has its target only over all ten scenes', () => {
  const mean = meanFigure([swarmTimings, timingsOf('boxes', { gridhit: 1, flatbush: 16 })]);
  assert.ok(Math.abs(mean.value - 12) < 1e-9);
  assert.equal(verdict(mean), '');
  assert.equal(verdict(meanFigure(Array(10).fill(swarmTimings))), 'missed');
});

test('the files hold each figure with its verdict, and a chart', async (t) => {
  const folder = await mkdtemp(join(tmpdir(), 'gridhit-bench-'));
  t.after(() => rm(folder, { recursive: true }));
  const machine = 'a <b> & c';
  const figures = sceneFigures('swarm', swarmTimings);
  const paths = await writeResults(folder, 'node', { machine, figures, timings: swarmTimings });
  const [figuresCsv, scenesCsv, svg] = await Promise.all(paths.map((path) => readFile(path, 'utf8')));

  assert.deepEqual(
    csvParse(figuresCsv).map((row) => [row.value, row.target, row.verdict]),
    [
      ['9', 'at least 16×', 'missed'],
      ['3', 'at least 1.5×', 'met'],
    ],
  );
  assert.equal(csvParse(scenesCsv).length, swarmTimings.length);
  const labels = [...new DOMParser().parseFromString(svg, 'image/svg+xml').querySelectorAll('text')];
  for (const text of ['9× kdbush', machine])
    assert.ok(
      labels.some((label) => label.textContent === text),
      text,
    );
});
