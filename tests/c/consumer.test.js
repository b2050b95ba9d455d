// Builds a user's CMake project by each route that docs/c-api.md gives, natively and with Emscripten.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import which from 'which';
import { findEmscripten } from '../../web/scripts/toolchain.js';
import { checkout, newFolder, run } from '../package/project.js';
import { findTool, needs } from '../tools.js';

const { version } = JSON.parse(readFileSync(join(checkout, 'package.json'), 'utf8'));
const manual = readFileSync(join(checkout, 'docs/c-api.md'), 'utf8');
const [, example, expectedOutput] = manual.match(/```c\n([^]*?)```\s+```text\n([^]*?)```/);

const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((name) => name.replaceAll('\\', '/'));
const source = JSON.stringify(checkout);

const ROUTES = {
  add_subdirectory: `add_subdirectory(${source} gridhit)`,
  FetchContent: `include(FetchContent)
    FetchContent_Declare(gridhit SOURCE_DIR ${source})
    FetchContent_MakeAvailable(gridhit)`,
  find_package: `find_package(gridhit ${version} EXACT REQUIRED)`,
};

/** The manual's example, in a project with a header named as one of ours. It can see none of ours but gridhit.h. */
function writeGame(route, target = 'gridhit::gridhit') {
  const folder = newFolder();
  const internal = filesIn(join(checkout, 'src')).filter((name) => name.endsWith('.h') && name !== 'gridhit.h');
  const leaks = [...internal, 'grid.h']
    .filter((path) => path !== 'core/base.h')
    .map((path) => `__has_include("${path}")`);

  mkdirSync(join(folder, 'include/core'), { recursive: true });
  writeFileSync(join(folder, 'include/core/base.h'), '#ifndef GAME\n#error gridhit saw a header of the game\n#endif\n');
  writeFileSync(
    join(folder, 'game.c'),
    `#if ${leaks.join(' || ')}\n#error the game sees a header of the kernel\n#endif\n#define GAME\n#include "core/base.h"\n${example}`,
  );
  writeFileSync(
    join(folder, 'CMakeLists.txt'),
    `cmake_minimum_required(VERSION 3.16)
    project(game C)
    include_directories(include)
    ${ROUTES[route]}
    add_executable(game game.c)
    target_link_libraries(game PRIVATE ${target})\n`,
  );
  return folder;
}

/** Returns the build folder. The build is not optimised, which is quicker. */
function build({ configure, cmake }, project, { options = [], targets = [] } = {}) {
  const folder = newFolder();
  configure('-S', project, '-B', folder, '-DCMAKE_BUILD_TYPE=None', ...options);
  cmake('--build', folder, '--parallel', String(availableParallelism()), ...targets);
  return folder;
}

/** `platform` has `configure`, `cmake`, `play`, and the variable that shows it an installed package. */
function testRoutes(platform) {
  for (const route of ['add_subdirectory', 'FetchContent']) {
    test(`${route} builds the library, and none of our tests or modules`, () => {
      const folder = build(platform, writeGame(route));
      assert.equal(platform.play(folder), expectedOutput);
      assert.doesNotMatch(filesIn(folder).join('\n'), /(simd|baseline|pairs)\.(wasm|dir)|test_support|CTestTestfile/);
    });
  }

  test('find_package finds an installed copy, which has one header', () => {
    const prefix = newFolder();
    platform.cmake('--install', build(platform, checkout, { targets: ['--target', 'gridhit'] }), '--prefix', prefix);
    assert.deepEqual(filesIn(join(prefix, 'include')), ['gridhit.h']);

    const folder = build(platform, writeGame('find_package'), { options: [`-D${platform.searchPath}=${prefix}`] });
    assert.equal(platform.play(folder), expectedOutput);
  });
}

const cmake = (...args) => run(checkout, findTool('cmake'), args);

describe('a native game', needs('cc', 'cmake'), () => {
  const platform = {
    cmake,
    configure: (...args) => cmake(...args, `-DCMAKE_C_COMPILER=${findTool('cc')}`),
    play: (folder) => run(folder, join(folder, 'game'), []),
    searchPath: 'CMAKE_PREFIX_PATH',
  };
  testRoutes(platform);

  test('the target also goes by its plain name', () => {
    assert.equal(platform.play(build(platform, writeGame('add_subdirectory', 'gridhit'))), expectedOutput);
  });
});

const hasEmscripten =
  process.env.CI === 'true' || ['micromamba', 'emcc'].some((name) => which.sync(name, { nothrow: true }));

describe('an Emscripten game', { skip: !hasEmscripten && 'neither micromamba nor emcc was found' }, () => {
  const { runTool } = findEmscripten();
  const quietly = { stdio: ['ignore', 'ignore', 'inherit'] };
  const platform = {
    cmake: (...args) => runTool('cmake', args, quietly),
    // Older versions load a separate .wasm file in a way that fails on Node 18 and later.
    configure: (...args) => runTool('emcmake', ['cmake', ...args, '-DCMAKE_EXE_LINKER_FLAGS=-sSINGLE_FILE'], quietly),
    play: (folder) => run(folder, process.execPath, ['game.js']),
    searchPath: 'CMAKE_FIND_ROOT_PATH',
  };
  testRoutes(platform);

  test('the kernel uses SIMD when the game switches it on', () => {
    const folder = build(platform, writeGame('add_subdirectory'), { options: ['-DCMAKE_C_FLAGS=-msimd128'] });
    assert.equal(platform.play(folder), expectedOutput);
    // i32x4.bitmask, which an unoptimised build has only if the source asks for it.
    assert.ok(readFileSync(join(folder, 'gridhit/libgridhit.a')).includes(Uint8Array.of(0xfd, 0xa4, 0x01)));
  });
});

test("clang-cl takes the library's options, and fuses no multiply-add", needs('clang', 'cmake'), () => {
  const folder = newFolder();
  const compiler = join(folder, 'clang-cl');
  symlinkSync(findTool('clang'), compiler);
  // There is no Windows SDK here, so CMake only writes the commands.
  const settings = { SYSTEM_NAME: 'Windows', C_COMPILER: compiler, C_COMPILER_FORCED: 1, EXPORT_COMPILE_COMMANDS: 1 };
  cmake(
    '-S',
    writeGame('add_subdirectory'),
    '-B',
    folder,
    ...Object.entries(settings).map(([name, value]) => `-DCMAKE_${name}=${value}`),
  );
  const { command } = JSON.parse(readFileSync(join(folder, 'compile_commands.json'), 'utf8')).find(
    ({ file }) => !file.endsWith('game.c'),
  );
  const options = command.split(' ').filter((word) => /^(\/clang:|-f|-W)/.test(word));

  writeFileSync(join(folder, 'sum.c'), 'double sum(double a, double b, double c) { return a * b + c; }\n');
  function assemble(...flags) {
    run(folder, compiler, [
      '--target=x86_64-pc-windows-msvc',
      '/O2',
      '/arch:AVX2',
      '/WX',
      '/Fa',
      '/c',
      ...flags,
      'sum.c',
    ]);
    return readFileSync(join(folder, 'sum.asm'), 'utf8');
  }
  assert.match(assemble(), /vfmadd/);
  assert.doesNotMatch(assemble(...options), /vfmadd/);
});
