// The platformer's map: in Tiled itself, and as people edit it.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { RIGHT } from '../../web/demo/platformer/rules/buttons.js';
import { Game } from '../../web/demo/platformer/rules/game.js';
import { readLevel } from '../../web/demo/platformer/rules/level.js';
import { findTool, needs } from '../tools.js';
import { editedMap } from './platformer-edits.js';
import { bodies, mapUrl } from './platformer-player.js';

test('Tiled draws the map with its tiles, and saves the same level', needs('tiled', 'tmxrasterizer'), async (t) => {
  const cwd = mkdtempSync(join(tmpdir(), 'gridhit-platformer-'));
  t.after(() => rmSync(cwd, { recursive: true }));
  cpSync(new URL('.', mapUrl), cwd, { recursive: true });
  const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen', HOME: cwd, XDG_RUNTIME_DIR: cwd };
  const run = (tool, ...parameters) => execFileSync(findTool(tool), parameters, { cwd, env, stdio: 'pipe' });

  run('tiled', '--export-map', 'json', 'level.tmj', 'saved.tmj');
  assert.deepEqual((await readLevel(readFileSync(join(cwd, 'saved.tmj'), 'utf8'))).bodies, bodies);

  run('tmxrasterizer', '--tilesize', '8', '--hide-layer', 'Things', 'level.tmj', 'map.png');
  const { width, data } = PNG.sync.read(readFileSync(join(cwd, 'map.png')));
  const bricks = bodies.filter(({ source }) => source.type === 'brick');
  assert.ok(bricks.length > 0);
  for (const { source } of bricks) {
    const [red, , blue, alpha] = data.subarray(4 * ((8 * source.tileY + 4) * width + 8 * source.tileX + 3));
    assert.ok(alpha === 255 && red > 1.5 * blue, `the brick at ${source.tileX}, ${source.tileY} is not drawn`);
  }
});

test('the map has no notes, however it was saved, and a number may be typed as a string', async () => {
  const inBase64 = (layer) => ({
    encoding: 'base64',
    data: Buffer.from(Uint32Array.from(layer.data).buffer).toString('base64'),
  });
  for (const text of [
    `\uFEFF${readFileSync(mapUrl, 'utf8').replaceAll('\n', '\r\n')}`,
    editedMap(({ layers }) => Object.assign(layers.Ground, inBase64(layers.Ground), { compression: '' })),
    editedMap(({ objects }) => {
      for (const property of objects.flatMap(({ properties = [] }) => properties))
        Object.assign(property, { type: 'string', value: String(property.value) });
    }),
  ]) {
    const level = await readLevel(text);
    assert.deepEqual([level.notes, level.bodies], [[], bodies]);
  }
});

test('a map that cannot be drawn or begun is refused, with the cause', async () => {
  const zipped = ({ data }) => deflateSync(Uint32Array.from(data)).toString('base64');
  for (const [edit, message] of [
    [
      ({ layers: { Ground } }) =>
        Object.assign(Ground, { encoding: 'base64', compression: 'zlib', data: zipped(Ground) }),
      /layer "Ground", compression: .*Tile Layer Format to CSV/,
    ],
    [
      ({ map }) => map.layers.push({ type: 'group', name: 'Art', layers: [{ type: 'imagelayer', name: 'Sky' }] }),
      /layer "Art", layer "Sky", type/,
    ],
    [({ map }) => (map.tilesets = [{ firstgid: 1, source: 'tiles.tsx' }]), /must be embedded/],
    [({ map }) => map.tilesets.push({ ...map.tilesets[0], firstgid: 33 }), /just one tileset/],
    [({ map }) => (map.infinite = true), /infinite: .*fixed size/],
    [({ map }) => (map.tilewidth = 32), /tilewidth: .*64/],
    [({ layers, paint }) => paint(layers.Trim, 3, 4, 99), /layer "Trim", cell \(3, 4\)/],
    [({ first }) => (first('start').type = 'Start'), /class, Start, is unknown.*\nNo object has the class start/],
  ]) {
    await assert.rejects(readLevel(editedMap(edit)), message);
  }
  await assert.rejects(readLevel('{ "layers": ['), /level\.tmj is not valid:\n.*JSON/);
});

test('what cannot be played is named and left out, and the rest plays', async () => {
  for (const [edit, note, change = -1] of [
    [({ first }) => (first('crusher').type = 'crasher'), /layer "Things", object 25: its class, crasher, is unknown/],
    [({ first }) => (first('crusher').type = ''), /object 25: it has no class/],
    [({ first }) => (first('crusher').type = 'spikes'), /object 25: its class, spikes, needs a painted tile/],
    [({ first }) => (first('lift').rotation = 20), /object 13: its class, lift, needs an upright rectangle/],
    [({ first }) => (first('beetle').ellipse = false), /object 6: its class, beetle, needs a circle/],
    [({ property }) => (property('lift', 'phase').value = 'half'), /object 13: .*property phase: it must be a number/],
    [({ property }) => (property('lift', 'seconds').name = 'second'), /object 13: .*property seconds: it is missing/],
    [({ property }) => (property('lift', 'dx').value = 1e9), /object 13: .*property dx/],
    [({ property }) => (property('spinner', 'seconds').value = 0), /property seconds: it must not be 0/],
    [({ first }) => (first('sign').properties = []), /object 4: the sign's property text/],
    [
      ({ property }) => (property('brazier', 'opens').value = 3),
      /object 22: .*opens points at no door.*object 21: no brazier/,
      0,
    ],
    [({ objects, first }) => objects.splice(objects.indexOf(first('beacon')), 1), /no object has the class beacon/],
  ]) {
    const level = await readLevel(editedMap(edit));
    assert.match(level.notes.join(), note);
    assert.equal(level.bodies.length, bodies.length + change, String(note));
    new Game(level.bodies).step(RIGHT);
  }
});

test('a pit to the foot of the map sends the hero back, and is the end of a beetle', async () => {
  const level = await readLevel(
    editedMap(({ map, layers, paint }) => {
      for (const x of [6, 7, 8, 32, 33]) for (let y = 36; y < map.height; y++) paint(layers.Ground, x, y, 0);
    }),
  );
  const game = new Game(level.bodies);
  const { x, y } = game.hero;
  for (let step = 0; step < 200; step++) game.step(step < 20 ? RIGHT : 0);
  assert.deepEqual([game.timesOut, game.hero.x, game.hero.y, game.beetles[0].isGone], [1, x, y, true]);
});
