import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import spawn from 'cross-spawn';
import { autoType, csvParse } from 'd3-dsv';
import { DOMParser, parseHTML } from 'linkedom';
import { chartSvg } from '../../web/report/chart.js';
import { checkConfig } from '../../web/report/config.js';
import { readConfig, writeAll } from '../../web/report/files.js';
import { checkAgreement, measureGrowth } from '../../web/report/growth.js';
import { median } from '../../web/report/timing.js';

const project = fileURLToPath(new URL('../../', import.meta.url));
const scratch = fs.mkdtempSync(join(tmpdir(), 'gridhit-report-'));
after(() => fs.rmSync(scratch, { recursive: true }));

/** Spelt out, so that a change to the format of version 1 fails here. */
const VERSION_1 = {
  version: 1,
  game: 'merge-island',
  seed: 20261012,
  worldPx: 960,
  cellPx: 48,
  radiusPx: 24,
  counts: [100, 200],
  rounds: 1,
};

const REFERENCE_CSV = `n,brutePairs,gridPairs,hits,gridPctOfBrute
100,4950,114,42,2
200,19900,473,181,2
400,79800,1774,682,2
800,319600,7279,2793,2
1600,1279200,29301,10924,2
3200,5118400,117651,43592,2
`;

/** A new folder that holds these files. */
function folderWith(files = {}) {
  const folder = fs.mkdtempSync(join(scratch, 'case-'));
  for (const [name, content] of Object.entries(files)) fs.writeFileSync(join(folder, name), content);
  return folder;
}

const contentsOf = (folder) =>
  Object.fromEntries(fs.readdirSync(folder).map((name) => [name, fs.readFileSync(join(folder, name), 'utf8')]));
const jsonWith = (changes) => JSON.stringify({ ...VERSION_1, ...changes }, null, 2);
const numbersIn = (csv) => [...csvParse(csv, autoType)];
const textsIn = (svg) =>
  [...new DOMParser().parseFromString(svg, 'image/svg+xml').querySelectorAll('text')].map((text) => text.textContent);
const run = (cwd, ...args) =>
  spawnSync(process.execPath, [join(project, 'web/report/cli.js'), ...args], { cwd, encoding: 'utf8' });

function reportOn(changes) {
  const config = checkConfig({ ...VERSION_1, ...changes });
  const growth = measureGrowth(config);
  return { ...growth, svg: chartSvg(config, growth, parseHTML('<html></html>').document) };
}

describe('the shipped config', () => {
  let result, files;
  before(() => {
    const cwd = folderWith();
    result = run(cwd, '--out', 'new/out');
    assert.equal(result.status, 0, result.stderr);
    files = contentsOf(join(cwd, 'new/out'));
  });

  test('gives the reference CSV', () => assert.equal(files['e07_collision_bench.csv'], REFERENCE_CSV));

  test('prints one JSON line, and a table on standard error', () => {
    const line = '{"maxN":3200,"brutePairs":5118400,"gridPairs":117651,"gridPctOfBrute":2,"hitsAtMaxN":43592}\n';
    assert.equal(result.stdout, line);
    assert.match(result.stderr, /n = 3,200 .* 5118400 .* 117651 .* 43592/);
  });

  test('records the config, the rows and the chart in the JSON file', () => {
    assert.deepEqual(JSON.parse(files['e07_collision_bench.json']), {
      version: 1,
      game: 'merge-island',
      seed: 20261012,
      worldPx: 960,
      cellPx: 48,
      radiusPx: 24,
      cols: 20,
      note: readConfig(join(project, 'config')).note,
      rows: numbersIn(REFERENCE_CSV.replace('gridPctOfBrute', 'ratioPct')),
      svg: join('new/out', 'e07_collision_bench.svg'),
      svgBytes: Buffer.byteLength(files['e07_collision_bench.svg']),
    });
  });

  test('shows work for each body that is steady only when the world grows', () => {
    const growthPerBody = (rows) => rows[5].gridPairs / rows[5].n / (rows[0].gridPairs / rows[0].n);
    const density = numbersIn(files['e07_collision_density.csv']);
    assert.deepEqual(
      density.map((row) => row.worldPx),
      [960, 1358, 1920, 2715, 3840, 5431],
    );
    assert.ok(Math.abs(growthPerBody(density) - 1) < 0.2);
    assert.ok(growthPerBody(numbersIn(REFERENCE_CSV)) > 30);
  });

  test('times each method at each count', () => {
    assert.match(files['e07_collision_timing.csv'], /^n,bruteMs,gridMs,findPairsMs\n(\d+(,[\d.]+){3}\n){6}$/);
  });

  test('draws a stand-alone chart with labelled log axes and a legend', () => {
    const svg = files['e07_collision_bench.svg'];
    const texts = textsIn(svg);
    assert.match(svg, /^<svg [^>]*xmlns="http:\/\/www.w3.org\/2000\/svg"/);
    for (const label of ['Bodies (log scale)', 'Pairs (log scale)', '800', '3,200', '1k', '10k', '100k']) {
      assert.ok(texts.includes(label), label);
    }
    assert.equal(texts.filter((text) => /^(Brute force|3×3 grid|Overlaps)/.test(text)).length, 4);
  });

  test('gives the same files again, apart from the times', () => {
    const cwd = folderWith();
    run(cwd, '--config', join(project, 'config/e07_collision.json'), '--out', 'new/out');
    const times = { 'e07_collision_timing.csv': '' };
    assert.deepEqual({ ...contentsOf(join(cwd, 'new/out')), ...times }, { ...files, ...times });
  });
});

describe('accepted input', () => {
  test('paths given through npm run start from the folder where it was typed', () => {
    const cwd = folderWith({ 'e07_collision.json': jsonWith({}) });
    const args = ['--prefix', project, 'run', '--silent', 'report', '--', '--config', '.', '--out', 'results'];
    const { stdout, stderr } = spawn.sync('npm', args, { cwd, encoding: 'utf8' });
    assert.match(stdout, /^\{"maxN":200,.*\}\n$/, stderr);
    assert.equal(fs.readdirSync(join(cwd, 'results')).length, 5);
  });

  test('a config saved on Windows reads the same', () => {
    const note = 'Île aux crabes, 合并岛 🦀';
    const folder = folderWith({ 'e07_collision.json': `\ufeff${jsonWith({ note }).replaceAll('\n', '\r\n')}` });
    assert.deepEqual(readConfig(folder), { ...VERSION_1, note });
  });

  test('counts are sorted, and each is measured once', () => {
    assert.deepEqual(reportOn({ counts: [200, 100, 200] }), reportOn({ counts: [100, 200] }));
  });

  test('counts of 0 and 1 have no pairs and a percentage of 0', () => {
    const none = { worldPx: 960, brutePairs: 0, gridPairs: 0, hits: 0, gridPctOfBrute: 0 };
    assert.deepEqual(reportOn({ counts: [0, 1] }).fixedWorld, [
      { n: 0, ...none },
      { n: 1, ...none },
    ]);
  });

  for (const counts of [[0], [1], [2], [100], [0, 1, 2, 100]]) {
    test(`counts [${counts}] give a sound chart that says when zeros are left out`, () => {
      const { svg } = reportOn({ counts });
      assert.doesNotMatch(svg, /NaN|Infinity|undefined/);
      assert.equal(svg.includes('zeros are not drawn'), counts[0] < 100);
    });
  }

  test('the growing world stops at the largest fixed grid', () => {
    const { growingWorld } = reportOn({ counts: [1, 1000], worldPx: 1000, cellPx: 2, radiusPx: 1 });
    assert.deepEqual(
      growingWorld.map((row) => row.worldPx),
      [1000, 8192],
    );
  });

  test('markup in the game and the note stays text in the chart', () => {
    const [game, note] = ['</text><b>"R&D"</b>', '<script>a && b</script> &amp; ]]>'];
    const { svg } = reportOn({ game, note: `${note}\u0000\n\uffff` });
    assert.deepEqual(
      textsIn(svg).filter((text) => text.includes('<')),
      [`Collision work: ${game}`, note],
    );
    assert.doesNotMatch(svg, /<script|<b>|&(?!amp;|lt;|gt;|quot;|#)/);
  });
});

describe('a refused config names its cause', () => {
  const faults = [
    [{ cellPx: 47 }, /cellPx 47 is less than 2 \* radiusPx = 48/],
    [{ worldPx: 48 }, /worldPx 48 is too small for one body/],
    [{ seed: undefined }, /^seed is missing$/],
    [{ cellPx: undefined, cellPX: 48 }, /^unknown key "cellPX"; cellPx is missing$/],
    [{ worldPx: '960' }, /^worldPx is "960" but must be a whole number/],
    [{ radiusPx: -1 }, /^radiusPx is -1 but must be a number, 0 or more$/],
    [{ note: 7 }, /^note is 7 but must be text$/],
    [{ version: 2, added: true }, /^version is 2 but must be 1, [^;]*$/],
    [{ counts: [] }, /^counts is \[\] but must be a list of 1 to 64/],
    [{ counts: [100, 2.5] }, /^counts\[1\] is 2.5 but must be a whole number/],
    [{ counts: [100_001] }, /^counts\[0\] is 100001 but must be a whole number from 0 to 100,000$/],
    [{ counts: Array(9).fill('x') }, /; and 6 more$/],
    [{ rounds: 0 }, /^rounds is 0 but must be a whole number from 1 to 100$/],
    [{ worldPx: 1_000_000 }, /20,834 columns, past the limit of 4,096/],
    [{ counts: [100_000], rounds: 100 }, /counts and rounds ask for .* past the limit/],
  ];
  for (const [changes, message] of faults) {
    test(message.source, () => assert.throws(() => checkConfig(JSON.parse(jsonWith(changes))), { message }));
  }
  test('JSON that is no object', () => assert.throws(() => checkConfig([]), /must be a JSON object/));
});

describe('a failure prints one line and leaves earlier output as it was', () => {
  const earlier = { 'e07_collision_bench.csv': 'earlier rows', 'e07_collision_bench.svg': 'earlier chart' };
  const failures = [
    ['a cell that is too small', jsonWith({ cellPx: 10 }), [], /config\.json: cellPx 10/],
    ['broken JSON', '{\n  "counts": [1,\n],\n}', [], /config\.json is not valid JSON/],
    ['UTF-16', Buffer.from(`\ufeff${jsonWith({})}`, 'utf16le'), [], /must be saved as UTF-8/],
    ['too many pairs', jsonWith({ worldPx: 50, counts: [100, 3000] }), [], /more than 4,000,000 overlapping pairs/],
    ['a missing config', '', ['--config', 'absent.json'], /cannot read .*absent\.json: no such file/],
    ['an --out that is a file', jsonWith({}), ['--out', 'config.json'], /cannot write to .*config\.json/],
    ['an empty --out', jsonWith({}), ['--out', ''], /--out is empty/],
    ['an unknown flag', jsonWith({}), ['--outt', 'x'], /--outt/],
  ];
  for (const [name, config, args, message] of failures) {
    test(name, () => {
      const [cwd, out] = [folderWith({ 'config.json': config }), folderWith(earlier)];
      const { status, stdout, stderr } = run(cwd, '--config', 'config.json', '--out', out, ...args);
      assert.deepEqual({ status, stdout }, { status: 1, stdout: '' });
      assert.match(stderr, /^report: .*\n$/);
      assert.match(stderr, message);
      assert.deepEqual(contentsOf(out), earlier);
    });
  }

  test('a folder in the place of a file is named, and kept', () => {
    const out = folderWith();
    fs.mkdirSync(join(out, 'taken'));
    assert.throws(() => writeAll(out, { first: 'new', taken: 'new' }), /cannot write to .*taken is a folder/);
    assert.deepEqual(fs.readdirSync(out), ['taken']);
  });

  test('a locked file undoes the files that were already replaced', (t) => {
    const out = folderWith({ first: 'old', locked: 'old' });
    const rename = fs.renameSync;
    t.mock.method(fs, 'renameSync', (from, to) => {
      if (from.endsWith('locked')) throw new Error('busy');
      rename(from, to);
    });
    assert.throws(() => writeAll(out, { first: 'new', added: 'new', locked: 'new' }), /cannot write to .*busy/);
    assert.deepEqual(contentsOf(out), { first: 'old', locked: 'old' });
  });
});

describe('a bad --out is found before the work', { skip: process.platform === 'win32' && 'links differ here' }, () => {
  const faults = [
    ['a dangling link', 'dangling', /no such file or directory/],
    ['a link to itself', 'loop', /too many symbolic links/],
    ['a folder under a file', 'config.json/out', /not a directory/],
    ['too long a name', 'n'.repeat(300), /name too long/],
  ];
  for (const [name, out, message] of faults) {
    test(name, () => {
      const cwd = folderWith({ 'config.json': jsonWith({}) });
      fs.symlinkSync('absent', join(cwd, 'dangling'));
      fs.symlinkSync('loop', join(cwd, 'loop'));

      const { status, stderr } = run(cwd, '--config', 'config.json', '--out', out);
      assert.equal(status, 1);
      assert.match(stderr, /^report: cannot write to .*\n$/);
      assert.match(stderr, message);
    });
  }
});

test('methods that disagree on any pair fail the report', () => {
  const agreed = { brute: Uint32Array.of(0, 1, 2, 3), grid: ['0,1', '2,3'], auto: Uint32Array.of(0, 1, 2, 3) };
  checkAgreement(4, agreed);
  assert.throws(() => checkAgreement(4, { ...agreed, grid: ['0,1'] }), /brute force 2,3, grid none/);
  assert.throws(() => checkAgreement(4, { ...agreed, auto: Uint32Array.of(0, 1, 1, 3) }), /findPairs 1,3/);
  assert.throws(() => checkAgreement(4, { ...agreed, brute: Uint32Array.of(0, 1) }), /brute force none/);
});

test('a time is the median of its rounds', () => {
  assert.deepEqual([median([7]), median([100, 2, 10]), median([1, 100, 2, 4])], [7, 10, 3]);
});
