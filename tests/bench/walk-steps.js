// A frame's move for each of 1,000 heroes who stand on a tiled level, as a step for `walk` and one for `slide`.
import { Space } from 'gridhit';

const RAMP = { points: [0, 16, 16, 0, 16, 16] };
const MOVES = [
  { dx: 2.5, dy: 0.5 },
  { dx: -2.5, dy: 0.5 },
];

export const HEROES = {
  box: { w: 12, h: 20 },
  circle: { r: 6 },
  capsule: { hitShape: { points: [0, -4, 0, 4], r: 6 } },
};

/** `ground` is 'slope', a hill of 45° tiles, or 'floor'. */
export function walkSteps(ground, size) {
  const rise = ground === 'slope' ? 1 : 0;
  const tiles = Array.from({ length: 200 }, (_, at) => [
    { x: 16 * at, y: -16 * at * rise, ...(rise ? { hitShape: RAMP } : { w: 16, h: 16 }) },
    { x: 16 * at, y: 16 - 16 * at * rise, w: 16, h: 16 },
  ]);
  const level = new Space().load(tiles.flat());
  const heroes = Array.from({ length: 1000 }, (_, at) => {
    const { x, y } = level.walk({ ...size, x: 20 + 3.1 * at, y: -80 - 3.1 * at * rise }, { dx: 0, dy: 200 });
    return { ...size, x, y };
  });

  const options = { stepUp: 4 };
  return {
    walk: () => heroes.forEach((hero, at) => level.walk(hero, MOVES[at % 2], options)),
    slide: () => heroes.forEach((hero, at) => level.slide(hero, MOVES[at % 2])),
  };
}
