// Runs the examples in a Markdown page. An example is a `js` block whose next block is `text`: what it prints.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { backend } from 'gridhit';

const ROOT = new URL('../', import.meta.url);
const HEADING_OR_BLOCK = /^#+ (?<heading>.*)$|^```(?<language>\w*)\n(?<text>[^]*?)^```$/gm;

/** Every `js` block of a page, as `{ heading, code, output }`. `output` is undefined where none is shown. */
export function readExamples(pathFromRoot) {
  const page = readFileSync(new URL(pathFromRoot, ROOT), 'utf8').replaceAll('\r\n', '\n');
  const parts = Array.from(page.matchAll(HEADING_OR_BLOCK), (match) => match.groups);
  return parts.flatMap(({ language, text }, at) => {
    if (language !== 'js') return [];
    const heading = parts.slice(0, at).findLast((part) => part.heading)?.heading;
    return { heading, code: text, output: parts[at + 1]?.language === 'text' ? parts[at + 1].text : undefined };
  });
}

/** What the code prints as a module in a process of its own, on the backend that this process uses. */
export function runExample(code) {
  const start = `await (await import('gridhit')).init({ simd: ${backend() === 'simd'} });\n`;
  const env = { ...process.env, FORCE_COLOR: '0' };
  return execFileSync(process.execPath, ['--input-type=module'], {
    input: start + code,
    cwd: ROOT,
    env,
    encoding: 'utf8',
  });
}

/** Adds a test for each example that shows its output. */
export function testExamples(examples) {
  for (const { heading, code, output } of examples.filter((example) => example.output !== undefined)) {
    test(`the example under "${heading}" prints what the page shows`, () => assert.equal(runExample(code), output));
  }
}
