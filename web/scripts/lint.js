// `npm run lint`: formatting and lint for all code, and strict types for the source.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { inProject, root } from './project.js';

/**
 * @param {string} folder
 * @param {RegExp} pattern
 */
const filesIn = (folder, pattern) =>
  readdirSync(inProject(folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => pattern.test(name))
    .map((name) => `${folder}/${name}`);

/**
 * @param {string} script in node_modules
 * @param {string[]} args
 */
const nodeTool = (script, ...args) => [process.execPath, inProject('node_modules', script), ...args];

/**
 * One command for each file, so that the cores share them evenly.
 * @param {string[]} files
 * @param {string[]} flags
 */
const tidy = (files, ...flags) =>
  files.map((file) => [
    'clang-tidy',
    '--quiet',
    file,
    '--',
    '-std=c11',
    '-Wall',
    '-Wextra',
    '-Isrc',
    '-fno-caret-diagnostics',
    ...flags,
  ]);

// src/wasm compiles only for wasm, and every other folder for any target. Assertions tell the analyser what holds.
const portable = filesIn('src', /^(?!wasm[\\/]).*\.c$/);
// The analyser takes seconds a file, and only these have code that differs with the number of lanes.
const vectorised = portable.filter((file) =>
  /GH_LANES|gh_vec|\bv_|simd\.h|doubles\.h/.test(readFileSync(inProject(file), 'utf8')),
);
const commands = [
  nodeTool('prettier/bin/prettier.cjs', '--check', '.'),
  nodeTool('eslint/bin/eslint.js', '-c', 'config/eslint.config.js', '.'),
  nodeTool('typescript/bin/tsc', '-p', 'config/tsconfig.json'),
  ['clang-format', '--dry-run', '--Werror', ...filesIn('src', /\.[ch]$/), ...filesIn('tests', /\.[ch]$/)],
  ...tidy(filesIn('tests', /\.c$/), '-Itests/c', '-Itests/c/support'),
  ...tidy(portable, '-DGH_ASSERTS', '-DGH_LANES=4'),
  ...tidy(vectorised, '-DGH_ASSERTS', '-DGH_LANES=1'),
  ...tidy(filesIn('src/wasm', /\.c$/), '--target=wasm32', '-ffreestanding', '-msimd128'),
].values();

// Every core draws from the one iterator.
async function work() {
  for (const [program, ...args] of commands) {
    const [status] = await once(spawn(program, args, { cwd: root, stdio: 'inherit' }), 'close');
    if (status !== 0) process.exitCode = 1;
  }
}
await Promise.all(Array.from({ length: availableParallelism() }, work));
