// Loaded before each suite, to run it on the module that GRIDHIT_BACKEND names.
import assert from 'node:assert/strict';
import '../wasm-memory.js';
import { backend, init } from 'gridhit';

const wanted = process.env.GRIDHIT_BACKEND ?? 'simd';
await init({ simd: wanted === 'simd' });
assert.equal(backend(), wanted);
