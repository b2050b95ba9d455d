// Rebuilds web/dist from src/ and web/lib/.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundle } from './bundle.js';
import { inProject, root } from './project.js';
import { DUMP_OPTIONS, readAbi } from './read-abi.js';
import { recordedHashPath, sourceHash } from './source-hash.js';
import { findEmscripten } from './toolchain.js';

const { buildFolder, runTool } = findEmscripten();
runTool('emcmake', ['cmake', '-S', root, '-B', buildFolder]);
runTool('cmake', ['--build', buildFolder, '--target', 'wasm_modules', '--parallel', '2']);

const binaryen = runTool('em-config', ['BINARYEN_ROOT'], { stdio: ['ignore', 'pipe', 'inherit'] }).trim();
const translated = join(buildFolder, 'baseline.js');
runTool(join(binaryen, 'bin/wasm2js'), [join(buildFolder, 'baseline.wasm'), '--emscripten', '-O', '-o', translated]);

const abi = readAbi('#include "wasm/exchange.h"', (input) =>
  runTool('emcc', ['-Isrc', ...DUMP_OPTIONS], { input, stdio: ['pipe', 'pipe', 'inherit'], maxBuffer: Infinity }),
);

/** @param {string} name */
const read = (name) => readFileSync(join(buildFolder, `${name}.wasm`));
const modules = { simd: read('simd'), baseline: read('baseline'), pairs: read('pairs') };

rmSync(inProject('web/dist'), { recursive: true, force: true });
await bundle(modules, readFileSync(translated, 'utf8'), abi);
writeFileSync(recordedHashPath, sourceHash());
