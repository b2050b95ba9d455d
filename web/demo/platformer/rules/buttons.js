// The player's buttons, as bits. One number for each step is all the input that the rules take.

export const [LEFT, RIGHT, UP, DOWN, JUMP, THROW] = [1, 2, 4, 8, 16, 32];

/**
 * -1, 0 or 1, for two buttons that oppose each other.
 * @param {number} buttons
 * @param {number} less
 * @param {number} more
 */
export const axis = (buttons, less, more) => (buttons & more ? 1 : 0) - (buttons & less ? 1 : 0);
