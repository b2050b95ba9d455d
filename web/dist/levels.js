/*! gridhit, MIT licence. Generated from src/ and web/lib/ by `npm run build:wasm`. */

// web/lib/checks.js
function describe(value) {
  if (typeof value === "string") return `the string ${JSON.stringify(value.slice(0, 40))}`;
  if (typeof value === "bigint") return `the BigInt ${value}`;
  if (Object(value) !== value) return String(value);
  return `of type ${Object.prototype.toString.call(value).slice(8, -1)}`;
}
function typeError(name, value, wanted) {
  return new TypeError(`${name} is ${describe(value)}; it must be ${wanted}`);
}
function numberError(name, value, wanted) {
  if (typeof value !== "number") return typeError(name, value, wanted);
  return new RangeError(`${name} is ${value}; it must be ${wanted}`);
}
var BITS = "a whole number that fits 32 bits";
function wholeNumber(name, value, least, most) {
  if (typeof value === "number" && Math.floor(value) === value && value >= least && value <= most) return value;
  throw numberError(name, value, `a whole number from ${least} to ${most}`);
}
function bits(name, value) {
  if (typeof value === "number" && ((value | 0) === value || value >>> 0 === value)) return value | 0;
  throw numberError(name, value, BITS);
}
function checkObject(name, value, wanted) {
  if (typeof value !== "object" || !value) throw typeError(name, value, wanted);
}
function isNumbers(list) {
  const isTyped = ArrayBuffer.isView(list) && "length" in list && typeof /** @type {any} */
  list[0] !== "bigint";
  return isTyped || Array.isArray(list);
}
function lengthOf(name, list) {
  if (!isNumbers(list)) throw typeError(name, list, "a typed array or an array of numbers");
  if (list.length === 0) list.keys();
  return list.length;
}
var NO_OPTIONS = {};
function optionsOf(options, known) {
  if (options == null) return NO_OPTIONS;
  if (typeof options !== "object" || Array.isArray(options)) throw typeError("options", options, "an object");
  for (const key in options)
    if (!known.includes(key) && options[key] != null)
      throw new TypeError(`unknown option "${key}"; the options here are ${known.join(", ")}`);
  return options;
}

// web/levels/checks.js
var MAX_CELLS = 2 ** 26;
var MAX_LAYER_CELLS = 2 ** 24;
var MAX_NESTING = 100;
var MAX_BODIES = 2 ** 22;
function finite(name, value) {
  if (typeof value === "number" && isFinite(value)) return value;
  throw numberError(name, value, "a finite number");
}
function positive(name, value) {
  if (typeof value === "number" && value > 0 && value < Infinity) return value;
  throw numberError(name, value, "a number above 0");
}
function listOf(name, list) {
  if (list == null) return [];
  if (Array.isArray(list) && list.every((item) => item && typeof item === "object")) return list;
  throw typeError(name, list, "an array of objects");
}
function checkNesting(what, depth) {
  if (depth > MAX_NESTING) throw new RangeError(`${what} are nested more than ${MAX_NESTING} deep, which is the limit`);
}
function within(place, step) {
  try {
    return step();
  } catch (error) {
    if (error instanceof Error) error.message = `${place}: ${error.message}`;
    throw error;
  }
}

// web/levels/polygon/lattice.js
var SPAN = 2 ** 26;
var SLACK = 1.5;
function turn(a, b, c) {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}
function distanceSquared(a, b) {
  return (b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y);
}
function isInLine(a, b, c) {
  return Math.abs(turn(a, b, c)) <= SLACK * Math.sqrt(distanceSquared(a, c));
}
function liesBetween(a, b, c) {
  const goesOn = (b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y) > 0;
  return goesOn && isInLine(a, b, c);
}
function snap(xs, ys) {
  const [left, top] = [xs, ys].map((values) => values.reduce((a, b) => Math.min(a, b), Infinity));
  const extent = xs.reduce((most, x, at) => Math.max(most, x - left, ys[at] - top), 0);
  let unit = 2 ** -500;
  while (extent > unit * SPAN) unit *= 2;
  const seen = /* @__PURE__ */ new Map();
  return xs.map((_, point) => {
    const [x, y] = [Math.round((xs[point] - left) / unit), Math.round((ys[point] - top) / unit)];
    const vertex = seen.get(`${x} ${y}`) ?? { x, y, point, rank: 0 };
    seen.set(`${x} ${y}`, vertex);
    return vertex;
  });
}
function touching(a, b, vertices) {
  const [from, to] = a.rank < b.rank ? [a, b] : [b, a];
  let rank = from.rank;
  while (rank > 0 && vertices[rank - 1].x >= from.x - SLACK) rank--;
  const found = [];
  for (; rank < vertices.length && vertices[rank].x <= to.x + SLACK; rank++) {
    if (liesBetween(a, vertices[rank], b)) found.push(vertices[rank]);
  }
  return found.sort((p, q) => distanceSquared(a, p) - distanceSquared(a, q));
}
function onLattice(xs, ys) {
  const ring = snap(xs, ys);
  const vertices = Array.from(new Set(ring)).sort((a, b) => a.x - b.x || a.y - b.y);
  vertices.forEach((vertex, rank) => vertex.rank = rank);
  const edges = [];
  ring.forEach((start, point) => {
    const end = ring[(point + 1) % ring.length];
    if (start === end) return;
    let last = start;
    for (const next of [...touching(start, end, vertices), end]) {
      edges.push(last.rank < next.rank ? { from: last, to: next, point } : { from: next, to: last, point });
      last = next;
    }
  });
  return { vertices, edges };
}

// web/levels/polygon/merge.js
var MAX_POINTS = 64;
var DENT = 2 ** -38;
function isConvex(a, b, c) {
  return turn(a, b, c) > 0 || liesBetween(a, b, c);
}
function hasNoDent(part, xs, ys) {
  const reach = part.reduce((most, { point }) => Math.max(most, Math.abs(xs[point]), Math.abs(ys[point])), 0);
  return sidesOf(part).every(([{ point: from }, { point: to }]) => {
    const [dx, dy] = [xs[to] - xs[from], ys[to] - ys[from]];
    const least = -DENT * reach * Math.sqrt(dx * dx + dy * dy);
    return part.every(({ point }) => dx * (ys[point] - ys[from]) - dy * (xs[point] - xs[from]) >= least);
  });
}
function startingAt(part, first) {
  const at = part.indexOf(first);
  return [...part.slice(at), ...part.slice(0, at)];
}
function sidesOf(part) {
  return part.map((from, at) => [from, part[(at + 1) % part.length]]);
}
function keyOf(from, to) {
  return `${from.rank} ${to.rank}`;
}
function hasArea(part) {
  const farthest = (from) => part.reduce((a, b) => distanceSquared(from, a) < distanceSquared(from, b) ? b : a);
  const start = farthest(part[0]);
  const end = farthest(start);
  return part.some((vertex) => !isInLine(start, vertex, end));
}
function mergeTriangles(triangles, xs, ys) {
  const owners = /* @__PURE__ */ new Map();
  const claimSides = (part) => sidesOf(part).forEach(([from, to]) => owners.set(keyOf(from, to), part));
  triangles.forEach(claimSides);
  const diagonals = triangles.flatMap(sidesOf).filter(([a, b]) => a.rank < b.rank && owners.has(keyOf(b, a))).sort(([a, b], [c, d]) => distanceSquared(c, d) - distanceSquared(a, b));
  for (const [a, b] of diagonals) {
    const one = startingAt(
      /** @type {Vertex[]} */
      owners.get(keyOf(a, b)),
      b
    );
    const other = startingAt(
      /** @type {Vertex[]} */
      owners.get(keyOf(b, a)),
      a
    );
    if (one.length + other.length - 2 > MAX_POINTS) continue;
    if (!isConvex(one[one.length - 2], a, other[1]) || !isConvex(other[other.length - 2], b, one[1])) continue;
    const joined = [...one, ...other.slice(1, -1)];
    if (!hasNoDent(joined, xs, ys)) continue;
    owners.delete(keyOf(a, b));
    owners.delete(keyOf(b, a));
    claimSides(joined);
  }
  const leastOf = (part) => part.reduce((a, b) => a.rank < b.rank ? a : b);
  return Array.from(new Set(owners.values())).filter(hasArea).map((part) => startingAt(part, leastOf(part)));
}

// web/levels/polygon/triangulate.js
function cross(a, b) {
  const straddles = ({ from, to }, other) => turn(from, to, other.from) * turn(from, to, other.to) < 0;
  return straddles(a, b) && straddles(b, a);
}
function countBelow(active, vertex) {
  let [low, high] = [0, active.length];
  while (low < high) {
    const middle = low + high >> 1;
    if (turn(active[middle].from, active[middle].to, vertex) > 0) low = middle + 1;
    else high = middle;
  }
  return low;
}
function extend(chain, vertex, isLow, triangles) {
  for (; chain.length > 1; chain.pop()) {
    const [older, newer] = chain.slice(-2);
    const [a, b] = isLow ? [newer, older] : [older, newer];
    if (turn(a, b, vertex) <= 0) break;
    triangles.push([a, b, vertex]);
  }
  chain.push(vertex);
}
function triangulate(vertices, edges, crossingError) {
  const starting = vertices.map(() => (
    /** @type {Edge[]} */
    []
  ));
  for (const edge of edges) starting[edge.from.rank].push(edge);
  const triangles = [];
  const active = [];
  const gaps = [{ low: [], high: [] }];
  for (const vertex of vertices) {
    const leaving = starting[vertex.rank];
    const first = countBelow(active, vertex);
    let last = first;
    for (; last < active.length && turn(active[last].from, active[last].to, vertex) === 0; last++) {
      if (active[last].to !== vertex) leaving.push({ ...active[last], from: vertex });
    }
    leaving.sort((a, b) => turn(vertex, b.to, a.to));
    for (let inside = first | 1; inside <= last; inside += 2) {
      extend(gaps[inside].low, vertex, true, triangles);
      extend(gaps[inside].high, vertex, false, triangles);
    }
    const opened = Array.from({ length: leaving.length + 1 }, () => ({ low: [vertex], high: [vertex] }));
    opened[0].low = gaps[first].low;
    opened[leaving.length].high = gaps[last].high;
    gaps.splice(first, last - first + 1, ...opened);
    active.splice(first, last - first, ...leaving);
    for (const at of [first, first + leaving.length]) {
      const [a, b] = [active[at - 1], active[at]];
      if (a && b && cross(a, b)) throw crossingError(a, b);
    }
  }
  return triangles;
}

// web/levels/polygon/convex-parts.js
function coordinatesOf(points) {
  const length = lengthOf("points", points);
  if (typeof points[0] === "object") {
    const list2 = Array.from(points, (point, at) => {
      const name = `points[${at}]`;
      checkObject(name, point, "{ x, y } or [x, y]");
      if (isNumbers(point)) return [finite(`${name}[0]`, point[0]), finite(`${name}[1]`, point[1])];
      return [finite(`${name}.x`, point.x), finite(`${name}.y`, point.y)];
    });
    return [list2.map(([x]) => x), list2.map(([, y]) => y)];
  }
  if (length % 2) throw new TypeError(`points has ${length} numbers; it must have an x and a y for each point`);
  const list = Array.from(points, (value, at) => finite(`points[${at}]`, value));
  return [list.filter((_, at) => at % 2 === 0), list.filter((_, at) => at % 2 === 1)];
}
function splitPolygon(xs, ys) {
  const describePoint = (at) => `point ${at} (${xs[at]}, ${ys[at]})`;
  const describeEdge = (at) => `the edge from ${describePoint(at)} to ${describePoint((at + 1) % xs.length)}`;
  const { vertices, edges } = onLattice(xs, ys);
  const triangles = triangulate(vertices, edges, (a, b) => {
    const [first, second] = [Math.min(a.point, b.point), Math.max(a.point, b.point)].map(describeEdge);
    return new RangeError(`${first} crosses ${second}; move a point, or draw two polygons`);
  });
  return mergeTriangles(triangles, xs, ys).map((part) => part.flatMap(({ point }) => [xs[point], ys[point]]));
}
function convexParts(points) {
  const [xs, ys] = coordinatesOf(points);
  const parts = splitPolygon(xs, ys);
  if (parts.length) return parts.map((part) => ({ points: part }));
  const shown = xs.slice(0, 6).map((x, at) => `(${x}, ${ys[at]})`);
  const list = `${shown.join(", ")}${xs.length > shown.length ? ", \u2026" : ""}`;
  throw new RangeError(`the points [${list}] enclose no area; give a line as outlines of two points each`);
}

// web/levels/tiled/xml.js
var wordsOf = (text) => new Set(text.split(/\s+/));
var TEXT_FIELDS = wordsOf(`name class type template source encoding compression objectalignment tilerendersize fillmode
  orientation staggeraxis staggerindex tiledversion`);
var NUMBER_FIELDS = wordsOf(`id gid firstgid x y width height rotation offsetx offsety tilewidth tileheight tilecount
  margin spacing hexsidelength skewx skewy`);
var LAYER_TYPES = /* @__PURE__ */ new Map([
  ["layer", "tilelayer"],
  ["objectgroup", "objectgroup"],
  ["group", "group"]
]);
function childrenOf(parent, tag) {
  const found = [];
  for (let node = parent?.firstChild; node; node = node.nextSibling) {
    if (node.nodeType === node.ELEMENT_NODE && (!tag || node.nodeName === tag)) found.push(node);
  }
  return (
    /** @type {Element[]} */
    found
  );
}
function childOf(parent, tag) {
  return childrenOf(parent, tag)[0];
}
function numberIn(text) {
  return text.trim() && !isNaN(Number(text)) ? Number(text) : text;
}
function attributesOf(element) {
  const fields = {};
  for (const { name, value } of Array.from(element?.attributes ?? [])) {
    if (TEXT_FIELDS.has(name)) fields[name] = value;
    if (NUMBER_FIELDS.has(name)) fields[name] = numberIn(value);
  }
  return fields;
}
function readProperty(element, depth) {
  checkNesting("properties", depth);
  const { name, type = "string" } = attributesOf(element);
  const text = (element.hasAttribute("value") ? element.getAttribute("value") : element.textContent) ?? "";
  let value = text;
  if (type === "bool") value = text === "true" || text === "1";
  if (type === "int" || type === "float" || type === "object") value = numberIn(text);
  if (type === "list") value = childrenOf(element, "item").map((item) => readProperty(item, depth + 1));
  if (type === "class") {
    value = Object.fromEntries(readProperties(element, depth + 1).map((member) => [member.name, member.value]));
  }
  return { name, type, value };
}
function readProperties(owner, depth) {
  return childrenOf(childOf(owner, "properties"), "property").map((property) => readProperty(property, depth));
}
function readFields(element) {
  return { ...attributesOf(element), properties: readProperties(element, 1) };
}
function readPoints(element) {
  const pairs = element.getAttribute("points")?.match(/\S+/g) ?? [];
  return pairs.map((pair) => pair.split(",").map(numberIn)).map(([x, y]) => ({ x, y }));
}
function readObject(element) {
  const object = readFields(element);
  for (const child of childrenOf(element)) {
    const tag = child.nodeName;
    if (tag === "polygon" || tag === "polyline") object[tag] = readPoints(child);
    if (tag === "ellipse" || tag === "capsule" || tag === "point" || tag === "text") object[tag] = true;
  }
  return object;
}
function readObjects(parent) {
  return childrenOf(parent, "object").map(readObject);
}
function readCells(element, encoding) {
  if (!encoding) return childrenOf(element, "tile").map((tile) => numberIn(tile.getAttribute("gid") || "0"));
  let text = "";
  for (let node = element?.firstChild; node; node = node.nextSibling) {
    if (node.nodeType === node.TEXT_NODE || node.nodeType === node.CDATA_SECTION_NODE) text += node.nodeValue;
  }
  return text.trim();
}
function readData(element, isInfinite) {
  const data = childOf(element, "data");
  const { encoding, compression } = attributesOf(data);
  const chunks = childrenOf(data, "chunk").map((chunk) => ({
    ...attributesOf(chunk),
    data: readCells(chunk, encoding)
  }));
  const isChunked = isInfinite || chunks.length > 0;
  return { encoding: encoding || "xml", compression, data: readCells(data, encoding), ...isChunked && { chunks } };
}
function readLayers(parent, isInfinite, depth) {
  checkNesting("groups", depth);
  return childrenOf(parent).flatMap((element) => {
    const type = LAYER_TYPES.get(element.nodeName);
    if (!type) return [];
    const layer = { ...readFields(element), type };
    if (type === "group") return { ...layer, layers: readLayers(element, isInfinite, depth + 1) };
    if (type === "objectgroup") return { ...layer, objects: readObjects(element) };
    return { ...layer, ...readData(element, isInfinite) };
  });
}
function readImage(owner) {
  const image = childOf(owner, "image");
  const { source = "embedded", width, height } = attributesOf(image);
  return image && { image: source, imagewidth: width, imageheight: height };
}
function readCollision(element) {
  return element && { objects: readObjects(element), properties: readProperties(element, 1) };
}
function readTileset(element) {
  const tiles = childrenOf(element, "tile").map((tile) => ({
    ...readFields(tile),
    ...readImage(tile),
    objectgroup: readCollision(childOf(tile, "objectgroup"))
  }));
  const [tileoffset, grid] = ["tileoffset", "grid"].map((tag) => attributesOf(childOf(element, tag)));
  return { ...attributesOf(element), ...readImage(element), tileoffset, grid, tiles };
}
function checkDepth(text) {
  const elementsPerLevel = 4;
  let depth = 0;
  for (const [mark] of text.matchAll(/<\w|<\/|\/>/g)) {
    depth += mark.includes("/") ? -1 : 1;
    checkNesting("groups or properties", depth / elementsPerLevel);
  }
}
function fromXml(root) {
  const type = root.nodeName;
  if (type === "tileset") return { ...readTileset(root), type };
  const tilesets = childrenOf(root, "tileset").map(readTileset);
  if (type === "template") return { type, tileset: tilesets[0], object: readObjects(root)[0] };
  const layers = readLayers(root, root.getAttribute("infinite") === "1", 0);
  return { ...attributesOf(root), type, tilesets, layers };
}

// web/levels/tiled/files.js
function kindOf(file) {
  if (Array.isArray(file?.layers) && file.orientation) return "map";
  if (file?.object && typeof file.object === "object") return "template";
  if (file?.tilewidth != null && !file.layers) return "tileset";
}
function parseText(text, name, Parser) {
  const isXml = text.startsWith("<");
  if (isXml && !Parser) {
    const wayOut = "pass the option DOMParser, such as that of the package @xmldom/xmldom";
    throw new TypeError(`${name} is XML, and this host has no DOMParser; ${wayOut}`);
  }
  if (isXml) within(name, () => checkDepth(text));
  let xml;
  try {
    if (!isXml || !Parser) return JSON.parse(text);
    xml = /** @type {Document} */
    new Parser().parseFromString(text, "application/xml");
    const fault = xml.getElementsByTagName("parsererror")[0];
    if (fault) throw new SyntaxError(fault.textContent ?? "");
  } catch (error) {
    const start = JSON.stringify(text.slice(0, 40));
    const reason = (
      /** @type {Error} */
      error.message
    );
    throw new TypeError(`${name} starts ${start}, and is not the text of a whole XML or JSON file: ${reason}`);
  }
  return within(name, () => fromXml(xml.documentElement));
}
function parseFile(content, kind, name, Parser) {
  const file = typeof content === "string" ? parseText(content.trim(), name, Parser) : content;
  const found = kindOf(file);
  if (found === kind) return file;
  if (found) throw new TypeError(`${name} is a Tiled ${found}; it must be a ${kind}`);
  throw typeError(name, content, `a Tiled ${kind}: the text of its file, or parsed JSON`);
}
function resolvePath(path, owner) {
  if (typeof path !== "string") throw typeError(`a path in ${owner || "the map"}`, path, "a string");
  if (/^(\/|\w*:)/.test(path)) return path;
  const parts = owner.split("/").slice(0, -1);
  for (const part of path.split("/")) {
    if (part === ".." && parts.length && parts[parts.length - 1] !== "..") parts.pop();
    else if (part !== ".") parts.push(part);
  }
  return parts.join("/");
}
function fileReader(load, Parser) {
  const contents = /* @__PURE__ */ new Map();
  async function read(path, kind) {
    if (!load) throw new TypeError(`the map needs the ${kind} "${path}"; pass the option load, to read that file`);
    if (!contents.has(path)) contents.set(path, load(path));
    return parseFile(await contents.get(path), kind, `the file "${path}"`, Parser);
  }
  return read;
}

// web/levels/transform.js
var IDENTITY = [1, 0, 0, 1, 0, 0];
function cosSin(degrees) {
  const quarters = Math.round(degrees % 360 / 90);
  const angle = (degrees % 360 - 90 * quarters) * (Math.PI / 180);
  let [cos, sin] = [1, 1];
  for (let power = 18; power > 0; power -= 2) {
    cos = 1 - cos * angle * angle / (power * (power - 1));
    sin = 1 - sin * angle * angle / (power * (power + 1));
  }
  sin *= angle;
  for (let turns = quarters & 3; turns > 0; turns--) [cos, sin] = [-sin, cos];
  return [cos, sin];
}
function placement(x, y, degrees = 0) {
  const [cos, sin] = cosSin(degrees);
  return [cos, sin, -sin, cos, x, y];
}
function compose(outer, inner) {
  const [a, b, c, d, e, f] = turnPoints(outer, inner);
  return [a, b, c, d, e + outer[4], f + outer[5]];
}
function turnPoints([a, b, c, d], points) {
  return points.map((value, at) => (at % 2 ? b * points[at - 1] + d * value : a * value + c * points[at + 1]) + 0);
}

// web/levels/tiled/grid.js
function orthogonal(width, height) {
  return {
    width,
    height,
    originOf: (column, row) => [column * width, row * height],
    foot: [0, height],
    projection: IDENTITY,
    alignment: "bottomleft"
  };
}
function isometricProjection(width, height, rows) {
  const across = width / height / 2;
  return [across, 0.5, -across, 0.5, Math.floor(rows * width / 2), 0];
}
function isometric(base, map) {
  const { width, height } = base;
  const projection = isometricProjection(width, height, finite("the map's height", map.height));
  return {
    ...base,
    originOf: (column, row) => [projection[4] + (column - row - 1) * width / 2, (column + row) * height / 2],
    cell: [width / 2, 0, width, height / 2, width / 2, height, 0, height / 2],
    projection,
    alignment: "bottom"
  };
}
function roundsHexagonsFirst({ tiledversion }) {
  const [major, minor = 0, patch = 0] = String(tiledversion).split(".").map(Number);
  return !(major * 1e4 + minor * 100 + patch >= 11001);
}
function staggered(base, map, side) {
  const inColumns = map.staggeraxis === "x";
  const shiftedParity = map.staggerindex === "even" ? 0 : 1;
  const swap = (along, across) => inColumns ? [across, along] : [along, across];
  const [length, thickness] = swap(base.width, base.height);
  const isRounded = roundsHexagonsFirst(map);
  const half = Math.floor(length / 2);
  const tip = Math.floor(((isRounded ? thickness & ~1 : thickness) - side) / 2);
  const pitch = tip + side;
  const [, bottom] = swap(2 * half, isRounded ? thickness & ~1 : pitch + tip);
  return {
    ...base,
    originOf(column, row) {
      const [place, line] = swap(column, row);
      return swap((2 * place + ((line & 1) === shiftedParity ? 1 : 0)) * half, line * pitch);
    },
    foot: [0, bottom],
    cell: [
      swap(0, tip),
      swap(half, 0),
      swap(2 * half, tip),
      swap(2 * half, pitch),
      swap(half, pitch + tip),
      swap(0, pitch)
    ].flat()
  };
}
function hexagonal(base, map) {
  const side = wholeNumber("the map's hexsidelength", map.hexsidelength ?? 0, 0, 2 ** 31);
  return { ...staggered(base, map, side), turnsBySixths: true };
}
function oblique(base, map) {
  const { width, height } = base;
  const skewX = finite("the map's skewx", map.skewx ?? 0);
  const skewY = finite("the map's skewy", map.skewy ?? 0);
  return {
    ...base,
    originOf: (column, row) => [column * width + row * skewX, row * height + column * skewY],
    foot: [skewX, height],
    cell: [0, 0, width, skewY, width + skewX, height + skewY, skewX, height],
    projection: [1, skewY / width, skewX / height, 1, 0, 0]
  };
}
var ORIENTATIONS = /* @__PURE__ */ new Map([
  ["orthogonal", (base) => base],
  ["isometric", isometric],
  ["staggered", (base, map) => staggered(base, map, 0)],
  ["hexagonal", hexagonal],
  ["oblique", oblique]
]);
function gridOf(map) {
  const { orientation } = map;
  const arrange = ORIENTATIONS.get(orientation);
  if (!arrange) {
    const known = Array.from(ORIENTATIONS.keys()).join(", ");
    throw new RangeError(`the map's orientation is ${orientation}; it must be one of ${known}`);
  }
  const size = orientation === "orthogonal" ? finite : positive;
  const base = orthogonal(size("the map's tilewidth", map.tilewidth), size("the map's tileheight", map.tileheight));
  return arrange(base, map);
}

// web/levels/tiled/tiles.js
var FLIP_HORIZONTAL = 1 << 31;
var FLIP_VERTICAL = 1 << 30;
var FLIP_DIAGONAL = 1 << 29;
var TURN_60 = FLIP_DIAGONAL;
var TURN_120 = 1 << 28;
var GID_BITS = (1 << 28) - 1;
function indexTiles(data, path) {
  const { tiles, tileproperties } = data;
  const list = Array.isArray(tiles) ? listOf("tiles", tiles) : Object.keys({ ...tiles, ...tileproperties }).map((id) => ({
    ...tiles?.[id],
    id: Number(id),
    properties: tileproperties?.[id]
  }));
  const isCollection = !data.image && list.some((tile) => tile.image);
  return { data, path, isCollection, tiles: new Map(list.map((tile) => [tile.id, tile])) };
}
function countOf({ tilecount, imagewidth = 0, imageheight = 0, tilewidth, tileheight, margin = 0, spacing = 0 }) {
  const fitting = (length, size) => Math.max(0, Math.floor((length - margin + spacing) / (size + spacing)));
  return Math.max(tilecount || Infinity, fitting(imagewidth, tilewidth) * fitting(imageheight, tileheight));
}
function findTile(numbering, gid) {
  const bare = wholeNumber("gid", gid, 0, 2 ** 32 - 1) & GID_BITS;
  const entry = numbering.find(({ firstgid }) => firstgid <= bare);
  if (!entry) return;
  const { tileset } = entry;
  const { tilewidth, tileheight } = tileset.data;
  const id = bare - entry.firstgid;
  const described = tileset.tiles.get(id);
  if (!described && (tileset.isCollection || id >= countOf(tileset.data))) return;
  const data = described ?? { id };
  const width = finite("tilewidth", data.width || data.imagewidth || tilewidth);
  const height = finite("tileheight", data.height || data.imageheight || tileheight);
  return { tileset, data, width, height };
}
function framed(tile, gid, width, height, { turnsBySixths }) {
  const { fillmode, tileoffset } = tile.tileset.data;
  let [scaleX, scaleY] = [width / tile.width, height / tile.height];
  if (fillmode === "preserve-aspect-fit") scaleX = scaleY = Math.min(scaleX, scaleY);
  const x = scaleX * finite("tileoffset.x", tileoffset?.x ?? 0);
  const y = scaleY * finite("tileoffset.y", tileoffset?.y ?? 0);
  const signX = gid & FLIP_HORIZONTAL ? -1 : 1;
  const signY = gid & FLIP_VERTICAL ? -1 : 1;
  const degrees = turnsBySixths ? (gid & TURN_60 ? 60 : 0) + (gid & TURN_120 ? 120 : 0) : 0;
  const aboutCentre = gid & FLIP_DIAGONAL && !turnsBySixths ? [0, signY * scaleX, signX * scaleY, 0, x + height / 2, y - width / 2] : compose(placement(x + width / 2, y - height / 2, degrees), [signX * scaleX, 0, 0, signY * scaleY, 0, 0]);
  return compose(aboutCentre, placement(-tile.width / 2, -tile.height / 2));
}
function collisionProjection({ tileset, height }) {
  const { grid } = tileset.data;
  if (grid?.orientation !== "isometric") return IDENTITY;
  const [cellWidth, cellHeight] = [positive("grid.width", grid.width), positive("grid.height", grid.height)];
  return compose(placement(0, height - cellHeight), isometricProjection(cellWidth, cellHeight, 1));
}
function inCell(tile, gid, grid) {
  const { width, height } = tile.tileset.data.tilerendersize === "grid" ? grid : tile;
  return compose(placement(...grid.foot), framed(tile, gid, width, height, grid));
}
function inObject(tile, gid, object, grid) {
  const width = finite("width", object.width || tile.width);
  const height = finite("height", object.height || tile.height);
  const { objectalignment = "unspecified" } = tile.tileset.data;
  const alignment = objectalignment === "unspecified" ? grid.alignment : objectalignment;
  const fromLeft = /left/.test(alignment) ? 0 : /right/.test(alignment) ? 1 : 0.5;
  const fromBottom = /bottom/.test(alignment) ? 0 : /top/.test(alignment) ? 1 : 0.5;
  return compose(placement(-fromLeft * width, fromBottom * height), framed(tile, gid, width, height, grid));
}

// web/levels/tiled/assets.js
function oncePerPath(make) {
  const made = /* @__PURE__ */ new Map();
  return (path) => made.get(path) ?? made.set(path, make(path)).get(path);
}
async function loadAssets(map, objects, read) {
  const templates = /* @__PURE__ */ new Map();
  const tilesets = [];
  function addTileset(data, path) {
    const tileset = within(`tileset "${data.name}"`, () => indexTiles(data, path));
    tilesets.push(tileset);
    return tileset;
  }
  const tilesetAt = oncePerPath(async (path) => addTileset(await read(path, "tileset"), path));
  async function numberingOf(list, owner) {
    const entries = list.map(async (data) => ({
      firstgid: wholeNumber(`a firstgid in ${owner || "the map"}`, data.firstgid, 1, GID_BITS),
      tileset: data.source ? await tilesetAt(resolvePath(data.source, owner)) : addTileset(data, owner)
    }));
    return (await Promise.all(entries)).sort((a, b) => b.firstgid - a.firstgid);
  }
  const templateAt = oncePerPath(async (path) => {
    const { object, tileset } = await read(path, "template");
    return { object, numbering: await numberingOf(tileset ? [tileset] : [], path) };
  });
  function addTemplates(list, owner) {
    const steps = list.map(async (object) => {
      if (object.template) templates.set(object, await templateAt(resolvePath(object.template, owner)));
    });
    return Promise.all(steps);
  }
  const [numbering] = await Promise.all([numberingOf(listOf("tilesets", map.tilesets), ""), addTemplates(objects, "")]);
  const shapesIn = ({ tiles }) => Array.from(tiles.values()).flatMap((tile) => listOf("objects", tile.objectgroup?.objects));
  await Promise.all(tilesets.map((tileset) => addTemplates(shapesIn(tileset), tileset.path)));
  return { numbering, templates };
}

// web/levels/tiled/labels.js
var NO_LABELS = { type: "", properties: {} };
function plainValue(value, depth) {
  checkNesting("properties", depth);
  if (typeof value !== "object" || !value) return value;
  if (Array.isArray(value)) return value.map((item) => plainValue(item?.type ? item.value : item, depth + 1));
  return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, plainValue(member, depth + 1)]));
}
function labelsOf(thing) {
  const given = thing.properties ?? {};
  const byName = Array.isArray(given) ? Object.fromEntries(listOf("properties", given).map(({ name, value }) => [name, value])) : given;
  return { type: thing.class || thing.type || "", properties: plainValue(byName, 0) };
}
function inherit(outer, inner) {
  return { type: inner.type || outer.type, properties: { ...outer.properties, ...inner.properties } };
}
function copyOf(value) {
  if (typeof value !== "object" || !value) return value;
  const copy = (
    /** @type {T} */
    Array.isArray(value) ? [...value] : { ...value }
  );
  for (const name in copy) copy[name] = copyOf(copy[name]);
  return copy;
}
function isCopyOf(value, plain) {
  if (typeof plain !== "object" || !plain) return Object.is(value, plain);
  if (typeof value !== "object" || !value || Object.keys(value).length !== Object.keys(plain).length) return false;
  for (const name in plain) if (!isCopyOf(value[name], plain[name])) return false;
  return true;
}

// web/levels/tiled/decode.js
var GID_BYTES = 4;
var STREAM_FORMATS = /* @__PURE__ */ new Map([
  ["gzip", "gzip"],
  ["zlib", "deflate"]
]);
var SLICE_BYTES = 2 ** 14;
var SAVE_AS = "set the map's Tile Layer Format in Tiled to";
function damageError(place, reason) {
  return new RangeError(`${place}: its data is damaged (${reason}); save the map again from Tiled`);
}
function decoderError(place, compression) {
  const [cause, example, formats] = STREAM_FORMATS.has(compression) ? ["and this host has no DecompressionStream", "decompressSync(bytes)` with the package fflate", "CSV"] : ["which gridhit does not read", "decompress(bytes)` with the package fzstd", "CSV, zlib or gzip"];
  const wayOut = `pass the option decompress, such as \`(bytes) => ${example}, or ${SAVE_AS} ${formats}`;
  return new RangeError(`${place}: its compression is ${compression}, ${cause}; ${wayOut}`);
}
async function inflate(packed, format, room) {
  const { readable, writable } = new DecompressionStream(format);
  const [reader, writer] = [readable.getReader(), writable.getWriter()];
  const ignore = () => {
  };
  for (let at = 0; at < packed.length; at += SLICE_BYTES) {
    writer.write(packed.subarray(at, at + SLICE_BYTES)).catch(ignore);
  }
  writer.close().catch(ignore);
  const bytes = new Uint8Array(room);
  let length = 0;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    if (length + piece.value.length > room) {
      await reader.cancel();
      throw new RangeError(`it unpacks to more than ${room} bytes`);
    }
    bytes.set(piece.value, length);
    length += piece.value.length;
  }
  return bytes.subarray(0, length);
}
async function unpack(packed, { data: { compression }, place }, room, decompress) {
  if (!compression || !packed.length) return packed;
  const format = STREAM_FORMATS.get(compression);
  if (format && typeof DecompressionStream !== "undefined") {
    return inflate(packed, format, room).catch(({ message }) => {
      throw damageError(place, message || "it does not unpack");
    });
  }
  if (!decompress) throw decoderError(place, compression);
  const result = await decompress(
    packed,
    /** @type {'zstd'} */
    compression
  );
  if (ArrayBuffer.isView(result)) return new Uint8Array(result.buffer, result.byteOffset, result.byteLength).slice();
  if (result?.byteLength >= 0) return new Uint8Array(result).slice();
  throw typeError(`the result of decompress for ${place}`, result, "a Uint8Array or an ArrayBuffer");
}
function fromBase64(text, place) {
  if (typeof atob === "undefined") {
    throw new RangeError(`${place}: its data is base64, and this host has no atob; ${SAVE_AS} CSV`);
  }
  try {
    const binary = atob(text);
    return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
  } catch {
    throw damageError(place, "it is not base64");
  }
}
function fromCsv(text) {
  let count = text.trim() ? 1 : 0;
  for (let at = text.indexOf(","); at >= 0; at = text.indexOf(",", at + 1)) count++;
  let start = 0;
  return new Float64Array(count).map((_, at) => {
    const end = at + 1 < count ? text.indexOf(",", start) : text.length;
    const field = text.slice(start, end).trim();
    start = end + 1;
    return field ? Number(field) : NaN;
  });
}
function checked(gids, { width, height }, { data, place }) {
  const fits = data.encoding === "xml" ? gids.length <= width * height : gids.length === width * height;
  if (!fits) throw damageError(place, `it has ${gids.length} cells, and not ${width} \xD7 ${height}`);
  for (let at = 0; at < gids.length; at++) {
    if (typeof gids[at] !== "number" || gids[at] >>> 0 !== gids[at]) {
      throw damageError(place, `the gid in column ${at % width} of row ${Math.floor(at / width)} is ${gids[at]}`);
    }
  }
  return gids;
}
async function readGids(chunk, layer, decompress) {
  const { data, width, height } = chunk;
  if (typeof data !== "string") return checked(data ?? [], chunk, layer);
  if (layer.data.encoding === "csv") return new Uint32Array(checked(fromCsv(data), chunk, layer));
  const { buffer, length } = await unpack(fromBase64(data, layer.place), layer, width * height * GID_BYTES, decompress);
  if (length % GID_BYTES) throw damageError(layer.place, `it has ${length} bytes, and a cell takes ${GID_BYTES}`);
  return checked(new Uint32Array(buffer, 0, length / GID_BYTES), chunk, layer);
}

// web/levels/tiled/shapes.js
var ELLIPSE_SIDES = 24;
var ROUNDING = 1e-9;
var MARKED_SHAPES = (
  /** @type {const} */
  ["polygon", "polyline", "ellipse", "capsule", "point", "text"]
);
function shapeOf(object) {
  return MARKED_SHAPES.find((shape) => object[shape]) ?? "rectangle";
}
function isSpeck(object) {
  const path = object.polygon || object.polyline;
  if (!path) return object.point || !object.width && !object.height;
  return Array.isArray(path) && new Set(path.map((point) => JSON.stringify(point))).size < 2;
}
function mostBodiesOf({ polygon, polyline }) {
  return (polygon || polyline)?.length || 1;
}
function outline(transform, points) {
  return { x: transform[4], y: transform[5], hitShape: { points: turnPoints(transform, points) } };
}
function circle(transform, centreX, centreY, r) {
  const [x, y] = turnPoints(transform, [centreX, centreY]);
  return { x: transform[4] + x, y: transform[5] + y, r };
}
function segments(transform, xs, ys) {
  const found = /* @__PURE__ */ new Map();
  for (let at = 1; at < xs.length; at++) {
    const from = [xs[at - 1], ys[at - 1]];
    const to = [xs[at], ys[at]];
    const key = [`${from}`, `${to}`].sort().join(" ");
    if (`${from}` !== `${to}` && !found.has(key)) found.set(key, outline(transform, [...from, ...to]));
  }
  return found.size ? Array.from(found.values()) : [circle(transform, xs[0] ?? 0, ys[0] ?? 0, 0)];
}
function polygonGeometry(transform, xs, ys) {
  const parts = splitPolygon(xs, ys);
  if (parts.length) return parts.map((points) => outline(transform, points));
  return segments(transform, [...xs, xs[0]], [...ys, ys[0]]);
}
function rectangle(transform, w, h) {
  const [a, b, c, d, x, y] = transform;
  const isUpright = b === 0 && c === 0 || a === 0 && d === 0;
  if (!isUpright) return outline(transform, [0, 0, w, 0, w, h, 0, h]);
  const [dx, dy] = turnPoints(transform, [w, h]);
  return { x: x + Math.min(dx, 0), y: y + Math.min(dy, 0), w: Math.abs(dx), h: Math.abs(dy) };
}
function radiusOf(transform, rx, ry) {
  const [ax, ay, bx, by] = turnPoints(transform, [rx, 0, 0, ry]);
  const squared = ax * ax + ay * ay;
  const error = Math.abs(squared - (bx * bx + by * by)) + Math.abs(ax * bx + ay * by);
  return error <= ROUNDING * squared ? Math.sqrt(squared) : 0;
}
function inscribed(w, h, rx, ry) {
  const sides = ELLIPSE_SIDES / 4;
  const centres = [
    [w - rx, h - ry],
    [rx, h - ry],
    [rx, ry],
    [w - rx, ry]
  ];
  return centres.flatMap(([x, y], quarter) => {
    const [nextX, nextY] = centres[(quarter + 1) % 4];
    const length = x === nextX && y === nextY ? sides : sides + 1;
    const directions = Array.from({ length }, (_, side) => cosSin(90 * (quarter + side / sides)));
    return directions.flatMap(([cos, sin]) => [x + rx * cos, y + ry * sin]);
  });
}
function ellipse(transform, w, h) {
  const r = radiusOf(transform, w / 2, h / 2);
  return r ? circle(transform, w / 2, h / 2, r) : outline(transform, inscribed(w, h, w / 2, h / 2));
}
function capsule(transform, w, h) {
  const half = Math.min(w, h) / 2;
  const r = radiusOf(transform, half, half);
  if (!r) return outline(transform, inscribed(w, h, half, half));
  const points = turnPoints(transform, [half, half, w - half, h - half]);
  return { x: transform[4], y: transform[5], hitShape: { points, r } };
}
function geometryOf(shape, object, transform) {
  if (shape === "point") return [circle(transform, 0, 0, 0)];
  if (shape === "polygon") return polygonGeometry(transform, ...coordinatesOf(object.polygon));
  if (shape === "polyline") return segments(transform, ...coordinatesOf(object.polyline));
  const w = finite("width", object.width ?? 0);
  const h = finite("height", object.height ?? 0);
  if (w === 0 || h === 0) return segments(transform, [0, w], [0, h]);
  if (shape === "ellipse") return [ellipse(transform, w, h)];
  if (shape === "capsule") return [capsule(transform, w, h)];
  return [rectangle(transform, w, h)];
}

// web/levels/tiled/pieces.js
function resolve(instance, { templates, numbering }) {
  const template = templates.get(instance);
  if (!template) return { object: instance, labels: labelsOf(instance), numbering };
  const base = template.object;
  const { width, height } = instance.width && instance.height ? instance : base;
  const object = {
    ...shapeOf(instance) === "rectangle" ? base : instance,
    x: instance.x,
    y: instance.y,
    width,
    height,
    name: instance.name || base.name,
    gid: instance.gid || base.gid,
    rotation: instance.rotation ?? base.rotation
  };
  const labels = inherit(labelsOf(base), labelsOf(instance));
  return { object, labels, numbering: instance.gid ? numbering : template.numbering };
}
function placementOf({ x, y, rotation }, projection) {
  const [, , , , screenX, screenY] = compose(projection, placement(finite("x", x ?? 0), finite("y", y ?? 0)));
  return placement(screenX, screenY, finite("rotation", rotation ?? 0));
}
function shapePieces(object, labels, projection, outer) {
  const shape = shapeOf(object);
  if (shape === "text") return [];
  const [a, b, c, d] = projection;
  const build = () => {
    const transform = compose(compose(outer, placementOf(object, projection)), [a, b, c, d, 0, 0]);
    return geometryOf(shape, object, transform);
  };
  return [{ shape, labels, mostBodies: mostBodiesOf(object), build }];
}
function wholeTile(labels, build) {
  return [{ shape: "tile", labels, mostBodies: 1, build }];
}
function missingTile(gid, labels) {
  return wholeTile(labels, () => {
    const wayOut = "save its tileset again if the image has grown, or else replace it or leave it out in layerOf";
    throw new RangeError(`no tileset has the tile with gid ${gid & GID_BITS}; ${wayOut}`);
  });
}
function tileLabels({ data }) {
  return inherit(labelsOf({ properties: data.objectgroup?.properties }), labelsOf(data));
}
function tilePieces(tile, transform, labels, assets, cell) {
  const drawn = (tile.data.objectgroup?.objects ?? []).flatMap((instance) => {
    const { object, labels: own } = resolve(instance, assets);
    return isSpeck(object) ? [] : shapePieces(object, inherit(labels, own), collisionProjection(tile), transform);
  });
  if (drawn.length) return drawn;
  const { width, height } = tile;
  return wholeTile(
    labels,
    () => cell ? polygonGeometry(IDENTITY, ...coordinatesOf(cell)) : geometryOf("tile", { width, height }, transform)
  );
}
function cellPieces(gid, layerLabels, { grid, assets }) {
  const tile = findTile(assets.numbering, gid);
  if (!tile) return missingTile(gid, layerLabels);
  return tilePieces(tile, inCell(tile, gid, grid), inherit(layerLabels, tileLabels(tile)), assets, grid.cell);
}
function gidInMap({ tileset, data }, numbering) {
  const entry = numbering.find((other) => other.tileset === tileset) ?? numbering.find((other) => other.tileset.data.name === tileset.data.name);
  return entry && entry.firstgid + data.id;
}
function objectPieces(instance, layerLabels, { grid, assets }) {
  const { object, labels: own, numbering } = resolve(instance, assets);
  const { name, gid } = object;
  const tile = gid ? findTile(numbering, gid) : void 0;
  const labels = inherit(inherit(layerLabels, tile ? tileLabels(tile) : NO_LABELS), own);
  if (!gid) return { name, pieces: shapePieces(object, labels, grid.projection, IDENTITY) };
  if (!tile) return { name, gid: gid & GID_BITS, pieces: missingTile(gid, labels) };
  const transform = compose(placementOf(object, grid.projection), inObject(tile, gid, object, grid));
  return { name, gid: gidInMap(tile, assets.numbering), pieces: tilePieces(tile, transform, labels, assets) };
}

// web/levels/tiled/placed.js
function placeOf({ layer, id, tileX, tileY }) {
  return `${layer.place}, ${tileX === void 0 ? `object ${id ?? "with no id"}` : `cell (${tileX}, ${tileY})`}`;
}
function sourceOf({ layer: { name: layer }, gid, tileX, tileY, id, name }, { shape, labels }) {
  const { type } = labels;
  const properties = copyOf(labels.properties);
  if (tileX !== void 0) return { layer, shape, properties, type, name: "", gid, tileX, tileY };
  return { layer, shape, properties, type, id, name: name ?? "", ...gid ? { gid } : {} };
}
function cellWalk(layer, gidsByChunk, setting) {
  const known = /* @__PURE__ */ new Map();
  function learn(flipped, tileX, tileY) {
    const pieces = within(placeOf({ layer, tileX, tileY }), () => cellPieces(flipped, layer.labels, setting));
    known.set(flipped, pieces);
    return pieces;
  }
  return (visit) => layer.chunks.forEach((chunk, index) => {
    const gids = gidsByChunk[index];
    for (let at = 0; at < gids.length; at++) {
      const gid = gids[at] & GID_BITS;
      if (!gid) continue;
      const tileX = chunk.x + at % chunk.width;
      const tileY = chunk.y + Math.floor(at / chunk.width);
      const pieces = known.get(gids[at]) ?? learn(gids[at], tileX, tileY);
      const [x, y] = setting.grid.originOf(layer.column + tileX, layer.row + tileY);
      visit({ layer, pieces, x: layer.x + x, y: layer.y + y, gid, tileX, tileY });
    }
  });
}
function objectWalk(layer, setting) {
  const objects = layer.objects.map((object) => {
    const placed = { layer, x: layer.x, y: layer.y, id: object.id };
    return { ...placed, ...within(placeOf(placed), () => objectPieces(object, layer.labels, setting)) };
  });
  return (visit) => objects.forEach(visit);
}
async function walkOf(layers, setting, decompress) {
  const walks = [];
  for (const layer of layers) {
    const gidsByChunk = [];
    for (const chunk of layer.chunks) gidsByChunk.push(await readGids(chunk, layer, decompress));
    walks.push(cellWalk(layer, gidsByChunk, setting), objectWalk(layer, setting));
  }
  return (visit) => walks.forEach((walk) => walk(visit));
}

// web/levels/tiled/bodies.js
var BODIES_ON_TRUST = 2 ** 18;
function ask(layerOf, placed, source) {
  const hitLayer = layerOf(source);
  if (hitLayer == null || hitLayer === false) return 0;
  if (typeof hitLayer !== "number" || hitLayer >>> 0 !== hitLayer) {
    bits(`the result of layerOf for ${placeOf(placed)}`, hitLayer);
  }
  return hitLayer;
}
function builtGeometry(placed, piece) {
  return piece.geometry ?? (piece.geometry = within(placeOf(placed), piece.build));
}
function addBodies(bodies, placed, piece, hitLayer, source) {
  for (const { x: localX, y: localY, w, h, r, hitShape } of builtGeometry(placed, piece)) {
    const [x, y] = [placed.x + localX, placed.y + localY];
    if (hitShape) bodies.push({ x, y, hitShape, hitLayer, source });
    else if (r === void 0) bodies.push({ x, y, w, h, hitLayer, source });
    else bodies.push({ x, y, r, hitLayer, source });
  }
}
function forEachPiece(walk, visit) {
  let number = 0;
  walk((placed) => {
    for (const piece of placed.pieces) visit(placed, piece, number++);
  });
}
function keptBodies(walk, layerOf) {
  let most = 0;
  forEachPiece(walk, (_, piece) => most += piece.mostBodies);
  const room = most > MAX_BODIES ? BODIES_ON_TRUST : MAX_BODIES;
  const bodies = [];
  const waiting = [];
  const held = /* @__PURE__ */ new Map();
  let count = 0;
  forEachPiece(walk, (placed, piece, number) => {
    const source = sourceOf(placed, piece);
    const hitLayer = ask(layerOf, placed, source);
    if (!hitLayer) return;
    count += builtGeometry(placed, piece).length;
    if (count > MAX_BODIES) {
      throw new RangeError(
        `the map makes more than the ${MAX_BODIES} bodies that a space holds; keep fewer in layerOf`
      );
    }
    if (count <= room) return addBodies(bodies, placed, piece, hitLayer, source);
    waiting.push(number, hitLayer);
    if (placed.tileX === void 0 || !isCopyOf(source, sourceOf(placed, piece))) held.set(number, source);
  });
  if (!waiting.length) return bodies;
  let next = 0;
  forEachPiece(walk, (placed, piece, number) => {
    if (number !== waiting[next]) return;
    addBodies(bodies, placed, piece, waiting[next + 1], held.get(number) ?? sourceOf(placed, piece));
    next += 2;
  });
  return bodies;
}

// web/levels/tiled/layers.js
function cellIndex(name, value) {
  return wholeNumber(name, value ?? 0, -(2 ** 31), 2 ** 31);
}
function cellsOf(layer) {
  const own = !layer.chunks || layer.data?.length ? [{ ...layer, x: layer.startx, y: layer.starty }] : [];
  const chunks = [...own, ...listOf("chunks", layer.chunks)].map(({ x, y, width, height, data }) => ({
    x: cellIndex("x", x),
    y: cellIndex("y", y),
    width: wholeNumber("width", width, 0, 2 ** 31),
    height: wholeNumber("height", height, 0, 2 ** 31),
    data
  }));
  const cells = chunks.reduce((sum, { width, height }) => sum + width * height, 0);
  if (cells > MAX_LAYER_CELLS) {
    throw new RangeError(`it has ${cells} cells, and the limit is ${MAX_LAYER_CELLS}; split the map`);
  }
  return { column: cellIndex("x", layer.x), row: cellIndex("y", layer.y), chunks, cells };
}
function readLayer(data, group) {
  const name = data.name ?? "";
  const place = `layer "${name}"`;
  return within(place, () => ({
    data,
    name,
    place,
    x: group.x + finite("offsetx", data.offsetx ?? 0),
    y: group.y + finite("offsety", data.offsety ?? 0),
    // A layer's `type` is its kind, not its class.
    labels: inherit(group.labels, labelsOf({ class: data.class, properties: data.properties })),
    objects: listOf("objects", data.objects),
    ...data.type === "tilelayer" ? cellsOf(data) : { column: 0, row: 0, chunks: [], cells: 0 }
  }));
}
function flatten(layers, group, depth) {
  checkNesting("groups", depth);
  return listOf("layers", layers).flatMap((data) => {
    const layer = readLayer(data, group);
    return data.type === "group" ? flatten(data.layers, layer, depth + 1) : layer;
  });
}
function layersOf(map) {
  const layers = flatten(map.layers, { x: 0, y: 0, labels: NO_LABELS }, 0);
  const cells = layers.reduce((sum, layer) => sum + layer.cells, 0);
  if (cells > MAX_CELLS) {
    throw new RangeError(`the map's layers have ${cells} cells, and the limit is ${MAX_CELLS}; split the map`);
  }
  return layers;
}

// web/levels/tiled/from-tiled.js
function readOptions(options) {
  const given = optionsOf(options, ["layerOf", "load", "DOMParser", "decompress"]);
  const { layerOf, load, decompress } = given;
  const Parser = given.DOMParser ?? (typeof DOMParser === "undefined" ? null : DOMParser);
  if (typeof layerOf !== "function") throw typeError("layerOf", layerOf, "a function that returns a shape's hitLayer");
  if (load != null && typeof load !== "function") throw typeError("load", load, "a function that returns a file");
  if (Parser != null && typeof Parser !== "function") throw typeError("DOMParser", Parser, "the class itself");
  if (decompress != null && typeof decompress !== "function") {
    throw typeError("decompress", decompress, "a function that returns a layer's bytes");
  }
  return { layerOf, load, Parser, decompress };
}
async function fromTiled(file, options) {
  const { layerOf, load, Parser, decompress } = readOptions(options);
  const map = parseFile(file, "map", "the map", Parser);
  const grid = gridOf(map);
  const layers = layersOf(map);
  const objects = layers.flatMap((layer) => layer.objects);
  const assets = await loadAssets(map, objects, fileReader(load, Parser));
  return keptBodies(await walkOf(layers, { grid, assets }, decompress), layerOf);
}
export {
  convexParts,
  fromTiled
};
