// Builds the native library as its users do, and runs the C tests.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { before, describe, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { findTool, needs } from '../tools.js';

const root = fileURLToPath(new URL('../..', import.meta.url));
const folder = join(root, 'build-native');
const jobs = String(availableParallelism());

/** Returns everything that the program printed, which is also the message if it fails. */
function run(program, ...parameters) {
  const { status, error, stdout, stderr } = spawnSync(program, parameters, { encoding: 'utf8', maxBuffer: Infinity });
  assert.ifError(error);
  assert.equal(status, 0, `${program} ${parameters.join(' ')}\n${stdout}${stderr}`);
  return stdout + stderr;
}

describe('native C', needs('cc', 'cmake'), () => {
  const cmake = findTool('cmake');
  before(() => run(cmake, '-S', root, '-B', folder, `-DCMAKE_C_COMPILER=${findTool('cc')}`));

  test('a plain build makes the library, with no sanitizer and no tests', () => {
    const output = run(cmake, '--build', folder, '--parallel', jobs);
    assert.doesNotMatch(output, /kernel_|test_support/);
    const library = readFileSync(join(folder, 'libgridhit.a'), 'latin1');
    assert.ok(library.includes('gh_space_pairs'));
    assert.ok(!/__asan|__ubsan/.test(library), 'the library needs a sanitizer runtime');
  });

  test('the example in the manual prints what the page shows', () => {
    const page = readFileSync(join(root, 'docs/c-api.md'), 'utf8');
    const [, code, output] = page.match(/```c\n([^]*?)```\s+```text\n([^]*?)```/);
    const example = join(folder, 'example');
    writeFileSync(`${example}.c`, code);
    run(cmake, '--build', folder, '--parallel', jobs);
    run(findTool('cc'), `${example}.c`, '-I', join(root, 'src'), join(folder, 'libgridhit.a'), '-lm', '-o', example);
    assert.equal(run(example), output);
  });

  test('the C tests pass under ASan and UBSan, on each variant of the kernel', () => {
    const ctest = join(dirname(cmake), 'ctest');
    const output = run(ctest, '--test-dir', folder, '--parallel', jobs, '--output-on-failure', '--no-tests=error');
    for (const name of ['api', 'brute_force', 'allocation', 'footprint', 'determinism'])
      for (const variant of ['one_lane', 'four_lanes'])
        assert.match(output, new RegExp(`${name}_${variant} \\.+ +Passed`));
  });
});
