// Wasm memory never shrinks, so a test of its size or of its limit needs a process of its own.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';

const PRELOADS = ['../wasm-memory.js', './backend.js'].map((path) => `--import=${new URL(path, import.meta.url)}`);

/** Makes a test of each function in the module's `cases`, and runs it in a new node with these flags. */
export async function testEachAlone(moduleUrl, flags) {
  const { cases } = await import(moduleUrl);
  for (const name of Object.keys(cases)) {
    test(name, () => {
      const script = `await (await import(process.argv[1])).cases[process.argv[2]]()`;
      const parameters = [...flags, ...PRELOADS, '--input-type=module', '--eval', script, moduleUrl, name];
      const { status, stderr } = spawnSync(process.execPath, parameters, { encoding: 'utf8' });
      assert.equal(status, 0, stderr);
    });
  }
}
