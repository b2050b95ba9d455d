// Holds each entry and module to its row of docs/sizes.md, so that growth is a decision.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { measureSizes, recordedSizes } from '../../web/scripts/sizes.js';

const [measured, recorded] = [measureSizes(), recordedSizes()];
const ADVICE = 'If that is meant, run `npm run sizes` and commit docs/sizes.md.';

test('the record has a row for each entry and module', () => {
  assert.deepEqual([...recorded.keys()], [...measured.keys()], `The entries have changed. ${ADVICE}`);
});

for (const [name, record] of recorded) {
  test(`${name} keeps to its record of ${record} KB`, () => {
    const size = measured.get(name);
    // The record is rounded to a tenth.
    assert.ok(size <= record * 1.01 + 0.05 && size >= record * 0.95 - 0.05, `It is ${size} KB. ${ADVICE}`);
  });
}
