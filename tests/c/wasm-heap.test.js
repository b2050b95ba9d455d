// Builds and runs wasm_heap_test.c. The allocator is compiled apart, so that only its own steps are counted.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { checkout, newFolder, run } from '../package/project.js';
import { findTool, needs } from '../tools.js';

const FLAGS = ['-std=c11', '-O1', '-g', '-Isrc', '-DGH_ASSERTS', '-fno-sanitize-recover=all'];

test('the wasm heap is sound under ASan and UBSan, and takes bounded steps', needs('cc'), (t) => {
  const cc = (...args) => run(checkout, findTool('cc'), [...FLAGS, '-fsanitize=address,undefined', ...args]);
  const [heap, program] = ['heap.o', 'heap_test'].map((name) => join(newFolder(), name));
  cc('-fsanitize-coverage=trace-pc', '-c', 'src/wasm/heap.c', '-o', heap);
  cc('tests/c/wasm_heap_test.c', heap, '-o', program);

  const output = run(checkout, program, []);
  assert.match(output, /^at most \d+ steps/);
  t.diagnostic(output.trim());
});
