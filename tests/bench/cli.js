// `npm run bench`. It fails on a wrong answer or a crash, but not on a missed target, since times vary by machine.
import { arch, availableParallelism, cpus, totalmem, type } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { prepareFolder } from '../../web/report/files.js';
import { hasCommit } from './builds.js';
import { BROWSER_GROUPS, filterHelp, selectJobs } from './jobs.js';
import { startNode } from './node-runner.js';
import { printFigures, printSummary, printTimings } from './print.js';
import { meanFigure } from './scene-figures.js';
import { PACES } from './timing.js';

const USAGE = `Usage: npm run bench -- [filter ...] [--quick] [--browser] [--commit rev] [--out folder]

  --quick    shorter runs, with rougher figures, and no physics engines in the survivors game
  --browser  run the scenes and the survivors game in Chromium and Firefox instead of node
  --commit   race this build against the web/dist of that commit, instead of against the rivals.
             With --help, list the cases that it has
  --out      where the CSV files and the chart go (default: out)
`;

const OPTIONS = {
  quick: { type: 'boolean' },
  browser: { type: 'boolean' },
  commit: { type: 'string' },
  out: { type: 'string', default: 'out' },
  help: { type: 'boolean', short: 'h' },
};

function describeHardware() {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  return `${cpus()[0]?.model.trim()}, ${availableParallelism()} cores, ${memory}, ${type()} ${arch()}`;
}

function reportFailure(message) {
  console.error(message);
  process.exitCode = 1;
}

/** Runs the jobs one at a time, printing each as it ends. A job that fails does not cost the others' results. */
async function runJobs(runner, jobs, pace) {
  const figures = [];
  const timingsByScene = [];
  for (const [i, job] of jobs.entries()) {
    console.log(`\n[${i + 1}/${jobs.length}] ${job.name}`);
    try {
      const result = await runner.run(job, pace);
      if (result.skipped) console.log(`  Skipped: ${result.skipped}.`);
      if (result.timings) {
        printTimings(result.timings);
        timingsByScene.push(result.timings);
      }
      printFigures(result.figures);
      figures.push(...result.figures.map((figure) => ({ job: job.name, ...figure })));
    } catch (error) {
      reportFailure(`${job.name} failed: ${error.stderr || error.message}`);
    }
  }
  return { figures, timingsByScene };
}

async function benchmark(engine, jobs, { quick, commit, out }) {
  // Loaded late, so that a mistyped command is answered at once.
  const { startBrowser } = await import('./browser-runner.js');
  const { writeResults } = await import('./files.js');

  const runner = engine === 'node' ? startNode() : await startBrowser(engine);
  const machine = `${runner.version} on ${describeHardware()}${quick ? ' (quick run)' : ''}`;
  console.log(machine);
  const { figures, timingsByScene } = await runJobs(runner, jobs, quick ? PACES.quick : PACES.full);
  await runner.close();

  if (timingsByScene.length > 1) {
    const mean = { job: 'scenes', ...meanFigure(timingsByScene), ...(engine !== 'node' && { target: undefined }) };
    console.log();
    printFigures([mean]);
    figures.push(mean);
  }
  printSummary(figures);
  const paths = await writeResults(out, commit ? 'commit' : engine, {
    machine,
    figures,
    timings: timingsByScene.flat(),
  });
  console.log(`\nWrote ${paths.join(', ')}\n`);
}

async function main() {
  const { values: options, positionals: filters } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (options.help) return console.log(`${USAGE}\n${filterHelp(options.commit)}`);
  const { browser, commit } = options;
  if (browser && commit !== undefined) throw new Error('--commit races in node, so it does not go with --browser.');
  const jobs = selectJobs(browser && filters.length === 0 ? BROWSER_GROUPS : filters, commit);
  const nodeOnly = browser && jobs.find(({ group }) => !BROWSER_GROUPS.includes(group));
  if (nodeOnly)
    throw new Error(
      `--browser runs ${BROWSER_GROUPS.join(' and ')} only, and "${nodeOnly.group}" is measured in node.`,
    );
  if (commit !== undefined && !hasCommit(commit))
    throw new Error(`git finds no commit "${commit}" with a web/dist here.`);

  prepareFolder(resolve(options.out));
  for (const engine of browser ? ['chromium', 'firefox'] : ['node']) {
    await benchmark(engine, jobs, options).catch((error) => reportFailure(error.message));
  }
}

await main().catch((error) => reportFailure(error.message));
