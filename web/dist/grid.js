/*! gridhit, MIT licence. Generated from src/ and web/lib/ by `npm run build:wasm`. */
import {
  FIELDS,
  api,
  checkObject,
  exchange,
  f64,
  fieldError,
  guarded,
  lastError,
  memberError,
  numberError,
  numberOrNaN,
  readNumbers,
  readPairs,
  statusError,
  u32,
  wholeNumber,
  withBodies,
  word,
  writeShapeAt
} from "./core.js";

// web/lib/fixed-grid.js
var MAX_PX = 536870912 / 256;
function overlap(...sides) {
  return guarded(() => {
    let [a, b] = sides.map(([name2, shape2, type], at) => (checkObject(name2, shape2, type === 1 ? "{ x, y, w, h }" : "{ x, y, r }"), writeShapeAt(exchange + 392 + at * 80, shape2, type, shape2.r, shape2.w, shape2.h)));
    if (!api.gh_shapes_overlap(a, b, exchange)) return word(8) === 1;
    let [name, shape] = sides[lastError().index];
    throw memberError(name, shape, lastError().field, 256);
  });
}
function aabbOverlap(a, b) {
  return overlap(["a", a, 1], ["b", b, 1]);
}
function circleOverlap(a, b) {
  return overlap(["a", a, 0], ["b", b, 0]);
}
function aabbCircleOverlap(box, circle) {
  return overlap(["box", box, 1], ["circle", circle, 0]);
}
function checkedGrid(grid) {
  checkObject("grid", grid, "{ cellPx, cols, rows }");
  let cellPx = wholeNumber("cellPx", grid.cellPx, 1, MAX_PX), cols = wholeNumber("cols", grid.cols, 1, 16777216), rows = wholeNumber("rows", grid.rows, 1, 16777216);
  if (cols * rows > 16777216)
    throw new RangeError(`the grid has ${cols * rows} cells; use larger cells to keep within ${16777216}`);
  return { cellPx, cols, rows };
}
function writeGrid(grid) {
  let { cellPx, cols, rows } = checkedGrid(grid), address = exchange + 1080;
  return u32[address + 0 >> 2] = cellPx, u32[address + 4 >> 2] = cols, u32[address + 8 >> 2] = rows, address;
}
function gridOf(worldPx, cellPx) {
  let side = Math.ceil(wholeNumber("worldPx", worldPx, 1, MAX_PX) / wholeNumber("cellPx", cellPx, 1, MAX_PX));
  return checkedGrid({ cellPx, cols: side, rows: side });
}
function block(grid, x, y, reach) {
  return guarded(() => {
    let status = api.gh_fixed_grid_block(writeGrid(grid), numberOrNaN(x), numberOrNaN(y), reach, exchange);
    if (!status) return readNumbers();
    if (status !== 2) throw statusError(status);
    let field = lastError().field;
    throw fieldError(FIELDS[field], field === 0 ? x : y, field, 256);
  });
}
function cellIndex(grid, x, y) {
  return block(grid, x, y, 0)[0];
}
function neighborCells(grid, x, y) {
  return block(grid, x, y, 1);
}
function gridError(status) {
  let row = lastError().index;
  return status === 8 ? new TypeError(`row ${row} is a box or another shape, and the grid takes circles; use findPairs`) : status === 4 ? new RangeError(`more than ${4194304} pairs overlap; use findPairs with a higher maxPairs`) : status !== 7 ? statusError(status) : new RangeError(
    `cellPx is ${word(1080)}, less than twice the radius r[${row}], so a 3\xD73 search could miss pairs; use cells of twice the largest radius, or findPairs, which takes any sizes`
  );
}
function runOn(bodies, call, read) {
  return guarded(
    () => withBodies(bodies, 256, (handle) => {
      let status = call(handle);
      if (status) throw gridError(status);
      return read();
    })
  );
}
function buildGrid(grid, bodies) {
  let checked = checkedGrid(grid), binned = runOn(bodies, (handle) => api.gh_fixed_grid_cells(writeGrid(checked), handle, exchange), readPairs), cells = Array.from({ length: checked.cols * checked.rows }, () => []);
  for (let at = 0; at < binned.length; at += 2) cells[binned[at]].push(binned[at + 1]);
  return cells;
}
function asStrings(pairs) {
  return Array.from({ length: pairs.length / 2 }, (_, at) => `${pairs[2 * at]},${pairs[2 * at + 1]}`);
}
function bruteOverlapPairs(bodies) {
  return asStrings(
    runOn(bodies, (handle) => api.gh_space_pairs(handle, 0, 2, 4194304, exchange), readPairs)
  );
}
function gridPairList(grid, bodies) {
  return runOn(
    bodies,
    (handle) => api.gh_fixed_grid_pairs(writeGrid(grid), handle, 4194304, exchange),
    readPairs
  );
}
function gridOverlapPairs(grid, bodies) {
  return asStrings(gridPairList(grid, bodies));
}
function gridCandidates(grid, bodies) {
  return runOn(bodies, (handle) => api.gh_fixed_grid_candidates(writeGrid(grid), handle, exchange), () => f64[exchange + 32 >> 3]);
}
function makeBodies(n, worldPx, r, seed) {
  let length = wholeNumber("n", n, 0, 4194304);
  if (!(numberOrNaN(r) >= 0 && r < MAX_PX)) throw numberError("r", r, `a size from 0 to ${MAX_PX}`);
  let room = wholeNumber("worldPx", worldPx, 1, MAX_PX) - 2 * r;
  if (room <= 0) throw numberError("worldPx", worldPx, `more than ${2 * r} to hold a body of radius ${r}`);
  let state = wholeNumber("seed", seed, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER) >>> 0, next = () => (state = Math.imul(state, 1664525) + 1013904223 >>> 0, r + state % room);
  return Array.from({ length }, (_, id) => ({ id, x: next(), y: next(), r }));
}
export {
  aabbCircleOverlap,
  aabbOverlap,
  bruteOverlapPairs,
  buildGrid,
  cellIndex,
  circleOverlap,
  gridCandidates,
  gridOf,
  gridOverlapPairs,
  makeBodies,
  neighborCells
};
