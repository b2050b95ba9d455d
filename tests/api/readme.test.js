import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readExamples, testExamples } from '../markdown-examples.js';

for (const page of [
  'README.md',
  'docs/pairs.md',
  'docs/tables.md',
  'docs/collide.md',
  'docs/shapes.md',
  'docs/characters.md',
]) {
  const examples = readExamples(page);
  test(`${page} has an example that shows its output`, () => assert.ok(examples.some(({ output }) => output)));
  testExamples(examples);
}
