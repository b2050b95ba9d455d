// Compressed layers: the option `decompress`, and hosts that lack a decoder.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';
import { decompressSync } from 'fflate';
import { decompress as unzstd } from 'fzstd';
import { load, saved, withTiled } from './editor.js';
import { tilesMap } from './samples.js';
import { jsonMap, packedRow, read, tileRow } from './support.js';

/** Takes a global away until the test ends. */
function withoutGlobal(t, name) {
  const value = globalThis[name];
  delete globalThis[name];
  t.after(() => (globalThis[name] = value));
}

const plainBodies = await read(tilesMap({}), { load });

test('the package that the error names reads zstd, as Tiled saves it', withTiled, async () => {
  for (const chunkAt of [0, -16]) {
    for (const format of ['tmx', 'json']) {
      const text = saved(tilesMap({ encoding: 'zstd', chunkAt }), format);
      const expected = await read(tilesMap({ chunkAt }), { load });
      assert.deepEqual(await read(text, { load, decompress: (bytes) => unzstd(bytes) }), expected);

      const message = /^layer "Ground": its compression is zstd.*option decompress.*fzstd.*CSV, zlib or gzip$/;
      await assert.rejects(read(text, { load }), { name: 'RangeError', message });
    }
  }
});

test('with no DecompressionStream, the package that the error names reads zlib and gzip', async (t) => {
  withoutGlobal(t, 'DecompressionStream');
  for (const encoding of ['zlib', 'gzip']) {
    const message = /^layer "Ground": .*no DecompressionStream; pass the option decompress.*fflate.*Format.* CSV$/;
    await assert.rejects(read(tilesMap({ encoding }), { load }), { name: 'RangeError', message });

    const decompress = (bytes, compression) => (assert.equal(compression, encoding), decompressSync(bytes));
    assert.deepEqual(await read(tilesMap({ encoding }), { load, decompress }), plainBodies);
  }
});

test('what the host can unpack needs neither decompress nor Blob', async (t) => {
  withoutGlobal(t, 'Blob');
  for (const encoding of ['base64', 'zlib', 'gzip']) {
    assert.deepEqual(await read(tilesMap({ encoding }), { load, decompress: assert.fail }), plainBodies);
  }
});

test('a long packed layer is read whole', async () => {
  const gids = Uint32Array.from({ length: 20_000 }, (_, at) => 1 + at);
  const packed = deflateSync(gids, { level: 0 });
  const bodies = await read(jsonMap([packedRow(packed, 'zlib', gids.length)], { tilecount: gids.length }));
  assert.deepEqual(
    Uint32Array.from(bodies, ({ source }) => source.gid),
    gids,
  );
});

test('with no atob, the error says to save as CSV, which works', async (t) => {
  withoutGlobal(t, 'atob');
  for (const encoding of ['base64', 'zlib', 'zstd']) {
    const message = /^layer "Ground": its data is base64, and this host has no atob; .*Tile Layer Format.* CSV$/;
    await assert.rejects(read(tilesMap({ encoding }), { load }), { name: 'RangeError', message });
  }
  assert.deepEqual(await read(tilesMap({}), { load }), plainBodies);
});

test('decompress may return bytes in any form, and use its buffer again', async () => {
  const layers = [1, 2].map((gid) => packedRow([0, 0, 0, 0, gid, 0, 0, 0], 'zstd'));
  const expected = await read(jsonMap([tileRow([0, 1]), tileRow([0, 2])]));
  const scratch = new Uint8Array(8);
  const forms = [
    async (bytes) => bytes,
    (bytes) => bytes.buffer,
    (bytes) => Buffer.from([9, ...bytes]).subarray(1),
    (bytes) => (scratch.set(bytes), scratch),
    (bytes) => (scratch.set(bytes), scratch.buffer),
  ];
  for (const decompress of forms) assert.deepEqual(await read(jsonMap(layers), { decompress }), expected);
});

test('decompress and its result are checked, and its own error comes through', async () => {
  const refuses = (decompress, error) => assert.rejects(read(jsonMap([packedRow([1], 'zstd')]), { decompress }), error);
  await refuses({}, /^TypeError: decompress is of type Object/);
  await refuses(() => {}, /^TypeError: the result of decompress for layer "Walls" is undefined/);
  await refuses(() => new Uint8Array(12), /^RangeError: layer "Walls": its data is damaged \(it has 3 cells/);
  await refuses(() => assert.fail('mine'), { message: 'mine' });
});
