import { once } from 'node:events';
import { createServer } from 'node:http';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { launch } from '../launch.js';
import { sceneFigures } from './scene-figures.js';

// Browsers give their fine timer only to a cross-origin isolated page.
const ISOLATION = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

const pathOf = (file) => fileURLToPath(new URL(file, import.meta.url));

async function serveContest() {
  const { outputFiles } = await build({
    entryPoints: [pathOf('contest.js'), pathOf('survivors-contest.js')],
    bundle: true,
    format: 'esm',
    outdir: pathOf('.'),
    write: false,
    // box-intersect was written for node.
    define: { global: 'globalThis' },
    alias: { buffer: pathOf('rivals/no-buffer.js') },
    // box2d3-wasm imports these only in node.
    external: ['module', 'worker_threads'],
  });
  const server = createServer((request, response) => {
    const script = outputFiles.find(({ path }) => request.url === `/${basename(path)}`);
    response.writeHead(200, { ...ISOLATION, 'Content-Type': script ? 'text/javascript' : 'text/html' });
    response.end(script ? script.contents : '<!doctype html><title>gridhit benchmark</title>');
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return server;
}

async function raceInPage({ group, subject }, pace) {
  if (!crossOriginIsolated) throw new Error('The page is not cross-origin isolated, so its timer is too coarse');
  if (group === 'scenes') {
    const { raceScene } = await import('/contest.js');
    return JSON.stringify({ timings: raceScene(subject, pace) });
  }
  const { raceSurvivors } = await import('/survivors-contest.js');
  return JSON.stringify({ figures: await raceSurvivors(Number(subject), pace) });
}

/** A runner, as in node-runner.js, for 'chromium' or 'firefox'. Each job gets a fresh page. */
export async function startBrowser(name) {
  const server = await serveContest();
  const browser = await launch(name);
  return {
    version: await browser.version(),
    async run(job, pace) {
      // A context of its own keeps the page out of the last one's process and heap.
      const context = await browser.createBrowserContext();
      try {
        const page = await context.newPage();
        await page.goto(`http://127.0.0.1:${server.address().port}/`);
        const { timings, figures = sceneFigures(job.subject, timings) } = JSON.parse(
          await page.evaluate(raceInPage, job, pace),
        );
        // The targets are set for node.
        return { timings, figures: figures.map((figure) => ({ ...figure, target: undefined })) };
      } finally {
        await context.close();
      }
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
