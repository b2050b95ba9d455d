// Loads the committed build of an earlier commit beside the current one, in one process.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { findTool } from '../tools.js';

const checkout = fileURLToPath(new URL('../../', import.meta.url));

const git = (...parameters) => execFileSync(findTool('git'), parameters, { cwd: checkout, maxBuffer: Infinity });

/** Whether git is here, and knows a commit of this name that holds a build. */
export function hasCommit(revision) {
  const program = findTool('git');
  const parameters = ['cat-file', '-e', '--end-of-options', `${revision}^{commit}:./web/dist/index.js`];
  return Boolean(program) && spawnSync(program, parameters, { cwd: checkout }).status === 0;
}

/** A folder with that commit's package and today's benchmark, in which `gridhit` therefore names the earlier build. */
function unpack(revision) {
  const folder = mkdtempSync(join(tmpdir(), 'gridhit-commit-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));

  const listing = git('ls-tree', '-r', '--name-only', revision, 'package.json', 'web/dist');
  for (const path of String(listing).trim().split('\n')) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), git('cat-file', 'blob', `${revision}:./${path}`));
  }
  for (const path of ['tests/bench', 'tests/scenes'])
    cpSync(join(checkout, path), join(folder, path), { recursive: true });
  return folder;
}

/**
 * `{ current, earlier }`, each with the exports of build-steps.js. Each build has a copy of the steps to itself: one
 * function that called both would see two classes at each call, and run slower than it does in a game.
 */
export async function loadBuilds(revision) {
  const stepsIn = (folder) => import(pathToFileURL(join(folder, 'tests/bench/build-steps.js')));
  return { current: await stepsIn(checkout), earlier: await stepsIn(unpack(revision)) };
}
