// Loading a Tiled map, as it grows.
import { fromTiled } from 'gridhit/levels';
import { random } from '../../scenes/scenes.js';
import { atMost, timeRatio } from '../figures.js';
import { median } from '../timing.js';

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

export async function measure(subject, { rounds }) {
  const [small, large] = [mapText(100), mapText(1000)];
  const samples = { small: [], large: [] };
  for (let round = 0; round < rounds; round++) {
    samples.small.push(await timeLoads(small, 10));
    samples.large.push(await timeLoads(large, 1));
  }

  const measured = 'fromTiled: 1,000,000 ÷ 100,000 cells';
  return { figures: [timeRatio(measured, median(samples.large), median(samples.small), atMost(16))] };
}
