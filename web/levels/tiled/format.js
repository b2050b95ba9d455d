// The parts of Tiled's JSON format that are read. XML is turned into the same.

/**
 * @typedef {object} Property
 * @property {string} name
 * @property {string} [type]
 * @property {unknown} value
 */

/** @typedef {Property[] | Record<string, unknown>} Properties Keyed by name before Tiled 1.2. */

/**
 * @typedef {object} Described
 * @property {string} [class]
 * @property {string} [type] The class of a tile or object, in all versions but 1.9. The kind of a layer or file.
 * @property {Properties} [properties]
 */

/**
 * @typedef {object} ObjectFields
 * @property {number} [id]
 * @property {string} [name]
 * @property {string} [template]
 * @property {number} [gid]
 * @property {number} [x]
 * @property {number} [y]
 * @property {number} [width]
 * @property {number} [height]
 * @property {number} [rotation]
 * @property {boolean} [ellipse]
 * @property {boolean} [capsule]
 * @property {boolean} [point]
 * @property {unknown} [text]
 * @property {{ x: number, y: number }[]} [polygon]
 * @property {{ x: number, y: number }[]} [polyline]
 */

/** @typedef {Described & ObjectFields} MapObject */

/**
 * A rectangle of cells: a chunk of an infinite layer, or all of a finite one.
 * @typedef {object} Chunk
 * @property {number} [x]
 * @property {number} [y]
 * @property {number} width
 * @property {number} height
 * @property {string | ArrayLike<number>} [data]
 */

/**
 * @typedef {object} LayerFields
 * @property {string} [name]
 * @property {number} [startx] The column at which its `data` starts.
 * @property {number} [starty]
 * @property {number} [offsetx]
 * @property {number} [offsety]
 * @property {Layer[]} [layers]
 * @property {MapObject[]} [objects]
 * @property {Chunk[]} [chunks]
 * @property {string} [encoding] `'xml'` stands for XML's list of `<tile>` elements.
 * @property {string} [compression]
 */

/** @typedef {Described & Chunk & LayerFields} Layer */

/**
 * @typedef {object} TileFields
 * @property {number} id
 * @property {string} [image]
 * @property {number} [imagewidth]
 * @property {number} [imageheight]
 * @property {number} [width] Of the part of its image that it uses.
 * @property {number} [height]
 * @property {{ objects?: MapObject[], properties?: Properties }} [objectgroup]
 */

/** @typedef {Described & TileFields} TileData */

/**
 * @typedef {object} TilesetData
 * @property {number} firstgid
 * @property {string} [source] The file that holds the rest.
 * @property {string} [name]
 * @property {string} [image] Absent from a collection of images.
 * @property {number} tilewidth
 * @property {number} tileheight
 * @property {number} [tilecount]
 * @property {number} [imagewidth]
 * @property {number} [imageheight]
 * @property {number} [margin]
 * @property {number} [spacing]
 * @property {{ orientation?: string, width?: number, height?: number }} [grid] That of its collision editor.
 * @property {{ x?: number, y?: number }} [tileoffset]
 * @property {string} [objectalignment]
 * @property {string} [tilerendersize]
 * @property {string} [fillmode]
 * @property {TileData[] | Record<string, TileData>} [tiles] Keyed by id before Tiled 1.2.
 * @property {Record<string, Properties>} [tileproperties] Before Tiled 1.2.
 */

/**
 * @typedef {object} TemplateData
 * @property {MapObject} object
 * @property {TilesetData} [tileset]
 */

/**
 * @typedef {object} MapData
 * @property {string} orientation
 * @property {string} [tiledversion]
 * @property {number} [height] In cells.
 * @property {string} [staggeraxis]
 * @property {string} [staggerindex]
 * @property {number} [hexsidelength]
 * @property {number} [skewx]
 * @property {number} [skewy]
 * @property {number} tilewidth
 * @property {number} tileheight
 * @property {TilesetData[]} [tilesets]
 * @property {Layer[]} layers
 */

export {};
