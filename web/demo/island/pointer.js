// Dragging by mouse, pen or finger.
import { pieceAt } from './rules/pieces.js';

/** @import { Session } from './session.js' */
/** @import { Renderer } from './view/renderer.js' */

/** How far from a piece a press still picks it, in CSS pixels. */
const SLACK = { mouse: 4, finger: 16 };

/**
 * @param {HTMLElement} board
 * @param {Session} session
 * @param {Renderer} renderer
 */
export function listenToPointer(board, session, renderer) {
  /**
   * The pointer that holds a piece, and how far the piece's centre is from it.
   * @type {{ id: number, dx: number, dy: number } | undefined}
   */
  let drag;

  /** @param {PointerEvent} event */
  function locate(event) {
    const { left, top } = board.getBoundingClientRect();
    const { camera } = renderer;
    const slack = (event.pointerType === 'mouse' ? SLACK.mouse : SLACK.finger) / camera.scale;
    return { point: camera.toWorld({ x: event.clientX - left, y: event.clientY - top }), slack };
  }

  board.addEventListener('pointerdown', (event) => {
    if (drag || event.button !== 0 || !session.isRunning) return;
    const { hand } = session;
    const { point, slack } = locate(event);
    hand.putBack();
    hand.byKeys = false;
    if (!hand.lift(point, slack)) return;
    drag = { id: event.pointerId, dx: hand.at.x - point.x, dy: hand.at.y - point.y };
    board.setPointerCapture(event.pointerId);
    board.style.cursor = 'grabbing';
  });

  board.addEventListener('pointermove', (event) => {
    const { hand, game } = session;
    const { point, slack } = locate(event);
    if (drag?.id === event.pointerId) {
      hand.carryTo({ x: point.x + drag.dx, y: point.y + drag.dy });
    } else if (!game.held && event.pointerType === 'mouse') {
      hand.byKeys = false;
      hand.chosen = pieceAt(game, point, slack);
      board.style.cursor = hand.chosen ? 'grab' : '';
    }
  });

  /** @param {PointerEvent} event */
  function release(event) {
    if (drag?.id !== event.pointerId) return;
    drag = undefined;
    board.style.cursor = '';
    if (event.type === 'pointerup') session.hand.drop();
    else session.hand.putBack();
    if (event.pointerType !== 'mouse') session.hand.chosen = undefined;
  }
  board.addEventListener('pointerup', release);
  board.addEventListener('pointercancel', release);
  board.addEventListener('contextmenu', (event) => drag && event.preventDefault());
}
