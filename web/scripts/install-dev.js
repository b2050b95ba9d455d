// Checks Node, and installs the dev packages unless they match the lock file, so that any npm script can come first.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { refuseNode } from './node-version.js';

const refusal = refuseNode(process.versions.node);
if (refusal) {
  console.error(refusal);
  process.exit(1);
}

const root = new URL('../../', import.meta.url);
const installedLock = new URL('node_modules/.installed-lock.json', root);
const lock = readFileSync(new URL('package-lock.json', root), 'utf8');

if (!existsSync(installedLock) || readFileSync(installedLock, 'utf8') !== lock) {
  console.error('Installing the dev packages...');
  // cross-spawn is not installed yet, so a shell finds npm, which on Windows is a .cmd file.
  // npm writes to standard error here, since the report keeps standard output for its result.
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error', {
    cwd: root,
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(installedLock, lock);
}
