// Builds a user's CMake project by each route that docs/c-api.md gives, natively and with Emscripten.
import assert from 'node:assert/strict';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import which from 'which';
import { findEmscripten } from '../../web/scripts/toolchain.js';
import { newFolder, run } from '../package/project.js';
import { findTool, needs } from '../tools.js';
import { Game, checkInstalled, filesIn, native } from './game-project.js';

/** Returns the game, which these tests leave built. */
function testRoutes(platform, ...options) {
  const game = new Game();
  for (const route of ['add_subdirectory', 'FetchContent']) {
    test(`${route} builds the library, and none of our tests or modules`, () => {
      game.useRoute(route).check(platform, ...options);
      assert.doesNotMatch(
        filesIn(game.build).join('\n'),
        /(simd|baseline|pairs)\.(wasm|dir)|test_support|CTestTestfile/,
      );
    });
  }
  return game;
}

// native.test.js tries find_package, since it has built the library already.
describe('a native game', needs('cc', 'cmake'), () => {
  const game = testRoutes(native);
  test('the target also goes by its plain name', () => game.useRoute('add_subdirectory', 'gridhit').check(native));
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
  const game = testRoutes(platform, '-DCMAKE_C_FLAGS=-msimd128');

  test('find_package finds an installed copy, which has one header', () => checkInstalled(platform, game.build));

  test('the kernel uses SIMD when the game switches it on', () => {
    // i32x4.bitmask, which an unoptimised build has only if the source asks for it.
    assert.ok(readFileSync(join(game.build, 'gridhit/libgridhit.a')).includes(Uint8Array.of(0xfd, 0xa4, 0x01)));
  });
});

test("clang-cl takes the library's options, and fuses no multiply-add", needs('clang', 'cmake'), () => {
  const folder = newFolder();
  const compiler = join(folder, 'clang-cl');
  symlinkSync(findTool('clang'), compiler);
  // There is no Windows SDK here, so CMake only writes the commands.
  const settings = { SYSTEM_NAME: 'Windows', C_COMPILER: compiler, C_COMPILER_FORCED: 1, EXPORT_COMPILE_COMMANDS: 1 };
  native.cmake(
    '-S',
    new Game().useRoute('add_subdirectory').source,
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
