// Runs gridhit/no-wasm out of memory again and again, in a process whose memory is limited. Prints a line for each try.
import { writeSync } from 'node:fs';
import { Space } from 'gridhit/no-wasm';
import { pileOfCircles } from '../scenes/cliffs.js';
import { swarm } from '../scenes/scenes.js';

const bystander = new Space().load(swarm(1000));
const pairsBefore = String(bystander.pairs());
const pile = new Space({ maxPairs: Infinity }).load(pileOfCircles(30_000));

function attempt() {
  try {
    pile.pairs();
    return 'there was enough memory';
  } catch (error) {
    const isOurs = error instanceof RangeError && /out of memory/i.test(error.message);
    if (!isOurs) return error.message;
  }
  return String(bystander.pairs()) === pairsBefore ? 'clean' : 'another space changed';
}

// Written at once, since the next try may never end.
for (let tries = Number(process.argv[2]); tries > 0; tries--) writeSync(1, `${attempt()}\n`);
