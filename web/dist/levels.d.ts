/*! gridhit, MIT licence. Generated from src/ and web/lib/ by `npm run build:wasm`. */
/**
 * A convex outline, to use as a body's `hitShape`: `x0, y0, x1, y1, …`, and for a capsule its radius.
 */
export type LevelOutline = {
    points: number[];
    r?: number;
};
/**
 * Where in a Tiled map a body came from.
 */
export type TiledSource = {
    /**
     * The name of its layer.
     */
    layer: string;
    /**
     * `'tile'` is a tile with no collision shapes.
     */
    shape: "rectangle" | "ellipse" | "capsule" | "polygon" | "polyline" | "point" | "tile";
    /**
     * Those of its groups, layer, tile, template, object and collision shape, each overriding the last.
     */
    properties: Record<string, any>;
    /**
     * The last class or type among those, or `''`.
     */
    type: string;
    /**
     * An object's id.
     */
    id?: number | undefined;
    /**
     * An object's or its template's name, or `''`.
     */
    name: string;
    /**
     * A tile's gid in the map's numbering, without flip bits.
     */
    gid?: number | undefined;
    /**
     * Its column in a tile layer.
     */
    tileX?: number | undefined;
    /**
     * Its row.
     */
    tileY?: number | undefined;
};
/**
 * A box with `w` and `h`, a circle or point with `r`, or an outline with `hitShape`.
 */
export type TiledBody = {
    x: number;
    y: number;
    w?: number;
    h?: number;
    r?: number;
    hitShape?: LevelOutline;
    hitLayer: number;
    source: TiledSource;
};
export type TiledOptions = {
    /**
     * Returns a shape's `hitLayer`. 0, `false` or nothing leaves it out.
     */
    layerOf: (source: TiledSource) => number | false | null | undefined | void;
    /**
     * Returns a tileset or template, given its path from the map.
     */
    load?: ((path: string) => string | object | PromiseLike<string | object>) | null | undefined;
    /**
     * Reads XML. Default the host's.
     */
    DOMParser?: (new () => {
        parseFromString(text: string, type: any): unknown;
    }) | null | undefined;
    /**
     * Unpacks layer data that the host cannot.
     */
    decompress?: ((bytes: Uint8Array, compression: "zstd" | "zlib" | "gzip") => Uint8Array | ArrayBuffer | PromiseLike<Uint8Array | ArrayBuffer>) | null | undefined;
};

/**
 * Splits a polygon into convex outlines that have area, meet corner to corner and use only its own points.
 * @param {ArrayLike<number> | readonly ({ x: number, y: number } | ArrayLike<number>)[]} points `[x0, y0, x1, y1, …]`, `[[x, y], …]` or `[{ x, y }, …]`, in either winding.
 * @returns {LevelOutline[]}
 */
export function convexParts(points: ArrayLike<number> | readonly ({
    x: number;
    y: number;
} | ArrayLike<number>)[]): LevelOutline[];
/**
 * Makes bodies for `Space.load` from a Tiled map. They lie where Tiled draws them, in pixels, in the file's order.
 * @param {string | object} file The text of the map's file, XML or JSON, or parsed JSON.
 * @param {TiledOptions} options
 * @returns {Promise<TiledBody[]>}
 */
export function fromTiled(file: string | object, options: TiledOptions): Promise<TiledBody[]>;
