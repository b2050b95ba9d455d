// A page's settings, and their spelling in its URL. Parameters that the page has no rule for are left alone.

/**
 * @typedef {object} Rule
 * @property {string} expected what a note says that the value must be
 * @property {(text: string) => string | number | boolean | undefined} parse gives nothing for text that it refuses
 * @property {string} [unset] what a note says is used while the setting has no value
 */

const LONGEST_QUOTE = 30;

/** @type {(names: string[]) => Rule} */
export const oneOf = (names) => ({
  expected: `one of ${names.join(', ')}`,
  parse: (text) => names.find((name) => name === text),
});

/** @type {(min: number, max: number) => Rule} */
export const between = (min, max) => ({
  expected: `a number from ${min} to ${max}`,
  parse(text) {
    const value = text.trim() ? Number(text) : NaN;
    return value >= min && value <= max ? value : undefined;
  },
});

/** @type {(min: number, max: number) => Rule} */
export const whole = (min, max) => ({
  expected: `a whole number from ${min} to ${max}`,
  parse: (text) => (Number.isInteger(Number(text)) ? between(min, max).parse(text) : undefined),
});

/** @type {Rule} */
export const flag = {
  expected: 'true or false',
  parse: (text) => (/^(true|1)$/.test(text) ? true : /^(false|0)$/.test(text) ? false : undefined),
};

/** @param {string} text */
const shortened = (text) => (text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);

/**
 * Reads settings from text, as a URL or a form control holds them. Each one that is refused gets a note.
 * @template {object} Settings
 * @param {Iterable<[string, string]>} entries
 * @param {Record<string, Rule>} rules
 * @param {Settings} fallback
 * @returns {{ settings: Settings, notes: string[] }}
 */
export function parseSettings(entries, rules, fallback) {
  const settings = { ...fallback };
  const notes = [];
  for (const [name, text] of entries) {
    if (!Object.hasOwn(rules, name)) continue;
    const { expected, parse, unset } = rules[name];
    const value = parse(text);
    const instead = Reflect.get(settings, name) ?? unset;
    if (value === undefined) notes.push(`${name} must be ${expected}, not “${shortened(text)}”. Using ${instead}.`);
    else Reflect.set(settings, name, value);
  }
  return { settings, notes };
}

/**
 * A query string with the settings that differ from their defaults, after whatever else `query` holds.
 * @template {object} Settings
 * @param {string} query
 * @param {Settings} settings
 * @param {Settings} defaults
 */
export function withSettings(query, settings, defaults) {
  const parameters = new URLSearchParams(query);
  for (const [name, value] of Object.entries(settings)) {
    parameters.delete(name);
    if (value !== Reflect.get(defaults, name)) parameters.append(name, String(value));
  }
  return String(parameters);
}
