// Worked examples, each a mistake that collision code is known to make.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Space } from 'gridhit';
import { assertClose, toTable } from './support.js';

const cases = JSON.parse(readFileSync(new URL('cases.json', import.meta.url), 'utf8'));

function assertMatches(actual, expected) {
  if (expected === null) return assert.equal(actual, null);
  if (Array.isArray(expected)) return assert.deepEqual([...actual], expected);
  for (const [field, value] of Object.entries(expected)) {
    if (typeof value === 'number' && !Number.isInteger(value)) assertClose(actual[field], value, 1e-12, field);
    else assert.equal(actual[field], value, field);
  }
}

for (const { why, bodies, call, args, expect } of cases) {
  test(`${call}: ${why}`, () => {
    for (const set of [bodies, toTable(bodies)]) assertMatches(new Space().load(set)[call](...args), expect);
  });
}
