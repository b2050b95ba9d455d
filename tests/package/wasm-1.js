// Reads a module with wabt, to list it or to check it against WebAssembly 1.0.
import loadWabt from 'wabt';

const wabt = await loadWabt();
const NO_LATER_FEATURE = Object.fromEntries(Object.keys(wabt.FEATURES).map((name) => [name, false]));

/** Throws wabt's complaint if the module uses anything later. */
export function validateWasm1(bytes) {
  const module = wabt.readWasm(new Uint8Array(bytes), NO_LATER_FEATURE);
  try {
    module.validate(NO_LATER_FEATURE);
  } finally {
    module.destroy();
  }
}

export function toText(bytes) {
  const module = wabt.readWasm(new Uint8Array(bytes), {});
  try {
    return module.toText({});
  } finally {
    module.destroy();
  }
}
