import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { buildSync } from 'esbuild';
import { slices } from '../../web/dist/embedded.js';
import { bytesToText, textToBytes } from '../../web/lib/byte-text.js';
import { Project } from './project.js';
import { validateWasm1 } from './wasm-1.js';

const project = new Project();

function bundled(contents) {
  const stdin = { contents, resolveDir: project.folder };
  return buildSync({ stdin, bundle: true, minify: true, format: 'esm', legalComments: 'none', write: false })
    .outputFiles[0].text;
}

test('an import that is not used adds nothing to a bundle', () => {
  assert.equal(bundled("import { findPairs } from 'gridhit'; import { gridOf } from 'gridhit/grid';"), '');
  for (const entry of ['simd', 'pairs']) assert.equal(bundled(`import { findPairs } from 'gridhit/${entry}';`), '');
});

test('a bundle that both requires and imports gridhit holds one copy', () => {
  const game = bundled("import { Space } from 'gridhit'; report(Space === require('gridhit').Space);");
  const reported = [];
  runInNewContext(game, { report: (value) => reported.push(value) });
  assert.deepEqual(reported, [true]);
});

test('baseline.wasm is WebAssembly 1.0, and simd.wasm is not', () => {
  validateWasm1(project.readDist('baseline.wasm'));
  assert.throws(() => validateWasm1(project.readDist('simd.wasm')));
});

test('the check for WebAssembly 1.0 refuses each later instruction that a compiler might slip in', () => {
  // A module of one memory and one function, with this body.
  const moduleWith = (...body) => [
    ...[0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 5, 3, 1, 0, 1],
    ...[10, body.length + 4, 1, body.length + 2, 0, ...body, 11],
  ];
  const [i32Zero, f32Zero, drop] = [[65, 0], [67, 0, 0, 0, 0], 26];
  validateWasm1(moduleWith(...i32Zero, drop));
  const later = {
    'i32.extend8_s': [...i32Zero, 192, drop],
    'i32.trunc_sat_f32_s': [...f32Zero, 252, 0, drop],
    'memory.fill': [...i32Zero, ...i32Zero, ...i32Zero, 252, 11, 0],
  };
  for (const [name, body] of Object.entries(later)) {
    assert.ok(WebAssembly.validate(Uint8Array.from(moduleWith(...body))), name);
    assert.throws(() => validateWasm1(moduleWith(...body)), /unexpected opcode/, name);
  }
});

test('both modules have the same exports, none of them a global, which WeChat on iOS cannot export', () => {
  const [simd, baseline] = ['simd.wasm', 'baseline.wasm'].map((file) => {
    const exports = WebAssembly.Module.exports(new WebAssembly.Module(project.readDist(file)));
    return exports.map(({ kind, name }) => `${kind} ${name}`).sort();
  });
  assert.deepEqual(simd, baseline);
  assert.doesNotMatch(baseline.join('\n'), /^global /m);
});

test('the embedded modules are the two files', () => {
  ['simd.wasm', 'baseline.wasm'].forEach((file, module) => {
    const text = slices.map((slice) => slice[module]).join('');
    assert.ok(project.readDist(file).equals(textToBytes(text)), file);
  });
});

test('any bytes come back from their text, which is printable ASCII', () => {
  // Each side of the opcodes that take a local, and of each page.
  const awkward = [0, 31, 32, 34, 35, 82, 83, 118, 168, 169, 252, 253, 255];
  const extend = (lists) => lists.flatMap((list) => awkward.map((byte) => [...list, byte]));
  for (let lists = [[]]; lists[0].length <= 3; lists = extend(lists)) {
    for (const list of lists) {
      const text = bytesToText(Uint8Array.from(list));
      assert.match(text, /^[ -~]*$/);
      assert.deepEqual([...textToBytes(text)], list);
    }
  }
});
