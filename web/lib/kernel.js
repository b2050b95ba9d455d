// The one running kernel: starting it, views of its memory, and the guard around each call.
import {
  ERROR_FAULT,
  ERROR_FIELD,
  ERROR_INDEX,
  ERROR_POINT,
  EXCHANGE_HAS_SIMD,
  GH_MAX_PAGES,
  GH_OUT_OF_MEMORY,
  GH_PAGE_SIZE,
  GH_STAGE_ARRAYS,
  MAX_UINT32,
  RESULT_ERROR,
} from './abi.js';
import { checkFlag, optionsOf } from './checks.js';
import { IS_WASM, instantiate, instantiateNow } from './engine.js';

/**
 * The module's exports, as in gridhit.h and src/wasm/exchange.h.
 * @type {Record<string, (...args: number[]) => number>}
 */
export let api;
/** The address of the exchange block. */
export let exchange = 0;
/** @type {Uint8Array} */
export let u8;
/** @type {Uint32Array} */
export let u32;
/** @type {Float32Array} */
export let f32;
/** @type {Float64Array} */
export let f64;

/** @type {WebAssembly.Memory} */
let memory;
/** @type {Promise<void> | undefined} */
let starting;
/**
 * The `wasm` option that started it, so that the same call may be repeated.
 * @type {unknown}
 */
let chosenWasm;
let busy = false;

// Growing the memory detaches every view of it.
function renewViews() {
  const { buffer } = memory;
  u8 = new Uint8Array(buffer);
  u32 = new Uint32Array(buffer);
  f32 = new Float32Array(buffer);
  f64 = new Float64Array(buffer);
}

/**
 * The kernel's gh_grow_memory. It must not throw: that would abandon the C stack, and the call's work half done.
 * @param {number} pages
 */
function grow(pages) {
  const start = u8.length;
  // The translation to JS has no limit of its own.
  if (start / GH_PAGE_SIZE + pages > GH_MAX_PAGES) return 0;
  try {
    memory.grow(pages);
  } catch {
    return 0;
  }
  renewViews();
  return start;
}

const imports = { env: { grow } };

/** @param {any} exports */
function adopt(exports) {
  if (!exports.gh_exchange_block)
    throw new TypeError("wasm is some other module; pass gridhit's baseline.wasm or simd.wasm");
  memory = exports.memory;
  renewViews();
  exports._initialize();
  exchange = exports.gh_exchange_block();
  api = exports;
}

function start() {
  if (starting) throw new Error('gridhit is still starting; `await init()` before first use');
  adopt(instantiateNow(imports));
}

/**
 * A word of the exchange block.
 * @param {number} offset
 */
export function word(offset) {
  return u32[(exchange + offset) >> 2];
}

/** The gh_error of the call that has just failed. */
export function lastError() {
  const [fault, field, index, point] = [ERROR_FAULT, ERROR_FIELD, ERROR_INDEX, ERROR_POINT].map((member) =>
    word(RESULT_ERROR + member),
  );
  return { fault, field, index, point };
}

/** Begins a public call; `leave` must follow. A caller's getter may run while its arguments are half copied. */
export function enter() {
  if (busy) throw new Error('gridhit was called from a getter during another gridhit call; read that value first');
  if (!api) start();
  busy = true;
}

export function leave() {
  busy = false;
}

/**
 * Runs a call that is not hot enough to mind the closure.
 * @template T
 * @param {() => T} call
 */
export function guarded(call) {
  enter();
  try {
    return call();
  } finally {
    leave();
  }
}

/**
 * For a status that the caller has no better words for.
 * @param {number} status
 */
export function statusError(status) {
  if (status !== GH_OUT_OF_MEMORY) return new Error(`gridhit failed with status ${status}`);
  return new RangeError('gridhit ran out of memory; dispose of unused spaces, or ask for fewer bodies or pairs');
}

/**
 * The address of shared scratch, valid until the next call of this.
 * @param {number} size in bytes
 * @param {number} [use] each has scratch of its own
 */
export function stage(size, use = GH_STAGE_ARRAYS) {
  const address = api.gh_stage(Math.min(size, MAX_UINT32), use);
  if (!address) throw statusError(GH_OUT_OF_MEMORY);
  return address;
}

/**
 * Which build of the kernel runs. It starts the kernel if nothing has yet.
 * @returns {'simd' | 'baseline' | 'js'}
 */
export function backend() {
  if (!api) start();
  if (!IS_WASM) return 'js';
  return word(EXCHANGE_HAS_SIMD) ? 'simd' : 'baseline';
}

/**
 * Starts the kernel without blocking, or with a chosen module. It is optional, and comes before first use.
 * @param {{ simd?: boolean | null, wasm?: object | string | null } | null} [options] `simd: false` forces the baseline
 *   module. `wasm` is a `WebAssembly.Module`, its bytes, or a package path on WeChat and Douyin.
 * @returns {Promise<void>}
 */
export async function init(options) {
  const { simd, wasm } = optionsOf(options, ['simd', 'wasm']);
  checkFlag('simd', simd);
  if (api || starting) {
    await starting;
    if (wasm == null ? simd === false && backend() === 'simd' : wasm !== chosenWasm)
      throw new Error(`gridhit has already started on '${backend()}'; call init() with options before first use`);
    return;
  }
  chosenWasm = wasm;
  starting = instantiate(imports, simd !== false, wasm).then(adopt);
  try {
    await starting;
  } finally {
    starting = undefined;
    if (!api) chosenWasm = undefined;
  }
}
