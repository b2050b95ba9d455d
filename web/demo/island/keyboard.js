// Playing by keyboard.
import { element } from '../site/elements.js';
import { letterOf } from '../site/keys.js';
import { centreOf, pieceAt, twinsOf } from './rules/pieces.js';

/** @import { Hand } from './hand.js' */
/** @import { Hud } from './hud.js' */
/** @import { Piece } from './rules/pieces.js' */
/** @import { Session } from './session.js' */

/** @typedef {{ dx: number, dy: number, name: string }} Arrow */

/** @type {Map<string, Arrow>} */
const ARROWS = new Map([
  ['ArrowLeft', { dx: -1, dy: 0, name: 'to the left' }],
  ['ArrowRight', { dx: 1, dy: 0, name: 'to the right' }],
  ['ArrowUp', { dx: 0, dy: -1, name: 'above' }],
  ['ArrowDown', { dx: 0, dy: 1, name: 'below' }],
]);
/** World units that one press of an arrow carries a piece. */
const CARRY = 20;

/**
 * The piece after `current`, going round, or the first.
 * @param {Piece[]} pieces
 * @param {Piece | undefined} current
 * @returns {Piece | undefined}
 */
function after(pieces, current) {
  return pieces[(pieces.findIndex((piece) => piece === current) + 1) % pieces.length];
}

/**
 * The nearest piece that lies more in the arrow's direction than to either side of it.
 * @param {Piece[]} pieces
 * @param {Piece} from
 * @param {Arrow} arrow
 * @returns {Piece | undefined}
 */
function pieceToward(pieces, from, { dx, dy }) {
  const distance = (/** @type {Piece} */ { x, y }) => Math.hypot(x - from.x, y - from.y);
  const ahead = pieces.filter((piece) => {
    const [x, y] = [piece.x - from.x, piece.y - from.y];
    return piece !== from && x * dx + y * dy >= Math.abs(x * dy - y * dx);
  });
  return ahead.sort((a, b) => distance(a) - distance(b))[0];
}

/**
 * @param {Hand} hand
 * @param {Hud} hud
 * @param {Arrow} arrow
 */
function pressArrow(hand, hud, arrow) {
  const { game, chosen, at } = hand;
  // Every screen shows a whole piece this far out.
  const inView = game.tuning.island.buildRadius + game.tuning.pieces.size / 2;
  if (game.held) return hand.carryTo({ x: at.x + arrow.dx * CARRY, y: at.y + arrow.dy * CARRY }, inView);

  const next = () => (chosen ? pieceToward(game.pieces, chosen, arrow) : game.pieces[0]);
  if (next()) hand.chosen = next();
  else hud.say(`No piece ${arrow.name}.`, () => hand.byKeys && !next());
}

/**
 * Chooses a piece that has a twin, or carries the held piece over to one.
 * @param {Hand} hand
 * @param {Hud} hud
 */
function findTwin(hand, hud) {
  const { game } = hand;
  const { held } = game;
  const choices = () => (held ? twinsOf(game, held) : game.pieces.filter((piece) => twinsOf(game, piece).length > 0));
  const choice = after(choices(), held ? pieceAt(game, hand.at) : hand.chosen);

  if (!choice) hud.say('No twin yet. More pieces are on the way.', () => choices().length === 0);
  else if (held) hand.carryTo(centreOf(choice));
  else hand.chosen = choice;
}

/** @param {Hand} hand */
function liftOrDrop(hand) {
  if (hand.game.held) hand.drop();
  else if (hand.chosen) hand.lift(centreOf(hand.chosen));
  else hand.chosen = hand.game.pieces[0];
}

/** A focused button or link keeps Space and Enter for itself. */
export const boardHasKeys = () => [element('board'), document.body].some((node) => node === document.activeElement);

/**
 * What a key does to the hand, if anything.
 * @param {KeyboardEvent} event
 * @returns {((hand: Hand, hud: Hud) => void) | undefined}
 */
function actionOf(event) {
  const { key, repeat } = event;
  const arrow = ARROWS.get(key);
  if (arrow) return (hand, hud) => pressArrow(hand, hud, arrow);
  if (repeat) return undefined;
  if (letterOf(event) === 'm') return findTwin;
  if (key === 'Escape') return (hand) => hand.putBack();
  return (key === ' ' || key === 'Enter') && boardHasKeys() ? liftOrDrop : undefined;
}

/**
 * @param {HTMLElement} board
 * @param {Session} session
 * @param {Hud} hud
 * @param {() => void} onRestart
 */
export function listenToKeyboard(board, session, hud, onRestart) {
  board.addEventListener('focus', () => {
    if (board.matches(':focus-visible')) session.hand.chosen ??= session.game.pieces[0];
  });

  document.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || session.asking) return;
    const key = event.repeat ? '' : letterOf(event);
    if (key === 'p') return session.setPaused(!session.paused);
    if (key === 'r') return onRestart();

    const act = session.isRunning && actionOf(event);
    if (!act) return;
    hud.say('');
    session.hand.byKeys = true;
    act(session.hand, hud);
    event.preventDefault();
    board.focus();
  });
}
