// Reads the config from disk, and replaces the output files all together or not at all.
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { checkConfig } from './config.js';

const CONFIG_NAME = 'e07_collision.json';
const STAGING_PREFIX = '.report-';

/**
 * Runs `action`, and rewords any error as "context: cause".
 * @template T
 * @param {string} context
 * @param {() => T} action
 */
function explained(context, action) {
  try {
    return action();
  } catch (cause) {
    const { errno, message } = /** @type {NodeJS.ErrnoException} */ (cause);
    // The system's own message would name a temporary file.
    throw new Error(`${context}: ${getSystemErrorMap().get(errno ?? 0)?.[1] ?? message}`, { cause });
  }
}

/** @param {string} path */
const isFolder = (path) => fs.existsSync(path) && fs.statSync(path).isDirectory();

/** @param {string} path the config file, or the folder that holds it */
export function readConfig(path) {
  const file = isFolder(path) ? join(path, CONFIG_NAME) : path;
  const bytes = explained(`cannot read ${file}`, () => fs.readFileSync(file));
  const text = explained(`${file} must be saved as UTF-8`, () =>
    new TextDecoder('utf-8', { fatal: true }).decode(bytes),
  );
  const json = explained(`${file} is not valid JSON`, () => JSON.parse(text));
  return explained(file, () => checkConfig(json));
}

/**
 * Makes every move. If one fails, as it does on Windows for a file open in a spreadsheet, undoes the others.
 * @param {string[][]} moves each `[from, to]`
 */
function moveAll(moves) {
  let done = 0;
  try {
    for (; done < moves.length; done++) fs.renameSync(moves[done][0], moves[done][1]);
  } catch (error) {
    for (const [from, to] of moves.slice(0, done).reverse()) fs.renameSync(to, from);
    throw error;
  }
}

/**
 * Makes the folder and those above it, one at a time, so that a failure half way can be undone.
 * @param {string} folder
 * @param {string[]} made gains each folder that was not there, the innermost first
 */
function makeFolder(folder, made) {
  if (fs.existsSync(folder)) return;
  if (folder !== dirname(folder)) makeFolder(dirname(folder), made);
  if (fs.lstatSync(folder, { throwIfNoEntry: false })) throw new Error(`${folder} is a link that leads nowhere`);
  fs.mkdirSync(folder);
  made.unshift(folder);
}

/**
 * Writes the files to a temporary folder inside `folder`, moves the earlier ones there, and then moves `kept` into place.
 * @param {string} folder
 * @param {Record<string, string>} files text by file name
 * @param {'fresh' | 'earlier'} kept
 */
function stage(folder, files, kept) {
  const staging = fs.mkdtempSync(join(folder, STAGING_PREFIX));
  try {
    const moves = Object.entries(files).flatMap(([name, text]) => {
      const [target, fresh, earlier] = [join(folder, name), join(staging, name), join(staging, `${name}.old`)];
      if (isFolder(target)) throw new Error(`${name} is a folder`);
      fs.writeFileSync(fresh, text);

      const moveIn = [kept === 'fresh' ? fresh : earlier, target];
      if (fs.existsSync(target)) return [[target, earlier], moveIn];
      return kept === 'fresh' ? [moveIn] : [];
    });
    moveAll(moves);
  } finally {
    fs.rmSync(staging, { recursive: true });
  }
}

/**
 * Fails now, and not after minutes of measuring, if these files could not be written. It rehearses the writing, since
 * no list of checks foresees every refusal, and leaves nothing behind.
 * @param {string} folder an absolute path, which need not exist yet
 * @param {string[]} names
 */
export function checkWritable(folder, names) {
  explained(`cannot write to ${folder}`, () => {
    /** @type {string[]} */
    const made = [];
    try {
      makeFolder(folder, made);
      stage(folder, Object.fromEntries(names.map((name) => [name, name])), 'earlier');
    } finally {
      for (const path of made) fs.rmdirSync(path);
    }
  });
}

/**
 * @param {string} folder
 * @param {Record<string, string>} files text by file name
 */
export function writeAll(folder, files) {
  explained(`cannot write to ${folder}`, () => {
    makeFolder(folder, []);
    stage(folder, files, 'fresh');
  });
}
