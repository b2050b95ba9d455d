import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readExamples, testExamples } from '../markdown-examples.js';

const recipes = readExamples('docs/recipes.md');

test('every recipe shows its output', () => {
  assert.ok(recipes.length >= 8);
  for (const { heading, output } of recipes) assert.ok(output, `"${heading}" shows no output`);
});

// Those for a game engine need a browser, and tests/package/sprite-recipes.test.js runs them.
testExamples(recipes.filter(({ heading }) => !['Phaser', 'PixiJS'].includes(heading)));
