// Measures what each entry and module costs to download, and reads and writes the record of that in docs/sizes.md.
import { buildSync } from 'esbuild';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { inProject, root } from './project.js';

const RECORD = inProject('docs/sizes.md');
const TABLE = /(^\|.*\n)+/m;

/** Everything that a user can import. */
function specifiers() {
  const { exports } = JSON.parse(readFileSync(inProject('package.json'), 'utf8'));
  const entries = Object.keys(exports).filter((path) => !/\.(json|wasm)$/.test(path));
  const modules = readdirSync(inProject('web/dist')).filter((name) => name.endsWith('.wasm'));
  return [...entries.map((path) => `gridhit${path.slice(1)}`), ...modules.map((name) => `gridhit/${name}`)];
}

/** @param {string} specifier */
function download(specifier) {
  if (/\.wasm$|\/global$/.test(specifier)) return readFileSync(new URL(import.meta.resolve(specifier)));
  const stdin = { contents: `export * from '${specifier}';`, resolveDir: root };
  return buildSync({ stdin, bundle: true, minify: true, format: 'esm', legalComments: 'none', write: false })
    .outputFiles[0].contents;
}

/** @returns {Map<string, number>} gzipped KB, by specifier */
export function measureSizes() {
  return new Map(specifiers().map((name) => [name, gzipSync(download(name), { level: 9 }).length / 1000]));
}

/** @returns {Map<string, number>} as measureSizes */
export function recordedSizes() {
  const rows = readFileSync(RECORD, 'utf8').matchAll(/^\| `(.+?)` \| ([\d.]+) \|/gm);
  return new Map(Array.from(rows, ([, name, size]) => [name, Number(size)]));
}

/** Writes the table again, and returns it. */
export function recordSizes() {
  const rows = Array.from(measureSizes(), ([name, size]) => `| \`${name}\` | ${size.toFixed(1)} |\n`);
  const table = `| entry or module | KB |\n| --- | --: |\n${rows.join('')}`;
  writeFileSync(RECORD, readFileSync(RECORD, 'utf8').replace(TABLE, table));
  return table;
}
