// A user's project: an empty folder outside the checkout, with gridhit installed and no registry in reach.
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import spawn from 'cross-spawn';
import { play } from './game.js';

export const checkout = fileURLToPath(new URL('../../', import.meta.url));

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'gridhit-package-')));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** A folder that lasts until this process ends. */
export const newFolder = () => mkdtempSync(join(scratch, 'folder-'));

// `npm test` describes the checkout in these, and a user's shell would not have them.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_/i.test(name)));
env.FORCE_COLOR = '0';

/** Returns what the program prints. If it fails, the error holds that too. */
export function run(cwd, program, args, input) {
  // On Windows, npm and the tools in .bin are .cmd files, which Node alone cannot start.
  const { status, error, stdout, stderr } = spawn.sync(program, args, {
    cwd,
    env,
    input,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (error) throw error;
  if (status !== 0) throw new Error(`${[program, ...args].join(' ')} failed\n${stderr}\n${stdout}`);
  return stdout;
}

/** Runs one of the checkout's development tools. */
export const runTool = (cwd, name, args) => run(cwd, join(checkout, 'node_modules/.bin', name), args);

// With an empty cache and no network, any dependency or build step fails the install.
const npm = (cwd, ...args) => run(cwd, 'npm', [...args, '--offline', '--no-audit', '--cache', join(scratch, 'cache')]);

/** Packs the checkout, and returns the file's path. */
export function pack() {
  const folder = newFolder();
  const [{ filename }] = JSON.parse(npm(checkout, 'pack', '--json', '--pack-destination', folder));
  return join(folder, filename);
}

export class Project {
  /** `source` is whatever follows `npm install`. */
  constructor(source = pack()) {
    this.folder = newFolder();
    this.write({ 'package.json': '{ "name": "game", "private": true, "type": "module" }' });
    npm(this.folder, 'install', source);
  }

  path(name) {
    return join(this.folder, name);
  }

  /** A file of the installed web/dist, by default as bytes. */
  readDist(name, encoding) {
    return readFileSync(this.path(`node_modules/gridhit/web/dist/${name}`), encoding);
  }

  write(files) {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(this.path(name)), { recursive: true });
      writeFileSync(this.path(name), content);
    }
  }

  /** What the code prints as a module of this project. */
  runModule(code, nodeFlags = []) {
    return run(this.folder, process.execPath, [...nodeFlags, '--input-type=module'], code);
  }

  /**
   * Runs the function's text in a new Node process, so on a kernel that has not started, and returns its result.
   * It is given `{ assert, play, require, load, bytesOf }`, and can see nothing else of the file that it is written in.
   */
  evaluate(program, nodeFlags) {
    const script = `
      import assert from 'node:assert/strict';
      import { readFileSync } from 'node:fs';
      import { createRequire } from 'node:module';
      const require = createRequire(import.meta.url);
      const load = async () => ({ ...(await import('gridhit')), ...(await import('gridhit/grid')) });
      const bytesOf = (name) => readFileSync(new URL(import.meta.resolve('gridhit/' + name + '.wasm')));
      console.log(JSON.stringify((await (${program})({ assert, play: ${play}, require, load, bytesOf })) ?? null));`;
    return JSON.parse(this.runModule(script, nodeFlags));
  }
}
