// Platformer levels: walking on them, and loading them from Tiled.
import { Space } from 'gridhit';
import { fromTiled } from 'gridhit/levels';
import { random } from '../../scenes/scenes.js';
import { atMost, timeRatio } from '../figures.js';
import { median, race } from '../timing.js';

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

const RAMP = { points: [0, 16, 16, 0, 16, 16] };
const HEROES = { box: { w: 12, h: 20 }, circle: { r: 6 }, capsule: { hitShape: { points: [0, -4, 0, 4], r: 6 } } };

/** 1,000 heroes who stand on a hill of 45° tiles, and make a frame's move up or down it. */
function walkOnSlope(pace) {
  const hill = Array.from({ length: 200 }, (_, at) => [
    { x: 16 * at, y: -16 * at, hitShape: RAMP },
    { x: 16 * at, y: 16 - 16 * at, w: 16, h: 16 },
  ]);
  const level = new Space().load(hill.flat());
  const moves = [
    { dx: 2.5, dy: 0.5 },
    { dx: -2.5, dy: 0.5 },
  ];
  const options = { stepUp: 4 };

  return Object.entries(HEROES).map(([kind, size]) => {
    const heroes = Array.from({ length: 1000 }, (_, at) => {
      const dropped = { ...size, x: 20 + 3.1 * at, y: -80 - 3.1 * at };
      const { x, y } = level.walk(dropped, { dx: 0, dy: 200 });
      return { ...size, x, y };
    });
    const steps = {
      walk: () => heroes.forEach((hero, at) => level.walk(hero, moves[at % 2], options)),
      slide: () => heroes.forEach((hero, at) => level.slide(hero, moves[at % 2])),
    };
    const ms = race(steps, 1, pace);
    return timeRatio(`walk ÷ slide on a tiled slope: ${kind}`, ms.walk, ms.slide, atMost(4));
  });
}

const CASES = { walk: walkOnSlope, fromTiled: tiledMaps };

export async function measure(subject, pace) {
  return { figures: await CASES[subject](pace) };
}
