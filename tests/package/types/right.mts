// Calls that a strict project must be able to make.
import { BOX, CIRCLE, PairTracker, Space, Touches, backend, collide, findPairs, init, separate } from 'gridhit';
import type { Bodies, Body, Casts, Hit, Move, Neighbours, Point, Positions, Shape, Slides, Table } from 'gridhit';
import type { CollideOptions, Ground, Hits, NearestEachOptions, SeparateOptions, SlideEnd, TouchEvents } from 'gridhit';
import * as classic from 'gridhit/global';
import { type Grid, buildGrid, gridOf, gridOverlapPairs, makeBodies } from 'gridhit/grid';
import * as noWasm from 'gridhit/no-wasm';
import * as small from 'gridhit/pairs';
import * as simd from 'gridhit/simd';

await init();
await init({ simd: false });
await init({ wasm: new Uint8Array(8) });
await init({ wasm: 'libs/baseline.wasm' });
export const build: 'simd' | 'baseline' | 'js' = backend();

const table: Table = { x: new Float32Array(2), y: [0, 0], r: 4, w: 8, h: 8, hitShape: [CIRCLE, BOX], count: null };
const sprites = [{ x: 0, y: 0, r: 4, name: 'ball' }];
const wall: Body = { x: 0, y: 0, w: 4, h: 4, hitLayer: 2 };
const sets: Bodies[] = [table, sprites, [wall] as const];

const space = new Space({ resolution: 16 }).load(table);
let pairs: Uint32Array | undefined;
for (const bodies of sets) pairs = findPairs(bodies, { against: space, resolution: 16, reuse: pairs });
pairs = space.pairs({ sorted: false, method: 'brute', reuse: pairs });
export const contacts: Float64Array = space.contacts(pairs);
export const points: Float64Array = space.contactPoints(pairs, { reuse: contacts });
export const isNew: Uint8Array = new PairTracker().update(pairs, { ids: [7, 9] }).isNew;

const point: Point = { x: 0, y: 0 };
const shape: Shape = { ...point, r: 1 };
const move: Move = { dx: 1, dy: 0 };
export const rows: number[][] = [space.query(shape, { mask: 2 }), space.nearest(point, { k: Infinity })];
export const first: (Hit | null)[] = [space.cast(shape, move, { skip: 0 }), space.raycast(point, point)];
export const hits: Hit[][] = [space.castAll(shape, move), space.slide(shape, move, { oneWay: 4 }).hits];

const grid: Grid = gridOf(1024, 64);
export const cells: number[][] = buildGrid(grid, makeBodies(10, 1024, 8, 1));
export const named: string[] = gridOverlapPairs(grid, sprites);

// A game that picks its entry at run time holds either in one variable.
export const entries: (typeof import('gridhit'))[] = [noWasm, classic];

const crates: small.Table = { x: [0], y: [0], w: 1, h: 1, hitShape: small.BOX };
await small.init();
simd.findPairs(crates, { against: new simd.Space(), reuse: small.findPairs(crates, { against: crates }) });

const stage = new Space();
const bounced = stage.slide({ x: 0, y: 0, r: 1 }, { dx: 1, dy: 1 }, { bounce: 1, nudge: 2, up: { x: 0, y: 1 } });
const walked = stage.walk({ ...bounced, r: 1 }, bounced, { oneWay: 2, stepUp: 4, maxSlope: 1 });
export const footing: (number | undefined)[] = [bounced.dx, walked.ground?.nx, stage.pushOut({ ...walked, r: 1 })?.x];

const crowd = { x: new Float64Array(2), y: [0, 0], r: 4, dx: new Float32Array(2), dy: 1, mass: [1, Infinity] };
const targets = new Space({ moving: true }).load({ ...crowd, prevX: crowd.x, prevY: crowd.y });
targets.set(0, { x: 1, y: 0, r: 4, prevX: 0 }).set(1, null);

// A frame loop has no earlier result at first.
let casts: Casts | undefined, slides: Slides | undefined, near: Neighbours | undefined, ends: Positions | undefined;
for (const bodies of [crowd, [{ x: 0, y: 0, r: 1, dx: 2, mass: 3, name: 'bat' }]]) {
  casts = targets.castEach(bodies, { mask: 1, reuse: casts });
  slides = stage.slideEach(bodies, { oneWay: 2, up: { x: 0, y: 1 }, reuse: slides });
  near = targets.nearestEach(bodies, { k: 3, maxDistance: 9, blockedBy: stage, skipOwnRow: true, reuse: near });
  ends = separate(bodies, { walls: stage, passes: 4, strength: 1, maxPairs: Infinity, reuse: ends });
  crowd.x = ends.x;
}

let balls = stage.slideEach(crowd, { bounce: 1 });
balls = stage.slideEach({ ...balls, r: 1 }, { bounce: 1, reuse: balls });
export const columns: Float64Array[] = [balls.dx, stage.nearestEach({ x: [0], y: [0] }).distance];
export const indexes: Int32Array[] = [balls.index, stage.nearestEach([point]).index];
export const seen: number[] = targets.nearest(point, { blockedBy: stage });

const layers = [1, 2] as const;
export const touches: Uint32Array[] = [targets.pairs({ between: layers }), findPairs(crowd, { between: [1, 2] })];
small.findPairs(crates, { between: layers });
export const changed: Space = stage.set(0, null).set(1, { x: 1, y: 0, prevX: 0, w: 8, h: 2, hitLayer: 2 });

const player = { x: 0, y: 0, w: 8, h: 8, score: 0 };
const coins = [{ x: 0, y: 0, r: 4, value: 5 }];
for (const [who, coin] of new Touches().update(player, { against: coins }).began) who.score += coin.value;
for (const [a, b] of new small.Touches().update(coins, { between: layers }).ended) a.value = b.value;

findPairs(player, { against: [{ x: 0, y: 0, hitShape: { points: [[0, 0], [4, 4]] } }] }); // prettier-ignore
stage.castEach({ x: 0, y: 0, dx: [1, 2], dy: 0 });
stage.nearestEach([[0, 0]]);

const fallen = collide([{ x: 0, y: 0, r: 5, spin: 0 }], { walls: stage, gravity: { x: 0, y: 0.5 }, bounce: 1 });
const struck: Int32Array = collide({ ...fallen, r: 5 }, { friction: 0.2, reuse: fallen }).hits.other;

// A game can name what it passes and what it gets.
const physics: CollideOptions = { walls: stage, bounce: 1 };
const spacing: SeparateOptions = { walls: stage, passes: 1 };
const sight: NearestEachOptions = { blockedBy: stage, k: 2 };
export const impacts: Hits = collide(separate(crowd, spacing), physics).hits;
export const ground: Ground | null = stage.walk(player, move).ground;
export const slid: SlideEnd = stage.slide(player, move);
export const events: TouchEvents<typeof player, Body> = new Touches().update(player, { against: wall });

const rules: small.SpaceOptions & small.PairOptions & small.TouchOptions = { between: layers, resolution: 16 };
export const smallEvents: small.TouchEvents<Body, Body> = new small.Touches().update(wall, rules);
export const smallPairs: small.Numbers = small.findPairs(wall, rules);
export const radii: small.Column = table.r;

// One body may use the names count and rows for itself.
const chest = { x: 0, y: 0, w: 8, h: 8, count: 'many', rows: 3 };
findPairs(chest, { against: chest });
stage.nearestEach(chest, sight);
