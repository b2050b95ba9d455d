// 1,000 seeded frames of a small game, with every bit of every result hashed. run.c makes the same calls in the same
// order, so change the two together. Both use only arithmetic that IEEE 754 fixes to the bit.

const FRAMES = 1000;
const ACTORS = 120;
const WALLS = 48;
const CROWD = 900;
const SIDE = 400;
const ONE_WAY = 8;

/** Returns between(low, high). */
function seeded(state) {
  return (low, high) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return low + (state / 2 ** 32) * (high - low);
  };
}

/** Takes each number as the 64 bits of a double. */
class Hash {
  bytes = new DataView(new ArrayBuffer(8));
  a = 1;
  b = 2;
  /** How many items each kind of call gave, to show that none is idle. */
  counts = {};

  add(number) {
    this.bytes.setFloat64(0, number);
    for (let offset = 0; offset < 8; offset += 4) {
      const mixed = Math.imul(this.a ^ this.bytes.getUint32(offset), 0x9e3779b1);
      this.a = mixed ^ (mixed >>> 15);
      this.b = (Math.imul(this.b, 0x85ebca6b) + this.a) | 0;
    }
  }

  addList(kind, numbers) {
    this.counts[kind] = (this.counts[kind] ?? 0) + numbers.length;
    this.add(numbers.length);
    for (let at = 0; at < numbers.length; at++) this.add(numbers[at]);
  }

  addHits(kind, hits) {
    const numbers = [];
    for (const hit of hits) if (hit) numbers.push(hit.index, hit.t, hit.x, hit.y, hit.nx, hit.ny, +hit.inside);
    this.addList(kind, numbers);
  }

  get text() {
    return [this.a, this.b].map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
  }
}

/** Circles and boxes in turn, on four layers. */
function makeTable(between, count, Column, least, most) {
  const [x, y, r, w, h] = Array.from({ length: 5 }, () => new Column(count));
  const [hitShape, hitLayer, hitMask] = Array.from({ length: 3 }, () => new Int32Array(count));
  for (let row = 0; row < count; row++) {
    x[row] = between(-SIDE / 2, SIDE / 2);
    y[row] = between(-SIDE / 2, SIDE / 2);
    r[row] = between(least, most) / 2;
    w[row] = between(least, most);
    h[row] = between(least, most);
    hitShape[row] = row % 2;
    hitLayer[row] = 1 << ((row >> 1) % 4);
    hitMask[row] = row % 3 ? -1 : ~hitLayer[row];
  }
  return { x, y, r, w, h, hitShape, hitLayer, hitMask };
}

function shapeOf({ x, y, r, w, h, hitShape }, row) {
  return { x: x[row], y: y[row], r: r[row], w: w[row], h: h[row], hitShape: hitShape[row] };
}

/** A third of the actors slide each frame, from wherever their last slide left them. */
function moveActors({ between, hash, table, ids, walls }, frame) {
  for (let row = frame % 3; row < ACTORS; row += 3) {
    const move = { dx: between(-20, 20) - table.x[row] / 50, dy: between(-20, 20) - table.y[row] / 50 };
    const { x, y, hits } = walls.slide(shapeOf(table, row), move, { oneWay: ONE_WAY });
    [table.x[row], table.y[row]] = [x, y];
    hash.add(x);
    hash.add(y);
    hash.addHits('slide', hits);
  }
  // One actor a frame dies, or is born again under a new id.
  const row = (frame * 7) % ACTORS;
  table.hitLayer[row] = frame % 7 ? 1 << (frame % 4) : 0;
  ids[row] = Math.imul(ACTORS + frame, 0x9e3779b1);
}

function addEvents(hash, { began, ended, isNew }) {
  hash.addList('began', began);
  hash.addList('ended', ended);
  hash.addList('isNew', isNew);
}

function addPairs(hash, space, against) {
  const pairs = space.pairs({ against });
  hash.addList('pairs', pairs);
  hash.addList('contacts', space.contacts(pairs, { against }));
  hash.addList('contactPoints', space.contactPoints(pairs, { against }));
  return pairs;
}

function askQuestions({ between, hash, table, actors, walls }, frame) {
  const skip = frame % ACTORS;
  const shape = shapeOf(table, skip);
  const options = { skip, mask: frame % 2 ? -1 : 11 };
  const move = { dx: between(-150, 150), dy: frame % 5 ? between(-150, 150) : 0 };
  const point = { x: between(-SIDE, SIDE), y: between(-SIDE, SIDE) };
  hash.addList('query', actors.query({ ...shape, r: 40.3, w: 70.7 }, options));
  hash.addList('nearest', actors.nearest(point, { ...options, k: 6, maxDistance: frame % 3 ? 180.5 : Infinity }));
  hash.addHits('cast', [walls.cast(shape, move)]);
  hash.addHits('castAll', actors.castAll(shape, move, options));
  hash.addHits('raycast', [actors.raycast(point, shape, options)]);
}

/** Small bodies among long thin bars, flat and upright, which take the broad phase off its usual path. */
function addCrowd({ between, hash, actors, crowd }) {
  const table = makeTable(between, CROWD, Float64Array, 0.01, 0.4);
  for (let row = 1; row < CROWD; row += 2) (row % 4 === 1 ? table.w : table.h)[row] = 90.1;
  crowd.load(table);
  addPairs(hash, crowd);
  addPairs(hash, actors, crowd);
}

/** A triangle with fractions, a capsule, a segment, and a hexagon with a point to spare. */
const OUTLINES = [
  { points: [-9.3, -4.1, 12.7, 0.2, -3.3, 14.9] },
  { points: [0, -8, 0, 8], r: 5.5 },
  { points: [-20, -7, 20, 7] },
  { points: [10, 0, 5, -9, -5, -9, -10, 0, -5, 9, 0, 9, 5, 9], r: 0.3 },
];

// Two concave bodies: a tee of two boxes, and the first three of those outlines together.
OUTLINES.push(
  { parts: [{ points: [-15, -5, 15, -5, 15, 5, -15, 5] }, { points: [-5, 5, 5, 5, 5, 15, -5, 15] }] },
  { parts: OUTLINES.slice(0, 3) },
);

const UPS = [
  { x: 0, y: -1 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 1, y: 0 },
];

/** Bounces the shape, pushes it out, and walks it a few frames. */
function addCharacter(hash, space, shape, move, row) {
  const options = { skip: row, oneWay: ONE_WAY, up: UPS[row % 4], nudge: row % 3 };
  const { x, y, dx, dy, hits } = space.slide(shape, move, { ...options, bounce: 0.7 });
  hash.addList('bounce', [x, y, dx, dy]);
  hash.addHits('bounce', hits);

  let place = space.pushOut(shape, { skip: row });
  hash.addList('pushOut', place ? [place.x, place.y] : []);

  for (let frame = 0; frame < 4; frame++) {
    place = space.walk(
      { ...shape, ...place, ground: null },
      { dx: move.dx / 4, dy: move.dy / 4 },
      { ...options, maxSlope: 0.9, stepUp: 3.3 },
    );
    hash.addList('walk', [place.x, place.y, +place.stuck]);
    const { ground } = place;
    hash.addList('surfaces', ground ? [ground.index, ground.nx, ground.ny, ground.dx, ground.dy] : []);
    for (const met of [place.wall, place.ceiling]) hash.addList('surfaces', met ? [met.index, met.nx, met.ny] : []);
  }
}

function addCollisions(hash, { hits, ...ends }) {
  addColumns(hash, 'collide', ends);
  addColumns(hash, 'collide hits', hits);
}

/** Discs, boxes and outlines that pile up in a jar, where a paddle stirs them. */
function addJar({ between, hash, moving, collide }) {
  const columnOf = (valueAt) => Float64Array.from({ length: ACTORS }, (_, row) => valueAt(row));
  const hitShape = Array.from({ length: ACTORS }, (_, row) => (row % 10 === 9 ? OUTLINES[0] : +(row % 10 === 4)));
  const [r, mass] = [columnOf(() => between(4, 9)), columnOf(() => between(1, 9))];
  let end = { x: columnOf((row) => 20 * (row % 12) + 10), y: columnOf((row) => -2 * row), spin: 0 };

  for (let frame = 0; frame < 80; frame++) {
    moving.load([
      { x: -9, y: -900, w: 9, h: 950 },
      { x: 250, y: -900, w: 9, h: 950 },
      { x: -9, y: 50, w: 268, h: 9 },
      { x: 120, y: 10, w: 60, h: 6, hitShape: 2, prevRotation: frame / 8, rotation: (frame + 1) / 8 },
    ]);
    const options = { walls: moving, gravity: { x: 0, y: 0.5 }, bounce: 0.25, friction: 0.5 };
    end = collide({ ...end, r, w: 11.3, h: 9.1, hitShape, mass }, options);
    addCollisions(hash, end);
  }
}

function addColumns(hash, kind, answer) {
  for (const name in answer) hash.addList(kind, answer[name]);
}

/** Breaks some bodies and makes others lifts or planks that turn, with a character on each. */
function addChanges({ between, hash, walls, moving }) {
  for (let row = 0; row < ACTORS + 20; row += 10) {
    const [x, y] = [between(0, SIDE), between(0, SIDE)];
    const [prevX, prevY] = [x + between(-9, 9), y + between(-9, 9)];
    moving
      .set(row + 1, null)
      .set(row, { x, y, w: 30, h: 6, hitShape: row % 20 ? 1 : 2, rotation: 0.1, prevX, prevY, prevRotation: 0 });
    addCharacter(hash, moving, { x: prevX + 4, y: prevY - 7, w: 9, h: 7 }, { dx: 5, dy: 3 }, row + 2);
  }
  addPairs(hash, moving, walls);
  addPairs(hash, moving);
}

/** Each table call, with the table among the walls and among its own bodies on the move. */
function addTableCalls({ between, hash, walls, moving, separate, collide }, bodies) {
  const columnOf = (valueAt) => Array.from(bodies.x, (_, row) => valueAt(row));
  const table = {
    ...bodies,
    hitLayer: columnOf((row) => (row % 7 === 5 ? 0 : bodies.hitLayer[row])),
    dx: columnOf(() => between(-30, 30)),
    dy: columnOf(() => between(-30, 30)),
    prevX: columnOf((row) => bodies.x[row] + between(-9, 9)),
    prevY: columnOf((row) => bodies.y[row] + between(-9, 9)),
    mass: columnOf((row) => (row % 9 ? between(0.1, 9) : Infinity)),
  };
  moving.load(table);

  addColumns(hash, 'castEach', moving.castEach(table));
  addColumns(hash, 'slideEach', walls.slideEach(table, { oneWay: ONE_WAY, bounce: 0.7 }));
  addColumns(hash, 'nearestEach', moving.nearestEach(table, { k: 3, maxDistance: 50.5, skipOwnRow: true }));
  addColumns(hash, 'blockedBy', moving.nearestEach(table, { blockedBy: walls }));
  addColumns(hash, 'separate', separate(table, { walls, passes: 3 }));
  addCollisions(hash, collide(table, { walls, gravity: { x: 0.1, y: 0.5 }, bounce: 0.6, friction: 0.2 }));
  hash.addList('between', moving.pairs({ between: [3, 6] }));
  addChanges({ between, hash, walls, moving });
}

/** Every kind of shape in turn, of which most are turned, and each call with one of them as the asking shape. */
function addShapes(game) {
  const { between, hash, walls, crowd } = game;
  const table = makeTable(between, ACTORS, Float64Array, 4, 40);
  const rotation = Array.from(table.x, (_, row) => (row % 5 ? between(-1, 1) * (row % 3 ? 7 : 1e6) : 0));
  const hitShape = rotation.map((_, row) => OUTLINES[(row % 9) - 3] ?? row % 9);
  crowd.load({ ...table, rotation, hitShape });
  addPairs(hash, crowd);
  addPairs(hash, crowd, walls);
  addTableCalls(game, { ...table, rotation, hitShape });

  for (let row = 0; row < ACTORS; row++) {
    const shape = { ...shapeOf(table, row), rotation: rotation[row], hitShape: hitShape[row] };
    const [move, options] = [{ dx: between(-60, 60), dy: between(-60, 60) }, { skip: row }];
    const held = crowd.shapeOf(row);
    for (const { points } of held.parts ?? [held]) hash.addList('shapeOf', points);
    hash.addList('query', crowd.query(shape, options));
    hash.addList('nearest', crowd.nearest(shape, { ...options, k: 4 }));
    hash.addHits('castAll', crowd.castAll(shape, move, options));
    addCharacter(hash, crowd, shape, move, row);
    const { x, y, hits } = crowd.slide(shape, move, { ...options, oneWay: ONE_WAY });
    hash.add(x);
    hash.add(y);
    hash.addHits('slide', hits);
  }
}

/** Plays the run on one build of gridhit, and returns `{ text, counts }`. */
export function play({ PairTracker, Space, collide, separate }) {
  const between = seeded(20261012);
  const hash = new Hash();
  const [actors, walls, crowd] = [new Space(), new Space(), new Space()];
  const [bumps, landings] = [new PairTracker(), new PairTracker()];
  walls.load(makeTable(between, WALLS, Float32Array, 8, 56));
  const table = makeTable(between, ACTORS, Float64Array, 4, 24);
  const ids = Uint32Array.from(table.x, (_, row) => Math.imul(row, 0x9e3779b1));
  const game = {
    between,
    hash,
    table,
    ids,
    actors,
    walls,
    crowd,
    moving: new Space({ moving: true }),
    separate,
    collide,
  };

  for (let frame = 0; frame < FRAMES; frame++) {
    moveActors(game, frame);
    actors.load(table);
    addEvents(hash, bumps.update(addPairs(hash, actors), { ids }));
    addEvents(hash, landings.update(addPairs(hash, actors, walls)));
    askQuestions(game, frame);
    if (frame % 100 === 0) addCrowd(game);
    if (frame % 50 === 25) addShapes(game);
    if (frame % 50 === 0) addTableCalls(game, { ...table, hitShape: frame % 100 ? table.hitShape : 0 });
  }
  addJar(game);
  return { text: hash.text, counts: hash.counts };
}
