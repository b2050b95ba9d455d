import assert from 'node:assert/strict';
import { test } from 'node:test';
import recording from './island-game.json' with { type: 'json' };
import { replay } from './island-player.js';
import { referee } from './island-referee.js';

const ROUNDING = 1 / 256;

/** `separate` moves the crabs, and its walls must hold however hard the horde presses. */
function assertClearOfRocks({ crabs: { x, y, r, count }, tuning: { island, lighthouse }, steps }) {
  for (const rock of [...island.rocks, { x: 0, y: 0, r: lighthouse.r }]) {
    for (let row = 0; row < count; row++) {
      const isInside = (x[row] - rock.x) ** 2 + (y[row] - rock.y) ** 2 < (r[row] + rock.r - ROUNDING) ** 2;
      if (isInside) assert.fail(`crab ${row} is inside a rock at step ${steps}`);
    }
  }
}

test('a recorded game replays to the same end, and gridhit agrees with brute force on every frame', (context) => {
  const confirmed = referee(context);
  const result = replay(recording, assertClearOfRocks);

  assert.deepEqual(result, recording.result, 'after a change to the rules or tuning, run tests/demo/island-record.js');
  assert.ok(result.mostCrabs >= 2000, `only ${result.mostCrabs} crabs`);
  for (const [method, count] of Object.entries(confirmed)) assert.ok(count > 0, `${method} never found anything`);
  context.diagnostic(`${result.steps} frames; answers confirmed: ${JSON.stringify(confirmed)}`);
});
