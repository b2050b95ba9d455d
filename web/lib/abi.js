// The numbers that the glue shares with the kernel. The build reads them from gridhit.h and src/wasm/exchange.h:
//
//   GH_BAD_VALUE   an enum value, by its name in C
//   HIT_NX         the offset of `nx` in gh_hit, in bytes
//   SIZEOF_HIT     the size of gh_hit
import {
  GH_BOUNCE,
  GH_BOX,
  GH_CIRCLE,
  GH_DX,
  GH_DY,
  GH_FRICTION,
  GH_H,
  GH_LAYER,
  GH_MASK,
  GH_MASS,
  GH_PREV_ROTATION,
  GH_PREV_X,
  GH_PREV_Y,
  GH_R,
  GH_RECT,
  GH_ROTATION,
  GH_SHAPE,
  GH_SPIN,
  GH_W,
  GH_X,
  GH_Y,
} from '../dist/abi.js';

export * from '../dist/abi.js';

/**
 * Each gh_field that an error may name, as callers spell it.
 * @type {Record<number, string>}
 */
export const FIELDS = {
  [GH_X]: 'x',
  [GH_Y]: 'y',
  [GH_R]: 'r',
  [GH_W]: 'w',
  [GH_H]: 'h',
  [GH_SHAPE]: 'hitShape',
  [GH_LAYER]: 'hitLayer',
  [GH_MASK]: 'hitMask',
  [GH_DX]: 'dx',
  [GH_DY]: 'dy',
  [GH_ROTATION]: 'rotation',
  [GH_PREV_X]: 'prevX',
  [GH_PREV_Y]: 'prevY',
  [GH_PREV_ROTATION]: 'prevRotation',
  [GH_MASS]: 'mass',
  [GH_BOUNCE]: 'bounce',
  [GH_FRICTION]: 'friction',
  [GH_SPIN]: 'spin',
};

export const MAX_UINT32 = 2 ** 32 - 1;

/** The `hitShape` of a circle. */
export const CIRCLE = GH_CIRCLE;
/** The `hitShape` of an axis-aligned box. */
export const BOX = GH_BOX;
/** The `hitShape` of a rectangle that is centred on `x, y` and can turn. */
export const RECT = GH_RECT;
