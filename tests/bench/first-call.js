// Times the import of gridhit and its first call, in a process that has done nothing else. Prints JSON.
import { wasmStarts } from '../wasm-memory.js';
import { scatter } from '../scenes/scenes.js';

const bodies = scatter(200);

const beforeImport = performance.now();
const { findPairs } = await import('gridhit');
const importMs = performance.now() - beforeImport;
const startsOnImport = wasmStarts();

const beforeCall = performance.now();
findPairs(bodies);
const firstCallMs = performance.now() - beforeCall;

if (wasmStarts() === 0) throw new Error('The first call was not seen to start the wasm module');
console.log(JSON.stringify({ importMs, startsOnImport, firstCallMs }));
