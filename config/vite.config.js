import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { readTuning } from '../web/demo/island/tuning-file.js';
import { extraFiles } from '../web/scripts/site-files.js';

const root = fileURLToPath(new URL('../web/demo', import.meta.url));
const pages = [...readdirSync(root).filter((name) => name.endsWith('.html')), 'examples/frame.html'];

/** Fails the build on tuning that Merge Island would refuse. Under `npm start`, the page names the mistake itself. */
const checkTuning = {
  name: 'check-tuning',
  apply: 'build',
  transform: {
    filter: { id: /merge-island\.json\?raw$/ },
    handler(_, id) {
      for (const note of readTuning(readFileSync(id.replace(/\?raw$/, ''), 'utf8')).notes) this.warn(note);
    },
  },
};

export default defineConfig({
  root,
  // Relative links, so that the built site works under any sub-path.
  base: './',
  appType: 'mpa',
  plugins: [checkTuning, extraFiles],
  worker: { format: 'es' },
  // Vite's scan does not follow workers, and a package that it finds late reloads the page.
  optimizeDeps: { entries: ['*.html', '**/*worker.js'] },
  build: {
    outDir: fileURLToPath(new URL('../out/demo', import.meta.url)),
    emptyOutDir: true,
    // Phaser alone is 1.5 MB, and only the platformer loads it.
    chunkSizeWarningLimit: 1800,
    rolldownOptions: { input: pages.map((name) => join(root, name)) },
  },
});
