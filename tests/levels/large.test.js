// Maps near the limit for bodies.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { jsonMap, objectsOf, read, tileRow } from './support.js';

const square = (side, data, more) => tileRow(data, { width: side, height: side, ...more });
const zigzag = (count) => ({ polyline: Array.from({ length: count + 1 }, (_, x) => ({ x, y: x % 2 })) });
const withShapes = (...shapes) => ({ tiles: [{ id: 0, objectgroup: objectsOf(...shapes) }] });

const TOO_LARGE = {
  'a filled layer': [2100, {}],
  'tiles of several shapes': [1000, withShapes(...Array(5).fill({ width: 2, height: 2 }))],
  'shapes of several bodies': [1500, withShapes(zigzag(2))],
};

for (const [name, [side, tileset]] of Object.entries(TOO_LARGE)) {
  test(`too many bodies from ${name} are refused within a heap of 384 MB`, () => {
    const input = `import { fromTiled } from 'gridhit/levels';
      const map = ${JSON.stringify(jsonMap([square(side, '', { encoding: 'csv' })], tileset))};
      map.layers[0].data = '1,'.repeat(${side * side - 1}) + 1;
      await fromTiled(map, { layerOf: () => 1 }).catch((error) => console.log(String(error)));`;
    const flags = ['--max-old-space-size=384', '--input-type=module'];
    const printed = execFileSync(process.execPath, flags, { input, cwd: import.meta.dirname, encoding: 'utf8' });
    assert.match(printed, /^RangeError: the map makes more than the 4194304 bodies/);
  });
}

test('a map that could have too many bodies, but does not, gives what any other would', async () => {
  const walls = square(530, Array(530 * 530).fill(2), { properties: { loot: { coins: 1 } } });
  const scenery = tileRow(Array(1000).fill(1), { name: 'Scenery' });
  const things = objectsOf({ point: true });

  async function outcomeOf(layers) {
    let asked = 0;
    let spawn;
    const layerOf = (source) => {
      if (source.layer === 'Scenery') return;
      if (source.id) spawn = source;
      if (source.tileX === 7) source.properties.loot.coins++;
      if (source.tileX === 8) source.note = 'mine';
      return ++asked % 50 && 1 << (asked % 32);
    };
    const bodies = await read(jsonMap(layers, withShapes(zigzag(5000))), { layerOf });
    assert.equal(bodies.at(-1).source, spawn);
    return { asked, count: bodies.length, last: bodies.slice(-20_000) };
  }
  const expected = await outcomeOf([walls, things]);
  assert.ok(expected.count > 2 ** 18 + 10_000);
  assert.deepEqual(await outcomeOf([walls, scenery, things]), expected);
});
