// The Phaser and PixiJS recipes, in the real engines. Each one's `bodyOf` is held to the pixels that its engine draws.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { build } from 'esbuild';
import { readExamples } from '../markdown-examples.js';
import { needs } from '../tools.js';
import { checkout, newFolder } from './project.js';
import { html, serve, visit } from './visitor.js';

/* global bodyOf, engine, Space */

const SIZE = { width: 240, height: 240 };

/** How a sprite of 48 by 20 is set, then each container around it from the inside out. */
const POSES = {
  plain: [{ x: 120, y: 120 }],
  'at scale 2': [{ x: 120, y: 120, scale: [2, 2] }],
  'held by a corner': [{ x: 100, y: 90, origin: [0, 1], scale: [2, 3] }],
  'turned about its origin': [{ x: 100, y: 90, origin: [0.1, 0.8], scale: [2, 1.5], rotation: 0.7 }],
  mirrored: [{ x: 140, y: 90, origin: [0, 0], scale: [-2, 1.5], rotation: -0.4 }],
  flipped: [{ x: 80, y: 90, origin: [0, 0.2], scale: [2, 2], rotation: 0.3, flipX: true }],
  'with a pivot': [{ x: 120, y: 120, pivot: [0.25, 0.9] }],
  'flipped about a pivot': [{ x: 120, y: 120, pivot: [0.25, 0.9], flipX: true }],
  'upside down about a pivot': [{ x: 120, y: 120, pivot: [0.25, 0.9], scale: [2, 2], rotation: 0.4, flipY: true }],
  'flipped both ways about a pivot, in a container': [
    { x: 10, y: 5, pivot: [0.1, 0.2], rotation: 1, flipX: true, flipY: true },
    { x: 120, y: 120, scale: [-1.5, 1.5], rotation: 0.5 },
  ],
  'in a stretched container': [
    { x: 10, y: 5, origin: [1, 0] },
    { x: 150, y: 100, scale: [2, 3], rotation: 0.5 },
  ],
  'in two containers, one mirrored': [
    { x: 12, y: -6, origin: [0.2, 1], scale: [1, 1.5], rotation: 1 },
    { x: -10, y: 8, scale: [-1.25, 1.25], rotation: -2.2 },
    { x: 120, y: 120, scale: [1.5, 1.5], rotation: 0.3 },
  ],
};

/** Each runs in the page, and returns a function that draws a pose in white on black and gives its body and canvas. */
const ENGINES = {
  Phaser: {
    module: 'phaser',
    async start(size, image) {
      const scene = await new Promise((resolve) => {
        function create() {
          resolve(this);
        }
        return new engine.Game({ ...size, banner: false, render: { preserveDrawingBuffer: true }, scene: { create } });
      });

      return async (pose) => {
        const { origin, pivot, flipX = false, flipY = false } = pose[0];
        const frame = { frame: { x: 0, y: 0, w: 48, h: 20 }, pivot: pivot && { x: pivot[0], y: pivot[1] } };
        const atlas = scene.textures.addAtlas('atlas', image, { frames: { frame } });
        const sprite = scene.add.sprite(0, 0, 'atlas', 'frame');
        if (origin) sprite.setOrigin(...origin);
        const outermost = pose.reduce((inner, { x, y, scale = [1, 1], rotation = 0 }) => {
          const object = inner ? scene.add.container(0, 0, [inner]) : sprite.setFlip(flipX, flipY);
          return Object.assign(object, { x, y, rotation }).setScale(...scale);
        }, null);
        const body = bodyOf(sprite);
        await new Promise((resolve) => scene.game.events.once('postrender', resolve));
        outermost.destroy();
        scene.textures.remove(atlas);
        return { body, canvas: scene.game.canvas };
      };
    },
  },
  PixiJS: {
    module: 'pixi.js',
    async start(size, image) {
      const renderer = await engine.autoDetectRenderer({ ...size, preference: 'webgl', preserveDrawingBuffer: true });

      return (pose) => {
        const sprite = engine.Sprite.from(image);
        sprite.anchor.set(...(pose[0].origin ?? pose[0].pivot ?? [0, 0]));
        const outermost = pose.reduce((inner, { x, y, scale = [1, 1], rotation = 0 }) => {
          const object = inner ? new engine.Container({ children: [inner], pivot: { x: 3, y: -2 } }) : sprite;
          object.scale.set(...scale);
          return Object.assign(object, { x, y, rotation });
        }, null);

        // The body is made while the camera is elsewhere, and before anything has been drawn.
        const world = new engine.Container({ children: [outermost], x: 500, scale: 3, rotation: 1 });
        const body = bodyOf(sprite, world);
        renderer.render(world.updateTransform({ x: 0, scaleX: 1, scaleY: 1, rotation: 0 }));
        return { body, canvas: renderer.canvas };
      };
    },
  },
};

/** Runs in the page. For each pose, counts the lit pixels, and those more than a pixel from agreeing with the body. */
async function measure(start, poses, size) {
  const contextOf = (size) => Object.assign(document.createElement('canvas'), size).getContext('2d');
  const image = Object.assign(contextOf({ width: 48, height: 20 }), { fillStyle: 'white' });
  image.fillRect(0, 0, 48, 20);
  const draw = await start(size, image.canvas);

  const counts = {};
  for (const [name, pose] of Object.entries(poses)) {
    const { body, canvas } = await draw(pose);
    const copy = contextOf(size);
    copy.drawImage(canvas, 0, 0);
    const { data } = copy.getImageData(0, 0, size.width, size.height);

    const [inner, outer] = [-2, 2].map((by) => new Space().load([{ ...body, w: body.w + by, h: body.h + by }]));
    const count = (counts[name] = { lit: 0, wrong: 0 });
    for (let at = 0; at < data.length / 4; at++) {
      const point = { x: (at % size.width) + 0.5, y: Math.floor(at / size.width) + 0.5 };
      const isLit = data[4 * at] > 127;
      count.lit += isLit;
      count.wrong += isLit ? outer.query(point).length === 0 : inner.query(point).length > 0;
    }
  }
  return counts;
}

for (const [name, { module, start }] of Object.entries(ENGINES)) {
  test(`the ${name} recipe prints what the page shows, and fits what is drawn`, needs('chromium'), async (t) => {
    const { code, output } = readExamples('docs/recipes.md').find(({ heading }) => heading === name);
    const contents = `
      import { Space } from 'gridhit';
      import * as engine from '${module}';
      let printed = '';
      const console = { log: (line) => (printed += line + '\\n') };
      ${code}
      const counts = await (${measure})({ ${start} }.start, ${JSON.stringify(POSES)}, ${JSON.stringify(SIZE)});
      self.outcome = { printed, counts };`;

    const folder = newFolder();
    const outfile = join(folder, 'game.js');
    await build({ stdin: { contents, resolveDir: checkout }, bundle: true, format: 'esm', outfile });
    writeFileSync(join(folder, 'index.html'), html('<script type="module" src="game.js"></script>'));

    const { printed, counts } = (await visit(await serve(t, folder))).outcome;
    assert.equal(printed, output);
    for (const pose of Object.keys(POSES)) {
      assert.ok(counts[pose].lit >= 48 * 20, `${pose}: only ${counts[pose].lit} pixels were drawn`);
      assert.equal(counts[pose].wrong, 0, pose);
    }
  });
}
