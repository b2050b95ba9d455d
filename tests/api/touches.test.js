import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import * as main from 'gridhit';
import * as small from 'gridhit/pairs';
import { forSeeds, pick, shuffled } from '../scenes/seeds.js';
import { assertThrows } from './support.js';

const [PLAYER, COIN] = [1, 2];
const ball = (name, x, hitLayer) => ({ name, x, y: 0, r: 5, hitLayer });
const named = (pairs) => pairs.map(([a, b]) => `${a.name} ${b.name}`);
const namesIn = ({ began, touching, ended }) => [began, touching, ended].map(named);

/** The pairs that touch, by a plain double loop over circles in whole pixels. */
function bruteForce(things, { against, between }) {
  const fits = (a, b) => !between || (a.hitLayer & between[0] && b.hitLayer & between[1]);
  const touches = (a, b) =>
    a !== b && a.hitLayer && b.hitLayer && (a.x - b.x) ** 2 + (a.y - b.y) ** 2 <= (a.r + b.r) ** 2;
  const isListed = (a, b, i, j) => fits(a, b) && (against || i < j || !fits(b, a));
  const pairs = things.flatMap((a, i) =>
    (against ?? things).filter((b, j) => touches(a, b) && isListed(a, b, i, j)).map((b) => [a, b]),
  );
  const isSame = ([a, b], [c, d]) => (a === c && b === d) || (!against && fits(b, a) && a === d && b === c);
  return { pairs, isSame };
}

for (const [entry, { Touches }] of Object.entries({ gridhit: main, 'gridhit/pairs': small })) {
  describe(entry, () => {
    test('a touch begins once, goes on and ends once, with the objects themselves', () => {
      const [player, coin] = [ball('player', 0, PLAYER), ball('coin', 20, COIN)];
      const touches = new Touches();
      const at = (x) => touches.update([coin, Object.assign(player, { x })], { between: [PLAYER, COIN] });

      assert.deepEqual(namesIn(at(0)), [[], [], []]);
      const { began } = at(12);
      assert.ok(began.length === 1 && began[0][0] === player && began[0][1] === coin);
      assert.deepEqual(namesIn(at(20)), [[], ['player coin'], []]);
      assert.deepEqual(namesIn(at(40)), [[], [], ['player coin']]);
      assert.deepEqual(namesIn(at(40)), [[], [], []]);
    });

    test('events match brute force while objects move, come, go, change layer and are shuffled', () =>
      forSeeds(120, (int) => {
        let made = 0;
        const spawn = () => ({ name: made++, x: int(0, 60), y: int(0, 60), r: int(2, 9), hitLayer: int(0, 3) });
        const between = pick(int, [undefined, [1, 2], [3, 1], [3, 3]]);
        const hasTwoSets = int(0, 2) === 0;
        const touches = new Touches();
        let [world, last] = [Array.from({ length: int(0, 30) }, spawn), []];

        for (let frame = 0; frame < 12; frame++) {
          world = [...world.filter(() => int(0, 9)), spawn(), spawn()];
          if (int(0, 1)) world = shuffled(int, world);
          for (const thing of world) thing.x += int(-3, 3);
          pick(int, world).hitLayer = int(0, 3);

          // The two sets share some objects.
          const things = hasTwoSets ? world.filter(({ name }) => name % 3) : world;
          const options = { between, against: hasTwoSets ? world.filter(({ name }) => name % 2) : undefined };
          const { pairs, isSame } = bruteForce(things, options);
          const began = pairs.filter((pair) => !last.some((old) => isSame(pair, old)));
          const ended = last.filter((old) => !pairs.some((pair) => isSame(pair, old)));
          assert.deepEqual(namesIn(touches.update(things, options)), [began, pairs, ended].map(named));
          last = pairs;
        }
      }));

    test('one object may stand for either set, and never touches itself', () => {
      const [player, coin] = [ball('player', 0), ball('coin', 4)];
      assert.deepEqual(named(new Touches().update(player, { against: [player, coin] }).began), ['player coin']);
      assert.deepEqual(named(new Touches().update([player, coin], { against: player }).began), ['coin player']);
    });

    test('an object that is listed twice counts once', () => {
      const [a, b] = [ball('a', 0), ball('b', 4)];
      assert.deepEqual(namesIn(new Touches().update([a, b, a, b])), [['a b'], ['a b'], []]);
      assert.deepEqual(namesIn(new Touches().update([a, a], { against: [b, b] })), [['a b'], ['a b'], []]);
    });

    test('two objects that swap layers end one pair and begin the other', () => {
      const [a, b] = [ball('a', 0, PLAYER), ball('b', 4, COIN)];
      const [touches, options] = [new Touches(), { between: [PLAYER, COIN] }];
      touches.update([a, b], options);
      [a.hitLayer, b.hitLayer] = [COIN, PLAYER];
      assert.deepEqual(namesIn(touches.update([a, b], options)), [['b a'], ['b a'], ['a b']]);
    });

    test('the result is for the game to change, and its objects may be frozen', () => {
      const things = Object.freeze([ball('a', 0), ball('b', 4)].map(Object.freeze));
      const touches = Object.freeze(new Touches());
      const { began, touching } = touches.update(things);
      began[0].reverse();
      assert.deepEqual(named(touching.splice(0)), ['a b']);
      assert.deepEqual(namesIn(touches.update([])), [[], [], ['a b']]);
    });

    test('reset forgets every pair, and ends none', () => {
      const [things, touches] = [[ball('a', 0), ball('b', 4)], new Touches()];
      touches.update(things);
      touches.reset();
      assert.deepEqual(namesIn(touches.update(things)), [['a b'], ['a b'], []]);
      touches.reset();
      assert.deepEqual(namesIn(touches.update([])), [[], [], []]);
    });

    test('resolution is that of findPairs', () => {
      const things = [ball('a', 0), ball('b', 10.3)];
      assert.equal(new Touches().update(things).began.length, 0);
      assert.equal(new Touches().update(things, { resolution: 1 }).began.length, 1);
    });

    test('bad input is named, and the pairs are kept', () => {
      const [things, touches] = [[ball('a', 0), ball('b', 4)], new Touches()];
      touches.update(things);
      const refuses = (given, options, ...expected) => assertThrows(() => touches.update(given, options), ...expected);

      for (const given of [undefined, new Set(things), { x: [0], y: [0], r: 1 }])
        refuses(given, null, TypeError, 'things is', 'an array of objects');
      refuses(things, { against: new main.Space() }, TypeError, 'against is', 'an array of objects');
      refuses({ pos: { x: 0, y: 0 }, r: 1 }, null, TypeError, 'does not read pos');
      refuses([ball('c', NaN)], null, RangeError, 'bodies[0].x is NaN');
      refuses(things, { against: [null] }, TypeError, 'against: bodies[0] is null');
      refuses(things, { ids: [] }, TypeError, 'unknown option "ids"');
      refuses(things, { maxPairs: 0 }, RangeError, 'maxPairs');
      assert.deepEqual(namesIn(touches.update(things)), [[], ['a b'], []]);
    });
  });
}
