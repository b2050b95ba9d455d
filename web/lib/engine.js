// Instantiates the wasm kernel. The no-wasm entry is built with engine-js.js in this file's place.
/* global WXWebAssembly, TTWebAssembly */
import { slices } from '../dist/embedded.js';
import { textToBytes } from './byte-text.js';
import { typeError } from './checks.js';

/** @typedef {{ env: Record<string, Function> }} Imports */

export const IS_WASM = true;

/**
 * A module with one function: i32.const 0, i32x4.splat, f64x2.promote_low_f32x4, drop. That was among the last
 * instructions to join SIMD, and an engine that has it has all else that the SIMD module uses.
 */
const SIMD_PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 11, 1, 9, 0, 65, 0, 253, 17, 253, 95, 26, 11,
];

/** A module with one global, which starts at 0 + 0. Safari has taken such sums since 17.4. */
const EXTENDED_CONST_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 6, 9, 1, 127, 0, 65, 0, 65, 0, 106, 11];

/** @param {number[]} probe */
const accepts = (probe) => WebAssembly.validate(Uint8Array.from(probe));

/**
 * WebKit's first releases with SIMD miscompiled some of it, and only once the code was hot, so no quick trial shows it.
 * Node 20 fails the probe too, but only WebKit's errors have a `line`.
 */
const isEarlyWebKit = () => 'line' in new Error() && !accepts(EXTENDED_CONST_PROBE);

/** Their places in each of the embedded slices. */
const SIMD = 0;
const BASELINE = 1;

/** @param {number} module */
const bytesOf = (module) => textToBytes(slices.map((slice) => slice[module]).join(''));

/**
 * Nothing if SIMD cannot be used in an entry that is built with no baseline module.
 * @param {boolean} allowSimd
 */
function embeddedModule(allowSimd) {
  const hasBaseline = Boolean(slices[0][BASELINE]);
  // An entry with no fallback may go on there: a test keeps the instruction known to go wrong out of its module.
  if (allowSimd && accepts(SIMD_PROBE) && !(hasBaseline && isEarlyWebKit())) return bytesOf(SIMD);
  if (hasBaseline) return bytesOf(BASELINE);
}

function noSimdError() {
  return new Error(
    "gridhit could not start, since this entry runs only with SIMD; import 'gridhit', which has a fallback",
  );
}

/** WeChat and Douyin load a module only by its path, and game engines there stub the standard object. */
function miniGameHost() {
  if (typeof WXWebAssembly !== 'undefined') return WXWebAssembly;
  if (typeof TTWebAssembly !== 'undefined') return TTWebAssembly;
}

/** @param {unknown} cause */
function startError(cause) {
  const advice = miniGameHost()
    ? "Here, `await init({ wasm: path })` with the path of baseline.wasm in the game's package"
    : "Some hosts need `await init()` before first use, or `await init({ wasm })` with gridhit's simd.wasm or baseline.wasm, imported as a module";
  const noWasm = "Where WebAssembly is missing or forbidden, import 'gridhit/no-wasm' instead";
  return new Error(`gridhit could not start (${cause}). ${advice}. ${noWasm}.`, { cause });
}

/**
 * @param {Imports} imports
 * @returns {any} the module's exports
 */
export function instantiateNow(imports) {
  try {
    const bytes = embeddedModule(true);
    if (bytes) return new WebAssembly.Instance(new WebAssembly.Module(bytes), imports).exports;
  } catch (cause) {
    throw startError(cause);
  }
  throw noSimdError();
}

/**
 * @param {Imports} imports
 * @param {boolean} allowSimd
 * @param {any} wasm
 * @returns {Promise<any>} the module's exports
 */
export async function instantiate(imports, allowSimd, wasm) {
  const host = typeof wasm === 'string' && miniGameHost();
  try {
    const source = wasm ?? embeddedModule(allowSimd);
    /** @type {any} */
    const made = source !== undefined && (await (host || WebAssembly).instantiate(source, imports));
    if (made) return (made.instance ?? made).exports;
  } catch (cause) {
    if (wasm != null && cause instanceof TypeError && !miniGameHost())
      throw typeError('wasm', wasm, "gridhit's WebAssembly.Module or its bytes; only WeChat and Douyin load a path");
    throw startError(cause);
  }
  throw noSimdError();
}
