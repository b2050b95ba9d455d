import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { describe, test } from 'node:test';
import { ASHORE } from '../../web/demo/island/rules/crabs.js';
import { Game } from '../../web/demo/island/rules/game.js';
import { addPiece, centreOf, lift, pieceAt, twinsOf } from '../../web/demo/island/rules/pieces.js';
import { TOP_LEVEL, stepsIn } from '../../web/demo/island/rules/tuning.js';
import { readSettings } from '../../web/demo/island/settings.js';
import { PLAYERS, drag, play, tuning } from './island-player.js';

const [WEST, EAST, SOUTH] = [
  { x: -120, y: 0 },
  { x: 120, y: 0 },
  { x: 0, y: 120 },
];

/** A game with no waves or supplies, and only these pieces, each `[kind, level, centre]`. */
function quietGame(...pieces) {
  const quiet = structuredClone(tuning);
  quiet.pieces.start = [];
  quiet.supplies.everySeconds = quiet.waves.everySeconds = 1e6;
  quiet.waves.list[0].crabs = 0;
  const game = new Game(quiet, { seed: 1 });
  for (const piece of pieces) addPiece(game, ...piece);
  game.step();
  return game;
}

function addCrab({ crabs }, x, y, health = 1) {
  crabs.add({ x, y, r: 7, kind: 0, health });
}

const wait = (game, seconds) => Array.from({ length: stepsIn(tuning, seconds) }, () => game.step()).flat();
const ofType = (events, wanted) => events.filter(({ type }) => type === wanted);
const layout = ({ pieces }) => pieces.map((piece) => [piece.kind, piece.level, centreOf(piece)]);

describe('dragging', () => {
  test('a piece whose box overlaps its twin merges with it', () => {
    const game = quietGame(['palm', 2, WEST], ['palm', 2, EAST]);
    drag(game, WEST, { x: EAST.x + tuning.pieces.size - 1, y: 0 });
    assert.deepEqual(layout(game), [['palm', 3, EAST]]);
    assert.equal(game.score, 2 * tuning.pieces.mergeScore);
  });

  test('a piece that only abuts its twin stands beside it', () => {
    const game = quietGame(['palm', 1, WEST], ['palm', 1, EAST]);
    const beside = { x: EAST.x + tuning.pieces.size, y: 0 };
    drag(game, WEST, beside);
    assert.deepEqual(game.pieces.map(centreOf), [beside, EAST]);
  });

  test('of two twins under a drop, the nearer one merges', () => {
    const further = { x: EAST.x, y: 70 };
    const game = quietGame(['prism', 1, further], ['prism', 1, EAST], ['prism', 1, WEST]);
    drag(game, WEST, { x: EAST.x, y: 30 });
    assert.deepEqual(layout(game), [
      ['prism', 1, further],
      ['prism', 2, EAST],
    ]);
  });

  for (const [place, to, reason] of [
    ['another kind', EAST, 'piece'],
    ['another level', SOUTH, 'piece'],
    ['the lighthouse', { x: 0, y: 0 }, 'rock'],
    ['the sea', { x: 0, y: 500 }, 'sea'],
    ['a twin at the top level', { x: 0, y: -130 }, 'top'],
  ]) {
    test(`a piece dropped on ${place} goes back`, () => {
      const top = (kind, centre) => [kind, TOP_LEVEL, centre];
      const game = quietGame(top('palm', WEST), top('cannon', EAST), top('palm', { x: 0, y: -130 }), [
        'palm',
        1,
        SOUTH,
      ]);
      const before = layout(game);
      drag(game, WEST, to);
      assert.deepEqual(layout(game), before);
      assert.equal(ofType(game.step(), 'refuse')[0].reason, reason);
    });
  }

  test('a press just beside a piece picks it only within the slack', () => {
    const game = quietGame(['palm', 1, EAST]);
    const beside = { x: EAST.x + tuning.pieces.size / 2 + 10, y: 0 };
    assert.equal(pieceAt(game, beside, 9), undefined);
    assert.equal(pieceAt(game, beside, 10), game.pieces[0]);
  });
});

describe('fighting', () => {
  for (const kind of ['palm', 'cannon', 'prism']) {
    test(`a ${kind} defeats a crab in range, but not while it is held`, () => {
      const game = quietGame([kind, 3, EAST]);
      addCrab(game, 300, 0);
      lift(game, EAST);
      wait(game, 2);
      assert.equal(game.defeated, 0);
      drag(game, EAST, EAST);
      wait(game, 1);
      assert.deepEqual([game.defeated, game.score, game.crabs.count], [1, 1, 0]);
    });
  }

  test('a crab out at sea is left alone', () => {
    const game = quietGame(['palm', TOP_LEVEL, { x: 0, y: 290 }]);
    addCrab(game, 0, 500);
    assert.deepEqual(ofType(wait(game, 2), 'fire'), []);
    assert.notEqual(game.crabs.hitLayer[0], ASHORE);
    wait(game, 4);
    assert.equal(game.defeated, 1);
  });

  test('a beam goes through a line of crabs and stops at the lighthouse', () => {
    const game = quietGame(['prism', 3, { x: -170, y: 0 }]);
    for (const x of [-100, -80, 80]) addCrab(game, x, 0);
    wait(game, 0.7);
    assert.equal(game.defeated, 2);
    assert.ok(game.crabs.x[0] > 0);
  });

  for (const kind of ['palm', 'prism']) {
    test(`a ${kind}'s shot hits a swimming crab that it touches`, () => {
      const game = quietGame([kind, 3, { x: 0, y: 290 }]);
      addCrab(game, 0, 400, 1000);
      assert.equal(ofType(wait(game, 0.5), 'fire').length, 1);
      // The crab that drew the shot is gone, and the shot is on its way out to sea.
      game.crabs.remove(0);
      addCrab(game, 0, 460, 1000);
      if (kind === 'prism') addCrab(game, 0, 400, 1000);
      wait(game, kind === 'prism' ? tuning.weapons.prism.reloadSeconds : 0.4);
      assert.notEqual(game.crabs.hitLayer[0], ASHORE);
      assert.ok(game.crabs.health[0] < 1000);
    });
  }

  test('only a cannon fires at a crab behind the lighthouse', () => {
    for (const [kind, volleys] of Object.entries({ palm: 0, prism: 0, cannon: 1 })) {
      const game = quietGame([kind, 3, { x: -80, y: 0 }]);
      addCrab(game, 100, 0, 1000);
      assert.equal(ofType(wait(game, 1), 'fire').length, volleys, kind);
    }
  });

  for (const kind of ['palm', 'prism']) {
    test(`a ${kind} passes over a crab that it sees, if its shot is too wide to clear the rock`, () => {
      const skimming = { x: -100, y: tuning.lighthouse.r + 3 };
      const game = quietGame([kind, 3, skimming]);
      game.pieces[0].reload = 0;
      addCrab(game, 60, skimming.y, 1000);
      addCrab(game, -100, 230, 1000);
      for (const row of [0, 1]) game.crabs.hitLayer[row] = ASHORE;
      assert.deepEqual(ofType(game.step(), 'fire')[0].piece.aim, { x: 0, y: 1 });
    });
  }

  test('the widest beam still aims at a crab that is pressed against the lighthouse', () => {
    const game = quietGame(['prism', TOP_LEVEL, EAST]);
    addCrab(game, tuning.lighthouse.r + 7, 0);
    game.pieces[0].reload = 0;
    game.crabs.hitLayer[0] = ASHORE;
    game.step();
    assert.equal(game.defeated, 1);
  });

  test('a weak piece keeps to its own range beside a strong one', () => {
    const game = quietGame(['palm', 1, { x: 120, y: -40 }], ['palm', TOP_LEVEL, { x: 120, y: 40 }]);
    addCrab(game, 360, 0, 1000);
    assert.deepEqual(
      ofType(wait(game, 0.6), 'fire').map(({ piece }) => piece.level),
      [TOP_LEVEL],
    );
  });

  test('a coconut stops at a rock, and spares the crab behind it', () => {
    const game = quietGame();
    const [rock] = tuning.island.rocks;
    addCrab(game, rock.x - rock.r - 8, rock.y);
    game.coconuts.push({ x: rock.x + 60, y: rock.y, r: 4, dx: -120, dy: 0, damage: 1, stepsLeft: 5 });
    assert.deepEqual(ofType(game.step(), 'hit')[0].at, { x: rock.x + rock.r + 4, y: rock.y });
    assert.deepEqual([game.defeated, game.coconuts], [0, []]);
  });

  test('a crab hurts the lighthouse once for each time that it arrives', () => {
    const game = quietGame();
    addCrab(game, 60, 0);
    const pinches = ofType(wait(game, 5), 'damage').length;
    assert.ok(pinches >= 3 && pinches <= 10, `${pinches} pinches`);
    assert.equal(game.health, tuning.lighthouse.health - pinches);
  });

  test('a cracking lighthouse clears the crabs around it', () => {
    const game = quietGame();
    game.health = tuning.lighthouse.flaresAt[0] + 1;
    for (const x of [55, -150, 390]) addCrab(game, x, 0, 1000);
    wait(game, 1);
    assert.equal(game.defeated, 2);
  });

  test('a piece that is pinched enough is dazed, and wakes in full health', () => {
    const game = quietGame(['palm', 1, { x: 0, y: 200 }]);
    const [piece] = game.pieces;
    piece.health = 0.5;
    addCrab(game, 0, 236, 1000);
    assert.equal(ofType(game.step(), 'daze').length, 1);
    assert.deepEqual(ofType(wait(game, tuning.pieces.dazeSeconds - 0.1), 'fire'), []);
    wait(game, 0.1);
    assert.deepEqual([piece.dazed, piece.health], [0, piece.fullHealth]);
  });

  test('crabs on one spot spread out, and all get round a rock', () => {
    const game = quietGame();
    const { crabs } = game;
    const [rock] = tuning.island.rocks;
    for (let i = 0; i < 10; i++) addCrab(game, rock.x * 1.3, rock.y * 1.3);
    // They have not reached the rock yet, which presses them together again.
    wait(game, 0.7);
    const rows = Array.from({ length: crabs.count }, (_, row) => crabs.at(row));
    assert.ok(rows.every((a) => rows.every((b) => a === b || Math.hypot(a.x - b.x, a.y - b.y) > 10)));
    wait(game, 11);
    assert.ok(rows.every((_, row) => Math.hypot(crabs.x[row], crabs.y[row]) < 200));
  });

  test('a lost game stands still', () => {
    const game = quietGame(['palm', 1, WEST]);
    game.health = 1;
    addCrab(game, 50, 0, 1000);
    assert.equal(ofType(wait(game, 2), 'lose').length, 1);
    assert.deepEqual([game.steps, game.health, lift(game, WEST)], [2, 0, undefined]);
  });
});

describe('supplies', () => {
  test('they stop on a full island and come again after a merge', () => {
    const game = new Game(tuning, { seed: 3 });
    wait(game, 40);
    assert.equal(game.pieces.length, tuning.supplies.maxPieces);
    const [piece] = game.pieces;
    drag(game, centreOf(piece), centreOf(twinsOf(game, piece)[0]));
    assert.equal(ofType(wait(game, 2 * tuning.supplies.everySeconds), 'supply').length, 1);
  });
});

describe('difficulty', () => {
  const outcome = (player, seed) => play(PLAYERS[player], { seed }).result;

  test('an idle player loses within two minutes', () => {
    for (const seed of [1, 2, 3]) assert.ok(outcome('idle', seed).steps < stepsIn(tuning, 120));
  });

  test('a decent player lasts four to six minutes or so, and faces thousands of crabs', () => {
    const { steps, mostCrabs } = outcome('decent', 2);
    assert.ok(steps > stepsIn(tuning, 200) && steps < stepsIn(tuning, 400), `${steps} steps`);
    assert.ok(mostCrabs > 2500, `${mostCrabs} crabs`);
  });

  test('the seed decides the game', () => {
    assert.deepEqual(outcome('idle', 4), outcome('idle', 4));
    assert.notDeepEqual(outcome('idle', 4), outcome('idle', 5));
  });
});

test('the rules use no clock, no unseeded chance and no maths that engines round differently', () => {
  const folder = new URL('../../web/demo/island/rules/', import.meta.url);
  for (const name of readdirSync(folder)) {
    const code = readFileSync(new URL(name, folder), 'utf8').replace(/\/\*.*?\*\//gs, '');
    assert.doesNotMatch(code, /Math\.(?!(sqrt|abs|min|max|floor|ceil|round|imul|clz32)\b)|\*\*|Date|performance/, name);
  }
});

test('a bad URL setting gets a note, and the good ones still count', () => {
  assert.deepEqual(readSettings('?seed=0&wave=50'), { settings: { seed: 0, wave: 50 }, notes: [] });
  for (const bad of ['seed=', 'seed=-1', 'seed=1.5', 'seed=4294967296', 'seed=crab', 'wave=0']) {
    const { settings, notes } = readSettings(`?wave=3&${bad}`);
    assert.deepEqual(settings, { wave: 3 });
    assert.match(notes.join(), new RegExp(bad.split('=')[0]));
  }
});
