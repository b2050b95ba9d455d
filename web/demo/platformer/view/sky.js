// The stars and hills behind the level. The further off a range is, the more slowly it slides by.
import { DEPTH } from './studio.js';
import { painted } from './tile-art.js';

/** @import Phaser from 'phaser' */
/** @import { Brush } from '../../site/brush.js' */

const [WIDTH, HEIGHT] = [1536, 420];

/** `pace` is a share of the camera's, and `drop` is from the middle of the view at the foot of the map. */
const RANGES = [
  { colour: '#6b4d8f', pace: 0.05, drop: -220, peaks: 3, hasPines: false },
  { colour: '#4a3c7c', pace: 0.12, drop: -110, peaks: 2, hasPines: false },
  { colour: '#2f3163', pace: 0.24, drop: -40, peaks: 1, hasPines: true },
];

/**
 * Paints a range whose two ends meet.
 * @param {Brush} brush
 * @param {typeof RANGES[number]} range
 */
function paintRange(brush, { colour, peaks, hasPines }) {
  /** @type {(x: number, times: number) => number} */
  const wave = (x, times) => Math.sin((2 * Math.PI * times * x) / WIDTH + peaks);
  /** @param {number} x */
  const ridge = (x) =>
    hasPines
      ? 150 + 30 * wave(x, 2) + 14 * wave(x, 5)
      : 70 + 75 * Math.asin(Math.abs(wave(x, peaks / 2 + 1))) + 22 * Math.asin(wave(x, 7)) + 5 * wave(x, 19);

  const skyline = Array.from({ length: WIDTH / 8 + 1 }, (_, at) => [8 * at, ridge(8 * at)]).flat();
  brush.polygon([...skyline, WIDTH, HEIGHT, 0, HEIGHT]).fill(colour);
  for (let x = 40; hasPines && x < WIDTH - 40; x += 52 + 30 * wave(x, 11)) {
    const top = ridge(x) - 62 - 26 * wave(x, 23);
    for (const tier of [1, 2, 3, 4]) {
      const y = top + 18 * (tier - 1);
      brush.polygon([x, y, x + 9 + 5 * tier, y + 38, x - 9 - 5 * tier, y + 38]).fill(colour);
    }
  }
}

/** @param {Brush} brush */
function paintStars(brush) {
  for (let star = 0; star < 110; star++) {
    const [x, y] = [Math.random() * WIDTH, Math.random() * HEIGHT];
    brush.at({ x, y, alpha: 1 - y / HEIGHT }, () => brush.disc(0, 0, 0.7 + 1.3 * Math.random()).fill('#fff'));
  }
}

/**
 * A band that repeats sideways.
 * @param {Phaser.Scene} scene
 * @param {string} key
 * @param {(brush: Brush) => void} paint
 */
function addBand(scene, key, paint) {
  if (!scene.textures.exists(key)) scene.textures.addCanvas(key, painted(WIDTH, HEIGHT, 1, paint));
  return scene.add.tileSprite(0, 0, WIDTH, HEIGHT, key).setOrigin(0).setDepth(DEPTH.sky);
}

export class Sky {
  #stars;
  #ranges;

  /** @param {Phaser.Scene} scene */
  constructor(scene) {
    this.#stars = addBand(scene, 'stars', paintStars);
    this.#ranges = RANGES.map((range) => {
      const hills = addBand(scene, range.colour, (brush) => paintRange(brush, range));
      const foot = scene.add.rectangle(0, 0, 1, 1, parseInt(range.colour.slice(1), 16)).setOrigin(0);
      return { ...range, hills, foot };
    });
  }

  /**
   * @param {{ x: number, y: number, w: number, h: number }} view
   * @param {number} mapHeight
   */
  follow({ x, y, w, h }, mapHeight) {
    this.#stars.setPosition(x, y).setSize(w, HEIGHT);
    const middle = y + h / 2;
    for (const { pace, drop, hills, foot } of this.#ranges) {
      const top = middle + drop + (mapHeight - middle) * pace * 0.5;
      hills
        .setPosition(x - 1, top)
        .setSize(w + 2, HEIGHT - 2)
        .setTilePosition(x * pace, 1);
      foot.setPosition(x - 1, top + HEIGHT - 4).setScale(w + 2, h);
    }
  }
}
