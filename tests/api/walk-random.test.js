// `walk` on seeded random levels, with random input. `Game` itself checks that the hero is never left inside a body.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { between, forSeeds, pick, shuffled } from '../scenes/seeds.js';
import { GROUNDS, Game, HEROES, PLATFORM, SOLID, UPS, forRandomHeroes, outline } from './walk-game.js';

const ROOM = 150;

/** Four walls with no thickness, which only a shape that passes through something can leave. */
const WALLS = GROUNDS.polyline([
  [-ROOM, -ROOM],
  [ROOM, -ROOM],
  [ROOM, ROOM],
  [-ROOM, ROOM],
  [-ROOM, -ROOM],
]);

const anyHero = (int) => ({ kind: pick(int, Object.keys(HEROES)), up: pick(int, UPS) });

/** Whole numbers make exact ties, and the rest make rounding. */
const numbers = (int) =>
  pick(int, [(low, high) => 4 * int(Math.ceil(low / 4), Math.floor(high / 4)), (low, high) => between(int, low, high)]);

function clutter(int, count) {
  const any = numbers(int);
  const shapes = [
    () => ({ w: any(0, 40), h: any(0, 40) }),
    () => ({ r: any(0, 20) }),
    () => outline([0, 0, any(-40, 40), any(-40, 40)]),
    () => outline([0, 0, any(4, 50), any(-20, 20), any(-20, 20), any(24, 50)]),
    () => ({ hitShape: { points: [0, 0, any(-30, 30), any(-30, 30)], r: any(1, 8) } }),
  ];
  return Array.from({ length: count }, () => ({
    ...pick(int, shapes)(),
    x: any(-ROOM, ROOM),
    y: any(-60, ROOM),
    hitLayer: int(0, 4) ? SOLID : PLATFORM,
  }));
}

test('among clutter he stays in the room, rises only as ground allows, and rests without creeping', () => {
  forSeeds(80, (int) => {
    const resolution = pick(int, [256, 256, 256, 1, 16, 65536]);
    const step = 1 / resolution;
    const options = {
      resolution,
      stepUp: pick(int, [0, 4, 9]),
      maxSlope: pick(int, [0, 0.3, Math.PI / 4, 0.9, 1.4]),
      nudge: pick(int, [0, 3]),
    };
    const bodies = shuffled(int, [...WALLS, ...clutter(int, pick(int, [10, 40, 90]))]);
    const game = new Game(anyHero(int), bodies, int(-100, 100), -120, options);

    let speed = 0;
    for (let frame = 0; frame < 300; frame++) {
      if (frame % 12 === 0)
        speed = pick(int, [0, 1, -1, 1, -1]) * pick(int, [1, 4, between(int, 0, 8), between(int, 0, 60), 3000]);
      if (!int(0, 40)) game.vy = -between(int, 2, 14);
      const isRising = game.vy + 0.5 < 0;
      const end = game.frame(speed);

      assert.ok(!end.stuck && Math.abs(end.x) < ROOM && end.y <= ROOM && end.y > -ROOM, end.story);
      const underCeiling = speed ? (Math.abs(speed) + 3 * step) * Math.tan(options.maxSlope) + 1 + 4 * step : step;
      assert.ok(!(isRising && (end.ground || end.dy > underCeiling)), end.story);
      if (!speed && !isRising) assert.ok(end.dy >= 0, end.story);
      if (!end.ground) continue;

      const rest = game.walk(0, pick(int, [0, 0.5, 40]));
      assert.deepEqual(
        [rest.dx, rest.dy, rest.ground?.index],
        [0, 0, end.ground.index],
        `${end.story}, then ${rest.story}`,
      );
    }
  });
});

test('he always comes to rest on something', () => {
  forSeeds(150, (int) => {
    const game = new Game(anyHero(int), [...WALLS, ...clutter(int, 70)], int(-100, 100), -120, {
      stepUp: pick(int, [0, 5]),
    });
    const { x, y } = game.land();
    assert.deepEqual([game.frame().x, game.frame().y], [x, y]);
  });
});

/** A line of slopes within 45°, and with `stairs` of ledges up to that high between level stretches. */
function hills(int, stairs) {
  const any = numbers(int);
  const line = [
    [-300, 0],
    [20, 0],
  ];
  while (line.at(-1)[0] < 500) {
    const [x, y] = line.at(-1);
    const run = any(4, 50);
    const rise = pick(int, [0, run, -run, any(-run, run)]);
    if (stairs && !int(0, 2)) {
      const top = y + between(int, -stairs, stairs);
      line.push([x + 13, y], [x + 13.0001, top], [x + 26, top]);
    } else {
      line.push([x + run, Math.abs(y + rise) < 150 ? y + rise : y - rise]);
    }
  }
  return [...line, [900, line.at(-1)[1]]];
}

test('over any hills, each move is made in full and he never hops', () => {
  forSeeds(100, (int) => {
    const hitLayer = pick(int, [SOLID, SOLID, PLATFORM]);
    const stepUp = hitLayer === SOLID ? pick(int, [0, 4, 7]) : 0;
    const build = pick(int, hitLayer === SOLID ? Object.values(GROUNDS) : [GROUNDS.polyline, GROUNDS.polygons]);
    const options = {
      resolution: pick(int, [256, 256, 1, 4, 65536]),
      stepUp,
      maxSlope: pick(int, [Math.PI / 4, undefined]),
    };
    const game = new Game(anyHero(int), shuffled(int, build(hills(int, stepUp), { hitLayer })), 0, -1, options);

    game.land();
    for (const x of [560, 0]) game.runTo(x, pick(int, [2, 4, between(int, 1, 9), between(int, 9, 90)]));
  });
});

test('a hero of fractional size keeps to ground of any steepness, and ends where he would land', () =>
  forRandomHeroes(120, (int, hero) => {
    const maxSlope = pick(int, [0.87, between(int, 0.8, 1.55)]);
    const slope = Math.tan(maxSlope - between(int, 0.001, 0.08));
    const line = [[-50, 0], [10, 0], [60, 50 * slope], [200, 50 * slope]]; // prettier-ignore
    const bodies = GROUNDS.polyline(line, { hitLayer: pick(int, [SOLID, PLATFORM]) });
    const game = new Game(hero, bodies, 0, -1, { maxSlope });

    game.land();
    const speed = between(int, 0.7, 3);
    for (const sign of [1, -1]) {
      for (let frame = 0; frame < 80 / speed; frame++) {
        const [end, rest] = [game.frame(sign * speed), game.frame()];
        assert.ok(end.ground && Math.abs(end.dx - sign * speed) <= 1e-9, end.story);
        assert.ok(rest.ground && rest.dx === 0 && rest.dy === 0, `${end.story}, then ${rest.story}`);
      }
    }
  }));

test('the order of the rows does not change where he goes', () => {
  forSeeds(30, (int) => {
    const [who, bodies] = [anyHero(int), [...WALLS, ...clutter(int, 50)]];
    const speeds = Array.from({ length: 20 }, () => between(int, -6, 6));
    const pathOn = (level) => {
      const game = new Game(who, level, 0, -120, { stepUp: 4 });
      return speeds.flatMap((speed) => game.frames(10, speed)).map(({ x, y }) => [x, y]);
    };
    const [path, other] = [pathOn(bodies), pathOn(shuffled(int, bodies))];
    assert.ok(path.every(([x, y], at) => Math.hypot(x - other[at][0], y - other[at][1]) < 0.1));
  });
});

test('he crosses boulders, logs and overlapping slabs whose tops are all ground', () => {
  forSeeds(60, (int) => {
    const lumps = Array.from({ length: 25 }, () => {
      const [x, r, run] = [between(int, 60, 400), between(int, 20, 150), between(int, 10, 60)];
      const y = r - between(int, 0, Math.min(r / 5, 6));
      const slab = outline([x - run, 1, x, -between(int, 0, run * 0.9), x + run, 1]);
      return pick(int, [{ x, y, r }, { x, y, hitShape: { points: [0, 0, run, 0], r } }, slab]);
    });
    const game = new Game(anyHero(int), [{ x: -50, y: 0, w: 700, h: 9 }, ...lumps], -20, 0);
    for (const x of [560, -20]) game.runTo(x, pick(int, [1, between(int, 1, 9), between(int, 9, 90)]));
  });
});
