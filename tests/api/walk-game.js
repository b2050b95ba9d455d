// Plays `walk` as a game does. Levels are written with y pointing down, and turned to suit each `up`.
import assert from 'node:assert/strict';
import { Space } from 'gridhit';
import { isInside, toShape } from '../oracle/index.js';
import { between, forSeeds, pick } from '../scenes/seeds.js';
import { assertOutside } from './support.js';

export const [SOLID, PLATFORM] = [1, 2];
export const STEP = 1 / 256;

/** Each is 12 wide, and is placed by the middle of its feet. */
export const HEROES = {
  box: { x: -6, y: -20, w: 12, h: 20 },
  circle: { x: 0, y: -6, r: 6 },
  capsule: { x: 0, y: -10, hitShape: { points: [0, -4, 0, 4], r: 6 } },
};

export const heightOf = (kind) => (kind === 'circle' ? 12 : 20);

/** From the level's x and y to the world's, and back. */
const VIEWS = {
  '-y': { to: (x, y) => [x, y], from: (x, y) => [x, y] },
  '+y': { to: (x, y) => [x, -y], from: (x, y) => [x, -y] },
  '-x': { to: (x, y) => [y, x], from: (x, y) => [y, x] },
  '+x': { to: (x, y) => [-y, x], from: (x, y) => [y, -x] },
};
export const UPS = Object.keys(VIEWS);

function turned({ to }, body) {
  const { w, h, hitShape } = body;
  const [cornerX, cornerY] = to(w ?? 0, h ?? 0);
  const place = (x, y) => to(x, y).map((value, axis) => value + Math.min([cornerX, cornerY][axis], 0));

  const result = { ...body };
  [result.x, result.y] = place(body.x, body.y);
  if (body.prevX !== undefined) [result.prevX, result.prevY] = place(body.prevX, body.prevY);
  if (w !== undefined) [result.w, result.h] = [Math.abs(cornerX), Math.abs(cornerY)];
  if (hitShape) {
    const points = hitShape.points.flatMap((x, at) => (at % 2 ? [] : to(x, hitShape.points[at + 1])));
    result.hitShape = { ...hitShape, points };
  }
  return result;
}

const spaces = new Map();

export class Game {
  /** `options` go to `walk`, apart from the space's `moving` and `resolution`. */
  constructor({ kind, up, shape = HEROES[kind] }, bodies, x, y, { moving = false, resolution = 256, ...options } = {}) {
    const key = `${moving} ${resolution}`;
    if (!spaces.has(key)) spaces.set(key, new Space({ resolution, ...(moving && { moving }) }));

    Object.assign(this, { view: VIEWS[up], space: spaces.get(key), resolution, x, y, vy: 0 });
    const [upX, upY] = this.view.to(0, -1);
    this.options = { oneWay: PLATFORM, up: { x: upX, y: upY }, ...options };
    this.hero = turned(this.view, { ...shape, x: x + shape.x, y: y + shape.y });
    this.feet = this.view.from(this.hero.x, this.hero.y).map((value, axis) => [x, y][axis] - value);
    this.load(bodies);

    // Corners are rounded anew at the end of a move, and the shape gives way by a step if they would sink.
    const roundsAnew = shape.hitShape ? !shape.hitShape.r : !Number.isInteger((shape.w ?? 0) * resolution);
    this.slack = 1e-9 + (roundsAnew ? 1 / resolution : 0);
  }

  load(bodies) {
    this.bodies = bodies.map((body) => turned(this.view, body));
    this.space.load(this.bodies);
  }

  /** Those that the hero overlaps. */
  solids() {
    return this.space
      .query(this.hero, { mask: SOLID })
      .map((row) => ({ row, ...toShape(this.bodies[row], this.resolution) }));
  }

  /** One call of `slide`, with its result in the level's own directions. */
  slide(sideways, down, options) {
    const { hero, view } = this;
    const [dx, dy] = view.to(sideways, down);
    const end = this.space.slide(hero, { dx, dy }, { oneWay: PLATFORM, up: this.options.up, ...options });
    Object.assign(hero, { x: end.x, y: end.y });

    const [x, y] = view.from(end.x, end.y).map((value, axis) => value + this.feet[axis]);
    const result = { x, y, dx: x - this.x, dy: y - this.y, hits: end.hits };
    result.story = `from ${this.x}, ${this.y} by ${sideways}, ${down}: ${JSON.stringify(result)}`;
    Object.assign(this, { x, y });
    return result;
  }

  /** One call, with its result in the level's own directions. It must leave the hero clear, unless he is stuck. */
  walk(sideways, down, options) {
    const { hero, view, resolution } = this;
    const [dx, dy] = view.to(sideways, down);
    const end = this.space.walk(hero, { dx, dy }, { ...this.options, ...options });
    const story = `from ${this.x}, ${this.y} by ${sideways}, ${down}`;

    Object.assign(hero, { x: end.x, y: end.y });
    const height = view.from(end.x, end.y)[1];
    assert.ok(!end.ground || Number.isInteger(height * resolution), `${story} lands off the steps`);
    if (end.stuck)
      assert.ok(
        this.solids().some((body) => isInside(toShape(hero, resolution), body)),
        `${story} is stuck, but clear`,
      );
    else assertOutside(hero, this.solids(), resolution, story);

    const [x, y] = view.from(end.x, end.y).map((value, axis) => value + this.feet[axis]);
    const surface = (found) => {
      const [nx, ny] = found ? view.from(found.nx, found.ny) : [];
      return found && { index: found.index, nx: nx + 0, ny: ny + 0 };
    };
    const [ground, wall, ceiling] = [end.ground, end.wall, end.ceiling].map(surface);
    const result = { x, y, dx: x - this.x, dy: y - this.y, ground, wall, ceiling, stuck: end.stuck };
    result.story = `${story}: ${JSON.stringify(result)}`;

    Object.assign(this, { x, y });
    return result;
  }

  /** A frame under gravity. */
  frame(speed = 0) {
    this.vy = Math.min(this.vy + 0.5, 12);
    const end = this.walk(speed, this.vy);
    if (end.ground || end.ceiling) this.vy = 0;
    return end;
  }

  frames(count, speed = 0) {
    return Array.from({ length: count }, () => this.frame(speed));
  }

  land() {
    for (let frame = 0; frame < 300; frame++) {
      const end = this.frame();
      if (end.ground) return end;
    }
    assert.fail(`he does not land, and is at ${this.x}, ${this.y}`);
  }

  /** Runs to about `x`, making each move in full and never leaving the ground. */
  runTo(x, speed) {
    const signed = Math.sign(x - this.x) * speed;
    return Array.from({ length: Math.floor(Math.abs(x - this.x) / speed) }, () => {
      const end = this.frame(signed);
      assert.ok(Math.abs(end.dx - signed) <= this.slack && end.ground && !end.wall, end.story);
      return end;
    });
  }
}

/** Calls `run` for each hero and each `up`, and names the one that fails. */
export function forEachHero(run, kinds = Object.keys(HEROES)) {
  for (const kind of kinds) {
    for (const up of UPS) {
      try {
        run({ kind, up });
      } catch (cause) {
        throw new Error(`a ${kind}, with up ${up}: ${cause.message}`, { cause });
      }
    }
  }
}

/** A hero of any shape and a fractional size, placed by the middle of his feet, with the `w` and `h` of his bounds. */
export function randomHero(int, kinds = ['box', 'circle', 'capsule', 'triangle', 'diamond']) {
  const kind = pick(int, kinds);
  const [w, tall] = [between(int, 8, 16), between(int, 17, 26)];
  const [up, half] = [pick(int, UPS), w / 2];
  if (kind === 'box') return { kind, up, w, h: tall, shape: { x: -half, y: -tall, w, h: tall } };
  if (kind === 'circle') return { kind, up, w, h: w, shape: { x: 0, y: -half, r: half } };
  if (kind === 'capsule') return { kind, up, w, h: tall, shape: outline([0, -half, 0, half - tall], {}, half) };

  const [corners, turn] = [kind === 'triangle' ? 3 : 4, between(int, 0, 7)];
  const angles = Array.from({ length: corners }, (_, at) => turn + (2 * Math.PI * at) / corners);
  const [xs, ys] = [Math.cos, Math.sin].map((part) => angles.map((angle) => (tall / 2) * part(angle)));
  const [left, right, top, bottom] = [xs, ys].flatMap((along) => [Math.min(...along), Math.max(...along)]);
  const points = xs.flatMap((x, at) => [x - (left + right) / 2, ys[at] - bottom]);
  return { kind, up, w: right - left, h: bottom - top, shape: outline(points) };
}

/** Calls run(int, hero) for seeded heroes, and names the one that fails. */
export const forRandomHeroes = (count, run, kinds) =>
  forSeeds(count, (int) => {
    const hero = randomHero(int, kinds);
    try {
      run(int, hero);
    } catch (cause) {
      throw new Error(`${JSON.stringify(hero)}: ${cause.message}`, { cause });
    }
  });

export const skinOf = ({ w, h }) => Math.min(w, h) / 64;

export const outline = (points, more, r) => ({ x: 0, y: 0, hitShape: { points, r }, ...more });

export const tiles = (from, to, y, more) =>
  Array.from({ length: (to - from) / 16 }, (_, at) => ({ x: from + 16 * at, y, w: 16, h: 16, ...more }));

const piecesOf = (line) => line.slice(1).map((to, at) => [...line[at], ...to]);

/** Ways to build the ground under a line of `[x, y]`. */
export const GROUNDS = {
  polyline: (line, more) => piecesOf(line).map((points) => outline(points, more)),
  polygons: (line, more) => piecesOf(line).map(([ax, ay, bx, by]) => outline([ax, ay, bx, by, bx, 400, ax, 400], more)),

  /** A column to every 16 px: a triangle on a box. */
  tiles: (line, more) =>
    piecesOf(line).flatMap(([ax, ay, bx, by]) => {
      const count = Math.ceil((bx - ax) / 16);
      const at = (nth) => [ax + ((bx - ax) * nth) / count, ay + ((by - ay) * nth) / count];
      return Array.from({ length: count }, (_, nth) => {
        const [[left, leftY], [right, rightY]] = [at(nth), at(nth + 1)];
        const base = Math.max(leftY, rightY);
        const box = { x: left, y: base, w: right - left, h: 32, ...more };
        return ay === by ? [box] : [outline([left, leftY, right, rightY, ay < by ? left : right, base], more), box];
      }).flat();
    }),
};
