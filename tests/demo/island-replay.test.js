import assert from 'node:assert/strict';
import { test } from 'node:test';
import recording from './island-game.json' with { type: 'json' };
import { replay } from './island-player.js';
import { referee } from './island-referee.js';

test('a recorded game replays to the same end, and gridhit agrees with brute force on every frame', (context) => {
  const confirmed = referee(context);
  const result = replay(recording);

  assert.deepEqual(result, recording.result, 'after a change to the rules or tuning, run tests/demo/island-record.js');
  assert.ok(result.mostCrabs >= 2000, `only ${result.mostCrabs} crabs`);
  for (const [method, count] of Object.entries(confirmed)) assert.ok(count > 0, `${method} never found anything`);
  context.diagnostic(`${result.steps} frames; answers confirmed: ${JSON.stringify(confirmed)}`);
});
