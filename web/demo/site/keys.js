// Reading letter keys on any keyboard layout.

/**
 * The character on a key, in lower case. In a script other than Latin, it is the Latin letter printed beside that.
 * @param {KeyboardEvent} event
 */
export const letterOf = ({ key, code }) => (/^[ -~]$/.test(key) ? key : code.replace(/^Key/, '')).toLowerCase();
