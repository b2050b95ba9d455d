// Saves the platformer's tileset as the image that Tiled shows. The page draws its own. Run it after changing the art.
import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { launch } from '../launch.js';

const inGame = (path) => fileURLToPath(new URL(`../../web/demo/platformer/${path}`, import.meta.url));

const art = await build({ entryPoints: [inGame('view/tile-art.js')], bundle: true, globalName: 'art', write: false });
const browser = await launch();
try {
  const page = await browser.newPage();
  const url = await page.evaluate(`${art.outputFiles[0].text} art.paintTileset(1).toDataURL()`);
  await writeFile(inGame('level/tiles.png'), url.split(',')[1], 'base64');
} finally {
  await browser.close();
}
