// Records the game that island-replay.test.js replays, and shows how each scripted player fares.
// Run it after changing the rules or the tuning.
import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { format } from 'prettier';
import { PLAYERS, play, tuning } from './island-player.js';

/** The player leaves in time for the crabs to number thousands and win before brute force gets slow. */
const QUIT_SECONDS = 175;

const filepath = fileURLToPath(new URL('island-game.json', import.meta.url));
const recording = play(PLAYERS.decent, { seed: 2, wave: 1 }, QUIT_SECONDS);
await writeFile(filepath, await format(JSON.stringify(recording), { filepath, printWidth: 120 }));

console.table(
  Object.keys(PLAYERS).flatMap((player) =>
    [1, 2, 3, 4].map((seed) => {
      const { steps, wave, score, mostCrabs } = play(PLAYERS[player], { seed }).result;
      return { player, seed, seconds: Math.round(steps / tuning.stepsPerSecond), wave, score, mostCrabs };
    }),
  ),
);
