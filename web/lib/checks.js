// Type checks, and the wording that errors share.
import {
  FIELDS,
  GH_BOUNCE,
  GH_DX,
  GH_FRICTION,
  GH_MASS,
  GH_MAX_ROTATION,
  GH_MAX_STEPS,
  GH_PREV_ROTATION,
  GH_PREV_X,
  GH_R,
  GH_ROTATION,
  GH_SHAPE,
  GH_SPIN,
  MAX_UINT32,
} from './abi.js';

/** @param {unknown} value */
function describe(value) {
  if (typeof value === 'string') return `the string ${JSON.stringify(value.slice(0, 40))}`;
  if (typeof value === 'bigint') return `the BigInt ${value}`;
  if (Object(value) !== value) return String(value);
  return `of type ${Object.prototype.toString.call(value).slice(8, -1)}`;
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {string} wanted
 */
export function typeError(name, value, wanted) {
  return new TypeError(`${name} is ${describe(value)}; it must be ${wanted}`);
}

/**
 * For a number that is not allowed, or a value that is no number.
 * @param {string} name
 * @param {unknown} value
 * @param {string} wanted
 */
export function numberError(name, value, wanted) {
  if (typeof value !== 'number') return typeError(name, value, wanted);
  return new RangeError(`${name} is ${value}; it must be ${wanted}`);
}

export const SHAPES_WANTED = 'CIRCLE (0), BOX (1), RECT (2), an outline, { points, r }, or { parts }';
const SHARE = 'a number from 0 to 1';
const BITS = 'a whole number that fits 32 bits';

/**
 * For a value that the kernel refused.
 * @param {string} name
 * @param {unknown} value
 * @param {number} field
 * @param {number} resolution
 * @param {string} [wayOut] what to do about NaN
 */
export function fieldError(name, value, field, resolution, wayOut) {
  if (field === GH_SHAPE) return numberError(name, value, SHAPES_WANTED);
  if (field > GH_SHAPE && field < GH_DX) return numberError(name, value, BITS);
  if (field === GH_MASS) return numberError(name, value, 'above 0, or Infinity for a body that is never pushed');
  if (field === GH_BOUNCE) return numberError(name, value, SHARE);
  if (field === GH_FRICTION) return numberError(name, value, 'a number from 0 up');
  if (typeof value !== 'number') return typeError(name, value, 'a number');
  if (!isFinite(value)) return new RangeError(`${name} is ${value}; ${wayOut ?? 'it must be a finite number'}`);
  if (field === GH_ROTATION || field === GH_PREV_ROTATION)
    return numberError(name, value, `radians within ±${GH_MAX_ROTATION}; wrap it with %`);
  if (field === GH_SPIN) return numberError(name, value, `radians a call, within ±${GH_MAX_ROTATION}`);
  if (value < 0 && field >= GH_R && field < GH_SHAPE) return numberError(name, value, 'a size, never negative');
  const most = GH_MAX_STEPS / resolution;
  if (field >= GH_PREV_X && Math.abs(value) <= most)
    return numberError(name, value, `within ${most} of where the body is now; set it too when you teleport a body`);
  const range = `within ±${most} at resolution ${resolution}`;
  return numberError(
    name,
    value,
    `${range}; use larger units${resolution > 1 ? ', or a Space of lower resolution' : ''}`,
  );
}

/** @param {any} body */
export function unreadSizes(body) {
  const unread = ['radius', 'width', 'height'].filter((key) => body[key] != null).join(' and ');
  return unread && `; gridhit does not read ${unread}`;
}

/** @param {any} body */
export function unreadPlace(body) {
  const owner = body?.x == null && ['pos', 'position'].find((key) => body?.[key] != null);
  return owner ? `; gridhit does not read ${owner}, so give the object itself x and y, as fields or getters` : '';
}

/**
 * Whether it gives no size at all, under gridhit's names or under those that other libraries use.
 * @param {any} body
 */
export const hasNoSize = (body) => (body.r ?? body.w ?? body.h ?? body.radius ?? body.width ?? body.height) == null;

/**
 * For a field of a body, shape or move that the kernel refused.
 * @param {string} name
 * @param {any} owner
 * @param {number} field
 * @param {number} resolution
 * @param {string} [wayOut] what to do about NaN
 */
export function memberError(name, owner, field, resolution, wayOut) {
  const key = FIELDS[field];
  if (field < GH_SHAPE && owner[key] == null)
    return new TypeError(`${name} needs ${key}${field < GH_R ? unreadPlace(owner) : unreadSizes(owner)}`);
  return fieldError(`${name}.${key}`, owner[key], field, resolution, wayOut);
}

/**
 * For bodies whose sizes name no shape, or both.
 * @param {string} name
 * @param {any} body
 */
export function sizeError(name, body) {
  if (body.r != null) return new TypeError(`${name} has r, w and h; add hitShape to say which shape it is`);
  return new TypeError(`${name} needs r, or both w and h${unreadSizes(body)}${unreadPlace(body)}`);
}

/**
 * Anything else becomes NaN, which the kernel refuses only where it is used.
 * @param {unknown} value
 */
export function numberOrNaN(value) {
  return typeof value === 'number' ? value : NaN;
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {number} least
 * @param {number} most
 * @returns {number}
 */
export function wholeNumber(name, value, least, most) {
  if (typeof value === 'number' && Math.floor(value) === value && value >= least && value <= most) return value;
  throw numberError(name, value, `a whole number from ${least} to ${most}`);
}

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {number}
 */
export function bits(name, value) {
  if (typeof value === 'number' && ((value | 0) === value || value >>> 0 === value)) return value | 0;
  throw numberError(name, value, BITS);
}

/**
 * A count that may be Infinity, as the kernel takes it.
 * @param {string} name
 * @param {unknown} value
 */
export function limit(name, value) {
  return Math.min(wholeNumber(name, value, 0, Infinity), MAX_UINT32);
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {string} wanted
 */
export function checkObject(name, value, wanted) {
  if (typeof value !== 'object' || !value) throw typeError(name, value, wanted);
}

/**
 * An option that is true, false or absent.
 * @param {string} name
 * @param {unknown} value
 */
export function checkFlag(name, value) {
  if (value != null && typeof value !== 'boolean') throw typeError(name, value, 'true or false');
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function share(name, value) {
  if (typeof value === 'number' && value >= 0 && value <= 1) return value;
  throw numberError(name, value, SHARE);
}

/** @param {unknown} maxDistance */
export function reachOf(maxDistance) {
  if (typeof maxDistance === 'number' && maxDistance >= 0) return maxDistance;
  throw numberError('maxDistance', maxDistance, 'a number from 0 to Infinity');
}

/**
 * Whether it is a typed array of numbers, or a plain array.
 * @param {any} list
 */
export function isNumbers(list) {
  const isTyped = ArrayBuffer.isView(list) && 'length' in list && typeof (/** @type {any} */ (list)[0]) !== 'bigint';
  return isTyped || Array.isArray(list);
}

/**
 * The length of a numeric array.
 * @param {string} name
 * @param {any} list
 * @returns {number}
 */
export function lengthOf(name, list) {
  if (!isNumbers(list)) throw typeError(name, list, 'a typed array or an array of numbers');
  // An array whose buffer was transferred away reads as empty, but its methods throw.
  if (list.length === 0) list.keys();
  return list.length;
}

const NO_OPTIONS = {};

/**
 * @template {object} T
 * @param {T | null | undefined} options
 * @param {string[]} known
 * @returns {Partial<T>}
 */
export function optionsOf(options, known) {
  if (options == null) return NO_OPTIONS;
  if (typeof options !== 'object' || Array.isArray(options)) throw typeError('options', options, 'an object');
  for (const key in options)
    if (!known.includes(key) && options[key] != null)
      throw new TypeError(`unknown option "${key}"; the options here are ${known.join(', ')}`);
  return options;
}
