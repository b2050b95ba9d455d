// Rebuilds web/dist from src/ and web/lib/.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundle } from './bundle.js';
import { inProject, root } from './project.js';
import { DUMP_OPTIONS, readAbi } from './read-abi.js';
import { recordedHashPath, sourceHash } from './source-hash.js';
import { findEmscripten } from './toolchain.js';

const { buildFolder, runTool } = findEmscripten();
runTool('emcmake', ['cmake', '-S', root, '-B', buildFolder]);
runTool('cmake', ['--build', buildFolder, '--parallel', '2']);

const binaryen = runTool('em-config', ['BINARYEN_ROOT'], { stdio: ['ignore', 'pipe', 'inherit'] }).trim();
const translated = join(buildFolder, 'baseline.js');
runTool(join(binaryen, 'bin/wasm2js'), [join(buildFolder, 'baseline.wasm'), '--emscripten', '-O', '-o', translated]);

const abi = readAbi('#include "wasm/exchange.h"', (input) =>
  runTool('emcc', ['-Isrc', ...DUMP_OPTIONS], { input, stdio: ['pipe', 'pipe', 'inherit'], maxBuffer: Infinity }),
);

const dist = inProject('web/dist');
rmSync(dist, { recursive: true, force: true });
mkdirSync(dist, { recursive: true });
// A plain copy would carry over the executable bit that the linker sets.
for (const name of ['simd.wasm', 'baseline.wasm'])
  writeFileSync(join(dist, name), readFileSync(join(buildFolder, name)));
await bundle(readFileSync(translated, 'utf8'), abi);
writeFileSync(recordedHashPath, sourceHash());
