// What the demo site holds besides its pages: the manual as HTML, and the package to download.
import { mkdtempSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import spawn from 'cross-spawn';
import { Marked } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';
import { inProject, root } from './project.js';

/** @type {Record<string, string | undefined>} */
const TYPES = { '.html': 'text/html', '.css': 'text/css', '.svg': 'image/svg+xml', '.png': 'image/png' };

/**
 * Where a file of the repository lies in the manual's one folder. This serves for a link to it too.
 * A link to an example leads to the page that runs it.
 * @param {string} path
 */
const inManual = (path) =>
  path
    .replace(/^(\.\.\/)?README/, 'index')
    .replace(/^docs\//, '')
    .replace(/^(?:\.\.\/)?web\/examples\/(\w+)\.js$/, '../examples.html?example=$1')
    .replace(/\.md(?=#|$)/, '.html');

const markdown = new Marked(gfmHeadingId(), {
  walkTokens(token) {
    if ((token.type === 'link' || token.type === 'image') && !URL.canParse(token.href))
      token.href = inManual(token.href);
  },
});

/** @param {string} path of a Markdown file */
function manualPage(path) {
  const body = markdown.parse(readFileSync(inProject(path), 'utf8'), { async: false });
  const heading = /<h1.*?>(.*?)<\/h1>/.exec(body)?.[1].replace(/<.*?>/g, '');
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<title>${heading} · the gridhit manual</title>
<link rel="icon" href="icon.svg" />
<link rel="stylesheet" href="site.css" />
<link rel="stylesheet" href="manual.css" />
<header class="site-header">
  <a class="brand" href="../index.html">gridhit</a>
  <nav aria-label="Site">
    <a href="../index.html">Playground</a><a href="../examples.html">Examples</a><a href="index.html#manual">Contents</a>
  </nav>
</header>
<main>${body}</main>
</html>`;
}

function packedPackage() {
  const folder = mkdtempSync(join(tmpdir(), 'gridhit-pack-'));
  try {
    const { status, stderr } = spawn.sync('npm', ['pack', '--pack-destination', folder], { cwd: root });
    if (status !== 0) throw new Error(`npm pack failed: ${stderr}`);
    return readFileSync(join(folder, readdirSync(folder)[0]));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** What makes each file, by its path in the site. */
function makers() {
  /** @type {Map<string, () => string | Buffer>} */
  const files = new Map([['gridhit.tgz', packedPackage]]);
  for (const path of ['README.md', ...readdirSync(inProject('docs')).map((name) => `docs/${name}`)])
    files.set(`manual/${inManual(path)}`, () =>
      path.endsWith('.md') ? manualPage(path) : readFileSync(inProject(path)),
    );
  for (const name of ['icon.svg', 'site.css', 'manual.css'])
    files.set(`manual/${name}`, () => readFileSync(inProject('web/demo', name)));
  return files;
}

/**
 * Serves them under `npm start`, and writes them in a build.
 * @type {import('vite').Plugin}
 */
export const extraFiles = {
  name: 'extra-files',
  configureServer({ middlewares }) {
    middlewares.use(({ url = '' }, response, next) => {
      const path = url.slice(1).split('?')[0];
      const content = makers().get(path)?.();
      if (!content) return next();
      response.writeHead(200, { 'content-type': TYPES[extname(path)] ?? 'application/gzip' }).end(content);
    });
  },
  generateBundle() {
    for (const [fileName, make] of makers()) this.emitFile({ type: 'asset', fileName, source: make() });
  },
};
