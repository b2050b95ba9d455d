/*! gridhit, MIT licence. Generated from src/ and web/lib/ by `npm run build:wasm`. */
/**
 * A numeric typed array or plain array.
 */
export type Numbers = ArrayLike<number>;
/**
 * One value for each row, or one number for all.
 */
export type Column = Numbers | number | null | undefined;
/**
 * A convex polygon, segment or capsule, measured from a body's `x, y`. Any number of bodies may share one.
 */
export type Outline = {
    /**
     * 1 to 64: flat, as pairs or as objects.
     */
    points: Numbers | readonly (Numbers | {
        x: number;
        y: number;
    })[];
    /**
     * Grows the shape on every side. Default 0.
     */
    r?: number | null | undefined;
};
/**
 * A concave shape: the union of its parts.
 */
export type Compound = {
    /**
     * 1 to 256 of them, such as `convexParts` gives.
     */
    parts: readonly Outline[];
    /**
     * Grows every part. Default 0.
     */
    r?: number | null | undefined;
};
/**
 * Bodies as columns. Give `r` for circles, `w` and `h` for boxes, or all three with `hitShape`.
 */
export type Table = {
    /**
     * A box's least corner, an outline's origin, or else the centre.
     */
    x: Numbers | number;
    y: Numbers | number;
    r?: Column;
    w?: Column;
    h?: Column;
    /**
     * `CIRCLE`, `BOX`, `RECT`, an outline or parts.
     */
    hitShape?: Column | Outline | Compound | readonly (Outline | Compound | number)[];
    /**
     * Radians. Only a `RECT` or an outline reads it.
     */
    rotation?: Column;
    /**
     * 32 bits: what the body is. Default 1. 0 switches the row off.
     */
    hitLayer?: Column;
    /**
     * 32 bits: what it collides with. Default all.
     */
    hitMask?: Column;
    /**
     * The move, for `castEach`, `slideEach`, `separate` and `collide`. Default 0.
     */
    dx?: unknown;
    dy?: unknown;
    /**
     * For `separate` and `collide`: above 0, or `Infinity`. Default 1.
     */
    mass?: unknown;
    /**
     * For `collide`: the body's own, in place of the option.
     */
    bounce?: unknown;
    /**
     * Likewise.
     */
    friction?: unknown;
    /**
     * For `collide`: radians a call. A circle that has one rolls.
     */
    spin?: unknown;
    /**
     * For a `moving` space: `x` at the start of the frame.
     */
    prevX?: unknown;
    prevY?: unknown;
    prevRotation?: unknown;
    /**
     * Only the first `count` rows. Like `rows`, it is read only if some column is an array.
     */
    count?: number | null | undefined;
    /**
     * Only these rows, each once.
     */
    rows?: Numbers | null | undefined;
};
export type Point = {
    x: number;
    y: number;
    hitMask?: number | null;
};
export type Circle = {
    x: number;
    y: number;
    r: number;
};
export type Box = {
    x: number;
    y: number;
    w: number;
    h: number;
};
/**
 * A circle, a box, with no size a point, or what its `hitShape` says.
 */
export type Shape = Point & {
    r?: number | null;
    w?: number | null;
    h?: number | null;
} & (Upright | Turned);
export type Upright = {
    hitShape?: 0 | 1 | null;
    rotation?: unknown;
};
export type Turned = {
    hitShape?: number | Outline | Compound | null;
    rotation?: number | null;
};
/**
 * A convex shape as the kernel holds it: its corners as `x0, y0, x1, y1, …`, grown by `r`.
 */
export type HeldOutline = {
    points: number[];
    r: number;
    parts?: undefined;
};
export type HeldShape = HeldOutline | {
    parts: HeldOutline[];
    points?: undefined;
    r?: undefined;
};
/**
 * A canvas context, a `Path2D`, or PixiJS or Phaser graphics.
 */
export type PathContext = {
    moveTo: (x: number, y: number) => unknown;
    lineTo: (x: number, y: number) => unknown;
    arc: (x: number, y: number, r: number, from: number, to: number) => unknown;
    closePath: () => unknown;
};
/**
 * Fields that only some calls read. Any other leaves a game's own use of these names alone, whatever their types.
 */
export type Extras = {
    dx?: unknown;
    dy?: unknown;
    mass?: unknown;
    prevX?: unknown;
    prevY?: unknown;
    prevRotation?: unknown;
    bounce?: unknown;
    friction?: unknown;
    spin?: unknown;
};
export type Body = Shape & {
    hitLayer?: number | null;
} & Extras;
export type Bodies = Table | Body | readonly Body[];
export type Points = Table | Point | readonly (Point & {
    hitLayer?: number | null;
})[] | readonly Numbers[];
export type Move = {
    dx: number;
    dy: number;
};
export type SpaceOptions = {
    /**
     * Steps to a unit: a power of two from 1 to 65536. Default 256.
     */
    resolution?: number | null | undefined;
    /**
     * More pairs than this from one call is a `RangeError`. Default 4,194,304.
     */
    maxPairs?: number | null | undefined;
    /**
     * Also read `prevX`, `prevY` and `prevRotation`, so that the bodies move.
     */
    moving?: boolean | null | undefined;
};
export type PairOptions = {
    /**
     * Two layers: each `i` is of the first, and each `j` of the second.
     */
    between?: Numbers | null | undefined;
    /**
     * `false` skips the sort, and leaves the order unspecified.
     */
    sorted?: boolean | null | undefined;
    /**
     * `'brute'` tests every pair, for the same answer.
     */
    method?: "auto" | "brute" | null | undefined;
    /**
     * An earlier result to overwrite. Always use the array returned.
     */
    reuse?: Uint32Array | null | undefined;
};
export type TouchOptions = Omit<SpaceOptions, "moving"> & Pick<PairOptions, "between">;
export type TouchEvents<A, B> = {
    /**
     * The pairs that touch now, and did not at the last update.
     */
    began: [A, B][];
    /**
     * Every pair that touches now.
     */
    touching: [A, B][];
    /**
     * The pairs that touched at the last update, and do not now.
     */
    ended: [A, B][];
};
export type QueryOptions = {
    /**
     * One row to ignore, or -1.
     */
    skip?: number | null | undefined;
    /**
     * Only bodies whose `hitLayer` shares a bit with it. Default the shape's `hitMask`.
     */
    mask?: number | null | undefined;
};
export type Hit = {
    /**
     * The row that was hit.
     */
    index: number;
    /**
     * The share of the move at first touch, from 0 to 1.
     */
    t: number;
    /**
     * The moving shape's own `x` then.
     */
    x: number;
    y: number;
    /**
     * The unit normal, out of the body.
     */
    nx: number;
    ny: number;
    /**
     * The shape started inside, and the normal is the shortest way out.
     */
    inside: boolean;
};
export type MoverOptions = {
    /**
     * Layers that block only from above.
     */
    oneWay?: number | null | undefined;
    /**
     * A unit vector along an axis. Default `{ x: 0, y: -1 }`.
     */
    up?: {
        x: number;
        y: number;
    } | null | undefined;
    /**
     * How far the shape may be shifted along one axis, to pass what blocks the other.
     */
    nudge?: number | null | undefined;
};
export type SlideOptions = QueryOptions & MoverOptions;
export type SlideEnd = {
    x: number;
    y: number;
    hits: Hit[];
};
export type GroundOptions = {
    /**
     * The steepest ground, in radians. Default 50°.
     */
    maxSlope?: number | null | undefined;
    /**
     * The highest ledge that the shape climbs from the ground. Default: an eighth of the shorter side of its bounds.
     */
    stepUp?: number | null | undefined;
};
export type WalkOptions = SlideOptions & GroundOptions;
/**
 * A body's row, and the unit normal out of it.
 */
export type Surface = {
    index: number;
    nx: number;
    ny: number;
};
/**
 * What a shape stands on. `dx, dy` is how far the point underfoot moved in this frame, and `pose` a number that changes
 * when the body is somewhere else.
 */
export type Ground = Surface & {
    dx: number;
    dy: number;
    pose: number;
};
export type WalkEnd = {
    x: number;
    y: number;
    /**
     * What the shape ends on. It has none if its own move is upward.
     */
    ground: Ground | null;
    /**
     * What stopped its sideways move.
     */
    wall: Surface | null;
    /**
     * What stopped its upward move.
     */
    ceiling: Surface | null;
    /**
     * It is crushed, or deep in a wall, and made no move of its own.
     */
    stuck: boolean;
};
/**
 * Each row's first hit, as in a `Hit`.
 */
export type Casts = {
    index: Int32Array;
    t: Float64Array;
    nx: Float64Array;
    ny: Float64Array;
};
export type Positions = {
    x: ReturnType<Float64Array['slice']>;
    y: ReturnType<Float64Array['slice']>;
};
/**
 * Where each row ends, and the first body that it hit, or -1.
 */
export type Slides = Positions & {
    index: Int32Array;
};
export type Turns = {
    dx: ReturnType<Float64Array['slice']>;
    dy: ReturnType<Float64Array['slice']>;
};
/**
 * `k` places for each row. A distance is to the body's edge, and 0 inside it.
 */
export type Neighbours = {
    index: Int32Array;
    distance: Float64Array;
};
export type EachOptions<T> = {
    /**
     * Only bodies whose `hitLayer` shares a bit with it. Default each row's `hitMask`.
     */
    mask?: number | null | undefined;
    /**
     * An earlier result to overwrite. Always use the one returned.
     */
    reuse?: T | null | undefined;
};
export type CastEachOptions = EachOptions<Casts>;
export type SlideEachOptions = EachOptions<Slides> & Omit<MoverOptions, "nudge">;
export type NeighbourOptions = {
    /**
     * How many for each row. Default 1.
     */
    k?: number | null | undefined;
    maxDistance?: number | null | undefined;
    /**
     * Bodies that block the line of sight.
     */
    blockedBy?: Space | null | undefined;
    /**
     * For a table that asks about itself.
     */
    skipOwnRow?: boolean | null | undefined;
};
export type NearestEachOptions = EachOptions<Neighbours> & NeighbourOptions;
/**
 * One entry for each pair that pushed on each other, sorted by `row`, `other` and `wall`.
 */
export type Hits = {
    row: Int32Array;
    /**
     * A higher row, or -1 for a wall.
     */
    other: Int32Array;
    /**
     * A row of the walls, or -1 for another body.
     */
    wall: Int32Array;
    /**
     * Where they first met in this call.
     */
    x: Float64Array;
    y: Float64Array;
    /**
     * The normal there, from `row` to the other.
     */
    nx: Float64Array;
    ny: Float64Array;
    /**
     * How fast they were closing then.
     */
    speed: Float64Array;
};
export type Collisions = Positions & Turns & {
    spin: Float64Array;
    hits: Hits;
};
export type CollideOptions = {
    /**
     * Bodies that nothing moves.
     */
    walls?: Space | null | undefined;
    /**
     * The speed gained in a call. Default none.
     */
    gravity?: {
        x: number;
        y: number;
    } | null | undefined;
    /**
     * The share of a closing speed that is given back, from 0 to 1. Default 0.
     */
    bounce?: number | null | undefined;
    /**
     * Coulomb's coefficient, from 0 up. Default 0.
     */
    friction?: number | null | undefined;
    /**
     * As for a `Space`. Default that of the walls, or else 256.
     */
    resolution?: number | null | undefined;
    /**
     * More pairs near each other than this is a `RangeError`. Default 4,194,304.
     */
    maxPairs?: number | null | undefined;
    /**
     * An earlier result to overwrite. Always use the one returned.
     */
    reuse?: Collisions | null | undefined;
};
export type SeparateOptions = {
    /**
     * Bodies that nothing moves.
     */
    walls?: Space | null | undefined;
    /**
     * From 0 to 64. Default 2.
     */
    passes?: number | null | undefined;
    /**
     * The share of each depth that a pass undoes, from 0 to 1. Default 0.7.
     */
    strength?: number | null | undefined;
    /**
     * As for a `Space`. Default that of the walls, or else 256.
     */
    resolution?: number | null | undefined;
    /**
     * More pairs than this in one pass is a `RangeError`. Default 4,194,304.
     */
    maxPairs?: number | null | undefined;
    /**
     * An earlier result to overwrite. Always use the one returned.
     */
    reuse?: Positions | null | undefined;
};
export type Grid = {
    cellPx: number;
    cols: number;
    rows: number;
};

/**
 * Moves hard bodies by their speeds `dx, dy` for one step. They bounce off, push and rest on each other and on `walls`.
 * @param {Bodies} bodies
 * @param {CollideOptions | null} [options]
 * @returns {Collisions}
 */
export function collide(bodies: Bodies, options?: CollideOptions | null): Collisions;
/**
 * Moves each body by its `dx, dy`, and then pushes apart those that pair. No body is pushed into or through `walls`.
 * @param {Bodies} bodies
 * @param {SeparateOptions | null} [options]
 * @returns {Positions}
 */
export function separate(bodies: Bodies, options?: SeparateOptions | null): Positions;
/** Begin and end events for a game of plain objects, which it knows by identity. */
export class Touches {
    /** @private */
    private _state;
    /**
     * The pairs of objects that touch now, those of them that are new, and those that touched at the last update only.
     * @template {Body} A
     * @template {Body} [B=A]
     * @param {A | readonly A[]} things
     * @param {TouchOptions & { against?: B | readonly B[] | null } | null} [options]
     * @returns {TouchEvents<A, B>}
     */
    update<A extends Body, B extends Body = A>(things: A | readonly A[], options?: (TouchOptions & {
        against?: B | readonly B[] | null;
    }) | null): TouchEvents<A, B>;
    /** Forgets every pair, without ending any. */
    reset(): void;
}
/** Turns each frame's pair list into the pairs that began and ended. */
export class PairTracker {
    /**
     * @private
     * @type {Uint32Array | null}
     */
    private _pairs;
    /**
     * Compares the pairs with those of the previous update. `isNew` has a flag for each pair passed in.
     * @param {Numbers} pairs In any order.
     * @param {{ ids?: Numbers | null, idsA?: Numbers | null, idsB?: Numbers | null } | null} [options] Lasting ids by
     *   row, for games whose rows move: `ids` for one set, or `idsA` and `idsB` for two.
     * @returns {{ began: Uint32Array, ended: Uint32Array, isNew: Uint8Array }}
     */
    update(pairs: Numbers, options?: {
        ids?: Numbers | null;
        idsA?: Numbers | null;
        idsB?: Numbers | null;
    } | null): {
        began: Uint32Array;
        ended: Uint32Array;
        isNew: Uint8Array;
    };
    /**
     * The tracker's whole state: its current sorted pair list.
     * @returns {Uint32Array}
     */
    save(): Uint32Array;
    /**
     * Rolls back to a saved state.
     * @param {Numbers} saved What `save()` returned, or a plain array of the same numbers.
     */
    restore(saved: Numbers): void;
    /** Forgets every pair, without ending any. */
    reset(): void;
    /** Lets go of the pair list. The tracker cannot be used afterwards. */
    dispose(): void;
}
/** The `hitShape` of an axis-aligned box. */
export const BOX: 1;
/** The `hitShape` of a circle. */
export const CIRCLE: 0;
/** The `hitShape` of a rectangle that is centred on `x, y` and can turn. */
export const RECT: 2;
/**
 * Which build of the kernel runs. It starts the kernel if nothing has yet.
 * @returns {'simd' | 'baseline' | 'js'}
 */
export function backend(): "simd" | "baseline" | "js";
/**
 * Starts the kernel without blocking, or with a chosen module. It is optional, and comes before first use.
 * @param {{ simd?: boolean | null, wasm?: object | string | null } | null} [options] `simd: false` forces the baseline
 *   module. `wasm` is a `WebAssembly.Module`, its bytes, or a package path on WeChat and Douyin.
 * @returns {Promise<void>}
 */
export function init(options?: {
    simd?: boolean | null;
    wasm?: object | string | null;
} | null): Promise<void>;
/** A set of bodies, to pair and to query. Each `load` replaces them all. */
export class Space {
    /** @param {SpaceOptions | null} [options] */
    constructor(options?: SpaceOptions | null);
    /** @private */
    private _state;
    /** The `count` last loaded if that was given, else the table's length. A `set` past it raises it. */
    get count(): number;
    /** The work and the result of the last `pairs()`. `candidates` is a diagnostic that may differ between releases. */
    get stats(): {
        candidates: number;
        pairs: number;
    };
    /**
     * Replaces the bodies with a copy of these. If it throws, the earlier ones stay.
     * @param {Bodies} bodies
     */
    load(bodies: Bodies): this;
    /**
     * Replaces one row with a copy of this body, or with `null` switches it off. If it throws, nothing changes.
     * @param {number} row
     * @param {Body | null} body
     */
    set(row: number, body: Body | null): this;
    /**
     * The overlapping rows as `i0, j0, i1, j1, …`, sorted. With `against`, each `j` is a row of that space.
     * @param {PairOptions & { against?: Space | null } | null} [options]
     * @returns {Uint32Array}
     */
    pairs(options?: (PairOptions & {
        against?: Space | null;
    }) | null): Uint32Array;
    /**
     * `nx, ny, depth` for each pair. Moving `j` by `depth` along the normal leaves the two just touching.
     * @param {Numbers} pairs
     * @param {{ against?: Space | null, reuse?: Float64Array | null } | null} [options]
     * @returns {Float64Array}
     */
    contacts(pairs: Numbers, options?: {
        against?: Space | null;
        reuse?: Float64Array | null;
    } | null): Float64Array;
    /**
     * `x, y` for each pair: midway between the two surfaces, and in the middle of any flat stretch that they share.
     * @param {Numbers} pairs
     * @param {{ against?: Space | null, reuse?: Float64Array | null } | null} [options]
     * @returns {Float64Array}
     */
    contactPoints(pairs: Numbers, options?: {
        against?: Space | null;
        reuse?: Float64Array | null;
    } | null): Float64Array;
    /**
     * The rows that overlap the shape, ascending.
     * @param {Shape} shape
     * @param {QueryOptions & { reuse?: number[] | null } | null} [options]
     * @returns {number[]}
     */
    query(shape: Shape, options?: (QueryOptions & {
        reuse?: number[] | null;
    }) | null): number[];
    /**
     * Up to `k` rows (default 1) by distance to the body's edge, then to its centre, then by row.
     * @param {Point} point
     * @param {QueryOptions & { k?: number | null, maxDistance?: number | null, blockedBy?: Space | null, reuse?: number[] | null } | null} [options]
     * @returns {number[]}
     */
    nearest(point: Point, options?: (QueryOptions & {
        k?: number | null;
        maxDistance?: number | null;
        blockedBy?: Space | null;
        reuse?: number[] | null;
    }) | null): number[];
    /**
     * The first body that the shape hits on its move, or `null`.
     * @param {Shape} shape
     * @param {Move} move
     * @param {QueryOptions | null} [options]
     * @returns {Hit | null}
     */
    cast(shape: Shape, move: Move, options?: QueryOptions | null): Hit | null;
    /**
     * Every body that the shape hits on its move, by `t` and then row.
     * @param {Shape} shape
     * @param {Move} move
     * @param {QueryOptions | null} [options]
     * @returns {Hit[]}
     */
    castAll(shape: Shape, move: Move, options?: QueryOptions | null): Hit[];
    /**
     * The first body on the line between two points, or `null`.
     * @param {Point} from
     * @param {Point} to
     * @param {QueryOptions | null} [options]
     * @returns {Hit | null}
     */
    raycast(from: Point, to: Point, options?: QueryOptions | null): Hit | null;
    /**
     * Where the shape ends after bouncing off what it meets, and as `dx, dy` its move for the next frame.
     * @overload
     * @param {Shape} shape
     * @param {Move} move
     * @param {QueryOptions & MoverOptions & { bounce: number }} options `bounce`: from 0 to 1.
     * @returns {SlideEnd & Move}
     */
    slide(shape: Shape, move: Move, options: QueryOptions & MoverOptions & {
        bounce: number;
    }): SlideEnd & Move;
    /**
     * Where the shape ends after sliding along what it meets. It is never inside a body that it started outside.
     * @overload
     * @param {Shape} shape
     * @param {Move} move
     * @param {QueryOptions & MoverOptions & { bounce?: number | null | undefined } | null} [options]
     * @returns {SlideEnd}
     */
    slide(shape: Shape, move: Move, options?: (QueryOptions & MoverOptions & {
        bounce?: number | null | undefined;
    }) | null | undefined): SlideEnd;
    /**
     * Each row's `cast` by its `dx, dy`. A miss is -1, 1, 0, 0.
     * @param {Bodies} bodies
     * @param {CastEachOptions | null} [options]
     * @returns {Casts}
     */
    castEach(bodies: Bodies, options?: CastEachOptions | null): Casts;
    /**
     * Each row's `slide` by its `dx, dy`, with its move for the next frame.
     * @overload
     * @param {Bodies} bodies
     * @param {SlideEachOptions & { bounce: number }} options `bounce`: from 0 to 1.
     * @returns {Slides & Turns}
     */
    slideEach(bodies: Bodies, options: SlideEachOptions & {
        bounce: number;
    }): Slides & Turns;
    /**
     * Each row's `slide` by its `dx, dy`.
     * @overload
     * @param {Bodies} bodies
     * @param {SlideEachOptions & { bounce?: number | null | undefined } | null} [options]
     * @returns {Slides}
     */
    slideEach(bodies: Bodies, options?: (EachOptions<Slides> & Omit<MoverOptions, "nudge"> & {
        bounce?: number | null | undefined;
    }) | null | undefined): Slides;
    /**
     * Each row's `nearest`, in the `k` places from `row * k`, padded with -1 and `Infinity`.
     * @param {Points} points
     * @param {NearestEachOptions | null} [options]
     * @returns {Neighbours}
     */
    nearestEach(points: Points, options?: NearestEachOptions | null): Neighbours;
    /**
     * The nearest place where the shape is inside no body, or `null` if there is none within `maxDistance`.
     * @param {Shape} shape
     * @param {QueryOptions & { maxDistance?: number | null } | null} [options] `maxDistance`: default the longer side of the shape's bounds.
     * @returns {{ x: number, y: number } | null}
     */
    pushOut(shape: Shape, options?: (QueryOptions & {
        maxDistance?: number | null;
    }) | null): {
        x: number;
        y: number;
    } | null;
    /**
     * A platformer's whole collision step: slopes, stairs, one-way platforms and, in a `moving` space, lifts.
     * @param {Shape & { ground?: unknown }} shape `ground`: that of its last walk, so that no lift carries it twice.
     * @param {Move} move
     * @param {WalkOptions | null} [options]
     * @returns {WalkEnd}
     */
    walk(shape: Shape & {
        ground?: unknown;
    }, move: Move, options?: WalkOptions | null): WalkEnd;
    /**
     * The body as the kernel holds it, in world units, or `null` if the row is off or past `count`.
     * @param {number} row
     * @returns {HeldShape | null}
     */
    shapeOf(row: number): HeldShape | null;
    /**
     * Traces each body that overlaps the shape `view`, by default all. The caller strokes or fills.
     * @param {PathContext} context
     * @param {{ mask?: number | null, view?: Shape | null } | null} [options]
     */
    draw(context: PathContext, options?: {
        mask?: number | null;
        view?: Shape | null;
    } | null): void;
    /** Frees the space's memory now, and not some time after it is garbage collected. */
    dispose(): void;
}
/**
 * The overlapping rows as `i0, j0, i1, j1, …`, sorted. With `against`, each `j` is a row of that set.
 * @param {Bodies} bodies
 * @param {SpaceOptions & PairOptions & { against?: Bodies | Space | null } | null} [options]
 * @returns {Uint32Array}
 */
export function findPairs(bodies: Bodies, options?: (SpaceOptions & PairOptions & {
    against?: Bodies | Space | null;
}) | null): Uint32Array;
/**
 * Whether a box and a circle overlap or touch.
 * @param {Box} box
 * @param {Circle} circle
 */
export function aabbCircleOverlap(box: Box, circle: Circle): boolean;
/**
 * Whether two boxes overlap. Boxes that only touch do not.
 * @param {Box} a
 * @param {Box} b
 */
export function aabbOverlap(a: Box, b: Box): boolean;
/**
 * The overlapping pairs as `"i,j"`, in numeric order, from testing every pair.
 * @param {Bodies} bodies
 */
export function bruteOverlapPairs(bodies: Bodies): string[];
/**
 * For each cell, the ascending rows of the circles whose centre is in it.
 * @param {Grid} grid
 * @param {Bodies} bodies
 * @returns {number[][]}
 */
export function buildGrid(grid: Grid, bodies: Bodies): number[][];
/**
 * The point's cell, as `row * cols + col`. Positions outside fall into the edge cells.
 * @param {Grid} grid
 * @param {number} x
 * @param {number} y
 */
export function cellIndex(grid: Grid, x: number, y: number): number;
/**
 * Whether two circles overlap or touch.
 * @param {Circle} a
 * @param {Circle} b
 */
export function circleOverlap(a: Circle, b: Circle): boolean;
/**
 * How many pairs have centres in the same or neighbouring cells.
 * @param {Grid} grid
 * @param {Bodies} bodies
 */
export function gridCandidates(grid: Grid, bodies: Bodies): number;
/**
 * A square grid that covers the world.
 * @param {number} worldPx
 * @param {number} cellPx
 * @returns {Grid}
 */
export function gridOf(worldPx: number, cellPx: number): Grid;
/**
 * The overlapping pairs as `"i,j"`, in numeric order, from a 3×3 search. `cellPx` must be at least twice the largest
 * radius.
 * @param {Grid} grid
 * @param {Bodies} bodies
 */
export function gridOverlapPairs(grid: Grid, bodies: Bodies): string[];
/**
 * Equal circles scattered over a square world, the same for the same seed.
 * @param {number} n
 * @param {number} worldPx
 * @param {number} r
 * @param {number} seed
 * @returns {{ id: number, x: number, y: number, r: number }[]}
 */
export function makeBodies(n: number, worldPx: number, r: number, seed: number): {
    id: number;
    x: number;
    y: number;
    r: number;
}[];
/**
 * The 3×3 block round the point's cell, ascending, less what lies outside the grid.
 * @param {Grid} grid
 * @param {number} x
 * @param {number} y
 */
export function neighborCells(grid: Grid, x: number, y: number): number[];
