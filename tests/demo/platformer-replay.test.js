import assert from 'node:assert/strict';
import { test } from 'node:test';
import { TONES } from '../../web/demo/platformer/tones.js';
import { assertClear, replay } from './platformer-player.js';
import run from './platformer-run.json' with { type: 'json' };

test('the recorded run wins with every coin, by way of every kind of ground, and is never inside a wall', () => {
  const [happened, stoodOn] = [new Set(), new Set()];
  let last;
  const result = replay(run, (game, events) => {
    for (const { type } of events) happened.add(type);
    stoodOn.add(game.hero.isClimbing ? 'ladder' : (game.hero.ground?.kind ?? 'air'));
    for (const mover of [game.hero, ...game.sparks]) assertClear(game, mover);
    last = game;
  });

  assert.deepEqual(result, run.result, 'after a change to the rules or the map, run tests/demo/platformer-record.js');
  assert.ok(result.wonAt);
  assert.equal(result.coins, last.allCoins);
  assert.ok(last.all('lantern', 'brazier', 'door').every(({ litAt }) => litAt));
  assert.deepEqual([...stoodOn].sort(), ['air', 'brick', 'grate', 'ladder', 'ladderTop', 'lift', 'plank', 'solid']);
  assert.deepEqual(
    Object.keys(TONES).filter((type) => !happened.has(type)),
    ['out', 'return'],
  );
});
