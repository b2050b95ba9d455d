// Platformer levels: changing them, walking on them, and loading them from Tiled.
import { Space } from 'gridhit';
import { fromTiled } from 'gridhit/levels';
import { random } from '../../scenes/scenes.js';
import { atLeast, atMost, timeRatio, under } from '../figures.js';
import { duel, median, race } from '../timing.js';
import { HEROES, walkSteps } from '../walk-steps.js';

/** The text of a map 1,000 cells wide, with a tenth of them solid. */
function mapText(height) {
  const int = random(height);
  const data = Array.from({ length: 1000 * height }, () => (int(0, 9) === 0 ? int(1, 4) : 0));
  const size = { tilewidth: 16, tileheight: 16 };
  const tiles = [0, 1, 2, 3].map((id) => ({ id, properties: [{ name: 'collides', type: 'bool', value: true }] }));
  return JSON.stringify({
    orientation: 'orthogonal',
    ...size,
    tilesets: [{ firstgid: 1, image: 'tiles.png', tilecount: 4, ...size, tiles }],
    layers: [{ type: 'tilelayer', name: 'Walls', width: 1000, height, data }],
  });
}

/** The milliseconds a load. All the levels are kept until the end, so that either size fills the heap alike. */
async function timeLoads(text, count) {
  const levels = [];
  const began = performance.now();
  while (levels.length < count)
    levels.push(await fromTiled(text, { layerOf: ({ properties }) => +properties.collides }));
  return (performance.now() - began) / count;
}

async function tiledMaps({ rounds }) {
  const [small, large] = [mapText(100), mapText(1000)];
  const samples = { small: [], large: [] };
  for (let round = 0; round < rounds; round++) {
    samples.small.push(await timeLoads(small, 10));
    samples.large.push(await timeLoads(large, 1));
  }

  const measured = 'fromTiled: 1,000,000 ÷ 100,000 cells';
  return [timeRatio(measured, median(samples.large), median(samples.small), atMost(16))];
}

function walkOnSlope(pace) {
  return Object.entries(HEROES).map(([kind, size]) => {
    const ms = race(walkSteps('slope', size), 1, pace);
    return timeRatio(`walk ÷ slide on a tiled slope: ${kind}`, ms.walk, ms.slide, atMost(4));
  });
}

const [TILES_A_FLOOR, STOREY, LIFTS, FRAMES] = [250, 96, 20, 10_000];

/** Floors of tiles, with a hero on a lift above each of the first. `frame` changes the level by `set`, or reloads it. */
function gameOf(tiles, { reloads = false, mends = true } = {}) {
  const tileAt = (row) => ({
    x: 16 * (row % TILES_A_FLOOR),
    y: STOREY * Math.floor(row / TILES_A_FLOOR),
    w: 16,
    h: 16,
  });
  const lifts = Array.from({ length: LIFTS }, (_, at) => ({ x: 150 * at, y: STOREY * at - 24, w: 64, h: 8 }));
  const heroes = lifts.map(({ x, y }) => ({ x: x + 20, y: y - 20, w: 12, h: 20 }));
  const bodies = reloads && Array.from({ length: tiles }, (_, row) => tileAt(row));

  // Half a million objects would make the slowest frame that of the garbage collector.
  const columnOf = (name) => new Int32Array(tiles).map((_, row) => tileAt(row)[name]);
  const level = new Space({ moving: true }).load({ x: columnOf('x'), y: columnOf('y'), w: 16, h: 16 });

  const change = reloads ? (row, body) => (bodies[row] = body ?? { hitLayer: 0 }) : (row, body) => level.set(row, body);
  const broken = (time) => (time * 7919) % tiles;
  let time = 0;

  /** Each tile is mended 100 frames after it broke, so that any number of frames meet the same level. */
  return function frame() {
    const sign = time & 16 ? -1 : 1;
    lifts.forEach((lift, at) => {
      lift.prevX = lift.x;
      lift.prevY = lift.y;
      lift.x += 1.3 * sign;
      lift.y -= 0.7 * sign;
      change(tiles + at, lift);
    });
    change(broken(time), null);
    if (mends && time >= 100) change(broken(time - 100), tileAt(broken(time - 100)));
    if (reloads) level.load(bodies);

    const move = { dx: time++ & 4 ? -2 : 2, dy: 0.5 };
    for (const hero of heroes) {
      const end = level.walk(hero, move);
      if (!(end.ground?.index >= tiles)) throw new Error('a hero has left his lift');
      hero.x = end.x;
      hero.y = end.y;
    }
  };
}

function timeOf(frame) {
  const began = performance.now();
  frame();
  return performance.now() - began;
}

/** The first frame makes room for changes, and builds the index. */
function slowestFrames(name, frame) {
  const [first, ...rest] = Array.from({ length: 1 + FRAMES }, () => timeOf(frame));
  return [
    { measure: `the first frame: ${name}`, value: first, unit: 'ms' },
    { measure: `the slowest of the next 10,000: ${name}`, value: Math.max(...rest), unit: 'ms' },
  ];
}

function changingLevel(pace) {
  const [large, small] = duel(gameOf(500_000), gameOf(5000), 1, pace);
  const [load, set] = duel(gameOf(8000, { reloads: true }), gameOf(8000), 1, pace);
  return [
    timeRatio('a frame of set and walk: 500,000 ÷ 5,000 tiles', large, small, under(3)),
    timeRatio('that frame on 8,000 tiles: load ÷ set', load, set, atLeast(20)),
    ...slowestFrames('5,000 tiles', gameOf(5000)),
    ...slowestFrames('500,000 tiles', gameOf(500_000)),
    ...slowestFrames('500,000 tiles, none mended', gameOf(500_000, { mends: false })),
  ];
}

const CASES = { set: changingLevel, walk: walkOnSlope, fromTiled: tiledMaps };

export async function measure(subject, pace) {
  return { figures: await CASES[subject](pace) };
}
