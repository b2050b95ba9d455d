// A user's CMake project, which takes gridhit in by a route that docs/c-api.md gives.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { checkout, newFolder, run } from '../package/project.js';
import { findTool } from '../tools.js';

const { version } = JSON.parse(readFileSync(join(checkout, 'package.json'), 'utf8'));
const manual = readFileSync(join(checkout, 'docs/c-api.md'), 'utf8');
export const example = manual.match(/```c\n(?<code>[^]*?)```\s+```text\n(?<output>[^]*?)```/).groups;

export const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((name) => name.replaceAll('\\', '/'));
const source = JSON.stringify(checkout);

// The first two build in the same place, so a game that tries both compiles the kernel once.
const ROUTES = {
  add_subdirectory: `add_subdirectory(${source} gridhit)`,
  FetchContent: `include(FetchContent)
    FetchContent_Declare(gridhit SOURCE_DIR ${source} BINARY_DIR \${CMAKE_BINARY_DIR}/gridhit)
    FetchContent_MakeAvailable(gridhit)`,
  find_package: `find_package(gridhit ${version} EXACT REQUIRED)`,
};

const cmake = (...args) => run(checkout, findTool('cmake'), args);

/** A platform has `cmake`, `configure`, `play`, and the variable that shows it an installed package. */
export const native = {
  cmake,
  configure: (...args) => cmake(...args, `-DCMAKE_C_COMPILER=${findTool('cc')}`),
  play: (folder) => run(folder, join(folder, 'game'), []),
  searchPath: 'CMAKE_PREFIX_PATH',
};

/** The manual's example, in a project with a header named as one of ours. It can see none of ours but gridhit.h. */
export class Game {
  source = newFolder();
  build = newFolder();

  constructor() {
    const internal = filesIn(join(checkout, 'src')).filter((name) => name.endsWith('.h') && name !== 'gridhit.h');
    const leaks = [...internal, 'grid.h']
      .filter((path) => path !== 'core/base.h')
      .map((path) => `__has_include("${path}")`);

    mkdirSync(join(this.source, 'include/core'), { recursive: true });
    writeFileSync(
      join(this.source, 'include/core/base.h'),
      '#ifndef GAME\n#error gridhit saw a header of the game\n#endif\n',
    );
    writeFileSync(
      join(this.source, 'game.c'),
      `#if ${leaks.join(' || ')}\n#error the game sees a header of the kernel\n#endif\n#define GAME\n#include "core/base.h"\n${example.code}`,
    );
  }

  useRoute(route, target = 'gridhit::gridhit') {
    writeFileSync(
      join(this.source, 'CMakeLists.txt'),
      `cmake_minimum_required(VERSION 3.16)
      project(game C)
      include_directories(include)
      ${ROUTES[route]}
      add_executable(game game.c)
      target_link_libraries(game PRIVATE ${target})\n`,
    );
    return this;
  }

  /** Builds it without optimising, which is quicker, and checks what it prints. */
  check(platform, ...options) {
    platform.configure('-S', this.source, '-B', this.build, '-DCMAKE_BUILD_TYPE=None', ...options);
    platform.cmake('--build', this.build, '--parallel', String(availableParallelism()));
    assert.equal(platform.play(this.build), example.output);
  }
}

/** Installs the library that a folder has built, and builds a game on that copy. */
export function checkInstalled(platform, built) {
  const prefix = newFolder();
  platform.cmake('--install', built, '--prefix', prefix);
  assert.deepEqual(filesIn(join(prefix, 'include')), ['gridhit.h']);
  new Game().useRoute('find_package').check(platform, `-D${platform.searchPath}=${prefix}`);
}
