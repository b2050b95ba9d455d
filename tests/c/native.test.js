// Builds the native library as its users do, and runs the C tests.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { before, describe, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { findTool, needs } from '../tools.js';
import { checkInstalled, example, native } from './game-project.js';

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
  let plainBuild;
  before(() => {
    run(cmake, '-S', root, '-B', folder, `-DCMAKE_C_COMPILER=${findTool('cc')}`);
    plainBuild = run(cmake, '--build', folder, '--parallel', jobs);
  });

  test('a plain build makes the library, with no sanitizer and no tests', () => {
    assert.doesNotMatch(plainBuild, /kernel_|test_support/);
    const library = readFileSync(join(folder, 'libgridhit.a'), 'latin1');
    assert.ok(library.includes('gh_space_pairs'));
    assert.ok(!/__asan|__ubsan/.test(library), 'the library needs a sanitizer runtime');
  });

  test('the example in the manual prints what the page shows', () => {
    const program = join(folder, 'example');
    writeFileSync(`${program}.c`, example.code);
    run(findTool('cc'), `${program}.c`, '-I', join(root, 'src'), join(folder, 'libgridhit.a'), '-lm', '-o', program);
    assert.equal(run(program), example.output);
  });

  test('find_package finds an installed copy, which has one header', () => checkInstalled(native, folder));

  test('the C tests pass under ASan and UBSan, on each variant of the kernel', () => {
    const ctest = join(dirname(cmake), 'ctest');
    run(ctest, '--test-dir', folder, '--parallel', jobs, '--output-on-failure', '--no-tests=error');
  });
});
