// What a picture cannot show: kinds of body, sources, files, and formats older and newer than the Tiled at hand.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cosSin } from '../../web/levels/transform.js';
import { coreOf, signedDistance } from './plane.js';
import { ASSETS, MAPS } from './samples.js';
import { geometryOf, jsonMap, objectsOf, read, tileRow, xmlMap } from './support.js';

const shapes = async (...objects) => geometryOf(await read(jsonMap([objectsOf(...objects)])));
const path = (...flat) => flat.flatMap((x, at) => (at % 2 ? [] : { x, y: flat[at + 1] }));
const listed = (properties) => Object.entries(properties).map(([name, value]) => ({ name, value }));
const freeze = (value) => (typeof value === 'object' && Object.values(value).forEach(freeze), Object.freeze(value));

test('a tile is a plain box that carries its source', async () => {
  const source = { layer: 'Walls', shape: 'tile', properties: {}, type: '', name: '', gid: 2, tileX: 1, tileY: 0 };
  const bodies = await read(freeze(jsonMap([tileRow([0, 0xf0000002])])), { layerOf: () => 1 << 31 });
  assert.deepEqual(bodies, [{ x: 16, y: 0, w: 16, h: 16, hitLayer: 1 << 31, source }]);
});

test('rectangles that end upright are boxes', async () => {
  const turned = [0, 90, 180, -90, 720].map((rotation) => ({ x: 100, y: 50, width: 30, height: 10, rotation }));
  assert.deepEqual(await shapes(...turned), [
    { x: 100, y: 50, w: 30, h: 10 },
    { x: 90, y: 50, w: 10, h: 30 },
    { x: 70, y: 40, w: 30, h: 10 },
    { x: 100, y: 20, w: 10, h: 30 },
    { x: 100, y: 50, w: 30, h: 10 },
  ]);
});

test('an ellipse is a circle, or has 24 corners on its edge', async () => {
  const [round, oval] = await shapes({ ellipse: true, width: 8, height: 8 }, { ellipse: true, width: 40, height: 20 });
  assert.deepEqual(round, { x: 4, y: 4, r: 4 });

  const { ring } = coreOf(oval);
  assert.equal(new Set(ring.map(String)).size, 24);
  for (const [x, y] of ring) assert.ok(Math.abs(Math.hypot(x / 20 - 1, y / 10 - 1) - 1) < 1e-12);
});

test('a capsule is an outline with a radius, unless its tile is stretched', async () => {
  const xml = xmlMap('<objectgroup><object x="5" y="6" width="10" height="30"><capsule/></object></objectgroup>');
  assert.deepEqual(geometryOf(await read(xml)), [{ x: 5, y: 6, hitShape: { points: [5, 5, 5, 25], r: 5 } }]);

  const tiles = [{ id: 0, objectgroup: objectsOf({ capsule: true, width: 16, height: 8 }) }];
  const scaled = objectsOf({ gid: 1, y: 32, width: 32, height: 32 }, { gid: 1, y: 16, width: 32, height: 16 });
  const [doubled, stretched] = geometryOf(await read(jsonMap([scaled], { tiles })));
  assert.deepEqual(doubled, { x: 0, y: 0, hitShape: { points: [8, 8, 24, 8], r: 8 } });

  const { ring } = coreOf(stretched);
  const unstretched = coreOf({ x: 0, y: 0, hitShape: { points: [4, 4, 12, 4], r: 4 } });
  assert.equal(ring.length, 26);
  for (const [x, y] of ring) assert.ok(Math.abs(signedDistance(unstretched, [x / 2, y])) < 1e-12);
});

test('a flat shape is its segments, and one with no size a point', async () => {
  const segment = (...points) => ({ x: 0, y: 0, hitShape: { points } });
  assert.deepEqual(await shapes({ width: 9, height: 0 }, { ellipse: true, height: 7 }, { polygon: path(0, 0, 3, 4) }), [
    segment(0, 0, 9, 0),
    segment(0, 0, 0, 7),
    segment(0, 0, 3, 4),
  ]);
  assert.deepEqual(await shapes({ polyline: path(0, 0, 5, 0, 5, 0, 5, 5) }), [
    segment(0, 0, 5, 0),
    segment(5, 0, 5, 5),
  ]);

  const dots = [{ point: true }, {}, { ellipse: true }, { polyline: path(0, 0) }, { polygon: path(0, 0, 0, 0) }];
  for (const dot of dots) assert.deepEqual(await shapes({ ...dot, x: 3, y: 4 }), [{ x: 3, y: 4, r: 0 }]);
});

test('text, image layers, parallax and points in a collision editor are ignored, and hidden things are not', async () => {
  const tiles = [{ id: 0, objectgroup: objectsOf({ point: true }) }];
  const layers = [
    { type: 'imagelayer', name: 'Sky', image: 'sky.png' },
    objectsOf({ text: { text: 'Hello' }, width: 50, height: 20 }, { visible: false, width: 1, height: 2 }),
    tileRow([1], { visible: false, parallaxx: 0.5 }),
  ];
  assert.deepEqual(geometryOf(await read(jsonMap(layers, { tiles }))), [
    { x: 0, y: 0, w: 1, h: 2 },
    { x: 0, y: 0, w: 16, h: 16 },
  ]);
});

test('a shape of no size in a collision editor is ignored, and a flat one is not', async () => {
  const bodiesWith = async (...objects) =>
    geometryOf(await read(jsonMap([tileRow([1])], { tiles: [{ id: 0, objectgroup: objectsOf(...objects) }] })));
  const strays = [
    {},
    { width: 0, height: 0 },
    { ellipse: true },
    { capsule: true },
    { polygon: path(1, 1, 1, 1, 1, 1) },
    { polyline: path(0, 0) },
    { polygon: [] },
  ];
  for (const stray of strays) {
    assert.deepEqual(await bodiesWith({ ...stray, x: 3 }, { width: 4, height: 5 }), [{ x: 0, y: 0, w: 4, h: 5 }]);
    assert.deepEqual(await bodiesWith({ ...stray, x: 3 }), [{ x: 0, y: 0, w: 16, h: 16 }]);
  }
  assert.deepEqual(await bodiesWith({ width: 16 }), [{ x: 0, y: 0, hitShape: { points: [0, 0, 16, 0] } }]);
});

test('a tile that its tileset describes exists, whatever the tilecount', async () => {
  const [{ source }] = await read(jsonMap([tileRow([9])], { tiles: [{ id: 8, type: 'late' }] }));
  assert.equal(source.type, 'late');
});

test('layerOf is asked once about each shape, and its parts carry that source', async () => {
  const asked = [];
  const answers = [0, false, undefined, null, 4];
  const corner = { polygon: path(0, 0, 4, 2, 0, 4, 1, 2) };
  const layerOf = (source) => answers[asked.push(source) - 1];
  const bodies = await read(jsonMap([objectsOf(...answers.map(() => corner))]), { layerOf });

  assert.deepEqual(
    asked.map(({ id }) => id),
    [1, 2, 3, 4, 5],
  );
  assert.deepEqual(
    bodies.map(({ hitLayer, source }) => [hitLayer, source === asked[4]]),
    [
      [4, true],
      [4, true],
    ],
  );
});

test('properties and classes override from the group down to the collision shape', async () => {
  const levels = ['group', 'layer', 'tile', 'template', 'object', 'shape'];
  for (const last of levels) {
    const [group, layer, tile, template, object, shape] = levels.map((name, at) =>
      at <= levels.indexOf(last) ? { class: name, properties: listed({ [name]: true, last: name }) } : {},
    );
    const tiles = [{ id: 1, ...tile, objectgroup: objectsOf({ ...shape, name: 'inner', width: 4, height: 4 }) }];
    const files = {
      'set.json': jsonMap([], { tiles }).tilesets[0],
      'crate.json': { tileset: { firstgid: 1, source: 'set.json' }, object: { ...template, name: 'crate', gid: 2 } },
    };
    const things = { ...objectsOf({ ...object, id: 9, template: 'crate.json' }), ...layer };
    const map = {
      ...jsonMap([{ type: 'group', ...group, layers: [things] }]),
      tilesets: [{ firstgid: 50, source: 'set.json' }],
    };

    const [{ source }] = await read(map, { load: (name) => files[name] });
    const reached = levels.slice(0, levels.indexOf(last) + 1).map((name) => [name, true]);
    const properties = { ...Object.fromEntries(reached), last };
    assert.deepEqual(source, {
      layer: 'Things',
      shape: 'rectangle',
      properties,
      type: last,
      id: 9,
      name: 'crate',
      gid: 51,
    });
  }
});

test('properties have their types, in XML as in JSON', async () => {
  const xml = xmlMap(`<objectgroup><object><properties>
    <property name="text" value="007"/><property name="empty" value=""/><property name="lines">a\r\nb</property>
    <property name="int" type="int" value="-3"/><property name="float" type="float" value="1e-3"/>
    <property name="no" type="bool" value="false"/><property name="target" type="object" value="12"/>
    <property name="door" type="class"><properties><property name="open" type="bool" value="true"/></properties></property>
    <property name="keys" type="list"><item type="int" value="1"/><item value="red"/></property>
  </properties></object></objectgroup>`);
  const plain = {
    text: '007',
    empty: '',
    lines: 'a\nb',
    int: -3,
    float: 0.001,
    no: false,
    target: 12,
    door: { open: true },
  };
  const keys = [
    { type: 'int', value: 1 },
    { type: 'string', value: 'red' },
  ];

  for (const map of [xml, jsonMap([objectsOf({ properties: listed({ ...plain, keys }) })])]) {
    assert.deepEqual((await read(map))[0].source.properties, { ...plain, keys: [1, 'red'] });
  }
});

test('each source has properties of its own', async () => {
  const tiles = [{ id: 0, properties: listed({ hits: 2, loot: { coins: 5 } }) }];
  const [first, second] = await read(freeze(jsonMap([tileRow([1, 1])], { tiles })));
  first.source.properties.hits--;
  first.source.properties.loot.coins--;
  assert.deepEqual(second.source.properties, { hits: 2, loot: { coins: 5 } });
});

test('a property named __proto__ is just a property', async () => {
  const expected = JSON.parse('{ "__proto__": { "__proto__": "solid" } }');
  const maps = [
    xmlMap(`<objectgroup><properties><property name="__proto__" type="class"><properties>
      <property name="__proto__" value="solid"/></properties></property></properties><object/></objectgroup>`),
    JSON.stringify(jsonMap([objectsOf({ properties: listed(expected) })])),
    JSON.stringify(jsonMap([tileRow([1], { properties: expected })])),
  ];
  for (const map of maps) {
    const [{ source }] = await read(map);
    assert.deepEqual(source.properties, expected);
    assert.equal(JSON.stringify(source.properties), JSON.stringify(expected));
  }
});

test('each file is asked for once, by its path from the map', async () => {
  const asked = [];
  const load = async (name) => (asked.push(name), ASSETS[name.replace('../', '')]);
  const bodies = await read(MAPS.templates, { load });

  assert.equal(asked.length, new Set(asked).size);
  assert.ok(asked.includes('../sets/props.tsx') && asked.includes('../templates/hook.tx'));
  const { name, type, gid, properties } = bodies[0].source;
  assert.deepEqual({ name, type, gid, properties }, { name: 'hook', type: 'trap', gid: 6, properties: { harm: 3 } });
});

test("a template's tileset is found from the template's folder", async () => {
  const cases = [
    ['a/b/t.tx', '../s.tsx', 'a/s.tsx'],
    ['../t.tx', '../s.tsx', '../../s.tsx'],
    ['./t.tx', './s.tsx', 's.tsx'],
    ['a/t.tx', '/sets/s.tsx', '/sets/s.tsx'],
    ['C:/game/a/t.tx', '../s.tsx', 'C:/game/s.tsx'],
  ];
  for (const [template, source, expected] of cases) {
    const asked = [];
    const files = [{ tileset: { firstgid: 1, source }, object: { gid: 1 } }, jsonMap([]).tilesets[0]];
    await read(jsonMap([objectsOf({ template })]), { load: (name) => files[asked.push(name) - 1] });
    assert.equal(asked[1], expected);
  }
});

test("a collision shape may come from a template, found from the tileset's folder", async () => {
  const files = {
    'sets/s.json': jsonMap([], { tiles: [{ id: 0, objectgroup: objectsOf({ template: 'slab.tx', y: 2 }) }] })
      .tilesets[0],
    'sets/slab.tx': '<template><object width="16" height="4"/></template>',
  };
  const map = { ...jsonMap([tileRow([1])]), tilesets: [{ firstgid: 1, source: 'sets/s.json' }] };
  assert.deepEqual(geometryOf(await read(map, { load: (name) => files[name] })), [{ x: 0, y: 2, w: 16, h: 4 }]);
});

test('maps from before Tiled 1.2 have keyed tiles and properties', async () => {
  const tileset = {
    tilecount: undefined,
    tiles: {
      1: {
        type: 'ledge',
        objectgroup: { ...objectsOf({ width: 16, height: 4 }), properties: { grip: 1, thin: true } },
      },
    },
    tileproperties: { 0: { collides: true }, 1: { grip: 2 } },
  };
  const bodies = await read({ ...jsonMap([tileRow([1, 2], { properties: { depth: 1 } })], tileset), type: undefined });
  assert.deepEqual(
    bodies.map(({ h, source }) => [h, source.type, source.properties]),
    [
      [16, '', { depth: 1, collides: true }],
      [4, 'ledge', { depth: 1, grip: 2, thin: true }],
    ],
  );
});

test('maps from Tiled 1.9 can fit a tile to the grid, and use part of an image', async () => {
  const tileOf = async (attributes, part = '') => {
    const xml = xmlMap(`<tileset firstgid="1" tilewidth="64" tileheight="32" ${attributes}>
      <tile id="0" ${part}><image source="a.png" width="64" height="32"/></tile></tileset>
      <layer width="1" height="1"><data encoding="csv">1</data></layer>`);
    return geometryOf(await read(xml))[0];
  };
  assert.deepEqual(await tileOf(''), { x: 0, y: -16, w: 64, h: 32 });
  assert.deepEqual(await tileOf('', 'x="8" y="8" width="20" height="10"'), { x: 0, y: 6, w: 20, h: 10 });
  assert.deepEqual(await tileOf('tilerendersize="grid"'), { x: 0, y: 0, w: 16, h: 16 });
  assert.deepEqual(await tileOf('tilerendersize="grid" fillmode="preserve-aspect-fit"'), { x: 0, y: 4, w: 16, h: 8 });
});

test("bodies do not depend on the engine's sine and cosine", async (t) => {
  for (let degrees = -800; degrees < 800; degrees += 7.3) {
    const [cos, sin] = cosSin(degrees);
    const radians = (degrees * Math.PI) / 180;
    assert.ok(Math.hypot(cos - Math.cos(radians), sin - Math.sin(radians)) < 1e-14);
  }

  const turned = [{ ellipse: true, width: 40, height: 20, rotation: 17 }];
  const expected = await shapes(...turned);
  for (const name of ['sin', 'cos', 'hypot']) t.mock.method(Math, name, () => NaN);
  assert.deepEqual(await shapes(...turned), expected);
});
