// The public types of `gridhit/levels`, for JSDoc and the shipped declarations.

/**
 * A convex outline, to use as a body's `hitShape`: `x0, y0, x1, y1, …`, and for a capsule its radius.
 * @typedef {{ points: number[], r?: number }} LevelOutline
 */

/**
 * Where in a Tiled map a body came from.
 * @typedef {object} TiledSource
 * @property {string} layer The name of its layer.
 * @property {'rectangle' | 'ellipse' | 'capsule' | 'polygon' | 'polyline' | 'point' | 'tile'} shape `'tile'` is a tile with no collision shapes.
 * @property {Record<string, any>} properties Those of its groups, layer, tile, template, object and collision shape, each overriding the last.
 * @property {string} type The last class or type among those, or `''`.
 * @property {number} [id] An object's id.
 * @property {string} name An object's or its template's name, or `''`.
 * @property {number} [gid] A tile's gid in the map's numbering, without flip bits.
 * @property {number} [tileX] Its column in a tile layer.
 * @property {number} [tileY] Its row.
 */

/**
 * A box with `w` and `h`, a circle or point with `r`, or an outline with `hitShape`.
 * @typedef {{ x: number, y: number, w?: number, h?: number, r?: number, hitShape?: LevelOutline, hitLayer: number, source: TiledSource }} TiledBody
 */

/**
 * @typedef {object} TiledOptions
 * @property {(source: TiledSource) => number | false | null | undefined | void} layerOf Returns a shape's `hitLayer`. 0, `false` or nothing leaves it out.
 * @property {((path: string) => string | object | PromiseLike<string | object>) | null} [load] Returns a tileset or template, given its path from the map.
 * @property {(new () => { parseFromString(text: string, type: any): unknown }) | null} [DOMParser] Reads XML. Default the host's.
 * @property {((bytes: Uint8Array, compression: 'zstd' | 'zlib' | 'gzip') => Uint8Array | ArrayBuffer | PromiseLike<Uint8Array | ArrayBuffer>) | null} [decompress] Unpacks layer data that the host cannot.
 */

export {};
