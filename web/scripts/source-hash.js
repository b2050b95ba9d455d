// A hash of everything that web/dist is built from, recorded there so that a stale build is noticed.
import { createHash } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import { inProject } from './project.js';

export const recordedHashPath = inProject('web/dist/sources.sha256');

const FOLDERS = ['src', 'web/lib', 'web/levels'];
const FILES = [
  'CMakeLists.txt',
  'config/toolchain.json',
  'web/scripts/build-wasm.js',
  'web/scripts/bundle.js',
  'web/scripts/read-abi.js',
];

export function sourceHash() {
  const inFolders = FOLDERS.flatMap((folder) =>
    readdirSync(inProject(folder), { recursive: true, encoding: 'utf8' })
      .map((name) => `${folder}/${name.replaceAll('\\', '/')}`)
      .filter((path) => /\/[^./][^/]*\.(c|h|cmake|js|ts)$/.test(path)),
  );
  const hash = createHash('sha256');
  for (const path of [...inFolders, ...FILES].sort()) hash.update(`${path}\0${readFileSync(inProject(path))}\0`);
  return `${hash.digest('hex')}\n`;
}
