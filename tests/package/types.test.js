import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { test } from 'node:test';
import { Project, runTool } from './project.js';

// No DOM and no Node types, and the package's own declarations are checked too.
const STRICT = {
  strict: true,
  exactOptionalPropertyTypes: true,
  verbatimModuleSyntax: true,
  skipLibCheck: false,
  noEmit: true,
  target: 'es2020',
  lib: ['es2020'],
  types: [],
};

const MODULES = ['right.mts', 'wrong.mts', 'levels.mts'];
const SETUPS = {
  nodenext: { options: { module: 'nodenext' }, files: MODULES },
  bundler: { options: { module: 'esnext', moduleResolution: 'bundler' }, files: [...MODULES, 'script.ts'] },
  'node16, from CommonJS': { options: { module: 'node16', verbatimModuleSyntax: false }, files: ['required.cts'] },
  node10: { options: { module: 'esnext', moduleResolution: 'node10' }, files: MODULES },
};

const project = new Project();
cpSync(new URL('types', import.meta.url), project.folder, { recursive: true });

for (const [name, { options, files }] of Object.entries(SETUPS)) {
  test(`right calls type-check and wrong ones do not, under ${name}`, () => {
    project.write({ 'tsconfig.json': JSON.stringify({ compilerOptions: { ...STRICT, ...options }, files }) });
    assert.equal(runTool(project.folder, 'tsc', []), '');
  });
}

test('the declarations hold no value that the package does not export', () => {
  const declarations = project.readDist('api.d.cts', 'utf8');
  const declared = Array.from(
    declarations.matchAll(/^export (?:class|const|function|let) (\w+)/gm),
    ([, name]) => name,
  );
  const exported = project.evaluate(async ({ load }) => Object.keys(await load()));
  assert.deepEqual(declared.sort(), exported.sort());
});

test('every type in the declarations can be imported', () => {
  const declared = project.readDist('api.d.cts', 'utf8').match(/(?<=^export type )\w+/gm);
  for (const entry of ['index.d.ts', 'simd.d.ts', 'grid.d.ts', 'no-wasm.d.ts', 'global/gridhit.d.ts']) {
    const exported = project.readDist(entry, 'utf8').match(/\w+/g);
    const missing = declared.filter((name) => !exported.includes(name));
    assert.deepEqual(missing, [], entry);
  }
});

test('the declarations give typed arrays no type argument, which TypeScript before 5.7 refuses', () => {
  assert.doesNotMatch(project.readDist('api.d.cts', 'utf8'), /\dArray</);
});
