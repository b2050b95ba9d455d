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
  return { tuning, notes: explained('cannot be played', () => rehearse(tuning)) };
}
