// The platformer's map, in Tiled itself.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { readLevel } from '../../web/demo/platformer/rules/level.js';
import { findTool, needs } from '../tools.js';
import { bodies, mapUrl } from './platformer-player.js';

test('Tiled draws the map with its tiles, and saves the same level', needs('tiled', 'tmxrasterizer'), async (t) => {
  const cwd = mkdtempSync(join(tmpdir(), 'gridhit-platformer-'));
  t.after(() => rmSync(cwd, { recursive: true }));
  cpSync(new URL('.', mapUrl), cwd, { recursive: true });
  const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen', HOME: cwd, XDG_RUNTIME_DIR: cwd };
  const run = (tool, ...parameters) => execFileSync(findTool(tool), parameters, { cwd, env, stdio: 'pipe' });

  run('tiled', '--export-map', 'json', 'level.tmj', 'saved.tmj');
  assert.deepEqual(await readLevel(readFileSync(join(cwd, 'saved.tmj'), 'utf8')), bodies);

  run('tmxrasterizer', '--tilesize', '8', '--hide-layer', 'Things', 'level.tmj', 'map.png');
  const { width, data } = PNG.sync.read(readFileSync(join(cwd, 'map.png')));
  const bricks = bodies.filter(({ source }) => source.type === 'brick');
  assert.ok(bricks.length > 0);
  for (const { source } of bricks) {
    const [red, , blue, alpha] = data.subarray(4 * ((8 * source.tileY + 4) * width + 8 * source.tileX + 3));
    assert.ok(alpha === 255 && red > 1.5 * blue, `the brick at ${source.tileX}, ${source.tileY} is not drawn`);
  }
});
