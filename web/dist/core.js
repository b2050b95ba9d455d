/*! gridhit, MIT licence. Generated from src/ and web/lib/ by `npm run build:wasm`. */

// web/lib/abi.js
var FIELDS = {
  0: "x",
  1: "y",
  2: "r",
  3: "w",
  4: "h",
  5: "hitShape",
  6: "hitLayer",
  7: "hitMask",
  9: "dx",
  10: "dy",
  8: "rotation",
  11: "prevX",
  12: "prevY",
  13: "prevRotation",
  14: "mass",
  15: "bounce",
  16: "friction",
  17: "spin"
}, MAX_UINT32 = 2 ** 32 - 1, CIRCLE = 0, BOX = 1, RECT = 2;

// web/lib/checks.js
function describe(value) {
  return typeof value == "string" ? `the string ${JSON.stringify(value.slice(0, 40))}` : typeof value == "bigint" ? `the BigInt ${value}` : Object(value) !== value ? String(value) : `of type ${Object.prototype.toString.call(value).slice(8, -1)}`;
}
function typeError(name, value, wanted) {
  return new TypeError(`${name} is ${describe(value)}; it must be ${wanted}`);
}
function numberError(name, value, wanted) {
  return typeof value != "number" ? typeError(name, value, wanted) : new RangeError(`${name} is ${value}; it must be ${wanted}`);
}
var SHAPES_WANTED = "CIRCLE (0), BOX (1), RECT (2), an outline, { points, r }, or { parts }", SHARE = "a number from 0 to 1", BITS = "a whole number that fits 32 bits";
function fieldError(name, value, field, resolution, wayOut) {
  if (field === 5) return numberError(name, value, SHAPES_WANTED);
  if (field > 5 && field < 9) return numberError(name, value, BITS);
  if (field === 14) return numberError(name, value, "above 0, or Infinity for a body that is never pushed");
  if (field === 15) return numberError(name, value, SHARE);
  if (field === 16) return numberError(name, value, "a number from 0 up");
  if (typeof value != "number") return typeError(name, value, "a number");
  if (!isFinite(value)) return new RangeError(`${name} is ${value}; ${wayOut ?? "it must be a finite number"}`);
  if (field === 8 || field === 13)
    return numberError(name, value, `radians within \xB1${1e6}; wrap it with %`);
  if (field === 17) return numberError(name, value, `radians a call, within \xB1${1e6}`);
  if (value < 0 && field >= 2 && field < 5) return numberError(name, value, "a size, never negative");
  let most = 536870912 / resolution;
  if (field >= 11 && Math.abs(value) <= most)
    return numberError(name, value, `within ${most} of where the body is now; set it too when you teleport a body`);
  let range = `within \xB1${most} at resolution ${resolution}`;
  return numberError(
    name,
    value,
    `${range}; use larger units${resolution > 1 ? ", or a Space of lower resolution" : ""}`
  );
}
function unreadSizes(body) {
  let unread = ["radius", "width", "height"].filter((key) => body[key] != null).join(" and ");
  return unread && `; gridhit does not read ${unread}`;
}
function unreadPlace(body) {
  let owner = body?.x == null && ["pos", "position"].find((key) => body?.[key] != null);
  return owner ? `; gridhit does not read ${owner}, so give the object itself x and y, as fields or getters` : "";
}
var hasNoSize = (body) => (body.r ?? body.w ?? body.h ?? body.radius ?? body.width ?? body.height) == null;
function memberError(name, owner, field, resolution, wayOut) {
  let key = FIELDS[field];
  return field < 5 && owner[key] == null ? new TypeError(`${name} needs ${key}${field < 2 ? unreadPlace(owner) : unreadSizes(owner)}`) : fieldError(`${name}.${key}`, owner[key], field, resolution, wayOut);
}
function sizeError(name, body) {
  return body.r != null ? new TypeError(`${name} has r, w and h; add hitShape to say which shape it is`) : new TypeError(`${name} needs r, or both w and h${unreadSizes(body)}${unreadPlace(body)}`);
}
function numberOrNaN(value) {
  return typeof value == "number" ? value : NaN;
}
function wholeNumber(name, value, least, most) {
  if (typeof value == "number" && Math.floor(value) === value && value >= least && value <= most) return value;
  throw numberError(name, value, `a whole number from ${least} to ${most}`);
}
function bits(name, value) {
  if (typeof value == "number" && ((value | 0) === value || value >>> 0 === value)) return value | 0;
  throw numberError(name, value, BITS);
}
function limit(name, value) {
  return Math.min(wholeNumber(name, value, 0, 1 / 0), MAX_UINT32);
}
function checkObject(name, value, wanted) {
  if (typeof value != "object" || !value) throw typeError(name, value, wanted);
}
function checkFlag(name, value) {
  if (value != null && typeof value != "boolean") throw typeError(name, value, "true or false");
}
function share(name, value) {
  if (typeof value == "number" && value >= 0 && value <= 1) return value;
  throw numberError(name, value, SHARE);
}
function reachOf(maxDistance) {
  if (typeof maxDistance == "number" && maxDistance >= 0) return maxDistance;
  throw numberError("maxDistance", maxDistance, "a number from 0 to Infinity");
}
function isNumbers(list) {
  return ArrayBuffer.isView(list) && "length" in list && typeof /** @type {any} */
  list[0] != "bigint" || Array.isArray(list);
}
function lengthOf(name, list) {
  if (!isNumbers(list)) throw typeError(name, list, "a typed array or an array of numbers");
  return list.length === 0 && list.keys(), list.length;
}
var NO_OPTIONS = {};
function optionsOf(options, known) {
  if (options == null) return NO_OPTIONS;
  if (typeof options != "object" || Array.isArray(options)) throw typeError("options", options, "an object");
  for (let key in options)
    if (!known.includes(key) && options[key] != null)
      throw new TypeError(`unknown option "${key}"; the options here are ${known.join(", ")}`);
  return options;
}

// web/lib/engine.js
import { slices } from "./embedded.js";

// web/lib/byte-text.js
function textToBytes(text) {
  let end = text.length, bytes = new Uint8Array(end), length = 0;
  for (let at = text.indexOf(" ") + 1, local = 0; at < end; ) {
    let code = text.charCodeAt(at++);
    code >= 72 && code <= 74 && (bytes[length++] = code - 40, code = text.charCodeAt(local++)), bytes[length++] = (code < 123 ? code : (code - 123) * 86 + text.charCodeAt(at++)) - 40;
  }
  return bytes.subarray(0, length);
}

// web/lib/engine.js
var IS_WASM = !0, SIMD_PROBE = [
  0,
  97,
  115,
  109,
  1,
  0,
  0,
  0,
  1,
  4,
  1,
  96,
  0,
  0,
  3,
  2,
  1,
  0,
  10,
  11,
  1,
  9,
  0,
  65,
  0,
  253,
  17,
  253,
  95,
  26,
  11
], EXTENDED_CONST_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 6, 9, 1, 127, 0, 65, 0, 65, 0, 106, 11], accepts = (probe) => WebAssembly.validate(Uint8Array.from(probe)), isEarlyWebKit = () => "line" in new Error() && !accepts(EXTENDED_CONST_PROBE), SIMD = 0, BASELINE = 1, bytesOf = (module) => textToBytes(slices.map((slice) => slice[module]).join(""));
function embeddedModule(allowSimd) {
  let hasBaseline = !!slices[0][BASELINE];
  if (allowSimd && accepts(SIMD_PROBE) && !(hasBaseline && isEarlyWebKit())) return bytesOf(SIMD);
  if (hasBaseline) return bytesOf(BASELINE);
}
function noSimdError() {
  return new Error(
    "gridhit could not start, since this entry runs only with SIMD; import 'gridhit', which has a fallback"
  );
}
function miniGameHost() {
  if (typeof WXWebAssembly < "u") return WXWebAssembly;
  if (typeof TTWebAssembly < "u") return TTWebAssembly;
}
function startError(cause) {
  let advice = miniGameHost() ? "Here, `await init({ wasm: path })` with the path of baseline.wasm in the game's package" : "Some hosts need `await init()` before first use, or `await init({ wasm })` with gridhit's simd.wasm or baseline.wasm, imported as a module", noWasm = "Where WebAssembly is missing or forbidden, import 'gridhit/no-wasm' instead";
  return new Error(`gridhit could not start (${cause}). ${advice}. ${noWasm}.`, { cause });
}
function instantiateNow(imports2) {
  try {
    let bytes = embeddedModule(!0);
    if (bytes) return new WebAssembly.Instance(new WebAssembly.Module(bytes), imports2).exports;
  } catch (cause) {
    throw startError(cause);
  }
  throw noSimdError();
}
async function instantiate(imports2, allowSimd, wasm) {
  let host = typeof wasm == "string" && miniGameHost();
  try {
    let source = wasm ?? embeddedModule(allowSimd), made = source !== void 0 && await (host || WebAssembly).instantiate(source, imports2);
    if (made) return (made.instance ?? made).exports;
  } catch (cause) {
    throw wasm != null && cause instanceof TypeError && !miniGameHost() ? typeError("wasm", wasm, "gridhit's WebAssembly.Module or its bytes; only WeChat and Douyin load a path") : startError(cause);
  }
  throw noSimdError();
}

// web/lib/kernel.js
var api, exchange = 0, u8, u32, f32, f64, memory, starting, chosenWasm, busy = !1;
function renewViews() {
  let { buffer } = memory;
  u8 = new Uint8Array(buffer), u32 = new Uint32Array(buffer), f32 = new Float32Array(buffer), f64 = new Float64Array(buffer);
}
function grow(pages) {
  let start2 = u8.length;
  if (start2 / 65536 + pages > 32768) return 0;
  try {
    memory.grow(pages);
  } catch {
    return 0;
  }
  return renewViews(), start2;
}
var imports = { env: { grow } };
function adopt(exports) {
  if (!exports.gh_exchange_block)
    throw new TypeError("wasm is some other module; pass gridhit's baseline.wasm or simd.wasm");
  memory = exports.memory, renewViews(), exports._initialize(), exchange = exports.gh_exchange_block(), api = exports;
}
function start() {
  if (starting) throw new Error("gridhit is still starting; `await init()` before first use");
  adopt(instantiateNow(imports));
}
function word(offset) {
  return u32[exchange + offset >> 2];
}
function lastError() {
  let [fault, field, index, point] = [0, 4, 8, 16].map(
    (member) => word(12 + member)
  );
  return { fault, field, index, point };
}
function enter() {
  if (busy) throw new Error("gridhit was called from a getter during another gridhit call; read that value first");
  api || start(), busy = !0;
}
function leave() {
  busy = !1;
}
function guarded(call) {
  enter();
  try {
    return call();
  } finally {
    leave();
  }
}
function statusError(status) {
  return status !== 1 ? new Error(`gridhit failed with status ${status}`) : new RangeError("gridhit ran out of memory; dispose of unused spaces, or ask for fewer bodies or pairs");
}
function stage(size, use = 0) {
  let address = api.gh_stage(Math.min(size, MAX_UINT32), use);
  if (!address) throw statusError(1);
  return address;
}
function backend() {
  return api || start(), IS_WASM ? word(1092) ? "simd" : "baseline" : "js";
}
async function init(options) {
  let { simd, wasm } = optionsOf(options, ["simd", "wasm"]);
  if (checkFlag("simd", simd), api || starting) {
    if (await starting, wasm == null ? simd === !1 && backend() === "simd" : wasm !== chosenWasm)
      throw new Error(`gridhit has already started on '${backend()}'; call init() with options before first use`);
    return;
  }
  chosenWasm = wasm, starting = instantiate(imports, simd !== !1, wasm).then(adopt);
  try {
    await starting;
  } finally {
    starting = void 0, api || (chosenWasm = void 0);
  }
}

// web/lib/lists.js
function pairCountOf(name, pairs) {
  let length = lengthOf(name, pairs);
  if (length % 2) throw new TypeError(`${name} has an odd length, ${length}; it must list i0, j0, i1, j1 and so on`);
  return length / 2;
}
function writeUint(name, list, at, address) {
  let value = list[at], fits = typeof value == "number" && value >>> 0 === value;
  u32[(address >> 2) + at] = fits ? value : wholeNumber(`${name}[${at}]`, value, 0, MAX_UINT32);
}
function writeUints(name, list, length, address) {
  if (list instanceof Uint32Array && list.length === length) u32.set(list, address >> 2);
  else for (let at = 0; at < length; at++) writeUint(name, list, at, address);
}
var itemsAddress = () => word(0), ownBuffers = /* @__PURE__ */ new WeakSet();
function checkReuse(reuse, type, column, call) {
  let list = column ? reuse?.[column] : reuse;
  if (!(reuse == null || type === (Array.isArray(list) ? "Array" : list?.[Symbol.toStringTag])))
    throw typeError("reuse", reuse, call ? `an earlier result of ${call}` : `an earlier ${type} result`);
}
function bufferFor(reuse, size) {
  let old = reuse?.buffer;
  if (old && ownBuffers.has(old) && old.byteLength >= (size || 1)) return old;
  let buffer = new ArrayBuffer(reuse ? size + (size >> 5) * 8 + 64 : size);
  return ownBuffers.add(buffer), buffer;
}
function readPairs(reuse) {
  let first = itemsAddress() >> 2, length = word(8) * (8 / 4), pairs = new Uint32Array(bufferFor(reuse, length * 4), 0, length);
  return pairs.set(new Uint32Array(u32.buffer, first * 4, length)), pairs;
}
function readDoubles(size, reuse) {
  let first = itemsAddress() >> 3, length = word(8) * (size / 8), doubles = new Float64Array(bufferFor(reuse, length * 8), 0, length);
  return doubles.set(f64.subarray(first, first + length)), doubles;
}
function readNumbers(reuse) {
  let first = itemsAddress() >> 2, count = word(8), numbers = reuse ?? [];
  for (; numbers.length > count; ) numbers.pop();
  for (let at = 0; at < count; at++) numbers[at] = u32[first + at];
  return numbers;
}
function readHit(place) {
  let hit = itemsAddress() + place * 48;
  return {
    index: u32[hit + 40 >> 2],
    t: f64[hit + 0 >> 3],
    x: f64[hit + 8 >> 3],
    y: f64[hit + 16 >> 3],
    nx: f64[hit + 24 >> 3],
    ny: f64[hit + 32 >> 3],
    inside: u8[hit + 44] === 1
  };
}
function readHits() {
  let hits = new Array(word(8));
  for (let place = 0; place < hits.length; place++) hits[place] = readHit(place);
  return hits;
}

// web/lib/outlines.js
var POINTS_WANTED = "[x0, y0, x1, y1, \u2026], [[x, y], \u2026] or [{ x, y }, \u2026]", USE_PARTS = "; give it as { parts: convexParts(points) }, with convexParts of 'gridhit/levels'", isFlat = (points) => typeof points[0] != "object";
function countOf(points) {
  let count = isNumbers(points) ? points.length / (isFlat(points) ? 2 : 1) : 0;
  return Number.isInteger(count) && count <= 64 ? count : 0;
}
function coordinateOf(points, at, axis) {
  if (isFlat(points)) return points[2 * at + axis];
  let point = points[at];
  return isNumbers(point) ? point.length === 2 ? point[axis] : NaN : point?.[axis ? "y" : "x"];
}
var radiusOf = (outline) => outline.r ?? (outline.radius == null ? 0 : NaN);
function writeAt(address, points, count, r, pointsAddress) {
  u32[address + 0 >> 2] = pointsAddress, u32[address + 4 >> 2] = count, u32[address + 16 >> 2] = 0, f64[address + 8 >> 3] = numberOrNaN(r);
  for (let at = 0; at < 2 * count; at++)
    f64[(pointsAddress >> 3) + at] = numberOrNaN(coordinateOf(points, at >> 1, at & 1));
}
function writeOutline(address, outline) {
  let { points, parts } = outline;
  if (parts == null)
    writeAt(address, points, countOf(points), radiusOf(outline), stage(1024, 2));
  else {
    let staged = writeOutlines([outline]);
    u8.copyWithin(address, staged, staged + 24);
  }
}
var loadTable = (handle) => api.gh_space_load(handle, exchange + 40, exchange), partsOf = (outline, parts) => outline.points == null && Array.isArray(parts) && parts.length <= 256 ? Array.from(parts, Object) : [];
function writeOutlines(outlines) {
  let all = outlines.slice(), compounds = [];
  for (let at = 0; at < all.length; at++) {
    let { parts } = all[at];
    if (parts == null) continue;
    let listed = at < outlines.length ? partsOf(all[at], parts) : [];
    compounds.push([at, all.length, listed.length]), all.push(...listed);
  }
  let lists = all.map(({ points }) => points), counts = lists.map(countOf), size = counts.reduce((sum, count) => sum + 24 + count * 16, 0), address = stage(size, 2);
  for (let at = 0, pointsAddress = address + all.length * 24; at < all.length; at++)
    writeAt(address + at * 24, lists[at], counts[at], radiusOf(all[at]), pointsAddress), pointsAddress += counts[at] * 16;
  for (let [at, first, count] of compounds)
    u32[address + at * 24 + 16 >> 2] = address + first * 24, u32[address + at * 24 + 20 >> 2] = count;
  return address;
}
function readAt(address) {
  let first = u32[address + 0 >> 2] >> 3;
  return { points: Array.from(f64.subarray(first, first + 2 * u32[address + 4 >> 2])), r: f64[address + 8 >> 3] };
}
function readOutline() {
  if (word(372)) return readAt(exchange + 368);
  let [first, length] = [word(384), word(388)];
  return length ? { parts: Array.from({ length }, (_, at) => readAt(first + at * 24)) } : null;
}
var isBareParts = (list) => Array.isArray(list) && list.some((part) => (part?.points ?? part?.parts) != null), bareParts = (name) => `${name} is an array of outlines; for one concave body, write hitShape: { parts: outlines }`;
function checkShapeColumn(columns) {
  if (isBareParts(columns[5]) && columns.filter(isNumbers).length === 1)
    throw new TypeError(`${bareParts("hitShape")}, or for a table with a row for each, make x an array too`);
}
function partsError(name, { points, parts }) {
  return points != null ? new TypeError(`${name} has both points and parts; keep one`) : Array.isArray(parts) ? new RangeError(`${name} has ${parts.length} parts; a body has 1 to ${256}`) : typeError(`${name}.parts`, parts, "an array of outlines, as convexParts gives");
}
function countError(name, outline) {
  let { points } = outline;
  if (points == null) return typeError(name, outline, SHAPES_WANTED);
  if (!isNumbers(points)) return typeError(`${name}.points`, points, POINTS_WANTED);
  if (isFlat(points) && points.length % 2)
    return new TypeError(`${name}.points has an odd length, ${points.length}; it must be ${POINTS_WANTED}`);
  let count = points.length / (isFlat(points) ? 2 : 1);
  return new RangeError(`${name} has ${count} points; an outline has 1 to ${64}${count ? USE_PARTS : ""}`);
}
function pointError(name, points, at, resolution) {
  let isPair = isNumbers(points[at]);
  if (isPair && points[at].length !== 2)
    return new TypeError(`${name}.points[${at}] has ${points[at].length} numbers; a point is [x, y]`);
  let [x, y] = [0, 1].map((axis2) => Math.abs(numberOrNaN(coordinateOf(points, at, axis2)))), axis = isNaN(x) || x >= y ? 0 : 1, member = isFlat(points) ? `[${2 * at + axis}]` : isPair ? `[${at}][${axis}]` : `[${at}].${axis ? "y" : "x"}`;
  return fieldError(`${name}.points${member}`, coordinateOf(points, at, axis), 0, resolution);
}
function shapeError(name, outline, resolution) {
  let { fault, point: at } = lastError();
  if (fault === 0) return fieldError(name, outline, 5, resolution);
  let { points, parts } = outline, nth = word(24);
  if (parts != null && nth < 256) {
    let [partName, part] = [`${name}.parts[${nth}]`, parts[nth]];
    return part?.parts != null ? new TypeError(`${partName} has parts of its own; list them all in one array`) : part?.points == null ? typeError(partName, part, "an outline, { points, r }") : shapeError(partName, part, resolution);
  }
  if (isBareParts(outline)) return new TypeError(bareParts(name));
  if (isBareParts(points) && parts == null) return new TypeError(bareParts(`${name}.points`));
  if (fault === 7) return partsError(name, outline);
  if (fault === 6) return memberError(name, outline, 2, resolution);
  if (fault === 8) return countError(name, outline);
  if (fault === 9) return pointError(name, points, at, resolution);
  if (fault === 12)
    return new RangeError(
      `${name} has a corner past \xB1${536870912 / resolution}, the limit at resolution ${resolution}; move it in, or use larger units${resolution > 1 ? " or a Space of lower resolution" : ""}`
    );
  let describe2 = (place) => `point ${place} (${coordinateOf(points, place, 0)}, ${coordinateOf(points, place, 1)})`, dent = fault === 10 ? `${describe2(at)} lies inside it` : `the edge from ${describe2(at)} to ${describe2((at + 1) % countOf(points))} runs through it`;
  return new RangeError(`${name} is not convex: ${dent}${USE_PARTS}`);
}

// web/lib/table.js
function setWord(member, value) {
  u32[exchange + 40 + member >> 2] = value;
}
function checkRowCount(count) {
  if (count > 4194304)
    throw new RangeError(`bodies has ${count} rows; a set holds at most ${4194304}, so split it`);
}
function startTable(length, rowsAddress, rowCount, isPacked) {
  for (let field = 0; field < 19; field++) setColumn(field, 0, 0);
  setWord(304, length), setWord(308, isPacked ? rowsAddress : 0), setWord(312, isPacked ? 0 : rowsAddress), setWord(316, rowCount), setWord(324, 0);
}
function setColumn(field, type, value) {
  let column = exchange + 40 + 0 + field * 16;
  u32[column + 0 >> 2] = type, type === 1 ? f64[column + 8 >> 3] = value : u32[column + 4 >> 2] = value;
}
function setOutlines(outlines) {
  outlines && (setWord(320, writeOutlines(Array.from(outlines.keys()))), setWord(324, outlines.size));
}
var chosenCount = () => word(356);
function rowAt(place) {
  let rows = word(348);
  return rows ? u32[(rows >> 2) + place] : place;
}
function numberOfOutline(outlines, outline) {
  let number = outlines.get(outline);
  return number === void 0 && outlines.set(outline, number = 3 + outlines.size), number;
}
var numberOfConstant = (shape) => shape === 0 || shape === 1 || shape === 2 ? shape : -1;

// web/lib/columns.js
var SPARSE = 8, ONE_BODY = { count: null, rows: null };
function typeOf(column, field) {
  return column instanceof Int32Array ? 2 : column instanceof Float32Array ? 3 : column instanceof Uint32Array ? field >= 5 && field <= 7 ? 2 : 4 : column instanceof Uint8Array || column instanceof Int16Array || column instanceof Uint16Array ? 2 : 4;
}
function copyColumn(field, column, count, address, picked) {
  let [numbers, first] = [f64, address >> 3], type = 4;
  if (picked) {
    let [rows, firstRow] = [u32, picked >> 2];
    for (let at = 0; at < count; at++) numbers[first + at] = numberOrNaN(column[rows[firstRow + at]]);
  } else if (Array.isArray(column) || column.length < count)
    for (let at = 0; at < count; at++) numbers[first + at] = numberOrNaN(column[at]);
  else {
    let used = column.length === count ? column : column.subarray(0, count);
    type = typeOf(column, field), type === 4 ? numbers.set(used, first) : (type === 2 ? u32 : f32).set(used, address >> 2);
  }
  setColumn(field, type, address);
}
function copyShapes(shapes, count, address, picked) {
  let [words, first, firstRow] = [u32, address >> 2, picked >> 2], outlines;
  words.fill(0, first, first + count);
  for (let at = 0; at < count; at++) {
    let shape = shapes[picked ? words[firstRow + at] : at];
    typeof shape == "number" && shape === 0 || (words[first + at] = typeof shape == "object" && shape ? numberOfOutline(outlines ?? (outlines = /* @__PURE__ */ new Map()), shape) : numberOfConstant(shape));
  }
  setColumn(5, 2, address), setOutlines(outlines);
}
function copyRows(rows, count, length, address) {
  let [words, first] = [u32, address >> 2], needed = 0;
  for (let at = 0; at < count; at++) {
    let row = rows[at];
    if (typeof row != "number" || row >>> 0 !== row || row >= length)
      throw numberError(`rows[${at}]`, row, `one of the table's ${length} rows, counted from 0`);
    words[first + at] = row, row >= needed && (needed = row + 1);
  }
  return needed;
}
function checkLength(field, column, needed) {
  let have = lengthOf(FIELDS[field], column);
  if (have < needed) throw new TypeError(`${FIELDS[field]} is too short: it has ${have} values, for ${needed} rows`);
}
var isOneOutline = (hitShape) => typeof hitShape == "object" && !isNumbers(hitShape), anglesOf = (column) => column == null ? void 0 : isNumbers(column) ? column : numberOrNaN(column);
function columnsOf(table, { extras, answersEachRow, takesPoints }) {
  let columns = [];
  columns[0] = table.x, columns[1] = table.y;
  for (let at = 0; at < extras.length; at++) columns[extras[at]] = table[FIELDS[extras[at]]];
  if (!takesPoints) {
    let { w, h, hitShape } = table, r = answersEachRow && hitShape == null && hasNoSize(table) ? 0 : table.r;
    if (hitShape == null && r != null == (w != null && h != null)) throw sizeError("the table", table);
    columns[2] = r, columns[3] = w, columns[4] = h, columns[5] = hitShape, hitShape != null && hitShape !== 0 && hitShape !== 1 && (columns[8] = anglesOf(table.rotation)), columns[13] != null && (columns[13] = anglesOf(columns[13]));
  }
  return columns[6] = table.hitLayer, columns[7] = table.hitMask, columns;
}
function copyColumns(table, reading) {
  let columns = columnsOf(table, reading), first = columns.findIndex(isNumbers);
  first === 5 && checkShapeColumn(columns);
  let { count: given, rows } = first < 0 ? ONE_BODY : table, tableLength = first < 0 ? 1 : lengthOf(FIELDS[first], columns[first]);
  if (given != null && rows != null) throw new TypeError("the table has both count and rows; give one or the other");
  let length = given == null ? tableLength : wholeNumber("count", given, 0, 4194304), count = rows == null ? length : lengthOf("rows", rows);
  checkRowCount(Math.max(length, count));
  let rowsAddress = rows == null ? 0 : stage(count * 4, 1), needed = rows == null ? length : copyRows(rows, count, length, rowsAddress), isPacked = rows != null && !reading.answersEachRow && (needed > SPARSE * count || Array.isArray(columns[0])), [copied, picked] = [reading.answersEachRow ? length : isPacked ? count : needed, isPacked ? rowsAddress : 0], arrays = 0;
  for (let field = 0; field < columns.length; field++) typeof columns[field] == "object" && arrays++;
  let address = stage(arrays * copied * 8);
  startTable(copied, rowsAddress, count, isPacked);
  for (let field = 0; field < columns.length; field++) {
    let column = columns[field];
    field > 1 && column == null || (typeof column == "number" ? setColumn(field, 1, column) : field === 5 && isOneOutline(column) ? (setColumn(field, 1, 3), setOutlines((/* @__PURE__ */ new Map()).set(column, 3))) : (field !== 8 && field !== 13 && checkLength(field, column, needed), field === 5 && Array.isArray(column) ? copyShapes(column, copied, address, picked) : copyColumn(field, column, copied, address, picked), address += copied * 8));
  }
  return length;
}

// web/lib/objects.js
function bodyError(body, row) {
  let name = `bodies[${row}]`;
  return typeof body == "object" && body ? sizeError(name, body) : typeError(name, body, "an object with x and y");
}
var BODY_COLUMNS = 9;
function copyFields(bodies, count, address, { answersEachRow, takesPoints }) {
  let rotations = (address >> 3) + 8 * count, [numbers, words] = [f64, u32], shapes = (address >> 2) + 5 * count * 2, hasCircles = !1, hasOthers = !1, hasLayers = !1, hasRotations = !1, outlines;
  for (let row = 0, at = address >> 3; row < count; row++, at++) {
    let body = bodies[row];
    if (typeof body != "object" || body === null) throw bodyError(body, row);
    let layer = body.hitLayer ?? 1, mask = layer === 0 ? 0 : body.hitMask ?? -1;
    if (!hasLayers && (layer !== 1 || mask !== -1) && (hasLayers = !0, numbers.fill(1, at - row + 6 * count, at + 6 * count), numbers.fill(-1, at - row + 7 * count, at + 7 * count)), hasLayers && (numbers[at + 6 * count] = numberOrNaN(layer), numbers[at + 7 * count] = numberOrNaN(mask), layer === 0 && !answersEachRow) || (numbers[at + 0 * count] = numberOrNaN(body.x), numbers[at + 1 * count] = numberOrNaN(body.y), layer === 0 || takesPoints)) continue;
    let shape = body.hitShape, radiusIfAbsent;
    if (shape == null) {
      shape = body.w != null && body.h != null ? 1 : 0;
      let isUnclear = shape === 1 == (body.r != null);
      if (isUnclear && !(answersEachRow && hasNoSize(body))) throw bodyError(body, row);
      isUnclear && (radiusIfAbsent = 0);
    }
    if (shape === 0) {
      hasCircles = !0, words[shapes + row] = 0, numbers[at + 2 * count] = numberOrNaN(body.r ?? radiusIfAbsent);
      continue;
    }
    if (hasOthers = !0, typeof shape == "object")
      words[shapes + row] = numberOfOutline(outlines ?? (outlines = /* @__PURE__ */ new Map()), shape);
    else if (words[shapes + row] = numberOfConstant(shape), numbers[at + 3 * count] = numberOrNaN(body.w), numbers[at + 4 * count] = numberOrNaN(body.h), shape !== 2) continue;
    hasRotations || numbers.fill(0, rotations, rotations + count), hasRotations = !0, numbers[rotations + row] = numberOrNaN(body.rotation ?? 0);
  }
  startTable(count, 0, count, !1);
  for (let field = 0; field <= 7; field++)
    (field <= 1 || (field === 2 ? hasCircles : field <= 5 ? hasOthers : hasLayers)) && setColumn(field, field === 5 ? 2 : 4, address + field * count * 8);
  return hasRotations && setColumn(8, 4, rotations * 8), setOutlines(outlines), hasRotations;
}
function extraOf(body, field, reading) {
  return field === 9 ? body.dx ?? 0 : field === 10 ? body.dy ?? 0 : field === 11 ? body.prevX ?? body.x : field === 12 ? body.prevY ?? body.y : field === 13 ? body.prevRotation ?? body.rotation ?? 0 : field === 15 ? body.bounce ?? reading.bounce : field === 16 ? body.friction ?? reading.friction : field === 17 ? body.spin ?? 0 : field === 18 ? body.spin == null ? 0 : 1 : body.mass ?? 1;
}
function copyExtra(bodies, count, field, address, reading) {
  let [numbers, first] = [f64, address >> 3];
  for (let row = 0; row < count; row++) numbers[first + row] = numberOrNaN(extraOf(bodies[row], field, reading));
  setColumn(field, 4, address);
}
function copyObjects(bodies, reading) {
  let count = bodies.length;
  checkRowCount(count);
  let address = stage(count * 8 * (BODY_COLUMNS + reading.extras.length)), mayTurn = copyFields(bodies, count, address, reading);
  for (let at = 0; at < reading.extras.length; at++)
    (mayTurn || reading.extras[at] !== 13) && copyExtra(bodies, count, reading.extras[at], address + count * 8 * (BODY_COLUMNS + at), reading);
  return count;
}

// web/lib/bodies.js
var BODIES_WANTED = "a table with the columns x and y, or an array of objects", AT_REST = { extras: [] }, MOVING = { extras: [11, 12, 13] };
function copyBodies(bodies, reading) {
  if (checkObject("bodies", bodies, BODIES_WANTED), Array.isArray(bodies)) return copyObjects(bodies, reading);
  let table = (
    /** @type {Table} */
    bodies
  );
  if (table.x == null && table.y == null) throw typeError("bodies", table, BODIES_WANTED + unreadPlace(table));
  return copyColumns(table, reading);
}
function bodiesError(status, bodies, resolution) {
  let { fault, field, index: place } = lastError();
  if (status === 3) return new RangeError(`rows lists row ${place} twice; list each row once`);
  if (status !== 2) return statusError(status);
  let row = rowAt(place), isOfShape = fault !== 0 || field === 5;
  if (Array.isArray(bodies)) {
    let name2 = `bodies[${row}]`;
    return isOfShape ? shapeError(`${name2}.hitShape`, bodies[row].hitShape, resolution) : memberError(name2, bodies[row], field, resolution, "set its hitLayer to 0 to switch this body off");
  }
  if (isOfShape) {
    let shapes = bodies.hitShape;
    return shapeError(
      fault === 0 && typeof shapes == "number" ? "hitShape" : `hitShape[${row}]`,
      isNumbers(shapes) ? shapes[row] : shapes,
      resolution
    );
  }
  let name = FIELDS[field], wayOut = `set hitLayer[${row}] to 0 to switch this body off`, column = bodies[name];
  return column == null ? new TypeError(`the table has no ${name}, which hitShape[${row}] calls for${unreadSizes(bodies)}`) : typeof column == "number" ? fieldError(name, column, field, resolution) : (checkLength(field, column, row + 1), fieldError(`${name}[${row}]`, column[row], field, resolution, wayOut));
}
function loadBodies(handle, bodies, resolution, isMoving) {
  let count = copyBodies(bodies, isMoving ? MOVING : AT_REST), status = loadTable(handle);
  if (status) throw bodiesError(status, bodies, resolution);
  return count;
}

// web/lib/pairs.js
var SPACE_OPTIONS = ["resolution", "maxPairs", "moving"], PAIR_OPTIONS = ["against", "between", "sorted", "method", "reuse"], FIND_OPTIONS = /* @__PURE__ */ PAIR_OPTIONS.concat(SPACE_OPTIONS);
function settingsOf(options, usual = 256) {
  let resolution = options.resolution ?? usual;
  if (!Number.isInteger(resolution) || resolution < 1 || resolution > 65536 || resolution & resolution - 1)
    throw numberError("resolution", resolution, `a power of two from 1 to ${65536}`);
  return checkFlag("moving", options.moving), { resolution, maxPairs: limit("maxPairs", options.maxPairs ?? 4194304) };
}
function createHandle(resolution, isMoving) {
  let handle = isMoving ? api.gh_space_create_moving(resolution) : api.gh_space_create(resolution);
  if (!handle) throw statusError(1);
  return handle;
}
function withBodies(bodies, resolution, use, label) {
  let handle = createHandle(resolution);
  try {
    try {
      loadBodies(handle, bodies, resolution);
    } catch (error) {
      throw label && error instanceof Error && (error.message = label + error.message), error;
    }
    return use(handle);
  } finally {
    api.gh_space_destroy(handle);
  }
}
function pairsError(status, maxPairs) {
  return status !== 4 ? statusError(status) : new RangeError(
    `more than ${maxPairs} pairs overlap; raise maxPairs, or use hitLayer and hitMask to leave out pairs you do not need`
  );
}
function layersOf(between, side) {
  if (!isNumbers(between) || between.length !== 2) throw typeError("between", between, "two layers, as [a, b]");
  return bits(side ? "between[1]" : "between[0]", between[side]);
}
function listPairs(handle, against, maxPairs, { between, sorted, method, reuse }) {
  if (checkFlag("sorted", sorted), method != null && method !== "auto" && method !== "brute") throw typeError("method", method, "'auto' or 'brute'");
  checkReuse(reuse, "Uint32Array");
  let flags = (sorted === !1 ? 1 : 0) | (method === "brute" ? 2 : 0), status = between == null ? api.gh_space_pairs(handle, against, flags, maxPairs, exchange) : api.gh_space_pairs_between(
    handle,
    against,
    layersOf(between, 0),
    layersOf(between, 1),
    flags,
    maxPairs,
    exchange
  );
  if (status) throw pairsError(status, maxPairs);
  return readPairs(reuse);
}
function findPairsOnce(bodies, options, handleOfSpace) {
  return guarded(() => {
    let given = optionsOf(options, FIND_OPTIONS), { against } = given, { resolution, maxPairs } = settingsOf(given);
    return withBodies(bodies, resolution, (own) => {
      let pairWith = (other) => listPairs(own, other, maxPairs, given), handle = handleOfSpace?.(against, resolution) ?? 0;
      return against == null || handle ? pairWith(handle) : withBodies(
        /** @type {Bodies} */
        against,
        resolution,
        pairWith,
        "against: "
      );
    });
  });
}

// web/lib/space-state.js
var ownStates = /* @__PURE__ */ new WeakSet();
function stateOf(space, name) {
  if (name && !ownStates.has(space._state?.())) throw typeError(name, space, "a Space");
  let state = space._state();
  if (!state.handle) throw new Error("this Space was disposed; make a new one");
  return state;
}
function handleOf(name, space, resolution, own) {
  if (space == null) return 0;
  let state = stateOf(space, name);
  if (state === own) {
    let wayOut = name === "against" ? "leave it out for pairs within one set" : "give what blocks a space of its own";
    throw new TypeError(`${name} is the space itself; ${wayOut}`);
  }
  if (state.resolution !== resolution)
    throw new RangeError(`${name} has resolution ${state.resolution}, not ${resolution}; give both sets the same`);
  return state.handle;
}
var SPACE_BYTES = 1e3, BODY_BYTES = 50;
function weigh(state, bodyCount) {
  state.bodyCount = bodyCount;
  let size = SPACE_BYTES + BODY_BYTES * bodyCount;
  if (!(size <= 2 * (state.ballast?.byteLength ?? 0)))
    try {
      state.ballast = new ArrayBuffer(size);
    } catch {
    }
}

// web/lib/queries.js
function writeShapeAt(address, shape, type, r, w, h) {
  return f64[address + 0 >> 3] = numberOrNaN(shape.x), f64[address + 8 >> 3] = numberOrNaN(shape.y), f64[address + 16 >> 3] = numberOrNaN(r), f64[address + 24 >> 3] = numberOrNaN(w), f64[address + 32 >> 3] = numberOrNaN(h), u32[address + 40 >> 2] = type, address;
}
function writeTurning(shape, hitShape, w, h, name) {
  let address = exchange + 392;
  if (typeof hitShape == "object") writeOutline(address + 56, hitShape);
  else if (hitShape !== 2) throw memberError(name, shape, 5, 0);
  return f64[address + 48 >> 3] = numberOrNaN(shape.rotation ?? 0), writeShapeAt(address, shape, hitShape === 2 ? 2 : 3, 0, w, h);
}
function writeShape(shape, name = "shape") {
  checkObject(name, shape, "an object with x and y");
  let { r, w, h, hitShape } = shape;
  if (hitShape != null)
    return hitShape !== 0 && hitShape !== 1 ? writeTurning(shape, hitShape, w, h, name) : writeShapeAt(exchange + 392, shape, hitShape, r, w, h);
  let isBox = w != null && h != null;
  if (r != null ? isBox : !isBox && !hasNoSize(shape)) throw sizeError(name, shape);
  return writeShapeAt(exchange + 392, shape, isBox ? 1 : 0, r ?? 0, w, h);
}
function writeFilter(shape, { mask, skip }) {
  let address = exchange + 552;
  return u32[address + 0 >> 2] = mask == null ? bits("hitMask", shape.hitMask ?? -1) : bits("mask", mask), u32[address + 4 >> 2] = skip == null ? -1 : wholeNumber("skip", skip, -1, 2 ** 31 - 1), address;
}
function writeNearestOptions(space, k, { maxDistance, blockedBy, skipOwnRow }) {
  let address = exchange + 808;
  return u32[address + 0 >> 2] = k, f64[address + 8 >> 3] = reachOf(maxDistance ?? 1 / 0), u32[address + 16 >> 2] = handleOf("blockedBy", blockedBy, space.resolution, space), u8[address + 20] = skipOwnRow ? 1 : 0, address;
}
function queryError(status, resolution, name, shape, moveName = "move", move) {
  if (status !== 2) return statusError(status);
  let { fault, field } = lastError();
  return fault >= 6 ? shapeError(`${name}.hitShape`, shape.hitShape, resolution) : fault === 0 && field < 9 ? memberError(name, shape, field, resolution) : memberError(moveName, move, field, resolution);
}

export {
  FIELDS,
  CIRCLE,
  BOX,
  RECT,
  typeError,
  numberError,
  fieldError,
  unreadPlace,
  memberError,
  sizeError,
  numberOrNaN,
  wholeNumber,
  bits,
  limit,
  checkObject,
  checkFlag,
  share,
  reachOf,
  isNumbers,
  lengthOf,
  optionsOf,
  api,
  exchange,
  u8,
  u32,
  f64,
  word,
  lastError,
  enter,
  leave,
  guarded,
  statusError,
  stage,
  backend,
  init,
  pairCountOf,
  writeUint,
  writeUints,
  checkReuse,
  bufferFor,
  readPairs,
  readDoubles,
  readNumbers,
  readHit,
  readHits,
  readOutline,
  setColumn,
  chosenCount,
  copyBodies,
  bodiesError,
  loadBodies,
  SPACE_OPTIONS,
  PAIR_OPTIONS,
  settingsOf,
  createHandle,
  withBodies,
  pairsError,
  listPairs,
  findPairsOnce,
  ownStates,
  stateOf,
  handleOf,
  weigh,
  writeShapeAt,
  writeShape,
  writeFilter,
  writeNearestOptions,
  queryError
};
