// What this entry can do. The build of `gridhit/pairs` makes it false, and the code that it guards then drops out.

/**
 * Whether any call reads more of a body than a circle or a box has, such as a rotation, a move or a mass.
 * @type {boolean}
 */
export const HAS_EXTRAS = true;
