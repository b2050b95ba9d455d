// `fromTiled` on maps that Tiled itself has saved, with what it draws as the truth.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertDrawnAs, load, run, saved, withTiled, write } from './editor.js';
import { MAPS, layersOf, mapOf, tilesMap } from './samples.js';
import { read } from './support.js';

for (const [name, xml] of Object.entries(MAPS)) {
  test(`${name}: the bodies lie where Tiled draws them`, withTiled, async () => {
    assertDrawnAs(xml, await read(saved(xml, 'tmx'), { load }));
  });

  test(`${name}: every way of saving gives the same bodies`, withTiled, async () => {
    const bodies = await read(saved(xml, 'tmx'), { load });
    for (const format of ['tmx', 'json']) {
      for (const flags of [['--minimize'], ['--embed-tilesets'], ['--embed-tilesets', '--detach-templates']]) {
        assert.deepEqual(await read(saved(xml, format, ...flags), { load }), bodies, `${format} ${flags}`);
      }
    }
    assert.deepEqual(await read(JSON.parse(saved(xml, 'json')), { load }), bodies);
  });

  test(`${name}: a byte order mark and CRLF change nothing`, withTiled, async () => {
    const asOnWindows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
    for (const text of [saved(xml, 'tmx'), saved(xml, 'json')]) {
      const bodies = await read(asOnWindows(text), { load: (path) => asOnWindows(load(path)) });
      assert.deepEqual(bodies, await read(text, { load }));
    }
  });
}

test('the comparison with the picture notices a body that is moved or missing', withTiled, async () => {
  const [first, ...rest] = await read(MAPS.shapes, { load });
  assert.throws(() => assertDrawnAs(MAPS.shapes, [{ ...first, x: first.x + 5 }, ...rest]), /nothing is drawn/);
  assert.throws(() => assertDrawnAs(MAPS.shapes, rest), /no body is near/);
});

for (const chunkAt of [0, -16]) {
  test(`every encoding of ${chunkAt ? 'an infinite' : 'a finite'} layer gives the same bodies`, withTiled, async () => {
    const bodies = await read(tilesMap({ chunkAt }), { load });
    assertDrawnAs(tilesMap({ chunkAt }), bodies);

    for (const encoding of ['xml', 'csv', 'base64', 'zlib', 'gzip']) {
      for (const format of ['tmx', 'json']) {
        const text = saved(tilesMap({ encoding, chunkAt }), format);
        if (/zlib|gzip/.test(encoding)) assert.ok(text.includes(`"${encoding}"`));
        assert.deepEqual(await read(text, { load }), bodies, `${encoding} in ${format}`);
      }
    }
  });
}

test('an infinite map with an empty layer has no bodies', withTiled, async () => {
  const xml = tilesMap({ encoding: 'zlib', chunkAt: -16 }).replaceAll(/<chunk.*?<\/chunk>/g, '');
  for (const format of ['tmx', 'json']) assert.deepEqual(await read(saved(xml, format), { load }), []);
});

test('tilesets may be JSON, under any name', withTiled, async () => {
  const loadAsJson = (path) => {
    run('tiled', '--export-tileset', 'json', path, '../sets/saved.json');
    return load('../sets/saved.json');
  };
  const xml = MAPS['tile objects'];
  assert.deepEqual(await read(xml, { load: loadAsJson }), await read(xml, { load }));
});

/** The map as it was written and as Tiled saves it must both give what is drawn. */
async function assertReadAsWritten(text, name = 'written.tmx') {
  const bodies = await read(text, { load });
  write(`maps/${name}`, text);
  run('tiled', '--export-map', 'tmx', name, 'opened.tmx');
  assertDrawnAs(name.endsWith('.tmx') ? text : load('opened.tmx'), bodies);
}

test(
  "a tile layer's own x and y move it by cells, and those of a group or an object layer do not",
  withTiled,
  async () => {
    const moved = (xml) => xml.replace(/<(layer|group|objectgroup) /g, '$& x="2" y="-1" ');
    await assertReadAsWritten(moved(MAPS.groups));
    await assertReadAsWritten(moved(tilesMap({ chunkAt: -16 })));

    const json = JSON.parse(saved(MAPS.groups, 'json'));
    const bodies = await read(json, { load });
    const [tiles] = json.layers[0].layers[0].layers;
    Object.assign(tiles, { x: 2, y: 1, startx: 3, starty: 4 });
    const [first] = await read(json, { load });
    assert.deepEqual([first.x - bodies[0].x, first.y - bodies[0].y], [5 * 32, 5 * 32]);
    await assertReadAsWritten(JSON.stringify(json), 'written.json');
  },
);

test('an infinite map may have data outside its chunks', withTiled, async () => {
  for (const encoding of ['xml', 'csv', 'zlib']) {
    const loose = tilesMap({ encoding }).replace('infinite="0"', 'infinite="1"');
    assert.deepEqual(await read(loose, { load }), await read(MAPS.tiles, { load }), encoding);

    const [chunk] = tilesMap({ encoding, chunkAt: -16 }).match(/<chunk.*?<\/chunk>/);
    await assertReadAsWritten(loose.replace('</data>', `${chunk}$&`));
  }
});

test('a list of <tile> may stop early', withTiled, async () => {
  const layers = layersOf(tilesMap({ encoding: 'xml' })).replace(/(<tile gid="0"\/>)+<\/data>/g, '</data>');
  await assertReadAsWritten(mapOf(`${layers}<layer width="16" height="16"><data/></layer>`));
});

test('a tileset has all the tiles of its image, whatever its tilecount', withTiled, async () => {
  const cutUp = (gids) =>
    mapOf(`<tileset firstgid="100" name="cut" tilewidth="10" tileheight="4" margin="3" spacing="2" tilecount="1">
      <image source="../sets/prop3.png" width="56" height="20"/></tileset>
      <layer width="3" height="1"><data encoding="csv">${gids}</data></layer>`);
  await assertReadAsWritten(cutUp([100, 102, 111]));
  assert.match(load('opened.tmx'), /name="cut".* tilecount="12"/);
  await assert.rejects(read(cutUp([100, 102, 112]), { load }), /no tileset has the tile with gid 112/);
});

test("the properties of a tile's collision editor are the tile's", withTiled, async () => {
  const listed = (properties) =>
    `<properties>${Object.entries(properties)
      .map(([name, value]) => `<property name="${name}" value="${value}"/>`)
      .join('')}</properties>`;
  const xml = mapOf(`<tileset firstgid="100" name="old" tilewidth="28" tileheight="20">
    <image source="../sets/prop3.png" width="56" height="20"/>
    <tile id="0">${listed({ both: 'tile' })}<objectgroup>${listed({ both: 'editor', solid: 'yes' })}</objectgroup></tile>
    </tileset><layer width="1" height="1"><data encoding="csv">100</data></layer>
    <objectgroup><object id="1" gid="100" width="28" height="20"/></objectgroup>`);

  for (const text of [xml, saved(xml, 'json')]) {
    const found = (await read(text, { load })).map(({ source }) => source.properties);
    assert.deepEqual(found, Array(2).fill({ both: 'tile', solid: 'yes' }));
  }
});
