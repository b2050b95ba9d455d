// `npm run lint`: formatting and lint for all code, and strict types for the source.
import { readdirSync } from 'node:fs';
import { inProject, run } from './project.js';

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
const runTool = (script, ...args) => run(process.execPath, [inProject('node_modules', script), ...args]);

runTool('prettier/bin/prettier.cjs', '--check', '.');
runTool('eslint/bin/eslint.js', '-c', 'config/eslint.config.js', '.');
runTool('typescript/bin/tsc', '-p', 'config/tsconfig.json');

run('clang-format', ['--dry-run', '--Werror', ...filesIn('src', /\.[ch]$/), ...filesIn('tests', /\.[ch]$/)]);

/**
 * @param {string[]} files
 * @param {string[]} flags
 */
const tidy = (files, ...flags) =>
  run('clang-tidy', ['--quiet', ...files, '--', '-std=c11', '-Wall', '-Wextra', '-Isrc', ...flags]);

// src/wasm compiles only for wasm, and every other folder for any target. Assertions tell the analyser what holds.
const portable = filesIn('src', /^(?!wasm[\\/]).*\.c$/);
tidy(portable, '-DGH_ASSERTS', '-DGH_LANES=4');
tidy(portable, '-DGH_ASSERTS', '-DGH_LANES=1');
tidy(filesIn('src/wasm', /\.c$/), '--target=wasm32', '-ffreestanding', '-msimd128');
tidy(filesIn('tests', /\.c$/), '-Itests/c', '-Itests/c/support');
