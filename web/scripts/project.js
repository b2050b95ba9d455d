// What the build steps share: paths in the project, and running other programs.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import spawn from 'cross-spawn';

export const root = fileURLToPath(new URL('../../', import.meta.url));

/** @param {string[]} parts */
export const inProject = (...parts) => join(root, ...parts);

/**
 * Runs a program in the project's folder, and ends this process if it fails. On Windows it may be a .cmd or .bat file.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {string} its standard output, where the options pipe that
 */
export function run(program, args, options) {
  const { status, error, stdout } = spawn.sync(program, args, { cwd: root, stdio: 'inherit', ...options });
  if (status === 0) return String(stdout ?? '');
  console.error(`${program} failed: ${error?.message ?? `exit status ${status}`}`);
  return process.exit(status || 1);
}
