/*! gridhit, MIT licence. Generated from src/ and web/lib/ by `npm run build:wasm`. */
import {
  BOX,
  CIRCLE,
  PAIR_OPTIONS,
  RECT,
  SPACE_OPTIONS,
  api,
  backend,
  bits,
  bodiesError,
  bufferFor,
  checkFlag,
  checkObject,
  checkReuse,
  chosenCount,
  copyBodies,
  createHandle,
  enter,
  exchange,
  f64,
  fieldError,
  findPairsOnce,
  guarded,
  handleOf,
  init,
  isNumbers,
  lastError,
  leave,
  lengthOf,
  limit,
  listPairs,
  loadBodies,
  memberError,
  numberError,
  numberOrNaN,
  optionsOf,
  ownStates,
  pairCountOf,
  pairsError,
  queryError,
  reachOf,
  readDoubles,
  readHit,
  readHits,
  readNumbers,
  readOutline,
  setColumn,
  settingsOf,
  share,
  sizeError,
  stage,
  stateOf,
  statusError,
  typeError,
  u32,
  u8,
  unreadPlace,
  weigh,
  wholeNumber,
  word,
  writeFilter,
  writeNearestOptions,
  writeShape,
  writeUint,
  writeUints
} from "./core.js";

// web/lib/answers.js
var ROW_COLUMNS = ["index", "row", "other", "wall"], typeOf = (name) => ROW_COLUMNS.includes(name) ? Int32Array : Float64Array;
function checkAnswer(reuse, layout, call) {
  for (let name in layout) checkReuse(reuse, typeOf(name).name, name, call);
}
function uses(answer, buffer) {
  for (let name in answer) if (answer[name].buffer === buffer) return !0;
  return !1;
}
function makeAnswer(layout, reuse, length, beside) {
  let answer = {};
  for (let name in layout) {
    let Column = typeOf(name), spare = reuse?.[name];
    spare && (uses(answer, spare.buffer) || uses(beside, spare.buffer)) && (spare = void 0);
    let buffer = (
      /** @type {ArrayBuffer} */
      bufferFor(spare, length * Column.BYTES_PER_ELEMENT)
    ), fits = spare instanceof Column && spare.buffer === buffer && spare.length === length;
    answer[name] = fits ? spare : new Column(buffer, 0, length);
  }
  return answer;
}
function fillAnswer(answer, layout) {
  let memory = (
    /** @type {ArrayBuffer} */
    u32.buffer
  );
  for (let name in layout) answer[name].set(new (typeOf(name))(memory, word(layout[name]), answer[name].length));
  return answer;
}
var readAnswer = (layout, reuse) => fillAnswer(makeAnswer(layout, reuse, word(8)), layout);

// web/lib/collide.js
var OPTIONS = ["walls", "gravity", "bounce", "friction", "resolution", "maxPairs", "reuse"], COLUMN_FIELDS = [9, 10, 14, 15, 16, 17], OBJECT_FIELDS = [...COLUMN_FIELDS, 18], NO_GRAVITY = { x: 0, y: 0 }, ENDS = {
  x: 912,
  y: 916,
  dx: 920,
  dy: 924,
  spin: 928
}, EXCHANGE_HITS = 932, HITS = {
  row: EXCHANGE_HITS + 4,
  other: EXCHANGE_HITS + 8,
  wall: EXCHANGE_HITS + 12,
  x: EXCHANGE_HITS + 16,
  y: EXCHANGE_HITS + 20,
  nx: EXCHANGE_HITS + 24,
  ny: EXCHANGE_HITS + 28,
  speed: EXCHANGE_HITS + 32
};
function gravityOn(gravity, field, resolution) {
  let value = field === 0 ? gravity.x : gravity.y;
  if (typeof value == "number" && Math.abs(value) * resolution <= 536870912) return value;
  throw memberError("gravity", gravity, field, resolution);
}
function collide(bodies, options) {
  return guarded(() => {
    let given = optionsOf(options, OPTIONS), { walls, reuse } = given, [gravity, bounce, friction] = [
      given.gravity ?? NO_GRAVITY,
      share("bounce", given.bounce ?? 0),
      given.friction ?? 0
    ];
    checkAnswer(reuse, ENDS, "collide"), checkAnswer(reuse?.hits, HITS, "collide");
    let { resolution, maxPairs } = settingsOf(given, walls == null ? void 0 : stateOf(walls, "walls").resolution);
    if (checkObject("gravity", gravity, "an object with x and y"), typeof friction != "number" || !(friction >= 0))
      throw fieldError("friction", friction, 16, resolution);
    let settings = exchange + 864;
    u32[settings + 0 >> 2] = handleOf("walls", walls, resolution), u32[settings + 4 >> 2] = resolution, u32[settings + 8 >> 2] = maxPairs, f64[settings + 16 >> 3] = gravityOn(gravity, 0, resolution), f64[settings + 24 >> 3] = gravityOn(gravity, 1, resolution), f64[settings + 32 >> 3] = bounce, f64[settings + 40 >> 3] = friction;
    let extras = Array.isArray(bodies) ? OBJECT_FIELDS : COLUMN_FIELDS;
    copyBodies(bodies, { extras, answersEachRow: !0, bounce, friction });
    let status = api.gh_collide(exchange + 40, settings, exchange + 912, exchange);
    if (status === 4)
      throw new RangeError(
        `more than ${maxPairs} pairs come near each other; raise maxPairs, or use hitLayer and hitMask to leave out pairs you do not need`
      );
    if (status) throw bodiesError(status, bodies, resolution);
    let end = makeAnswer(ENDS, reuse, word(8)), hits = makeAnswer(HITS, reuse?.hits, word(EXCHANGE_HITS + 0), end);
    return fillAnswer(end, ENDS).hits = fillAnswer(hits, HITS), end;
  });
}

// web/lib/character.js
var DEFAULT_MAX_SLOPE = 50 * Math.PI / 180;
function directionOf(up) {
  if (up == null) return 0;
  checkObject("up", up, "{ x, y }");
  let { x, y } = up;
  if (typeof x != "number") throw typeError("up.x", x, "a number");
  if (typeof y != "number") throw typeError("up.y", y, "a number");
  if (x === 0 && Math.abs(y) === 1) return y < 0 ? 0 : 1;
  if (y === 0 && Math.abs(x) === 1) return x < 0 ? 2 : 3;
  throw new RangeError(`up is { x: ${x}, y: ${y} }; it must be a unit vector along an axis, such as { x: 0, y: 1 }`);
}
function distanceOf(name, value) {
  if (typeof value == "number" && value >= 0 && value < 1 / 0) return value;
  throw numberError(name, value, "a finite distance, never negative");
}
function writeSlideOptions({ oneWay, up, bounce, nudge }) {
  let address = exchange + 600;
  return u32[address + 0 >> 2] = bits("oneWay", oneWay ?? 0), u32[address + 4 >> 2] = directionOf(up), f64[address + 8 >> 3] = share("bounce", bounce ?? 0), f64[address + 16 >> 3] = distanceOf("nudge", nudge ?? 0), address;
}
function writeLastGround(ground) {
  if (typeof ground?.index != "number" || typeof ground.pose != "number") return 0;
  let address = exchange + 760;
  return u32[address + 16 >> 2] = ground.index, u32[address + 20 >> 2] = ground.pose, address;
}
function writeWalkOptions({ oneWay, up, nudge, maxSlope, stepUp }, lastGround) {
  if (maxSlope != null && !(typeof maxSlope == "number" && maxSlope >= 0 && maxSlope < Math.PI / 2))
    throw numberError("maxSlope", maxSlope, "in radians, from 0 to below Math.PI / 2");
  let address = exchange + 624;
  return u32[address + 0 >> 2] = bits("oneWay", oneWay ?? 0), u32[address + 4 >> 2] = directionOf(up), f64[address + 8 >> 3] = maxSlope ?? DEFAULT_MAX_SLOPE, f64[address + 16 >> 3] = stepUp == null ? -1 : distanceOf("stepUp", stepUp), u32[address + 32 >> 2] = writeLastGround(lastGround), f64[address + 24 >> 3] = distanceOf("nudge", nudge ?? 0), address;
}
function readSurface(address) {
  let index = u32[address + 16 >> 2] | 0;
  return index < 0 ? null : { index, nx: f64[address + 0 >> 3], ny: f64[address + 8 >> 3] };
}
function readGround(address) {
  let index = u32[address + 16 >> 2] | 0;
  return index < 0 ? null : {
    index,
    nx: f64[address + 0 >> 3],
    ny: f64[address + 8 >> 3],
    dx: f64[address + 24 >> 3],
    dy: f64[address + 32 >> 3],
    pose: u32[address + 20 >> 2]
  };
}
function readWalkEnd(shape) {
  let end = exchange + 664;
  return {
    x: f64[shape + 0 >> 3],
    y: f64[shape + 8 >> 3],
    ground: readGround(end + 0),
    wall: readSurface(end + 40),
    ceiling: readSurface(end + 64),
    stuck: u8[end + 88] === 1
  };
}

// web/lib/draw.js
var TURN = 2 * Math.PI;
function normalAngle(points, at) {
  let next = (at + 2) % points.length;
  return Math.atan2(points[at] - points[next], points[next + 1] - points[at + 1]);
}
function trace(context, { points, r }) {
  let isPoint = points.length === 2, from = isPoint ? 0 : normalAngle(points, points.length - 2);
  for (let at = 0; at < points.length; at += 2) {
    let [x, y] = [points[at], points[at + 1]], [startX, startY] = [x + r * Math.cos(from), y + r * Math.sin(from)];
    at ? context.lineTo(startX, startY) : context.moveTo(startX, startY);
    let to = isPoint ? TURN : normalAngle(points, at);
    r ? context.arc(x, y, r, from, to < from ? to + TURN : to) : isPoint && context.lineTo(x, y), from = to;
  }
  context.closePath();
}

// web/lib/set.js
var OFF = (
  /** @type {Body} */
  { hitLayer: 0 }
);
function setBody(state, row, given) {
  wholeNumber("row", row, 0, 4194303);
  let body = given === null ? OFF : given;
  checkObject("body", body, "an object with x and y, or null to switch the row off");
  let layer = bits("body.hitLayer", body.hitLayer ?? 1), mask = layer && bits("body.hitMask", body.hitMask ?? -1);
  if (layer && (body.hitShape ?? body.r ?? body.w) == null) throw sizeError("body", body);
  let shape = layer && writeShape(body, "body"), previous = exchange + 576;
  layer && state.isMoving && (f64[previous + 0 >> 3] = numberOrNaN(body.prevX ?? body.x), f64[previous + 8 >> 3] = numberOrNaN(body.prevY ?? body.y), f64[previous + 16 >> 3] = numberOrNaN(body.prevRotation ?? body.rotation ?? 0));
  let status = api.gh_space_set(state.handle, row, shape, layer, mask, previous, exchange);
  if (status) throw queryError(status, state.resolution, "body", body, "body", body);
  row >= state.count && (state.count = row + 1);
}

// web/lib/table-calls.js
var CAST_OPTIONS = ["mask", "reuse"], SLIDE_OPTIONS = ["mask", "oneWay", "up", "bounce", "reuse"], NEAREST_OPTIONS = ["k", "maxDistance", "mask", "blockedBy", "skipOwnRow", "reuse"], SEPARATE_OPTIONS = ["walls", "passes", "strength", "resolution", "maxPairs", "reuse"], DEFAULT_PASSES = 2, DEFAULT_STRENGTH = 0.7, MOVERS = { extras: [9, 10], answersEachRow: !0 }, CROWD = { extras: [9, 10, 14], answersEachRow: !0 }, POINTS = { extras: [], answersEachRow: !0, takesPoints: !0 }, CASTS = {
  index: 968,
  t: 972,
  nx: 976,
  ny: 980
}, SLIDES = { x: 984, y: 988, index: 1e3 }, BOUNCES = { ...SLIDES, dx: 992, dy: 996 }, NEIGHBOURS = {
  index: 1004,
  distance: 1008
}, POSITIONS = { x: 1012, y: 1016 };
function writeTable(bodies, reading, mask) {
  return copyBodies(bodies, reading), mask != null && setColumn(7, 1, bits("mask", mask)), exchange + 40;
}
function castEach({ handle, resolution }, bodies, options) {
  let { mask, reuse } = optionsOf(options, CAST_OPTIONS);
  checkAnswer(reuse, CASTS, "castEach");
  let status = api.gh_space_cast_each(handle, writeTable(bodies, MOVERS, mask), exchange + 968, exchange);
  if (status) throw bodiesError(status, bodies, resolution);
  return readAnswer(CASTS, reuse);
}
function slideEach({ handle, resolution }, bodies, options) {
  let given = optionsOf(options, SLIDE_OPTIONS), { mask, bounce, reuse } = given;
  checkAnswer(reuse, SLIDES, "slideEach");
  let settings = writeSlideOptions(given), table = writeTable(bodies, MOVERS, mask), status = api.gh_space_slide_each(handle, table, settings, exchange + 984, exchange);
  if (status) throw bodiesError(status, bodies, resolution);
  return readAnswer(bounce == null ? SLIDES : BOUNCES, reuse);
}
var asBodies = (points) => Array.isArray(points) && isNumbers(points[0]) ? points.map((pair) => ({ x: pair?.[0], y: pair?.[1] })) : points;
function nearestEach(space, points, options) {
  let given = optionsOf(options, NEAREST_OPTIONS), { k, mask, skipOwnRow, reuse } = given;
  checkAnswer(reuse, NEIGHBOURS, "nearestEach"), checkFlag("skipOwnRow", skipOwnRow);
  let settings = writeNearestOptions(space, wholeNumber("k", k ?? 1, 0, 4194304), given), bodies = asBodies(points), table = writeTable(bodies, POINTS, mask), status = api.gh_space_nearest_each(space.handle, table, settings, exchange + 1004, exchange);
  if (status) throw bodiesError(status, bodies, space.resolution);
  return readAnswer(NEIGHBOURS, reuse);
}
function separate(bodies, options) {
  return guarded(() => {
    let given = optionsOf(options, SEPARATE_OPTIONS), { walls, passes, strength, reuse } = given;
    checkAnswer(reuse, POSITIONS, "separate");
    let { resolution, maxPairs } = settingsOf(given, walls == null ? void 0 : stateOf(walls, "walls").resolution), settings = exchange + 832;
    u32[settings + 0 >> 2] = handleOf("walls", walls, resolution), u32[settings + 4 >> 2] = resolution, u32[settings + 8 >> 2] = wholeNumber("passes", passes ?? DEFAULT_PASSES, 0, 64), f64[settings + 16 >> 3] = share("strength", strength ?? DEFAULT_STRENGTH), u32[settings + 24 >> 2] = maxPairs;
    let status = api.gh_separate(writeTable(bodies, CROWD), settings, exchange + 1012, exchange);
    if (status === 4) throw pairsError(status, maxPairs);
    if (status) throw bodiesError(status, bodies, resolution);
    return readAnswer(POSITIONS, reuse);
  });
}

// web/lib/space.js
var CONTACT_OPTIONS = ["against", "reuse"], CAST_OPTIONS2 = ["skip", "mask"], QUERY_OPTIONS = [...CAST_OPTIONS2, "reuse"], NEAREST_OPTIONS2 = [...QUERY_OPTIONS, "k", "maxDistance", "blockedBy"], DRAW_OPTIONS = ["mask", "view"], PATH_CALLS = (
  /** @type {const} */
  ["moveTo", "lineTo", "arc", "closePath"]
), SLIDE_OPTIONS2 = [...CAST_OPTIONS2, "oneWay", "up", "bounce", "nudge"], PUSH_OUT_OPTIONS = [...CAST_OPTIONS2, "maxDistance"], WALK_OPTIONS = [...CAST_OPTIONS2, "oneWay", "up", "nudge", "maxSlope", "stepUp"], abandoned;
function runCast(space, shape, move, all, options) {
  let { handle, resolution } = stateOf(space), address = writeShape(shape);
  checkObject("move", move, "{ dx, dy }");
  let filter = writeFilter(shape, optionsOf(options, CAST_OPTIONS2)), status = api.gh_space_cast(handle, address, numberOrNaN(move.dx), numberOrNaN(move.dy), all, filter, exchange);
  if (status) throw queryError(status, resolution, "shape", shape, "move", move);
}
function heldShapeOf(space, row, mask) {
  return guarded(() => {
    let filter = writeFilter({}, { mask }), status = api.gh_space_shape_of(stateOf(space).handle, row, filter, exchange + 368, exchange);
    if (status) throw statusError(status);
    return readOutline();
  });
}
function answerPairs(space, call, size, pairs, options) {
  return guarded(() => {
    let state = stateOf(space), { against, reuse } = optionsOf(options, CONTACT_OPTIONS), other = handleOf("against", against, state.resolution, state);
    checkReuse(reuse, "Float64Array");
    let count = pairCountOf("pairs", pairs), address = stage(count * 8);
    writeUints("pairs", pairs, count * 2, address);
    let status = api[call](state.handle, other, address, count, exchange);
    if (!status) return readDoubles(size, reuse);
    if (status !== 5) throw statusError(status);
    let at = lastError().index;
    throw new RangeError(
      `pair ${at} (rows ${pairs[2 * at]} and ${pairs[2 * at + 1]}) does not overlap; was \`against\` forgotten, or were the bodies loaded again since?`
    );
  });
}
var Space = class _Space {
  /** @param {SpaceOptions | null} [options] */
  constructor(options) {
    let state = guarded(() => {
      let given = optionsOf(options, SPACE_OPTIONS), { resolution, maxPairs } = settingsOf(given), isMoving = given.moving === !0;
      return {
        handle: createHandle(resolution, isMoving),
        resolution,
        maxPairs,
        isMoving,
        count: 0,
        candidates: 0,
        pairs: 0,
        bodyCount: 0,
        ballast: null
      };
    });
    ownStates.add(state), this._state = () => state, typeof FinalizationRegistry == "function" && (abandoned ?? (abandoned = new FinalizationRegistry(api.gh_space_destroy))), abandoned?.register(state, state.handle, state);
  }
  /** The `count` last loaded if that was given, else the table's length. A `set` past it raises it. */
  get count() {
    return this._state().count;
  }
  /** The work and the result of the last `pairs()`. `candidates` is a diagnostic that may differ between releases. */
  get stats() {
    let { candidates, pairs } = this._state();
    return { candidates, pairs };
  }
  /**
   * Replaces the bodies with a copy of these. If it throws, the earlier ones stay.
   * @param {Bodies} bodies
   */
  load(bodies) {
    enter();
    try {
      let state = stateOf(this);
      return state.count = loadBodies(state.handle, bodies, state.resolution, state.isMoving), weigh(state, chosenCount()), this;
    } finally {
      leave();
    }
  }
  /**
   * Replaces one row with a copy of this body, or with `null` switches it off. If it throws, nothing changes.
   * @param {number} row
   * @param {Body | null} body
   */
  set(row, body) {
    enter();
    try {
      let state = stateOf(this);
      return setBody(state, row, body), weigh(state, Math.min(state.bodyCount + 1, state.count)), this;
    } finally {
      leave();
    }
  }
  /**
   * The overlapping rows as `i0, j0, i1, j1, …`, sorted. With `against`, each `j` is a row of that space.
   * @param {PairOptions & { against?: Space | null } | null} [options]
   * @returns {Uint32Array}
   */
  pairs(options) {
    enter();
    try {
      let state = stateOf(this);
      if (options instanceof _Space) throw new TypeError("options is a Space; pass it as { against: space }");
      let given = optionsOf(options, PAIR_OPTIONS), pairs = listPairs(
        state.handle,
        handleOf("against", given.against, state.resolution, state),
        state.maxPairs,
        given
      );
      return state.candidates = f64[exchange + 32 >> 3], state.pairs = word(8), pairs;
    } finally {
      leave();
    }
  }
  /**
   * `nx, ny, depth` for each pair. Moving `j` by `depth` along the normal leaves the two just touching.
   * @param {Numbers} pairs
   * @param {{ against?: Space | null, reuse?: Float64Array | null } | null} [options]
   * @returns {Float64Array}
   */
  contacts(pairs, options) {
    return answerPairs(this, "gh_space_contacts", 24, pairs, options);
  }
  /**
   * `x, y` for each pair: midway between the two surfaces, and in the middle of any flat stretch that they share.
   * @param {Numbers} pairs
   * @param {{ against?: Space | null, reuse?: Float64Array | null } | null} [options]
   * @returns {Float64Array}
   */
  contactPoints(pairs, options) {
    return answerPairs(this, "gh_space_contact_points", 16, pairs, options);
  }
  /**
   * The rows that overlap the shape, ascending.
   * @param {Shape} shape
   * @param {QueryOptions & { reuse?: number[] | null } | null} [options]
   * @returns {number[]}
   */
  query(shape, options) {
    enter();
    try {
      let { handle, resolution } = stateOf(this), given = optionsOf(options, QUERY_OPTIONS), { reuse } = given;
      checkReuse(reuse, "Array");
      let status = api.gh_space_query(handle, writeShape(shape), writeFilter(shape, given), exchange);
      if (status) throw queryError(status, resolution, "shape", shape);
      return readNumbers(reuse);
    } finally {
      leave();
    }
  }
  /**
   * Up to `k` rows (default 1) by distance to the body's edge, then to its centre, then by row.
   * @param {Point} point
   * @param {QueryOptions & { k?: number | null, maxDistance?: number | null, blockedBy?: Space | null, reuse?: number[] | null } | null} [options]
   * @returns {number[]}
   */
  nearest(point, options) {
    enter();
    try {
      let state = stateOf(this), { handle, resolution } = state;
      checkObject("point", point, "{ x, y }");
      let given = optionsOf(options, NEAREST_OPTIONS2), { reuse } = given;
      checkReuse(reuse, "Array");
      let settings = writeNearestOptions(state, limit("k", given.k ?? 1), given), filter = writeFilter(point, given), status = api.gh_space_nearest(
        handle,
        numberOrNaN(point.x),
        numberOrNaN(point.y),
        settings,
        filter,
        exchange
      );
      if (status) throw queryError(status, resolution, "point", point);
      return readNumbers(reuse);
    } finally {
      leave();
    }
  }
  /**
   * The first body that the shape hits on its move, or `null`.
   * @param {Shape} shape
   * @param {Move} move
   * @param {QueryOptions | null} [options]
   * @returns {Hit | null}
   */
  cast(shape, move, options) {
    return guarded(() => (runCast(this, shape, move, 0, options), word(8) ? readHit(0) : null));
  }
  /**
   * Every body that the shape hits on its move, by `t` and then row.
   * @param {Shape} shape
   * @param {Move} move
   * @param {QueryOptions | null} [options]
   * @returns {Hit[]}
   */
  castAll(shape, move, options) {
    return guarded(() => (runCast(this, shape, move, 1, options), readHits()));
  }
  /**
   * The first body on the line between two points, or `null`.
   * @param {Point} from
   * @param {Point} to
   * @param {QueryOptions | null} [options]
   * @returns {Hit | null}
   */
  raycast(from, to, options) {
    enter();
    try {
      let { handle, resolution } = stateOf(this);
      checkObject("from", from, "{ x, y }"), checkObject("to", to, "{ x, y }");
      let filter = writeFilter(from, optionsOf(options, CAST_OPTIONS2)), x = numberOrNaN(from.x), y = numberOrNaN(from.y), status = api.gh_space_raycast(handle, x, y, numberOrNaN(to.x), numberOrNaN(to.y), filter, exchange);
      if (status) throw queryError(status, resolution, "from", from, "to", to);
      return word(8) ? readHit(0) : null;
    } finally {
      leave();
    }
  }
  /**
   * Where the shape ends after bouncing off what it meets, and as `dx, dy` its move for the next frame.
   * @overload
   * @param {Shape} shape
   * @param {Move} move
   * @param {QueryOptions & MoverOptions & { bounce: number }} options `bounce`: from 0 to 1.
   * @returns {SlideEnd & Move}
   */
  /**
   * Where the shape ends after sliding along what it meets. It is never inside a body that it started outside.
   * @overload
   * @param {Shape} shape
   * @param {Move} move
   * @param {QueryOptions & MoverOptions & { bounce?: number | null | undefined } | null} [options]
   * @returns {SlideEnd}
   */
  /**
   * @param {Shape} shape
   * @param {Move} move
   * @param {QueryOptions & MoverOptions & { bounce?: number | null } | null} [options]
   * @returns {SlideEnd & Partial<Move>}
   */
  slide(shape, move, options) {
    enter();
    try {
      let { handle, resolution } = stateOf(this), address = writeShape(shape);
      checkObject("move", move, "{ dx, dy }");
      let given = optionsOf(options, SLIDE_OPTIONS2), turned = exchange + 560;
      f64[turned + 0 >> 3] = numberOrNaN(move.dx), f64[turned + 8 >> 3] = numberOrNaN(move.dy);
      let settings = writeSlideOptions(given), status = api.gh_space_slide(handle, address, turned, settings, writeFilter(shape, given), exchange);
      if (status) throw queryError(status, resolution, "shape", shape, "move", move);
      let x = f64[address + 0 >> 3], y = f64[address + 8 >> 3];
      return given.bounce == null ? { x, y, hits: readHits() } : { x, y, hits: readHits(), dx: f64[turned + 0 >> 3], dy: f64[turned + 8 >> 3] };
    } finally {
      leave();
    }
  }
  /**
   * Each row's `cast` by its `dx, dy`. A miss is -1, 1, 0, 0.
   * @param {Bodies} bodies
   * @param {CastEachOptions | null} [options]
   * @returns {Casts}
   */
  castEach(bodies, options) {
    return guarded(() => castEach(stateOf(this), bodies, options));
  }
  /**
   * Each row's `slide` by its `dx, dy`, with its move for the next frame.
   * @overload
   * @param {Bodies} bodies
   * @param {SlideEachOptions & { bounce: number }} options `bounce`: from 0 to 1.
   * @returns {Slides & Turns}
   */
  /**
   * Each row's `slide` by its `dx, dy`.
   * @overload
   * @param {Bodies} bodies
   * @param {SlideEachOptions & { bounce?: number | null | undefined } | null} [options]
   * @returns {Slides}
   */
  /**
   * @param {Bodies} bodies
   * @param {SlideEachOptions & { bounce?: number | null } | null} [options]
   * @returns {Slides & Partial<Turns>}
   */
  slideEach(bodies, options) {
    return guarded(() => slideEach(stateOf(this), bodies, options));
  }
  /**
   * Each row's `nearest`, in the `k` places from `row * k`, padded with -1 and `Infinity`.
   * @param {Points} points
   * @param {NearestEachOptions | null} [options]
   * @returns {Neighbours}
   */
  nearestEach(points, options) {
    return guarded(() => nearestEach(stateOf(this), points, options));
  }
  /**
   * The nearest place where the shape is inside no body, or `null` if there is none within `maxDistance`.
   * @param {Shape} shape
   * @param {QueryOptions & { maxDistance?: number | null } | null} [options] `maxDistance`: default the longer side of the shape's bounds.
   * @returns {{ x: number, y: number } | null}
   */
  pushOut(shape, options) {
    return guarded(() => {
      let { handle, resolution } = stateOf(this), address = writeShape(shape), given = optionsOf(options, PUSH_OUT_OPTIONS), reach = given.maxDistance == null ? 0 : exchange + 800;
      reach && (f64[reach >> 3] = reachOf(given.maxDistance));
      let status = api.gh_space_push_out(handle, address, reach, writeFilter(shape, given), exchange);
      if (status) throw queryError(status, resolution, "shape", shape);
      return word(8) ? { x: f64[address + 0 >> 3], y: f64[address + 8 >> 3] } : null;
    });
  }
  /**
   * A platformer's whole collision step: slopes, stairs, one-way platforms and, in a `moving` space, lifts.
   * @param {Shape & { ground?: unknown }} shape `ground`: that of its last walk, so that no lift carries it twice.
   * @param {Move} move
   * @param {WalkOptions | null} [options]
   * @returns {WalkEnd}
   */
  walk(shape, move, options) {
    enter();
    try {
      let { handle, resolution, isMoving } = stateOf(this), address = writeShape(shape);
      checkObject("move", move, "{ dx, dy }");
      let given = optionsOf(options, WALK_OPTIONS), dx = numberOrNaN(move.dx), dy = numberOrNaN(move.dy), settings = writeWalkOptions(given, isMoving && shape.ground), filter = writeFilter(shape, given), status = api.gh_space_walk(
        handle,
        address,
        dx,
        dy,
        settings,
        filter,
        exchange + 664,
        exchange
      );
      if (status) throw queryError(status, resolution, "shape", shape, "move", move);
      return readWalkEnd(address);
    } finally {
      leave();
    }
  }
  /**
   * The body as the kernel holds it, in world units, or `null` if the row is off or past `count`.
   * @param {number} row
   * @returns {HeldShape | null}
   */
  shapeOf(row) {
    return heldShapeOf(this, Math.min(wholeNumber("row", row, 0, Number.MAX_SAFE_INTEGER), 4194304), null);
  }
  /**
   * Traces each body that overlaps the shape `view`, by default all. The caller strokes or fills.
   * @param {PathContext} context
   * @param {{ mask?: number | null, view?: Shape | null } | null} [options]
   */
  draw(context, options) {
    let { count } = stateOf(this);
    if (PATH_CALLS.some((call) => typeof context?.[call] != "function"))
      throw typeError("context", context, `a canvas context or graphics, with ${PATH_CALLS.join(", ")}`);
    let { mask, view } = optionsOf(options, DRAW_OPTIONS);
    mask != null && bits("mask", mask);
    let rows = view == null ? null : this.query(view, { mask });
    for (let at = 0; at < (rows?.length ?? count); at++) {
      let shape = heldShapeOf(this, rows?.[at] ?? at, mask);
      if (shape) for (let part of shape.parts ?? [shape]) trace(context, part);
    }
  }
  /** Frees the space's memory now, and not some time after it is garbage collected. */
  dispose() {
    guarded(() => {
      let state = this._state();
      abandoned?.unregister(state), api.gh_space_destroy(state.handle), state.handle = 0, state.ballast = null;
    });
  }
};
function findPairs(bodies, options) {
  return findPairsOnce(
    bodies,
    options,
    (against, resolution) => against instanceof Space ? handleOf("against", against, resolution) : 0
  );
}

// web/lib/touches.js
var OPTIONS2 = ["against", "between", "resolution", "maxPairs"], keys = /* @__PURE__ */ new WeakMap(), keyCount = 0;
function keyOf(object) {
  let key = keys.get(object);
  return key === void 0 && keys.set(object, key = Math.imul(++keyCount, 2654435761) >> 2 | 1), key;
}
var newPairSet = (most) => ({ objects: new Array(2 * most), slots: new Int32Array(2 << 32 - Math.clz32(most)) });
function slotOf({ objects, slots }, a, b, hash, isReversible) {
  let mask = slots.length - 1;
  for (let slot = hash >>> Math.clz32(mask); ; slot = slot + 1 & mask) {
    let at = slots[slot];
    if (at === 0 || objects[at - 1] === a && objects[at] === b || objects[at - 1] === b && objects[at] === a && isReversible(a, b)) return slot;
  }
}
function listOf(name, things) {
  if (Array.isArray(things)) return things;
  if (typeof things?.x == "number") return [things];
  throw typeError(name, things, `an array of objects, or one object with x and y${unreadPlace(things)}`);
}
var Touches = class {
  constructor() {
    let state = { last: newPairSet(0) };
    this._state = () => state;
  }
  /**
   * The pairs of objects that touch now, those of them that are new, and those that touched at the last update only.
   * @template {Body} A
   * @template {Body} [B=A]
   * @param {A | readonly A[]} things
   * @param {TouchOptions & { against?: B | readonly B[] | null } | null} [options]
   * @returns {TouchEvents<A, B>}
   */
  update(things, options) {
    let state = this._state(), { against, between, resolution, maxPairs } = optionsOf(options, OPTIONS2), objects = listOf("things", things), others = against == null ? null : listOf("against", against), rows = findPairsOnce(objects, { against: others, between, resolution, maxPairs }), isReversible = (a, b) => !others && (!between || !!((b.hitLayer ?? 1) & between[0] && (a.hitLayer ?? 1) & between[1])), [last, now] = [state.last, newPairSet(rows.length / 2)], goesOn = new Uint8Array(last.objects.length), events = { began: [], touching: new Array(rows.length / 2), ended: [] }, count = 0;
    for (let at = 0; at < rows.length; at += 2) {
      let a = objects[rows[at]], b = (others ?? objects)[rows[at + 1]], hash = Math.imul(keyOf(a), keyOf(b)), slot = slotOf(now, a, b, hash, isReversible);
      if (a === b || now.slots[slot]) continue;
      now.objects[2 * count] = a, now.objects[2 * count + 1] = b, now.slots[slot] = 2 * count + 1, events.touching[count++] = [a, b];
      let before = last.slots[slotOf(last, a, b, hash, isReversible)];
      before ? goesOn[before] = 1 : events.began.push([a, b]);
    }
    now.objects.length = 2 * count, events.touching.length = count;
    for (let at = 1; at < last.objects.length; at += 2)
      goesOn[at] || events.ended.push([last.objects[at - 1], last.objects[at]]);
    return state.last = now, events;
  }
  /** Forgets every pair, without ending any. */
  reset() {
    this._state().last = newPairSet(0);
  }
};

// web/lib/tracker.js
var UPDATE_OPTIONS = ["ids", "idsA", "idsB"], FRAME_LISTS = [
  [0, 4],
  [8, 12],
  [16, 20],
  [24, 28]
];
function writeIdsInUse(name, ids, length, address, side, stride) {
  let first = word(1020) >> 2;
  for (let at = first + side, end = first + 2 * word(1024); at < end; at += stride)
    u32[at] < length && writeUint(name, ids, u32[at], address);
}
function findEvents(lists) {
  let [pairs, , idsA, idsB] = lists, lengths = lists.map(({ name, list }, at) => at < 2 ? 2 * pairCountOf(
    name,
    /** @type {Numbers} */
    list
  ) : list == null ? 0 : lengthOf(name, list)), address = stage(lengths.reduce((sum, length) => sum + 4 * length, 0));
  lists.forEach(({ name, list }, at) => {
    list && (at < 2 || list instanceof Uint32Array) ? writeUints(name, list, lengths[at], address) : list && writeIdsInUse(name, list, lengths[at], address, at - 2, idsB.list ? 2 : 1);
    let [addressOffset, countOffset] = FRAME_LISTS[at];
    u32[exchange + 1020 + addressOffset >> 2] = list ? address : 0, u32[exchange + 1020 + countOffset >> 2] = at < 2 ? lengths[at] / 2 : lengths[at], address += 4 * lengths[at];
  });
  let status = api.gh_frame_events(exchange + 1020, exchange + 1052, exchange), { fault, index } = lastError();
  if (status === 2) {
    let { name } = fault === 4 || !idsB.list ? idsA : idsB;
    throw new TypeError(`${name} is too short: it has no id for row ${index}`);
  }
  if (status === 6) {
    let [i, j] = [pairs.list?.[2 * index], pairs.list?.[2 * index + 1]];
    throw new RangeError(
      `pair ${index} is (${i}, ${j}), with i >= j, so it was found with \`between\` or \`against\`; pass idsA and idsB in place of ids, which for one set are the same list`
    );
  }
  if (status) throw statusError(status);
}
function eventList(addressOffset, countOffset) {
  let first = word(1052 + addressOffset) >> 2;
  return u32.subarray(first, first + 2 * word(1052 + countOffset));
}
var frozenPairs = /* @__PURE__ */ new WeakMap();
function pairsOf(tracker) {
  let pairs = frozenPairs.has(tracker) ? frozenPairs.get(tracker) : tracker._pairs;
  if (!pairs) throw new Error("this PairTracker was disposed; make a new one");
  return pairs;
}
function setPairs(tracker, pairs) {
  Reflect.set(tracker, "_pairs", pairs) || frozenPairs.set(tracker, pairs);
}
function keepCurrent(tracker) {
  let current = eventList(0, 4), { buffer } = pairsOf(tracker), room = buffer.byteLength >= current.byteLength ? buffer : new ArrayBuffer(current.byteLength * 1.5), pairs = new Uint32Array(room, 0, current.length);
  setPairs(tracker, pairs), pairs.set(current);
}
var PairTracker = class {
  constructor() {
    this._pairs = new Uint32Array(0);
  }
  /**
   * Compares the pairs with those of the previous update. `isNew` has a flag for each pair passed in.
   * @param {Numbers} pairs In any order.
   * @param {{ ids?: Numbers | null, idsA?: Numbers | null, idsB?: Numbers | null } | null} [options] Lasting ids by
   *   row, for games whose rows move: `ids` for one set, or `idsA` and `idsB` for two.
   * @returns {{ began: Uint32Array, ended: Uint32Array, isNew: Uint8Array }}
   */
  update(pairs, options) {
    return guarded(() => {
      let previous = pairsOf(this), { ids, idsA, idsB } = optionsOf(options, UPDATE_OPTIONS);
      if (idsA == null != (idsB == null) || ids != null && idsA != null)
        throw new TypeError("pass ids for pairs within one set, or both idsA and idsB for pairs between two");
      findEvents([
        { name: "pairs", list: pairs },
        { name: "previous", list: previous },
        idsA == null ? { name: "ids", list: ids } : { name: "idsA", list: idsA },
        { name: "idsB", list: idsB }
      ]);
      let flags = word(1076), isNew = u8.slice(flags, flags + word(1024)), began = eventList(8, 12).slice(), ended = eventList(16, 20).slice();
      return keepCurrent(this), { began, ended, isNew };
    });
  }
  /**
   * The tracker's whole state: its current sorted pair list.
   * @returns {Uint32Array}
   */
  save() {
    return pairsOf(this).slice();
  }
  /**
   * Rolls back to a saved state.
   * @param {Numbers} saved What `save()` returned, or a plain array of the same numbers.
   */
  restore(saved) {
    guarded(() => {
      pairsOf(this);
      let none = { name: "", list: null };
      findEvents([{ name: "saved", list: saved }, { name: "previous", list: [] }, none, none]), keepCurrent(this);
    });
  }
  /** Forgets every pair, without ending any. */
  reset() {
    this.restore([]);
  }
  /** Lets go of the pair list. The tracker cannot be used afterwards. */
  dispose() {
    guarded(() => setPairs(this, null));
  }
};
export {
  BOX,
  CIRCLE,
  PairTracker,
  RECT,
  Space,
  Touches,
  backend,
  collide,
  findPairs,
  init,
  separate
};
