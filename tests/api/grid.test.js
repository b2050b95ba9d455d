// gridhit/grid, the textbook uniform grid.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findPairs } from 'gridhit';
import * as fixed from 'gridhit/grid';
import { scatter } from '../scenes/scenes.js';
import { inEveryDomain } from '../scenes/arbitraries.js';
import { expectedPairs, overlaps, toShape } from '../oracle/index.js';
import { between, forSeeds, pick } from '../scenes/seeds.js';
import { assertThrows, toTuples } from './support.js';

const { aabbCircleOverlap, aabbOverlap, bruteOverlapPairs, buildGrid, cellIndex, circleOverlap } = fixed;
const { gridCandidates, gridOf, gridOverlapPairs, makeBodies, neighborCells } = fixed;

const GRID = { cellPx: 10, cols: 4, rows: 3 };
const CIRCLE = { x: 0, y: 0, r: 1 };
const BOX = { x: 0, y: 0, w: 1, h: 1 };

const asStrings = (pairs) => toTuples(pairs).map(String);

function cellOf({ cellPx, cols, rows }, { x, y }) {
  const along = (value, cells) => Math.min(Math.max(Math.floor(Math.round(value * 256) / 256 / cellPx), 0), cells - 1);
  return { col: along(x, cols), row: along(y, rows) };
}

const areNeighbours = (a, b) => Math.abs(a.col - b.col) <= 1 && Math.abs(a.row - b.row) <= 1;

/** A grid of any proportions, and circles that fit its cells, some of them outside it or on cell borders. */
function randomGridScene(int) {
  const grid = { cellPx: pick(int, [1, 7, 48, 1000]), cols: int(1, 9), rows: int(1, 9) };
  const at = (cells) =>
    grid.cellPx * pick(int, [between(int, -2, cells + 2), int(-1, cells + 1), int(0, cells) - 1e-6]);
  const radius = () => (grid.cellPx / 2) * pick(int, [1, 0, between(int, 0, 1)]);
  const bodies = Array.from({ length: int(0, 70) }, () => ({ x: at(grid.cols), y: at(grid.rows), r: radius() }));
  return { grid, bodies, cells: bodies.map((body) => cellOf(grid, body)) };
}

test('the three overlap tests follow the rules of findPairs', (t) =>
  inEveryDomain(
    t,
    ({ circle, box }) => ({ circle, otherCircle: circle, box, otherBox: box }),
    ({ circle, otherCircle, box, otherBox }) => {
      const expected = (a, b) => overlaps(toShape(a), toShape(b));
      assert.equal(aabbOverlap(box, otherBox), expected(box, otherBox));
      assert.equal(circleOverlap(circle, otherCircle), expected(circle, otherCircle));
      assert.equal(aabbCircleOverlap(box, circle), expected(box, circle));
    },
    { resolutions: [256] },
  ));

test('gridOf makes a square, with the side rounded up', () => {
  assert.deepEqual(gridOf(960, 48), { cellPx: 48, cols: 20, rows: 20 });
  assert.deepEqual(gridOf(961, 48), { cellPx: 48, cols: 21, rows: 21 });
  assert.deepEqual(gridOf(1, 48), { cellPx: 48, cols: 1, rows: 1 });
});

test('cellIndex counts along rows, and puts outside positions in the edge cells', () => {
  assert.equal(cellIndex(GRID, 9.99, 0), 0);
  assert.equal(cellIndex(GRID, 9.999, 0), 1, 'a position is rounded first');
  assert.equal(cellIndex(GRID, 25, 10), 6);
  assert.equal(cellIndex(GRID, -0.5, 15), 4);
  assert.equal(cellIndex(GRID, 2e6, 2e6), 11);
});

test('neighborCells leaves out what lies outside', () => {
  assert.deepEqual(neighborCells(GRID, 15, 15), [0, 1, 2, 4, 5, 6, 8, 9, 10]);
  assert.deepEqual(neighborCells(GRID, 35, 15), [2, 3, 6, 7, 10, 11]);
  assert.deepEqual(neighborCells(GRID, -99, -99), [0, 1, 4, 5]);
  assert.deepEqual(neighborCells(gridOf(5, 10), 0, 0), [0]);
});

test('cells, neighbours and buckets match floor division on any grid', () => {
  forSeeds(100, (int) => {
    const { grid, bodies, cells } = randomGridScene(int);
    const everyCell = [...Array(grid.cols * grid.rows).keys()];
    const indexes = cells.map(({ col, row }) => row * grid.cols + col);
    bodies.forEach(({ x, y }, k) => {
      const isNear = (cell) => areNeighbours(cells[k], { col: cell % grid.cols, row: Math.floor(cell / grid.cols) });
      assert.equal(cellIndex(grid, x, y), indexes[k]);
      assert.deepEqual(neighborCells(grid, x, y), everyCell.filter(isNear));
    });
    const buckets = everyCell.map((cell) => [...bodies.keys()].filter((k) => indexes[k] === cell));
    assert.deepEqual(buildGrid(grid, bodies), buckets);
  });
});

test('pairs and candidates match the brute force on any grid', () => {
  forSeeds(200, (int) => {
    const { grid, bodies, cells } = randomGridScene(int);
    const expected = asStrings(expectedPairs(bodies));
    assert.deepEqual(gridOverlapPairs(grid, bodies), expected);
    assert.deepEqual(bruteOverlapPairs(bodies), expected);
    const near = cells.flatMap((cell, i) => cells.slice(i + 1).filter((other) => areNeighbours(cell, other)));
    assert.equal(gridCandidates(grid, bodies), near.length);
  });
});

test('each empty cell of buildGrid is its own array', () => {
  assert.equal(new Set(buildGrid(GRID, [])).size, 12);
});

test('makeBodies places bodies as the reference scatter does', () => {
  for (const [count, worldPx, r, seed] of [
    [300, 960, 24, 20261012],
    [50, 11, 5, 0],
    [50, 100_000, 0, 2 ** 32 - 1],
    [0, 960, 24, 1],
  ]) {
    const { x, y } = scatter(count, seed, worldPx, r);
    const expected = Array.from(x, (_, id) => ({ id, x: x[id], y: y[id], r }));
    assert.deepEqual(makeBodies(count, worldPx, r, seed), expected);
  }
});

test('the reference scatter has its known candidates and hits', () => {
  const grid = gridOf(960, 48);
  for (const [count, candidates, hits] of [
    [100, 114, 42],
    [800, 7279, 2793],
    [3200, 117_651, 43_592],
  ]) {
    const bodies = makeBodies(count, 960, 24, 20261012);
    const pairs = gridOverlapPairs(grid, bodies);
    assert.deepEqual([gridCandidates(grid, bodies), pairs.length], [candidates, hits]);
    assert.deepEqual(pairs, asStrings(findPairs(bodies)));
  }
});

test('candidates are counted past 32 bits', () => {
  assert.equal(gridCandidates(GRID, Array(100_000).fill(CIRCLE)), 4_999_950_000);
});

test('cells too small for the largest circle are a RangeError that points to findPairs', () => {
  const bodies = (r) => [CIRCLE, { ...CIRCLE, r }];
  assert.deepEqual(gridOverlapPairs(GRID, bodies(5)), ['0,1']);
  assertThrows(() => gridOverlapPairs(GRID, bodies(5 + 1 / 256)), RangeError, 'cellPx', 'findPairs');
  assert.equal(gridCandidates(GRID, bodies(99)), 1);
  assert.deepEqual(buildGrid(GRID, bodies(99))[0], [0, 1]);
});

test('the grid takes only circles, where the brute force takes boxes too', () => {
  for (const call of [gridOverlapPairs, gridCandidates, buildGrid]) {
    assertThrows(() => call(GRID, [CIRCLE, BOX]), TypeError, /circle/);
  }
  assert.deepEqual(bruteOverlapPairs([CIRCLE, BOX]), ['0,1']);
});

test('a grid needs whole positive sizes and at most 16,777,216 cells', () => {
  const uses = [cellIndex, neighborCells].map((call) => (grid) => call(grid, 0, 0));
  uses.push(...[buildGrid, gridOverlapPairs, gridCandidates].map((call) => (grid) => call(grid, [CIRCLE])));
  for (const use of uses) {
    assertThrows(() => use(undefined), TypeError, 'grid');
    assertThrows(() => use({ cellPx: 10, cols: 4097, rows: 4096 }), RangeError, /16,?777,?216/);
    assertThrows(() => use({ cellPx: 10, cols: 65_536, rows: 65_536 }), RangeError, /16,?777,?216/);
    for (const name of Object.keys(GRID)) {
      for (const value of [0, -1, 2.5, NaN, Infinity])
        assertThrows(() => use({ ...GRID, [name]: value }), RangeError, name);
      for (const value of ['4', undefined]) assertThrows(() => use({ ...GRID, [name]: value }), TypeError, name);
    }
  }
  assert.equal(cellIndex(gridOf(4096, 1), 5000, 5000), 16_777_215);
  assertThrows(() => gridOf(4097, 1), RangeError, /16,?777,?216/);
  for (const value of [0, -1, 2.5, NaN]) {
    assertThrows(() => gridOf(value, 48), RangeError, 'worldPx');
    assertThrows(() => gridOf(960, value), RangeError, 'cellPx');
  }
  assertThrows(() => gridOf('960', 48), TypeError, 'worldPx');
});

test('bad positions, shapes and bodies are refused', () => {
  for (const call of [cellIndex, neighborCells]) {
    assertThrows(() => call(GRID, NaN, 0), RangeError, /\bx\b/, 'NaN');
    assertThrows(() => call(GRID, 0, 3e6), RangeError, /\by\b/, '3000000');
    assertThrows(() => call(GRID, 0), TypeError, /\by\b/);
  }
  assertThrows(() => aabbOverlap(BOX, CIRCLE), TypeError);
  assertThrows(() => aabbOverlap(BOX, { ...BOX, w: -1 }), RangeError, /\bw\b/, '-1');
  assertThrows(() => circleOverlap(CIRCLE, { x: 0, y: 0, radius: 1 }), TypeError, /\br\b/);
  assertThrows(() => circleOverlap({ ...CIRCLE, x: NaN }, CIRCLE), RangeError, /\bx\b/, 'NaN');
  assertThrows(() => aabbCircleOverlap(CIRCLE, BOX), TypeError);
  assertThrows(() => aabbCircleOverlap(BOX), TypeError);
  for (const call of [buildGrid, gridOverlapPairs, gridCandidates, (_, bodies) => bruteOverlapPairs(bodies)]) {
    assertThrows(() => call(GRID, [CIRCLE, { ...CIRCLE, y: NaN }]), RangeError, /\by\b/, '1', 'NaN');
    assertThrows(() => call(GRID, undefined), TypeError);
  }
});

test('makeBodies refuses a bad count, seed or radius, and a world too small for one body', () => {
  assertThrows(() => makeBodies(10, 48, 24, 1), RangeError, 'worldPx');
  for (const count of [-1, 1.5, NaN, 4_194_305]) assertThrows(() => makeBodies(count, 960, 24, 1), RangeError, /\bn\b/);
  assertThrows(() => makeBodies(10, 960, -1, 1), RangeError, /\br\b/);
  assertThrows(() => makeBodies(10, 960, 24, NaN), RangeError, 'seed');
  assertThrows(() => makeBodies(10, 960, 24, '1'), TypeError, 'seed');
});
