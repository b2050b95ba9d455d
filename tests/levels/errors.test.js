// Bad input and the limits of `fromTiled`.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateSync, gzipSync } from 'node:zlib';
import { fromTiled } from 'gridhit/levels';
import { DOMParser, jsonMap, objectsOf, packedRow, read, tileRow, xmlMap } from './support.js';

const typeError = (message) => ({ name: 'TypeError', message });
const rangeError = (message) => ({ name: 'RangeError', message });

const external = { ...jsonMap([]), tilesets: [{ firstgid: 1, source: 'sets/cave.tsx' }] };

test('options are checked', async () => {
  const map = jsonMap([tileRow([1])]);
  await assert.rejects(fromTiled(map), typeError(/layerOf is undefined/));
  await assert.rejects(read(map, { loader() {} }), typeError(/unknown option "loader"/));
  await assert.rejects(read(map, { load: {} }), typeError(/load is of type Object/));
  await assert.rejects(read(map, { DOMParser: new DOMParser() }), typeError(/DOMParser .* the class itself/));
  await assert.rejects(
    read(map, { layerOf: () => true }),
    typeError(/layerOf for layer "Walls", cell \(0, 0\) is true/),
  );
  await assert.rejects(read(map, { layerOf: async () => 1 }), typeError(/layerOf .* is of type Promise/));
  await assert.rejects(read(map, { layerOf: () => 1.5 }), rangeError(/layerOf .* is 1.5/));
});

test("an error in the game's own function comes through unchanged", async () => {
  const fail = () => assert.fail('mine');
  await assert.rejects(read(external, { load: fail }), { message: 'mine' });
  await assert.rejects(read(jsonMap([tileRow([1])]), { layerOf: fail }), { message: 'mine' });
});

test('without a DOMParser, the error names a package that has one', async () => {
  await assert.rejects(read(xmlMap(''), { DOMParser: null }), typeError(/the map is XML.*@xmldom\/xmldom/));
  await assert.rejects(
    read(external, { DOMParser: null, load: () => '<tileset/>' }),
    typeError(/cave.tsx.*@xmldom\/xmldom/),
  );
});

test('what is no map is refused', async () => {
  await assert.rejects(read('levels/cave.tmx'), typeError(/the map starts "levels\/cave.tmx", and is not the text/));
  await assert.rejects(read(xmlMap('<layer>')), typeError(/not the text of a whole XML or JSON file/));
  await assert.rejects(read(''), typeError(/the map starts ""/));
  await assert.rejects(read(jsonMap([]).tilesets[0]), typeError(/the map is a Tiled tileset; it must be a map/));
  for (const other of [null, 7, '{ "levels": [] }', '<svg/>', Buffer.from('{}'), Promise.resolve('')]) {
    await assert.rejects(read(other), typeError(/it must be a Tiled map: the text of its file, or parsed JSON/));
  }
});

test('a missing load, or a file of the wrong kind, names the path', async () => {
  await assert.rejects(read(external), typeError(/needs the tileset "sets\/cave.tsx"; pass the option load/));
  await assert.rejects(read(jsonMap([objectsOf({ template: 'a.tx' })])), typeError(/needs the template "a.tx"/));
  for (const file of [undefined, 'Not Found', '<!doctype html><p>Hello', xmlMap(''), '<template/>', new Response('')]) {
    await assert.rejects(read(external, { load: () => file }), typeError(/the file "sets\/cave.tsx"/));
  }
});

test('damaged layer data names the layer', async () => {
  const whole = new Uint8Array(8);
  const damaged = [
    tileRow([1], { width: 2 }),
    tileRow([1, -1]),
    tileRow([1, 1.5]),
    tileRow([1, '2']),
    tileRow([1, null]),
    tileRow([], { width: 2, data: undefined }),
    tileRow('1,,2', { width: 3, encoding: 'csv' }),
    tileRow('1,2,', { width: 2, encoding: 'csv' }),
    tileRow('1,4294967296', { width: 2, encoding: 'csv' }),
    tileRow('not base64!', { width: 2 }),
    packedRow(new Uint8Array(7)),
    packedRow(new Uint8Array(12)),
    packedRow(gzipSync(whole), 'zlib'),
    packedRow(gzipSync(whole).subarray(0, -5), 'gzip'),
    packedRow(deflateSync(whole), 'zlib', 3),
  ];
  for (const layer of damaged)
    await assert.rejects(read(jsonMap([layer])), rangeError(/^layer "Walls": its data is damaged/));
  assert.deepEqual(await read(jsonMap([packedRow(whole, '')])), []);
});

test('a crossing polygon or a missing tile is an error only if it is kept', async () => {
  const polygon = [
    { x: 0, y: 0 },
    { x: 4, y: 4 },
    { x: 4, y: 0 },
    { x: 0, y: 4 },
  ];
  const collection = { image: undefined, tiles: [0, 2].map((id) => ({ id, image: 'a.png' })) };
  const cases = [
    [jsonMap([objectsOf({ id: 7, polygon })]), /^layer "Things", object 7: the edge from point 0 .* crosses/],
    [
      jsonMap([tileRow([0, 1])], { tiles: [{ id: 0, objectgroup: objectsOf({ polygon }) }] }),
      /cell \(1, 0\): the edge/,
    ],
    [jsonMap([tileRow([1, 5])]), /^layer "Walls", cell \(1, 0\): no tileset has the tile with gid 5/],
    [jsonMap([tileRow([1, 3, 2])], collection), /cell \(2, 0\): no tileset has the tile with gid 2/],
    [jsonMap([objectsOf({ gid: 0x80000009 })]), /^layer "Things", object 1: no tileset has the tile with gid 9/],
  ];
  for (const [map, message] of cases) {
    await assert.rejects(read(map), rangeError(message));
    assert.deepEqual(await read(map, { layerOf: () => 0 }), []);
  }
});

test('a number that is no number names its place', async () => {
  const things = (inner) => read(xmlMap(`<objectgroup name="Things">${inner}</objectgroup>`));
  await assert.rejects(things('<object id="3" x="1,5"/>'), typeError(/"Things", object 3: x is the string "1,5"/));
  await assert.rejects(
    things('<object id="3"><polygon points="0,0 5"/></object>'),
    typeError(/object 3: points\[1\].y/),
  );
  await assert.rejects(read(jsonMap([tileRow([1], { offsetx: NaN })])), rangeError(/"Walls": offsetx is NaN/));
  await assert.rejects(read(jsonMap([tileRow([1], { width: -1 })])), rangeError(/"Walls": width is -1/));
  await assert.rejects(read(jsonMap([null])), typeError(/layers is of type Array; it must be an array of objects/));
});

test('too many cells are refused before any is read', async () => {
  const options = { layerOf: assert.fail };
  const large = tileRow([], { width: 4096, height: 4096 });
  const larger = { ...large, height: 4097 };
  await assert.rejects(read(jsonMap([tileRow([1]), larger]), options), rangeError(/"Walls".*limit is 16777216/));
  await assert.rejects(read(jsonMap([{ ...large, chunks: [large, large] }]), options), rangeError(/limit is 16777216/));
  await assert.rejects(
    read(jsonMap([tileRow([1]), ...Array(4).fill(large)]), options),
    rangeError(/limit is 67108864/),
  );
});

test('a layer is not unpacked beyond its own size', async () => {
  const layer = packedRow(gzipSync(new Uint8Array(2 ** 24)), 'gzip');
  await assert.rejects(read(jsonMap([layer])), rangeError(/unpacks to more than 8 bytes/));
});

test('groups and properties nest 100 deep, and no more', async () => {
  const nested = (depth, wrap, core) => Array.from({ length: depth }).reduce(wrap, core);
  const inClass = (inner) => `<properties><property name="a" type="class">${inner}</property></properties>`;
  const forms = [
    (depth) => jsonMap([nested(depth, (inner) => ({ type: 'group', layers: [inner] }), objectsOf({}))]),
    (depth) => xmlMap(nested(depth, (inner) => `<group>${inner}</group>`, '<objectgroup><object/></objectgroup>')),
    (depth) => jsonMap([objectsOf({ properties: nested(depth, (a) => ({ a }), 1) })]),
    (depth) => xmlMap(`<objectgroup><object>${nested(depth, inClass, '')}</object></objectgroup>`),
  ];
  for (const form of forms) {
    assert.equal((await read(form(100))).length, 1);
    for (const depth of [101, 50_000]) await assert.rejects(read(form(depth)), rangeError(/nested more than 100 deep/));
  }
});
