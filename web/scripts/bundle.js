// Bundles web/lib, with the kernel, and web/levels into the package's entries and their type declarations.
import { build } from 'esbuild';
import { mkdirSync, writeFileSync } from 'node:fs';
import ts from 'typescript';
import { bytesToText } from '../lib/byte-text.js';
import { inProject, root, run } from './project.js';

const dist = inProject('web/dist');
const banner = { js: '/*! gridhit, MIT licence. Generated from src/ and web/lib/ by `npm run build:wasm`. */' };

/** @type {import('esbuild').BuildOptions} */
const shared = { absWorkingDir: root, bundle: true, banner, target: 'es2020', logLevel: 'warning' };

/**
 * @param {RegExp} filter
 * @param {import('esbuild').OnResolveResult} result
 * @returns {import('esbuild').Plugin}
 */
const redirect = (filter, result) => ({ name: 'redirect', setup: (b) => b.onResolve({ filter }, () => result) });

/**
 * Gives an import this source, which is in no file.
 * @param {RegExp} filter
 * @param {string} contents
 * @returns {import('esbuild').Plugin}
 */
const supply = (filter, contents) => ({
  name: 'supply',
  setup(b) {
    b.onResolve({ filter }, ({ path }) => ({ path, namespace: 'supplied' }));
    b.onLoad({ filter, namespace: 'supplied' }, () => ({ contents }));
  },
});

/**
 * @param {string} path in web/dist
 * @param {string[]} lines
 */
const writeLines = (path, ...lines) => writeFileSync(`${dist}/${path}`, `${[banner.js, ...lines].join('\n')}\n`);

/** @param {Record<string, number>} abi */
function writeAbi(abi) {
  writeLines('abi.js', ...Object.entries(abi).map(([name, value]) => `export const ${name} = ${value};`));
}

/** In characters. gzip looks back four times this far for a repeat, which allows for the modules to drift apart. */
const SLICE_LENGTH = 2 ** 13;

/**
 * The source of embedded.js. The modules have the same functions in the same order, and most of those are alike. So
 * they take turns, a slice at a time, and gzip stores little more than what differs.
 * @param {Uint8Array[]} modules the SIMD one, and then any baseline
 */
function embedding(...modules) {
  const texts = modules.map(bytesToText);
  const count = texts.length > 1 ? Math.ceil(texts[0].length / SLICE_LENGTH) : 1;
  const slices = Array.from({ length: count }, (_, at) =>
    texts.map((text) => text.slice((at * text.length) / count, ((at + 1) * text.length) / count)),
  );
  return `export const slices = ${JSON.stringify(slices)};`;
}

/** The two entries share a chunk, and so one kernel. */
function bundleModules() {
  return build({
    ...shared,
    entryPoints: ['web/lib/index.js', 'web/lib/grid.js'],
    format: 'esm',
    splitting: true,
    // Writes the kernel's offsets in place, which a user's minifier could not do.
    minifySyntax: true,
    chunkNames: 'core',
    outdir: dist,
    plugins: [redirect(/\/embedded\.js$/, { path: './embedded.js', external: true })],
  });
}

/**
 * Copies each name singly, which is how Node finds a CommonJS file's named exports.
 * @param {string[]} names
 */
const commonExports = (names, owner = 'gridhit') => names.map((name) => `module.exports.${name} = ${owner}.${name};`);

/**
 * The options for a script that defines a global, or serves `require`.
 * @param {string} globalName
 * @param {string[]} values
 * @returns {import('esbuild').BuildOptions}
 */
function classic(globalName, values) {
  const isCommonJs = 'typeof module === "object" && module && module.exports';
  const exported = commonExports(values, globalName).join(' ');
  return {
    ...shared,
    format: 'iife',
    globalName,
    // Strict inside a wrapper, so that code pasted into the same script tag keeps its own mode.
    banner: { js: `${banner.js}\nvar ${globalName} = (() => { "use strict";` },
    footer: { js: `if (${isCommonJs}) { ${exported} }\nreturn ${globalName}; })();` },
    target: 'es2017',
    minify: true,
  };
}

/**
 * One script with both APIs, for a script tag or for `require`.
 * @param {string} name
 * @param {string[]} values
 * @param {import('esbuild').Plugin[]} [plugins]
 */
function bundleClassic(name, values, plugins) {
  const outfile = `${dist}/global/${name}.js`;
  return build({ ...classic('gridhit', values), entryPoints: ['web/lib/all.js'], outfile, plugins });
}

/** @param {Entry} entry */
function bundleLevels({ values }) {
  const entryPoints = ['web/levels/index.js'];
  return Promise.all([
    build({ ...shared, entryPoints, format: 'esm', outfile: `${dist}/levels.js` }),
    build({ ...classic('gridhitLevels', values), entryPoints, outfile: `${dist}/global/levels.js` }),
  ]);
}

/** @param {string} translated wasm2js's output, which defines `instantiate` */
function withoutWasm(translated) {
  return [
    redirect(/^\.\/engine\.js$/, { path: inProject('web/lib/engine-js.js') }),
    supply(/^gridhit:translated$/, `${translated}\nexport default instantiate;`),
  ];
}

/**
 * An entry with one SIMD module inside and no fallback, as one file for `import` and one for `require`.
 * @param {string} name
 * @param {string} source in web/lib
 * @param {Uint8Array} module
 * @param {import('esbuild').Plugin[]} more
 */
function bundleSimdOnly(name, source, module, ...more) {
  const plugins = [supply(/\/embedded\.js$/, embedding(module)), ...more];
  // The module goes first. In the midst of the glue, it would hide the glue's repeats from gzip.
  const contents = `import '../dist/embedded.js'; export * from './${source}';`;
  const options = { ...shared, stdin: { contents, resolveDir: inProject('web/lib') }, minify: true, plugins };
  return Promise.all([
    build({ ...options, format: 'esm', outfile: `${dist}/${name}.js` }),
    build({
      ...options,
      format: 'cjs',
      banner: { js: `${banner.js}\n"use strict";` },
      target: 'es2017',
      outfile: `${dist}/${name}.cjs`,
    }),
  ]);
}

/** @param {import('esbuild').Plugin[]} plugins */
function bundleNoWasm(plugins) {
  const outfile = `${dist}/no-wasm.js`;
  return build({ ...shared, entryPoints: ['web/lib/all.js'], format: 'esm', minify: true, outfile, plugins });
}

/** @typedef {{ names: string[], values: string[], declarations: string[] }} Entry `names` includes the types. */

/** What each entry exports, from the declarations that tsc makes of the JSDoc. */
function readEntries() {
  run(process.execPath, [inProject('node_modules/typescript/bin/tsc'), '-p', 'config/tsconfig.declarations.json']);
  const roots = ['all', 'pairs-entry', '../levels/index'].map((name) => inProject(`build-types/lib/${name}.d.ts`));
  const program = ts.createProgram(roots, { types: [], noLib: true });
  const checker = program.getTypeChecker();
  /** @param {string} name */
  const fileOf = (name) =>
    /** @type {ts.SourceFile} */ (program.getSourceFile(inProject(`build-types/lib/${name}.d.ts`)));

  /**
   * @param {string} name
   * @returns {Entry}
   */
  function entryOf(name) {
    const symbols = checker.getExportsOfModule(/** @type {ts.Symbol} */ (checker.getSymbolAtLocation(fileOf(name))));
    const values = symbols.filter(({ flags }) => flags & ts.SymbolFlags.Alias);
    const declarations = values
      .flatMap((symbol) => checker.getAliasedSymbol(symbol).declarations ?? [])
      .map((node) => (ts.isVariableDeclaration(node) ? node.parent.parent : node).getFullText().trim());
    return { names: symbols.map(({ name }) => name), values: values.map(({ name }) => name), declarations };
  }
  return {
    index: entryOf('index'),
    grid: entryOf('grid'),
    all: entryOf('all'),
    pairs: entryOf('pairs-entry'),
    levels: entryOf('../levels/index'),
    types: fileOf('types').text,
    levelTypes: fileOf('../levels/types').text,
  };
}

/**
 * One file declares the public API, so `Space` is one type however it is loaded.
 * @param {ReturnType<typeof readEntries>} entries
 */
function writeDeclarations({ index, grid, all, pairs, levels, types, levelTypes }) {
  // Typed arrays take no type argument before TypeScript 5.7, but `slice` gives one on an ArrayBuffer in any version.
  const api = [types, ...all.declarations]
    .join('\n')
    .replaceAll('<ArrayBufferLike>', '')
    .replace(/(\w+Array)<ArrayBuffer>/g, "ReturnType<$1['slice']>")
    .replace(/import\("\.\/(types|space)\.js"\)\./g, '');
  writeLines('api.d.cts', api);
  /** @param {Entry} entry */
  const reexport = ({ names }, folder = '.') => `export { ${names.join(', ')} } from '${folder}/api.cjs';`;
  for (const path of ['index.d.ts', 'index.d.cts', 'simd.d.ts', 'simd.d.cts']) writeLines(path, reexport(index));
  for (const path of ['grid.d.ts', 'grid.d.cts']) writeLines(path, reexport(grid));
  writeLines('no-wasm.d.ts', reexport(all));
  writeLines('global/no-wasm.d.ts', reexport(all, '..'));
  writeLines('global/gridhit.d.ts', reexport(all, '..'), 'export as namespace gridhit;');

  // This entry's findPairs takes no Space, so it has a declaration of its own.
  const pairsLines = [
    "import type { Bodies, PairOptions, SpaceOptions } from './api.cjs';",
    reexport({ ...pairs, names: pairs.names.filter((name) => name !== 'findPairs') }),
    pairs.declarations[pairs.values.indexOf('findPairs')],
  ];
  for (const path of ['pairs.d.ts', 'pairs.d.cts']) writeLines(path, ...pairsLines);

  writeLines('levels.d.ts', levelTypes, ...levels.declarations);
  writeLines('global/levels.d.ts', levelTypes, ...levels.declarations, 'export as namespace gridhitLevels;');
}

/**
 * For tools that cannot `require` an ES module. Both files use the classic script's kernel.
 * @param {string} name
 * @param {Entry} entry
 */
function writeCommonJs(name, { values }) {
  writeLines(`${name}.cjs`, "const gridhit = require('./global/gridhit.js');", ...commonExports(values));
}

/**
 * Fills web/dist.
 * @param {Record<'simd' | 'baseline' | 'pairs', Uint8Array>} modules
 * @param {string} translated
 * @param {Record<string, number>} abi
 */
export async function bundle({ simd, baseline, pairs }, translated, abi) {
  mkdirSync(`${dist}/global`, { recursive: true });
  writeFileSync(`${dist}/global/package.json`, '{ "type": "commonjs" }\n');
  writeAbi(abi);
  writeFileSync(`${dist}/simd.wasm`, simd);
  writeFileSync(`${dist}/baseline.wasm`, baseline);
  writeLines('embedded.js', embedding(simd, baseline));

  const entries = readEntries();
  writeDeclarations(entries);
  writeCommonJs('index', entries.index);
  writeCommonJs('grid', entries.grid);
  await Promise.all([
    bundleModules(),
    bundleSimdOnly('simd', 'index.js', simd),
    bundleSimdOnly(
      'pairs',
      'pairs-entry.js',
      pairs,
      redirect(/^\.\/outlines\.js$/, { path: inProject('web/lib/no-outlines.js') }),
    ),
    bundleLevels(entries.levels),
    bundleNoWasm(withoutWasm(translated)),
    bundleClassic('gridhit', entries.all.values),
    bundleClassic('no-wasm', entries.all.values, withoutWasm(translated)),
  ]);
}
