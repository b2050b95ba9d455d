// `npm run report`: how the work of brute force and of the 3×3 grid grows with the number of bodies.
import { Console } from 'node:console';
import { join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { backend } from 'gridhit';
import { prepareFolder, readConfig, writeAll } from './files.js';
import { FILE_NAMES, benchCsv, benchJson, densityCsv, readableRows, summaryLine, timingCsv } from './formats.js';
import { measureGrowth } from './growth.js';
import { grouped } from './limits.js';
import { measureTiming } from './timing.js';

const USAGE = `Usage: npm run report -- [--config PATH] [--out FOLDER]

  --config  e07_collision.json, or the folder that holds it (default: the project's config/)
  --out     where the CSV, JSON and SVG files go (default: the project's out/)

docs/report.md describes the config and the files.`;

const projectFolder = fileURLToPath(new URL('../../', import.meta.url));
// npm runs a script in the project's folder, and keeps the one where the user typed in INIT_CWD.
const userFolder = (process.env.npm_lifecycle_event === 'report' && process.env.INIT_CWD) || process.cwd();
const log = new Console(process.stderr);

/**
 * @param {string} configPath
 * @param {string} outPath
 */
async function report(configPath, outPath) {
  const config = readConfig(resolve(userFolder, configPath));
  const outFolder = resolve(userFolder, outPath);
  prepareFolder(outFolder);

  const growth = measureGrowth(config, (n) => log.info(`Checking ${grouped(n)} bodies`));
  const timings = measureTiming(config, (n) => log.info(`Timing ${grouped(n)} bodies`));
  // These take a second to load, which a mistake in the command should not wait for.
  const [{ chartSvg }, { parseHTML }] = await Promise.all([import('./chart.js'), import('linkedom')]);
  const svg = chartSvg(config, growth, parseHTML('<!doctype html><html></html>').document);
  const chartFile = { svg: join(outPath, FILE_NAMES.chart), svgBytes: Buffer.byteLength(svg) };
  writeAll(outFolder, {
    [FILE_NAMES.bench]: benchCsv(growth),
    [FILE_NAMES.density]: densityCsv(growth),
    [FILE_NAMES.timing]: timingCsv(timings),
    [FILE_NAMES.chart]: svg,
    [FILE_NAMES.json]: benchJson(config, growth, chartFile),
  });

  log.table(readableRows(growth, timings));
  log.info(`Grid, brute force and findPairs agree (${backend()} kernel). The files are in ${outFolder}`);
  console.log(summaryLine(growth));
}

try {
  const { values } = parseArgs({
    options: {
      config: { type: 'string', default: join(projectFolder, 'config') },
      out: { type: 'string', default: relative(userFolder, join(projectFolder, 'out')) || '.' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) console.log(USAGE);
  else if (!values.config || !values.out)
    throw new Error(`--${values.config ? 'out' : 'config'} is empty; give a path`);
  else await report(values.config, values.out);
} catch (error) {
  log.error(`report: ${/** @type {Error} */ (error).message.replace(/[\s\p{Cc}]+/gu, ' ')}`);
  process.exitCode = 1;
}
