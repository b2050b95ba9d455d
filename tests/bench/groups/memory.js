// How much memory gridhit takes. Wasm memory never shrinks, so each case needs its own process.
import assert from 'node:assert/strict';
import { PairTracker, Space } from 'gridhit';
import { wasmBytes } from '../../wasm-memory.js';
import { atMost, KIB, MIB, under } from '../figures.js';
import { seeded } from '../inputs.js';
import { scatter, scenes, swarm } from '../../scenes/scenes.js';
import { shapeScenes } from '../../scenes/shape-scenes.js';

const wasmFigure = (label, limitMib) => ({
  measure: `wasm memory, ${label}`,
  value: wasmBytes() / MIB,
  unit: 'MiB',
  target: under(limitMib),
});

/** A space builds its tree once it has had this many searches that the grid does not suit. */
const SEARCHES_FOR_TREE = 20;

/** Counts the spaces that fit between two growths of the memory, once the first few have sized the shared scratch. */
function keptByASpace(label, set) {
  const partner = new Space().load(set);
  const loadAndIndex = () => {
    const space = new Space().load(set);
    space.pairs();
    space.pairs({ against: partner });
    partner.pairs({ against: space });
    space.query({ x: 0, y: 0, r: 10 });
    for (let search = 0; search < SEARCHES_FOR_TREE; search++) space.nearest({ x: 0, y: 0 }, { k: 100 });
    return space;
  };

  const spaces = [];
  function fillTo(leastBytes) {
    while (wasmBytes() < leastBytes) spaces.push(loadAndIndex());
    const bytes = wasmBytes();
    while (wasmBytes() === bytes) spaces.push(loadAndIndex());
    return { bytes, count: spaces.length };
  }
  const [first, last] = [fillTo(16 * MIB), fillTo(160 * MIB)];
  const value = (last.bytes - first.bytes) / ((last.count - first.count) * set.x.length);
  for (const space of spaces) space.dispose();
  return [{ measure: `kept for each body with indexes built, ${label}`, value, unit: 'B', target: atMost(96) }];
}

function mixed() {
  const set = scenes.mixed().a;
  const hitLayer = set.x.map((_, row) => 1 << (row % 4));
  return keptByASpace('mixed, 4 layers', { ...set, hitLayer, hitMask: hitLayer.map((layer) => ~layer) });
}

/** Returns play(frameCount), a game that uses pairs, contacts, events and queries in every frame. */
function game(frames) {
  const space = new Space();
  const tracker = new PairTracker();
  let pairs, contacts;
  return (frameCount) => {
    for (let frame = 0; frame < frameCount; frame++) {
      pairs = space.load(frames[frame % frames.length]).pairs({ reuse: pairs });
      contacts = space.contacts(pairs, { reuse: contacts });
      tracker.update(pairs);
      space.query({ x: 300, y: 300, r: 50 });
      space.nearest({ x: 300, y: 300 }, { k: 5 });
      space.raycast({ x: 0, y: 0 }, { x: 700, y: 600 });
    }
  };
}

function small() {
  game(seeded(100, (seed) => scatter(200, seed)))(100);
  return [wasmFigure('a game of 200 bodies', 1)];
}

function million() {
  new Space().load(swarm(1_000_000)).pairs();
  return [wasmFigure('1,000,000 swarm bodies', 256)];
}

function liveJsBytes() {
  // Array buffers that one collection finds dead are freed by the next.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

function flat() {
  const play = game(seeded(100, (seed) => swarm(400 + 4 * seed, seed)));
  play(5000);
  const [jsBefore, wasmBefore] = [liveJsBytes(), wasmBytes()];
  play(10_000);
  const [jsGrowth, wasmGrowth] = [liveJsBytes() - jsBefore, wasmBytes() - wasmBefore];
  return [
    { measure: 'wasm memory growth over 10,000 frames', value: wasmGrowth / KIB, unit: 'KiB', target: atMost(0) },
    // The heap also holds compiled code, so it is never quite still. One object leaked a frame would exceed this.
    { measure: 'JS heap growth over 10,000 frames', value: jsGrowth / KIB, unit: 'KiB', target: under(150) },
  ];
}

function pile() {
  const space = new Space();
  const bodies = { x: new Int32Array(100_000), y: new Int32Array(100_000), r: 4 };
  const began = performance.now();
  assert.throws(() => space.load(bodies).pairs(), { name: 'RangeError', message: /maxPairs/ });
  const ms = performance.now() - began;
  const memory = wasmFigure('100,000 bodies on one point', 256);

  assert.equal(space.query({ x: 0, y: 0 }).length, 100_000);
  assert.equal(space.load({ ...bodies, count: 100 }).pairs().length / 2, (100 * 99) / 2);
  const detail = 'the space still works';
  return [
    { measure: 'maxPairs error, 100,000 bodies on one point', value: ms, unit: 'ms', target: under(1000), detail },
    memory,
  ];
}

const circles = () => keptByASpace('swarm', scenes.swarm().a);
const cars = () => keptByASpace('cars', shapeScenes.cars());

export const measure = (subject) => ({ figures: { circles, mixed, cars, small, million, flat, pile }[subject]() });
