// Reads the text of config/merge-island.json. The page and the site's build both use this, so they refuse alike.
import { Game } from './rules/game.js';
import { centreOf, judgeGround } from './rules/pieces.js';
import { parseTuning } from './rules/tuning.js';

const FILE = 'config/merge-island.json';
const BAD_GROUND = {
  sea: 'too near the sea',
  rock: 'on a rock or the lighthouse, which blocks its shots',
  piece: 'on another piece',
};

/** Two keys, of which the first should not be the greater, and what happens if it is. */
const ORDERS = [
  ['lighthouse.r', 'island.buildRadius', 'the lighthouse covers the island'],
  ['pieces.size', 'island.buildRadius', 'few pieces fit on the island'],
  ['island.buildRadius', 'island.shallowsRadius', 'crabs walk among the pieces before any can aim at them'],
  ['island.shallowsRadius', 'waves.spawnRadius', 'crabs appear ashore'],
  ['waves.spawnSeconds', 'waves.everySeconds', 'a wave ends before all of its crabs have come'],
];

/**
 * A note for each two values that are valid alone, but spoil the game together.
 * @param {Record<string, any>} tuning
 */
function compareKeys(tuning) {
  return ORDERS.flatMap(([lesser, greater, outcome]) => {
    const [low, high] = [lesser, greater].map((key) => key.split('.')).map(([section, name]) => tuning[section][name]);
    return low > high ? `${FILE}: ${greater} (${high}) is less than ${lesser} (${low}), so ${outcome}.` : [];
  });
}

/**
 * Runs `action`, and names the file in any error.
 * @template T
 * @param {string} fault
 * @param {() => T} action
 */
function explained(fault, action) {
  try {
    return action();
  } catch (cause) {
    throw new Error(`${FILE} ${fault}:\n${/** @type {Error} */ (cause).message}`, { cause });
  }
}

/**
 * Starts a game, which shows what the schema cannot, and returns a note for each misplaced start piece.
 * @param {import('./rules/tuning.js').Tuning} tuning
 */
function rehearse(tuning) {
  const game = new Game(tuning, { seed: 1 });
  const notes = game.pieces.flatMap((piece, index) => {
    const fault = judgeGround(game, centreOf(piece), index);
    return fault ? `${FILE}: pieces.start[${index}], a ${piece.kind}, stands ${BAD_GROUND[fault]}.` : [];
  });
  game.step();
  game.dispose();
  return notes;
}

/**
 * Throws an error that names the mistake, unless the tuning can be played.
 * @param {string} text
 */
export function readTuning(text) {
  // Some editors start a file with a byte order mark.
  const json = explained('is not valid JSON', () => JSON.parse(text.replace(/^\uFEFF/, '')));
  const tuning = explained('is not valid', () => parseTuning(json));
  return { tuning, notes: [...compareKeys(tuning), ...explained('cannot be played', () => rehearse(tuning))] };
}
