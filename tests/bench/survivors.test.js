import assert from 'node:assert/strict';
import { test } from 'node:test';
import { withBox2d } from './rivals/survivors/box2d.js';
import { byHand } from './rivals/survivors/by-hand.js';
import { withCheck2d } from './rivals/survivors/check2d.js';
import { withRapier } from './rivals/survivors/rapier.js';
import { copyGame, countInWalls, meanOverlap, newGame, PHASES, playWith } from '../scenes/survivors.js';
import { checkSameGame, summaryOf } from './survivors-contest.js';
import { withGridhit } from './survivors-step.js';

const STEPS = 12;

function played(makeCollisions) {
  const game = newGame(600, 1);
  return { game, phases: Object.keys(playWith(game, makeCollisions)(STEPS)) };
}

const reference = played(byHand).game;
const unparted = played((game) => ({ ...byHand(game), crowd() {} })).game;

for (const [name, makeCollisions, phasesDone] of [
  ['gridhit', withGridhit, PHASES],
  ['Rapier', withRapier, PHASES],
  ['box2d3-wasm', withBox2d, PHASES],
  ['check2d', withCheck2d, ['crowd', 'turrets', 'auras']],
]) {
  test(`${name} plays the game that the hand-written rival does`, () => {
    const { game, phases } = played(makeCollisions);
    assert.deepEqual(phases, phasesDone);
    assert.ok(meanOverlap(game) < meanOverlap(unparted) / 2);

    const summary = summaryOf(game);
    if (!phases.includes('bullets')) delete summary.hits;
    checkSameGame(summary, summaryOf(reference));
    if (name === 'gridhit') assert.equal(countInWalls(game), 0);
  });
}

test('a game with other totals is named', () => {
  assert.throws(() => checkSameGame({ hits: 70 }, { hits: 100 }), /hits: gridhit 70, its rival 100/);
});

test('a copy of a game shares nothing with it', () => {
  const before = structuredClone(reference.enemies);
  playWith(copyGame(reference, 2), byHand)(1);
  assert.deepEqual(reference.enemies, before);
});

test('a body counts as in a wall if it is sunk into one or has left the world, but not if it touches one', () => {
  const rocks = [{ x: 40, y: 40, w: 20, h: 20 }];
  const count = (x, y) => countInWalls({ side: 100, rocks, enemies: { x: [x], y: [y], r: [5] } });
  assert.deepEqual([count(35, 50), count(37, 36), count(35.1, 50), count(50, 50), count(200, 50)], [0, 0, 1, 1, 1]);
});

test('overlap is the depth of each pair but those of two bosses, over the bodies', () => {
  const x = [0, 0, 100, 200, 300, 400, 500, 600, 607, 613];
  assert.equal(meanOverlap({ enemies: { x, y: x.map(() => 0), r: x.map(() => 5) } }), (3 + 4) / 10);
});
