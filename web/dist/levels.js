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
function hasLostItsBuffer(list) {
  try {
    list.keys();
    return false;
  } catch {
    return true;
  }
}
function lengthOf(name, list) {
  if (!isNumbers(list)) throw typeError(name, list, "a typed array or an array of numbers");
  if (list.length === 0 && hasLostItsBuffer(list))
    throw new TypeError(`${name} has lost its buffer, which was transferred or has been resized; make the array again`);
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
var MAX_LAYER_BYTES = 2 ** 26;
var MAX_NESTING = 100;
var MAX_BODIES = 2 ** 22;
function finite(name, value) {
  if (typeof value === "number" && isFinite(value)) return value;
  throw numberError(name, value, "a finite number");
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
function liesBetween(a, b, c) {
  const goesOn = (b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y) > 0;
  return goesOn && Math.abs(turn(a, b, c)) <= SLACK * Math.sqrt(distanceSquared(a, c));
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
function isConvex(a, b, c) {
  return turn(a, b, c) > 0 || liesBetween(a, b, c);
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
  const { length } = part;
  const corners = part.filter((b, at) => !liesBetween(part[(at + length - 1) % length], b, part[(at + 1) % length]));
  return corners.length >= 3;
}
function mergeTriangles(triangles) {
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
    owners.delete(keyOf(a, b));
    owners.delete(keyOf(b, a));
    claimSides([...one, ...other.slice(1, -1)]);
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
      checkObject(`points[${at}]`, point, "an object with x and y");
      return [finite(`points[${at}].x`, point.x), finite(`points[${at}].y`, point.y)];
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
  return mergeTriangles(triangles).map((part) => part.flatMap(({ point }) => [xs[point], ys[point]]));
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
var TEXT_FIELD = /^(name|class|type|template|source|orientation|encoding|compression|objectalignment|tilerendersize|fillmode)$/;
var NUMBER_FIELD = /^(id|gid|firstgid|x|y|width|height|rotation|offsetx|offsety|tilewidth|tileheight|tilecount)$/;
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
    if (TEXT_FIELD.test(name)) fields[name] = value;
    if (NUMBER_FIELD.test(name)) fields[name] = numberIn(value);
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
function readCells(element, encoding) {
  if (encoding) return element?.textContent ?? "";
  return childrenOf(element, "tile").map((tile) => numberIn(tile.getAttribute("gid") || "0"));
}
function readData(element, isInfinite) {
  const data = childOf(element, "data");
  const { encoding, compression } = attributesOf(data);
  const chunks = childrenOf(data, "chunk").map((chunk) => ({
    ...attributesOf(chunk),
    data: readCells(chunk, encoding)
  }));
  const isChunked = chunks.length > 0 || isInfinite && !data?.textContent?.trim();
  return { encoding, compression, ...isChunked ? { chunks } : { data: readCells(data, encoding) } };
}
function readLayers(parent, isInfinite, depth) {
  checkNesting("groups", depth);
  return childrenOf(parent).flatMap((element) => {
    const type = LAYER_TYPES.get(element.nodeName);
    if (!type) return [];
    const layer = { ...readFields(element), type };
    if (type === "group") return { ...layer, layers: readLayers(element, isInfinite, depth + 1) };
    if (type === "objectgroup") return { ...layer, objects: childrenOf(element, "object").map(readObject) };
    return { ...layer, ...readData(element, isInfinite) };
  });
}
function readImage(owner) {
  const image = childOf(owner, "image");
  const { source = "embedded", width, height } = attributesOf(image);
  return image && { image: source, imagewidth: width, imageheight: height };
}
function readTileset(element) {
  const tiles = childrenOf(element, "tile").map((tile) => ({
    ...readFields(tile),
    ...readImage(tile),
    objectgroup: { objects: childrenOf(childOf(tile, "objectgroup"), "object").map(readObject) }
  }));
  const tileoffset = attributesOf(childOf(element, "tileoffset"));
  return { ...attributesOf(element), ...readImage(element), tileoffset, tiles };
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
  if (type === "template") return { type, tileset: tilesets[0], object: childrenOf(root, "object").map(readObject)[0] };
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
    const wayOut = "pass the option DOMParser, such as `new JSDOM().window.DOMParser` from the package jsdom";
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

// web/levels/tiled/tiles.js
var FLIP_HORIZONTAL = 1 << 31;
var FLIP_VERTICAL = 1 << 30;
var FLIP_DIAGONAL = 1 << 29;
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
function findTile(numbering, gid) {
  const bare = wholeNumber("gid", gid, 0, 2 ** 32 - 1) & GID_BITS;
  const entry = numbering.find(({ firstgid }) => firstgid <= bare);
  if (!entry) return;
  const { tileset } = entry;
  const { tilecount = Infinity, tilewidth, tileheight } = tileset.data;
  const id = bare - entry.firstgid;
  const described = tileset.tiles.get(id);
  if (tileset.isCollection ? !described : id >= tilecount) return;
  const data = described ?? { id };
  const width = finite("tilewidth", data.width || data.imagewidth || tilewidth);
  const height = finite("tileheight", data.height || data.imageheight || tileheight);
  return { tileset, data, width, height };
}
function framed(tile, gid, width, height) {
  const { fillmode, tileoffset } = tile.tileset.data;
  let [scaleX, scaleY] = [width / tile.width, height / tile.height];
  if (fillmode === "preserve-aspect-fit") scaleX = scaleY = Math.min(scaleX, scaleY);
  const x = scaleX * finite("tileoffset.x", tileoffset?.x ?? 0);
  const y = scaleY * finite("tileoffset.y", tileoffset?.y ?? 0);
  const signX = gid & FLIP_HORIZONTAL ? -1 : 1;
  const signY = gid & FLIP_VERTICAL ? -1 : 1;
  const aboutCentre = gid & FLIP_DIAGONAL ? [0, signY * scaleX, signX * scaleY, 0, x + height / 2, y - width / 2] : [signX * scaleX, 0, 0, signY * scaleY, x + width / 2, y - height / 2];
  return compose(aboutCentre, placement(-tile.width / 2, -tile.height / 2));
}
function inCell(tile, gid, cellWidth, cellHeight) {
  const fitsCell = tile.tileset.data.tilerendersize === "grid";
  const drawn = fitsCell ? framed(tile, gid, cellWidth, cellHeight) : framed(tile, gid, tile.width, tile.height);
  return compose(placement(0, cellHeight), drawn);
}
function inObject(tile, gid, object) {
  const width = finite("width", object.width || tile.width);
  const height = finite("height", object.height || tile.height);
  const { objectalignment = "unspecified" } = tile.tileset.data;
  const alignment = objectalignment === "unspecified" ? "bottomleft" : objectalignment;
  const fromLeft = /left/.test(alignment) ? 0 : /right/.test(alignment) ? 1 : 0.5;
  const fromBottom = /bottom/.test(alignment) ? 0 : /top/.test(alignment) ? 1 : 0.5;
  return compose(placement(-fromLeft * width, fromBottom * height), framed(tile, gid, width, height));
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

// web/levels/tiled/cells.js
var GID_BYTES = 4;
var FORMATS = /* @__PURE__ */ new Map([
  ["gzip", "gzip"],
  ["zlib", "deflate"]
]);
function chunksOf(layer) {
  const given = layer.chunks ? listOf("chunks", layer.chunks) : [{ ...layer, x: 0, y: 0 }];
  const chunks = given.map(({ x = 0, y = 0, width, height, data }) => ({
    x: wholeNumber("x", x, -(2 ** 31), 2 ** 31),
    y: wholeNumber("y", y, -(2 ** 31), 2 ** 31),
    width: wholeNumber("width", width, 0, 2 ** 31),
    height: wholeNumber("height", height, 0, 2 ** 31),
    data
  }));
  const cells = chunks.reduce((sum, { width, height }) => sum + width * height, 0);
  const most = MAX_LAYER_BYTES / GID_BYTES;
  if (cells > most) throw new RangeError(`it has ${cells} cells, and the limit is ${most}; split the map`);
  return { chunks, cells };
}
async function decompress(packed, format, room) {
  const reader = new Blob([packed]).stream().pipeThrough(new DecompressionStream(format)).getReader();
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
async function fromBase64(text, format, cells) {
  const binary = atob(text);
  const packed = new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
  const bytes = format && packed.length ? await decompress(packed, format, cells * GID_BYTES) : packed;
  if (bytes.length % GID_BYTES) throw new RangeError(`it has ${bytes.length} bytes, and a cell takes ${GID_BYTES}`);
  return new Uint32Array(bytes.buffer, 0, bytes.length / GID_BYTES);
}
function fromCsv(text) {
  return text.trim() ? text.split(",").map((field) => field.trim() ? Number(field) : NaN) : [];
}
async function readGids({ width, height, data = [] }, { encoding, compression }, place) {
  const isBase64 = typeof data === "string" && encoding !== "csv";
  const format = FORMATS.get(compression ?? "");
  if (isBase64 && compression && !format) {
    const wayOut = "set the map's Tile Layer Format to CSV, zlib or gzip";
    throw new RangeError(`${place}: its compression is ${compression}, which gridhit does not read; ${wayOut}`);
  }
  const cells = width * height;
  try {
    const gids = typeof data !== "string" ? data : isBase64 ? await fromBase64(data, format, cells) : fromCsv(data);
    if (gids.length !== cells) throw new RangeError(`it has ${gids.length} cells, and not ${width} \xD7 ${height}`);
    for (let at = 0; at < cells; at++) {
      if (typeof gids[at] !== "number" || gids[at] >>> 0 !== gids[at]) {
        throw new RangeError(`the gid in column ${at % width} of row ${Math.floor(at / width)} is ${gids[at]}`);
      }
    }
    return gids;
  } catch (error) {
    if (error instanceof ReferenceError) throw error;
    const reason = (
      /** @type {Error} */
      error.message || "it does not unpack"
    );
    throw new RangeError(`${place}: its data is damaged (${reason}); save the map again from Tiled`);
  }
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

// web/levels/tiled/layers.js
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
    ...data.type === "tilelayer" ? chunksOf(data) : { chunks: [], cells: 0 }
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
function polygon(transform, xs, ys) {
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
  if (shape === "polygon") return polygon(transform, ...coordinatesOf(object.polygon));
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
function placementOf({ x, y, rotation }) {
  return placement(finite("x", x ?? 0), finite("y", y ?? 0), finite("rotation", rotation ?? 0));
}
function missingTile(gid, labels) {
  const build = () => {
    throw new RangeError(`no tileset has the tile with gid ${gid & GID_BITS}; replace it, or leave it out in layerOf`);
  };
  return { shape: "tile", labels, build };
}
function tilePieces(tile, transform, labels, assets) {
  const drawn = (tile.data.objectgroup?.objects ?? []).flatMap((instance) => {
    const { object, labels: own } = resolve(instance, assets);
    const shape = shapeOf(object);
    if (shape === "point" || shape === "text") return [];
    const build = () => geometryOf(shape, object, compose(transform, placementOf(object)));
    return { shape, labels: inherit(labels, own), build };
  });
  if (drawn.length) return drawn;
  const { width, height } = tile;
  return [{ shape: "tile", labels, build: () => geometryOf("tile", { width, height }, transform) }];
}
function cellPieces(gid, layerLabels, map, assets) {
  const tile = findTile(assets.numbering, gid);
  if (!tile) return [missingTile(gid, layerLabels)];
  const transform = inCell(tile, gid, map.tilewidth, map.tileheight);
  return tilePieces(tile, transform, inherit(layerLabels, labelsOf(tile.data)), assets);
}
function gidInMap({ tileset, data }, numbering) {
  const entry = numbering.find((other) => other.tileset === tileset) ?? numbering.find((other) => other.tileset.data.name === tileset.data.name);
  return entry && entry.firstgid + data.id;
}
function objectPieces(instance, layerLabels, assets) {
  const { object, labels: own, numbering } = resolve(instance, assets);
  const { name, gid } = object;
  const tile = gid ? findTile(numbering, gid) : void 0;
  const labels = inherit(inherit(layerLabels, tile ? labelsOf(tile.data) : NO_LABELS), own);
  if (!gid) {
    const shape = shapeOf(object);
    if (shape === "text") return { pieces: [] };
    return { name, pieces: [{ shape, labels, build: () => geometryOf(shape, object, placementOf(object)) }] };
  }
  if (!tile) return { name, gid: gid & GID_BITS, pieces: [missingTile(gid, labels)] };
  const transform = compose(placementOf(object), inObject(tile, gid, object));
  return { name, gid: gidInMap(tile, assets.numbering), pieces: tilePieces(tile, transform, labels, assets) };
}

// web/levels/tiled/from-tiled.js
function placeOf(layer, { id, tileX, tileY }) {
  return `${layer.place}, ${tileX === void 0 ? `object ${id ?? "with no id"}` : `cell (${tileX}, ${tileY})`}`;
}
function offer({ layerOf, bodies }, layer, piece, source, originX, originY) {
  const hitLayer = layerOf(source);
  if (hitLayer == null || hitLayer === false || hitLayer === 0) return;
  if (typeof hitLayer !== "number" || hitLayer >>> 0 !== hitLayer) {
    bits(`the result of layerOf for ${placeOf(layer, source)}`, hitLayer);
  }
  piece.geometry ?? (piece.geometry = within(placeOf(layer, source), piece.build));
  for (const { x: localX, y: localY, w, h, r, hitShape } of piece.geometry) {
    const [x, y] = [originX + localX, originY + localY];
    if (hitShape) bodies.push({ x, y, hitShape, hitLayer, source });
    else if (r === void 0) bodies.push({ x, y, w, h, hitLayer, source });
    else bodies.push({ x, y, r, hitLayer, source });
  }
  if (bodies.length > MAX_BODIES) {
    throw new RangeError(`the map makes more than the ${MAX_BODIES} bodies that a space holds; keep fewer in layerOf`);
  }
}
function addCells(level, layer, chunk, gids, known) {
  const { map, assets } = level;
  for (let at = 0; at < gids.length; at++) {
    const flipped = gids[at];
    const gid = flipped & GID_BITS;
    if (!gid) continue;
    const tileX = chunk.x + at % chunk.width;
    const tileY = chunk.y + Math.floor(at / chunk.width);
    let pieces = known.get(flipped);
    if (!pieces) {
      pieces = within(placeOf(layer, { tileX, tileY }), () => cellPieces(flipped, layer.labels, map, assets));
      known.set(flipped, pieces);
    }
    for (const piece of pieces) {
      const { shape, labels } = piece;
      const properties = copyOf(labels.properties);
      const source = { layer: layer.name, shape, properties, type: labels.type, name: "", gid, tileX, tileY };
      offer(level, layer, piece, source, layer.x + tileX * map.tilewidth, layer.y + tileY * map.tileheight);
    }
  }
}
function addObjects(level, layer) {
  for (const object of layer.objects) {
    const { id } = object;
    const found = within(placeOf(layer, { id }), () => objectPieces(object, layer.labels, level.assets));
    for (const piece of found.pieces) {
      const { shape, labels } = piece;
      const properties = copyOf(labels.properties);
      const source = { layer: layer.name, shape, properties, type: labels.type, id, name: found.name ?? "" };
      if (found.gid) source.gid = found.gid;
      offer(level, layer, piece, source, layer.x, layer.y);
    }
  }
}
function readOptions(options) {
  const given = optionsOf(options, ["layerOf", "load", "DOMParser"]);
  const { layerOf, load } = given;
  const Parser = given.DOMParser ?? (typeof DOMParser === "undefined" ? null : DOMParser);
  if (typeof layerOf !== "function") throw typeError("layerOf", layerOf, "a function that returns a shape's hitLayer");
  if (load != null && typeof load !== "function") throw typeError("load", load, "a function that returns a file");
  if (Parser != null && typeof Parser !== "function") throw typeError("DOMParser", Parser, "the class itself");
  return { layerOf, load, Parser };
}
function checkGrid({ orientation, tilewidth, tileheight }) {
  if (orientation !== "orthogonal") {
    throw new RangeError(`the map's orientation is ${orientation}; gridhit reads only orthogonal maps`);
  }
  finite("the map's tilewidth", tilewidth);
  finite("the map's tileheight", tileheight);
}
async function fromTiled(file, options) {
  const { layerOf, load, Parser } = readOptions(options);
  const map = parseFile(file, "map", "the map", Parser);
  checkGrid(map);
  const layers = layersOf(map);
  const objects = layers.flatMap((layer) => layer.objects);
  const assets = await loadAssets(map, objects, fileReader(load, Parser));
  const level = { map, assets, layerOf, bodies: [] };
  for (const layer of layers) {
    const known = /* @__PURE__ */ new Map();
    for (const chunk of layer.chunks) {
      addCells(level, layer, chunk, await readGids(chunk, layer.data, layer.place), known);
    }
    addObjects(level, layer);
  }
  return level.bodies;
}
export {
  convexParts,
  fromTiled
};
