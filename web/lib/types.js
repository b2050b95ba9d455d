// The public types, for JSDoc and the shipped declarations.

/**
 * A numeric typed array or plain array.
 * @typedef {ArrayLike<number>} Numbers
 */

/**
 * One value for each row, or one number for all.
 * @typedef {Numbers | number | null | undefined} Column
 */

/**
 * A convex polygon, segment or capsule, measured from a body's `x, y`. Any number of bodies may share one.
 * @typedef {object} Outline
 * @property {Numbers | readonly (Numbers | { x: number, y: number })[]} points 1 to 64: flat, as pairs or as objects.
 * @property {number | null} [r] Grows the shape on every side. Default 0.
 */

/**
 * A concave shape: the union of its parts.
 * @typedef {object} Compound
 * @property {readonly Outline[]} parts 1 to 256 of them, such as `convexParts` gives.
 * @property {number | null} [r] Grows every part. Default 0.
 */

/**
 * Bodies as columns. Give `r` for circles, `w` and `h` for boxes, or all three with `hitShape`.
 * @typedef {object} Table
 * @property {Numbers | number} x A box's least corner, an outline's origin, or else the centre.
 * @property {Numbers | number} y
 * @property {Column} [r]
 * @property {Column} [w]
 * @property {Column} [h]
 * @property {Column | Outline | Compound | readonly (Outline | Compound | number)[]} [hitShape] `CIRCLE`, `BOX`, `RECT`, an outline or parts.
 * @property {Column} [rotation] Radians. Only a `RECT` or an outline reads it.
 * @property {Column} [hitLayer] 32 bits: what the body is. Default 1. 0 switches the row off.
 * @property {Column} [hitMask] 32 bits: what it collides with. Default all.
 * @property {unknown} [dx] The move, for `castEach`, `slideEach`, `separate` and `collide`. Default 0.
 * @property {unknown} [dy]
 * @property {unknown} [mass] For `separate` and `collide`: above 0, or `Infinity`. Default 1.
 * @property {unknown} [bounce] For `collide`: the body's own, in place of the option.
 * @property {unknown} [friction] Likewise.
 * @property {unknown} [spin] For `collide`: radians a call. A circle that has one rolls.
 * @property {unknown} [prevX] For a `moving` space: `x` at the start of the frame.
 * @property {unknown} [prevY]
 * @property {unknown} [prevRotation]
 * @property {number | null} [count] Only the first `count` rows. Like `rows`, it is read only if some column is an array.
 * @property {Numbers | null} [rows] Only these rows, each once.
 */

/** @typedef {{ x: number, y: number, hitMask?: number | null }} Point */
/** @typedef {{ x: number, y: number, r: number }} Circle */
/** @typedef {{ x: number, y: number, w: number, h: number }} Box */

/**
 * A circle, a box, with no size a point, or what its `hitShape` says.
 * @typedef {Point & { r?: number | null, w?: number | null, h?: number | null } & (Upright | Turned)} Shape
 */

/** @typedef {{ hitShape?: 0 | 1 | null, rotation?: unknown }} Upright */
/** @typedef {{ hitShape?: number | Outline | Compound | null, rotation?: number | null }} Turned */

/**
 * A convex shape as the kernel holds it: its corners as `x0, y0, x1, y1, …`, grown by `r`.
 * @typedef {{ points: number[], r: number, parts?: undefined }} HeldOutline
 */

/** @typedef {HeldOutline | { parts: HeldOutline[], points?: undefined, r?: undefined }} HeldShape */

/**
 * A canvas context, a `Path2D`, or PixiJS or Phaser graphics.
 * @typedef {object} PathContext
 * @property {(x: number, y: number) => unknown} moveTo
 * @property {(x: number, y: number) => unknown} lineTo
 * @property {(x: number, y: number, r: number, from: number, to: number) => unknown} arc
 * @property {() => unknown} closePath
 */

/**
 * Fields that only some calls read. Any other leaves a game's own use of these names alone, whatever their types.
 * @typedef {{ dx?: unknown, dy?: unknown, mass?: unknown, prevX?: unknown, prevY?: unknown,
 *   prevRotation?: unknown, bounce?: unknown, friction?: unknown, spin?: unknown }} Extras
 */

/** @typedef {Shape & { hitLayer?: number | null } & Extras} Body */
/** @typedef {Table | Body | readonly Body[]} Bodies */
/** @typedef {Table | Point | readonly (Point & { hitLayer?: number | null })[] | readonly Numbers[]} Points */
/** @typedef {{ dx: number, dy: number }} Move */

/**
 * @typedef {object} SpaceOptions
 * @property {number | null} [resolution] Steps to a unit: a power of two from 1 to 65536. Default 256.
 * @property {number | null} [maxPairs] More pairs than this from one call is a `RangeError`. Default 4,194,304.
 * @property {boolean | null} [moving] Also read `prevX`, `prevY` and `prevRotation`, so that the bodies move.
 */

/**
 * @typedef {object} PairOptions
 * @property {Numbers | null} [between] Two layers: each `i` is of the first, and each `j` of the second.
 * @property {boolean | null} [sorted] `false` skips the sort, and leaves the order unspecified.
 * @property {'auto' | 'brute' | null} [method] `'brute'` tests every pair, for the same answer.
 * @property {Uint32Array | null} [reuse] An earlier result to overwrite. Always use the array returned.
 */

/** @typedef {Omit<SpaceOptions, 'moving'> & Pick<PairOptions, 'between'>} TouchOptions */

/**
 * @template A, B
 * @typedef {object} TouchEvents
 * @property {[A, B][]} began The pairs that touch now, and did not at the last update.
 * @property {[A, B][]} touching Every pair that touches now.
 * @property {[A, B][]} ended The pairs that touched at the last update, and do not now.
 */

/**
 * @typedef {object} QueryOptions
 * @property {number | null} [skip] One row to ignore, or -1.
 * @property {number | null} [mask] Only bodies whose `hitLayer` shares a bit with it. Default the shape's `hitMask`.
 */

/**
 * @typedef {object} Hit
 * @property {number} index The row that was hit.
 * @property {number} t The share of the move at first touch, from 0 to 1.
 * @property {number} x The moving shape's own `x` then.
 * @property {number} y
 * @property {number} nx The unit normal, out of the body.
 * @property {number} ny
 * @property {boolean} inside The shape started inside, and the normal is the shortest way out.
 */

/**
 * @typedef {object} MoverOptions
 * @property {number | null} [oneWay] Layers that block only from above.
 * @property {{ x: number, y: number } | null} [up] A unit vector along an axis. Default `{ x: 0, y: -1 }`.
 * @property {number | null} [nudge] How far the shape may be shifted along one axis, to pass what blocks the other.
 */

/** @typedef {QueryOptions & MoverOptions} SlideOptions */
/** @typedef {{ x: number, y: number, hits: Hit[] }} SlideEnd */

/**
 * @typedef {object} GroundOptions
 * @property {number | null} [maxSlope] The steepest ground, in radians. Default 50°.
 * @property {number | null} [stepUp] The highest ledge that the shape climbs from the ground. Default: an eighth of the shorter side of its bounds.
 */

/** @typedef {SlideOptions & GroundOptions} WalkOptions */

/**
 * A body's row, and the unit normal out of it.
 * @typedef {{ index: number, nx: number, ny: number }} Surface
 */

/**
 * What a shape stands on. `dx, dy` is how far the point underfoot moved in this frame, and `pose` a number that changes
 * when the body is somewhere else.
 * @typedef {Surface & { dx: number, dy: number, pose: number }} Ground
 */

/**
 * @typedef {object} WalkEnd
 * @property {number} x
 * @property {number} y
 * @property {Ground | null} ground What the shape ends on. It has none if its own move is upward.
 * @property {Surface | null} wall What stopped its sideways move.
 * @property {Surface | null} ceiling What stopped its upward move.
 * @property {boolean} stuck It is crushed, or deep in a wall, and made no move of its own.
 */

/**
 * Each row's first hit, as in a `Hit`.
 * @typedef {{ index: Int32Array, t: Float64Array, nx: Float64Array, ny: Float64Array }} Casts
 */

/** @typedef {{ x: Float64Array<ArrayBuffer>, y: Float64Array<ArrayBuffer> }} Positions */

/**
 * Where each row ends, and the first body that it hit, or -1.
 * @typedef {Positions & { index: Int32Array }} Slides
 */

/** @typedef {{ dx: Float64Array<ArrayBuffer>, dy: Float64Array<ArrayBuffer> }} Turns */

/**
 * `k` places for each row. A distance is to the body's edge, and 0 inside it.
 * @typedef {{ index: Int32Array, distance: Float64Array }} Neighbours
 */

/**
 * @template T
 * @typedef {object} EachOptions
 * @property {number | null} [mask] Only bodies whose `hitLayer` shares a bit with it. Default each row's `hitMask`.
 * @property {T | null} [reuse] An earlier result to overwrite. Always use the one returned.
 */

/** @typedef {EachOptions<Casts>} CastEachOptions */
/** @typedef {EachOptions<Slides> & Omit<MoverOptions, 'nudge'>} SlideEachOptions */

/**
 * @typedef {object} NeighbourOptions
 * @property {number | null} [k] How many for each row. Default 1.
 * @property {number | null} [maxDistance]
 * @property {import('./space.js').Space | null} [blockedBy] Bodies that block the line of sight.
 * @property {boolean | null} [skipOwnRow] For a table that asks about itself.
 */

/** @typedef {EachOptions<Neighbours> & NeighbourOptions} NearestEachOptions */

/**
 * One entry for each pair that pushed on each other, sorted by `row`, `other` and `wall`.
 * @typedef {object} Hits
 * @property {Int32Array} row
 * @property {Int32Array} other A higher row, or -1 for a wall.
 * @property {Int32Array} wall A row of the walls, or -1 for another body.
 * @property {Float64Array} x Where they first met in this call.
 * @property {Float64Array} y
 * @property {Float64Array} nx The normal there, from `row` to the other.
 * @property {Float64Array} ny
 * @property {Float64Array} speed How fast they were closing then.
 */

/** @typedef {Positions & Turns & { spin: Float64Array, hits: Hits }} Collisions */

/**
 * @typedef {object} CollideOptions
 * @property {import('./space.js').Space | null} [walls] Bodies that nothing moves.
 * @property {{ x: number, y: number } | null} [gravity] The speed gained in a call. Default none.
 * @property {number | null} [bounce] The share of a closing speed that is given back, from 0 to 1. Default 0.
 * @property {number | null} [friction] Coulomb's coefficient, from 0 up. Default 0.
 * @property {number | null} [resolution] As for a `Space`. Default that of the walls, or else 256.
 * @property {number | null} [maxPairs] More pairs near each other than this is a `RangeError`. Default 4,194,304.
 * @property {Collisions | null} [reuse] An earlier result to overwrite. Always use the one returned.
 */

/**
 * @typedef {object} SeparateOptions
 * @property {import('./space.js').Space | null} [walls] Bodies that nothing moves.
 * @property {number | null} [passes] From 0 to 64. Default 2.
 * @property {number | null} [strength] The share of each depth that a pass undoes, from 0 to 1. Default 0.7.
 * @property {number | null} [resolution] As for a `Space`. Default that of the walls, or else 256.
 * @property {number | null} [maxPairs] More pairs than this in one pass is a `RangeError`. Default 4,194,304.
 * @property {Positions | null} [reuse] An earlier result to overwrite. Always use the one returned.
 */

/** @typedef {{ cellPx: number, cols: number, rows: number }} Grid */

export {};
