// The constants that the build reads from the C headers for the glue.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as abi from '../../web/dist/abi.js';
import { DUMP_OPTIONS, readAbi } from '../../web/scripts/read-abi.js';
import { findTool, needs } from '../tools.js';
import { Project, checkout, run } from './project.js';

const dump = (source) =>
  run(checkout, findTool('clang'), ['--target=wasm32', '-ffreestanding', '-Isrc', ...DUMP_OPTIONS], source);

test('every kind of declaration gets its constants, and those of other libraries none', needs('clang'), () => {
  const source = `
    enum { GH_FIRST = -1, GH_SECOND, GH_LARGE = 1 << 30, OTHER };
    struct other { int member; };
    typedef struct gh_hidden gh_hidden;
    typedef struct { char flag; double value; void *data; } gh_untagged;
    struct gh_nested { int kind; union { float r; struct { short w, h; } size; }; gh_untagged list[2]; };`;
  assert.deepEqual(readAbi(source, dump), {
    ...{ GH_FIRST: -1, GH_SECOND: 0, GH_LARGE: 2 ** 30 },
    ...{ SIZEOF_UNTAGGED: 24, UNTAGGED_FLAG: 0, UNTAGGED_VALUE: 8, UNTAGGED_DATA: 16 },
    ...{ SIZEOF_NESTED: 56, NESTED_KIND: 0, NESTED_R: 4, NESTED_LIST: 8 },
    ...{ NESTED_SIZE: 4, NESTED_SIZE_W: 4, NESTED_SIZE_H: 6 },
  });
});

test('two constants of one name stop the build', needs('clang'), () => {
  assert.throws(() => readAbi('struct gh_a { int b_c; }; struct gh_a_b { int c; };', dump), /redefinition.*A_B_C/);
});

test('the bundles hold their values and not their names', () => {
  const project = new Project();
  const anyName = new RegExp(`\\b(${Object.keys(abi).join('|')})\\b`);
  for (const file of ['index.js', 'grid.js', 'core.js']) assert.doesNotMatch(project.readDist(file, 'utf8'), anyName);
});
