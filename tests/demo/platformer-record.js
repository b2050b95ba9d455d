// Records the winning run that the platformer's tests replay. Run it after changing the rules or the map.
import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { format } from 'prettier';
import { record } from './platformer-player.js';

const filepath = fileURLToPath(new URL('platformer-run.json', import.meta.url));
const run = record();
await writeFile(filepath, await format(JSON.stringify(run), { filepath, printWidth: 120 }));
console.log(run.result);
