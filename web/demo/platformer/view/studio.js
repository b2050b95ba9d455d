// Turns the art into Phaser's textures, as fine as the screen needs, and makes images of them.
import { SPRITES } from './sprite-art.js';
import { painted } from './tile-art.js';

/** @import Phaser from 'phaser' */
/** @import { Art } from './sprite-art.js' */

/** From back to front. */
export const DEPTH = { sky: 0, backdrop: 1, props: 2, actors: 3, ground: 4, effects: 5, shapes: 6 };

/** A screen with more pixels than this on its shorter side would blur art of one pixel to a unit. */
const FINE_SCREEN = 1000;

export class Studio {
  /** Pixels of a texture to a unit of the world. */
  density = Math.min(screen.width, screen.height) * devicePixelRatio > FINE_SCREEN ? 2 : 1;

  /** @param {Phaser.Scene} scene */
  constructor(scene) {
    this.scene = scene;
    for (const [key, art] of Object.entries(SPRITES)) this.texture(key, art);
  }

  /**
   * Paints a texture unless it exists, and returns its key.
   * @param {string} key
   * @param {Art} art
   */
  texture(key, [width, height, paint]) {
    if (this.scene.textures.exists(key)) return key;
    const canvas = painted(width, height, this.density, (brush) =>
      brush.at({ x: width / 2, y: height / 2 }, () => paint(brush)),
    );
    this.scene.textures.addCanvas(key, canvas);
    return key;
  }

  /**
   * @param {string} key
   * @param {{ x: number, y: number }} place
   * @param {number} depth
   */
  image(key, { x, y }, depth, scale = 1) {
    return this.stretch(this.scene.add.image(x, y, key).setDepth(depth), scale);
  }

  /**
   * Scales an image from its size in the world.
   * @param {Phaser.GameObjects.Image} image
   * @param {number} x
   */
  stretch(image, x, y = x) {
    return image.setScale(x / this.density, y / this.density);
  }
}
