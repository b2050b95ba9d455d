// Playing by keyboard.
import { describePiece } from './hud.js';
import { centreOf, pieceAt, twinsOf } from './rules/pieces.js';

/** @import { Hand } from './hand.js' */
/** @import { Hud } from './hud.js' */
/** @import { Piece } from './rules/pieces.js' */
/** @import { Session } from './session.js' */

/** @type {Map<string, { axis: 'x' | 'y', sign: number }>} */
const ARROWS = new Map([
  ['ArrowLeft', { axis: 'x', sign: -1 }],
  ['ArrowRight', { axis: 'x', sign: 1 }],
  ['ArrowUp', { axis: 'y', sign: -1 }],
  ['ArrowDown', { axis: 'y', sign: 1 }],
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
 * @param {Hand} hand
 * @param {Hud} hud
 * @param {Piece | undefined} piece
 */
function choose(hand, hud, piece) {
  if (!piece) return hud.say('No twins yet. More pieces are on the way.');
  hand.chosen = piece;
  hud.say(`${describePiece(piece)}. Space lifts it.`);
}

/**
 * @param {Hand} hand
 * @param {Hud} hud
 * @param {{ axis: 'x' | 'y', sign: number }} arrow
 */
function pressArrow(hand, hud, { axis, sign }) {
  const { held, pieces } = hand.game;
  if (held) return hand.carryTo({ ...hand.at, [axis]: hand.at[axis] + sign * CARRY });
  const inOrder = pieces.toSorted((a, b) => sign * (a[axis] - b[axis]));
  choose(hand, hud, after(inOrder, hand.chosen));
}

/**
 * Chooses a piece that has a twin, or carries the held piece over to one.
 * @param {Hand} hand
 * @param {Hud} hud
 */
function findTwin(hand, hud) {
  const { game } = hand;
  if (!game.held) {
    const paired = game.pieces.filter((piece) => twinsOf(game, piece).length > 0);
    return choose(hand, hud, after(paired, hand.chosen));
  }
  const twin = after(twinsOf(game, game.held), pieceAt(game, hand.at));
  if (twin) hand.carryTo(centreOf(twin));
  hud.say(twin ? 'Over its twin. Space merges them.' : 'This piece has no twin yet.');
}

/**
 * @param {Hand} hand
 * @param {Hud} hud
 */
function liftOrDrop(hand, hud) {
  if (hand.game.held) return hand.drop();
  if (!hand.chosen) return choose(hand, hud, hand.game.pieces[0]);
  hand.lift(centreOf(hand.chosen));
  hud.say('Arrows carry it, M finds its twin, Space drops it.');
}

/**
 * @param {HTMLElement} board
 * @param {Session} session
 * @param {Hud} hud
 */
export function listenToKeyboard(board, session, hud) {
  board.addEventListener('focus', () => {
    if (board.matches(':focus-visible')) session.hand.chosen ??= session.game.pieces[0];
  });

  document.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { hand } = session;
    const key = event.key.toLowerCase();
    if (key === 'p' && !event.repeat) return session.setPaused(!session.paused);
    if (!session.isRunning) return;

    const arrow = ARROWS.get(event.key);
    // A focused button or link keeps Space and Enter for itself.
    const isPress = (key === ' ' || key === 'enter') && (event.target === board || event.target === document.body);
    if (arrow) pressArrow(hand, hud, arrow);
    else if (event.repeat) return;
    else if (key === 'm') findTwin(hand, hud);
    else if (key === 'escape') hand.putBack();
    else if (isPress) liftOrDrop(hand, hud);
    else return;
    event.preventDefault();
    board.focus();
  });
}
