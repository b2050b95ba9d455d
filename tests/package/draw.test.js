// space.draw on a real canvas, and on the graphics of PixiJS and Phaser. Each picture is held to what query says.
import assert from 'node:assert/strict';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { needs } from '../tools.js';
import { html, serve, visit } from './visitor.js';

/* global gridhit, Phaser, PIXI */

const SCRIPTS = {
  'gridhit.js': '../../web/dist/global/gridhit.js',
  'pixi.js': '../../node_modules/pixi.js/dist/pixi.min.js',
  'phaser.js': '../../node_modules/phaser/dist/phaser.min.js',
};

const folder = mkdtempSync(join(tmpdir(), 'gridhit-draw-'));
after(() => rmSync(folder, { recursive: true }));
for (const [name, path] of Object.entries(SCRIPTS)) copyFileSync(new URL(path, import.meta.url), join(folder, name));

/** Each runs in the page, and returns a canvas with the bodies in white on black. */
const painters = {
  'a canvas': {
    polygon: (points) => ({ points }),
    paint: (space, size, fills) => {
      const context = Object.assign(document.createElement('canvas'), size).getContext('2d');
      context.fillRect(0, 0, size.width, size.height);
      Object.assign(context, { fillStyle: 'white', strokeStyle: 'white', lineWidth: 2 });
      context.beginPath();
      space.draw(context);
      context[fills ? 'fill' : 'stroke']();
      return context.canvas;
    },
  },
  PixiJS: {
    script: 'pixi.js',
    polygon: (points) => new PIXI.Polygon(points),
    paint: async (space, size, fills) => {
      const renderer = await PIXI.autoDetectRenderer({ ...size, preference: 'webgl', preserveDrawingBuffer: true });
      const graphics = new PIXI.Graphics();
      space.draw(graphics);
      renderer.render(fills ? graphics.fill('white') : graphics.stroke({ color: 'white', width: 2 }));
      return renderer.canvas;
    },
  },
  ...Object.fromEntries(
    ['WEBGL', 'CANVAS'].map((type) => [
      `Phaser's ${type} renderer`,
      {
        script: 'phaser.js',
        type,
        polygon: (points) => new Phaser.Geom.Polygon(points),
        paint: (space, size, fills, type) =>
          new Promise((resolve) => {
            function create() {
              const graphics = this.add.graphics().fillStyle(0xffffff).lineStyle(2, 0xffffff).beginPath();
              space.draw(graphics);
              graphics[fills ? 'fillPath' : 'strokePath']();
              this.game.events.once('postrender', () => resolve(this.game.canvas));
            }
            const settings = { ...size, type: Phaser[type], banner: false, audio: { noAudio: true } };
            return new Phaser.Game({ ...settings, render: { preserveDrawingBuffer: true }, scene: { create } });
          }),
      },
    ]),
  ),
};

/** Runs in the page. Counts the pixels that are lit, and those that are wrong by more than a pixel or two. */
async function compare(paint, polygon, type) {
  const size = { width: 300, height: 200 };
  const space = new gridhit.Space().load([
    { x: 40, y: 40, r: 25 },
    { x: 80, y: 20, w: 50, h: 30 },
    { x: 180, y: 45, w: 60, h: 24, rotation: 0.5, hitShape: gridhit.RECT },
    { x: 225, y: 80, hitShape: polygon([0, 0, 60, 0, 60, -45]) },
    { x: 50, y: 140, rotation: 0.6, hitShape: { points: [0, -25, 0, 25], r: 15 } },
    { x: 150, y: 145, hitShape: { points: [-25, 15, 25, 20, 0, -25], r: 12 } },
    { x: 250, y: 145, hitShape: { points: [-15, -15, 15, -15, 15, 15, -15, 15], r: 9 } },
  ]);

  const outcome = {};
  for (const fills of [true, false]) {
    const copy = document.body.appendChild(Object.assign(document.createElement('canvas'), size)).getContext('2d');
    copy.drawImage(await paint(space, size, fills, type), 0, 0);
    const { data } = copy.getImageData(0, 0, size.width, size.height);

    const counts = (outcome[fills ? 'fill' : 'stroke'] = { lit: 0, wrong: 0 });
    for (let at = 0; at < data.length / 4; at++) {
      const [x, y] = [(at % size.width) + 0.5, Math.floor(at / size.width) + 0.5];
      const covers = (dx, dy) => space.query({ x: x + dx, y: y + dy }).length > 0;
      const isDeep = [-2, 2].every((dx) => covers(dx, -2) && covers(dx, 2));
      const isFar = space.query({ x, y, r: 3 }).length === 0;
      const isLit = data[4 * at] > 127;
      counts.lit += isLit;
      counts.wrong += isFar ? isLit : isDeep && isLit !== fills;
    }
  }
  self.outcome = outcome;
}

for (const [name, { script, polygon, paint, type }] of Object.entries(painters)) {
  test(`draw traces every kind of body on ${name}`, needs('chromium'), async (t) => {
    const tags = ['gridhit.js', script].filter(Boolean).map((file) => `<script src="${file}"></script>`);
    const program = `<body><script>(${compare})(${paint}, ${polygon}, '${type}')</script>`;
    writeFileSync(join(folder, 'index.html'), html(tags.join('') + program));

    const { fill, stroke } = (await visit(await serve(t, folder))).outcome;
    assert.deepEqual([fill.wrong, stroke.wrong], [0, 0]);

    // The edges are 1,260 pixels long in all, so a missing side would show.
    assert.ok(Math.abs(stroke.lit - 2 * 1260) < 30, `the stroke lit ${stroke.lit} pixels`);
  });
}
