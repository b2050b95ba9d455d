// Reads the config from disk, and replaces the output files all together or not at all.
import fs from 'node:fs';
import { join } from 'node:path';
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
 * Makes the folder, or fails now and not after minutes of measuring.
 * @param {string} folder
 */
export function prepareFolder(folder) {
  explained(`cannot write to ${folder}`, () => {
    fs.mkdirSync(folder, { recursive: true });
    fs.accessSync(folder, fs.constants.W_OK);
  });
}

/**
 * Writes the files to a temporary folder inside `folder`, and then swaps them with the earlier ones.
 * @param {string} folder
 * @param {Record<string, string>} files text by file name
 */
export function writeAll(folder, files) {
  explained(`cannot write to ${folder}`, () => {
    const staging = fs.mkdtempSync(join(folder, STAGING_PREFIX));
    try {
      const moves = Object.entries(files).flatMap(([name, text]) => {
        const [target, fresh] = [join(folder, name), join(staging, name)];
        if (isFolder(target)) throw new Error(`${name} is a folder`);
        fs.writeFileSync(fresh, text);
        return fs.existsSync(target)
          ? [
              [target, `${fresh}.old`],
              [fresh, target],
            ]
          : [[fresh, target]];
      });
      moveAll(moves);
    } finally {
      fs.rmSync(staging, { recursive: true });
    }
  });
}
