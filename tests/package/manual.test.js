// The installed package is often the only copy of the manual that a user has.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { checkout, Project } from './project.js';

const installed = new Project().path('node_modules/gridhit');
const manual = readdirSync(join(checkout, 'docs')).filter((name) => name.endsWith('.md'));

const proseOf = (url) => readFileSync(url, 'utf8').replace(/^```[^]*?^```/gm, '');

/** The anchors that GitHub and editors give to a page's headings. */
const anchorsOf = (url) =>
  Array.from(proseOf(url).matchAll(/^#+ (.*)$/gm), ([, heading]) =>
    `#${heading.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, '')}`.replaceAll(' ', '-'),
  );

function localLinksOf(url) {
  const links = proseOf(url)
    .replace(/`[^`\n]*`/g, '')
    .matchAll(/\]\(([^)\s]+)\)/g);
  return Array.from(links, ([, target]) => new URL(target, url)).filter(({ protocol }) => protocol === 'file:');
}

const urlOf = (page) => pathToFileURL(join(installed, page));

for (const page of ['README.md', ...manual.map((name) => `docs/${name}`)]) {
  test(`every link in the installed ${page} leads somewhere`, () => {
    const isDead = (link) => !existsSync(link) || (link.hash && !anchorsOf(link).includes(decodeURI(link.hash)));
    assert.deepEqual(localLinksOf(urlOf(page)).filter(isDead).map(String), []);
  });
}

test('the installed README links to every page of the manual', () => {
  const linked = localLinksOf(urlOf('README.md')).map(({ pathname }) => pathname);
  assert.deepEqual(
    manual.filter((name) => !linked.includes(urlOf(`docs/${name}`).pathname)),
    [],
  );
});
