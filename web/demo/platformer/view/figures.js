// The images of the hero, the sparks and the things of the map. A figure is a function that poses its images.
import { HALF_HEIGHT } from '../rules/hero.js';
import { footOf, STEPS_A_SECOND } from '../rules/level.js';
import { FLICKERS, machineArt } from './sprite-art.js';
import { DEPTH } from './studio.js';

/** @import { Game } from '../rules/game.js' */
/** @import { Thing } from '../rules/level.js' */
/** @import { Studio } from './studio.js' */

/**
 * `share` is how far the picture is from the last step but one to the last.
 * @typedef {(game: Game, share: number) => void} Figure
 */

const ORIGIN = { x: 0, y: 0 };
/** The radius of the body that the art of a coin or a beetle fits. */
const ART_RADIUS = 24;

/** @param {Thing} thing */
const scaleOf = ({ r = ART_RADIUS }) => r / ART_RADIUS;

/**
 * @param {{ x: number, y: number, prevX?: number, prevY?: number }} body
 * @param {number} share
 */
export const between = ({ x, y, prevX = x, prevY = y }, share) => ({
  x: prevX + (x - prevX) * share,
  y: prevY + (y - prevY) * share,
});

/** @param {number} steps */
const flicker = (steps) => `flame${Math.floor(steps / 5) % FLICKERS}`;

/**
 * Something that stands on the ground, with a flame once it is lit.
 * @type {(height: number, size: number) => (studio: Studio, thing: Thing) => Figure}
 */
const burner = (height, size) => (studio, thing) => {
  const foot = footOf(thing);
  const hearth = { x: foot.x, y: foot.y - height };
  studio.image(thing.kind, foot, DEPTH.props);
  const glow = studio.image('glow', hearth, DEPTH.props);
  const flame = studio.image('flame0', hearth, DEPTH.props);
  return ({ steps }) => {
    const grown = thing.litAt ? Math.min(1, (steps - thing.litAt) / 15) : 0;
    studio.stretch(flame.setTexture(flicker(steps + thing.row)), size * grown);
    studio.stretch(glow, (2 + 2 * size) * grown);
  };
};

/** @type {(depth: number) => (studio: Studio, thing: Thing) => Figure} */
const machine = (depth) => (studio, thing) => {
  const { kind, w = 0, h = 0 } = thing;
  const image = studio.image(studio.texture(`${kind} ${w} ${h}`, machineArt(kind, w, h)), thing, depth);
  if (kind === 'spinner') {
    studio.image('hub', thing, depth);
    return () => image.setRotation(thing.rotation);
  }
  return (_, share) => {
    const { x, y } = between(thing, share);
    image.setPosition(x + w / 2, y + h / 2);
  };
};

/** @type {Record<string, (studio: Studio, thing: Thing) => Figure>} */
export const FIGURES = {
  lantern: burner(97, 0.5),
  brazier: burner(60, 0.9),
  beacon: burner(250, 2.4),
  lift: machine(DEPTH.actors),
  crusher: machine(DEPTH.actors),
  door: machine(DEPTH.actors),
  spinner: machine(DEPTH.actors),

  sign(studio, thing) {
    const image = studio.image('sign', footOf(thing), DEPTH.props);
    return ({ sign }) => image.setTint(sign === thing ? 0xffffff : 0xc8bcd8);
  },

  coin(studio, thing) {
    const image = studio.image('coin', thing, DEPTH.props);
    return ({ steps }, share) => {
      const angle = (3 * (steps + share)) / STEPS_A_SECOND + thing.x / 100;
      studio.stretch(image, scaleOf(thing) * (0.2 + 0.8 * Math.abs(Math.cos(angle))), scaleOf(thing));
      image.setY(thing.y + 3 * Math.sin(angle)).setVisible(!thing.isGone);
    };
  },

  beetle(studio, thing) {
    const image = studio.image('beetle0', thing, DEPTH.actors, scaleOf(thing));
    return ({ steps }, share) => {
      image.setTexture(`beetle${Math.floor(steps / 9) % 2}`).copyPosition(between(thing, share));
      image.setFlipX(thing.facing !== 1).setVisible(!thing.isGone);
    };
  },
};

/** @type {(studio: Studio) => Figure} */
export function heroFigure(studio) {
  const parts = ['glow', 'foot', 'flame0', 'eyes', 'foot'].map((key) => studio.image(key, ORIGIN, DEPTH.actors));
  const [glow, backFoot, flame, eyes, frontFoot] = parts;
  const body = studio.scene.add.container(0, 0, parts).setDepth(DEPTH.actors);
  studio.stretch(glow.setY(-HALF_HEIGHT), 3);

  return ({ hero, steps }, share) => {
    const { x, y } = between(hero, share);
    const tall = hero.isClimbing ? 1 : 1 + Math.min(0.18, Math.abs(hero.vy) / 110);
    body.setPosition(x, y + HALF_HEIGHT).setVisible(hero.stepsOut === 0);
    body.setScale(hero.facing / tall, tall);

    // The feet keep time with the ground that they cover.
    const isStriding = hero.isClimbing ? hero.vy !== 0 : hero.ground && hero.vx !== 0;
    const stride = isStriding ? (steps + share) * 0.42 : 0;
    [backFoot, frontFoot].forEach((foot, side) => {
      const angle = stride + Math.PI * side;
      if (isStriding) foot.setPosition(-11 * Math.cos(angle), -4 - 6 * Math.max(0, Math.sin(angle)));
      else foot.setPosition(18 * side - 9, -4);
    });

    const bob = isStriding ? 2 * Math.abs(Math.sin(stride)) : Math.sin(steps / 14);
    flame
      .setTexture(flicker(steps))
      .setY(-26 - bob)
      .setRotation(-Math.abs(hero.vx) / 28);
    eyes.setPosition(hero.isClimbing ? 0 : 6, -26 - bob);
    studio.stretch(eyes, 1, steps % 200 > 192 ? 0.15 : 1);
  };
}

/** @type {(studio: Studio) => Figure} */
export function sparksFigure(studio) {
  /** @type {import('phaser').GameObjects.Image[][]} */
  const pool = [];
  return ({ sparks }, share) => {
    while (pool.length < sparks.length)
      pool.push(['glow', 'spark'].map((key) => studio.image(key, ORIGIN, DEPTH.actors)));
    pool.forEach((images, at) => {
      for (const image of images)
        image.setVisible(at < sparks.length).copyPosition(between(sparks[at] ?? ORIGIN, share));
    });
  };
}
