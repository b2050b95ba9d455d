// Follows the mouse, fingers or the arrow keys over the stage. They move the tool, or pan the view.

/** @import { Point } from './scenes.js' */

const KEY_STEP = { tool: 0.02, pan: 0.1 };
/** @type {Record<string, number[] | undefined>} */
const KEY_MOVES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {number} share */
const onStage = (share) => Math.min(1, Math.max(0, share));

/**
 * Returns a live record of the last press and the present place, as shares of the stage's size.
 * @param {HTMLElement} stage
 * @param {object} view
 * @param {(canHover: boolean) => boolean} view.toolTakesDrags if so, panning needs Shift or a second finger
 * @param {() => void} view.onMove
 * @param {(dx: number, dy: number) => void} view.onPan with how far the scene is dragged, in stage pixels
 */
export function trackPointer(stage, { toolTakesDrags, onMove, onPan }) {
  const pointer = { from: { x: 0.2, y: 0.4 }, to: { x: 0.62, y: 0.36 } };
  /** @type {Map<number, PointerEvent>} the last event of each pointer that is down */
  const pressed = new Map();

  /** @type {(place: Point, isPress: boolean) => void} */
  function moveTo({ x, y }, isPress) {
    pointer.to = { x: onStage(x), y: onStage(y) };
    if (isPress) pointer.from = pointer.to;
    onMove();
  }

  /** @param {PointerEvent} event */
  function follow(event) {
    const { pointerId, clientX, clientY } = event;
    const isPress = event.type === 'pointerdown';
    const last = pressed.get(pointerId);
    if (isPress || last) pressed.set(pointerId, event);
    if (isPress) stage.setPointerCapture(pointerId);

    const pans = event.shiftKey || pressed.size > 1 || !toolTakesDrags(event.pointerType === 'mouse');
    if (pans && last) onPan((clientX - last.clientX) / pressed.size, (clientY - last.clientY) / pressed.size);
    if (pressed.size > 1) return;
    const { left, top, width, height } = stage.getBoundingClientRect();
    moveTo({ x: (clientX - left) / width, y: (clientY - top) / height }, isPress && !pans);
  }

  /** @param {KeyboardEvent} event */
  function followKey(event) {
    const isPress = event.key === 'Enter' || event.key === ' ';
    const move = isPress ? [0, 0] : KEY_MOVES[event.key];
    if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();

    const [x, y] = move;
    const panPx = KEY_STEP.pan * stage.clientWidth;
    if (event.shiftKey || !toolTakesDrags(false)) onPan(-x * panPx, -y * panPx);
    else moveTo({ x: pointer.to.x + x * KEY_STEP.tool, y: pointer.to.y + y * KEY_STEP.tool }, isPress);
  }

  stage.addEventListener('pointerdown', (event) => event.button === 0 && follow(event));
  stage.addEventListener('pointermove', follow);
  stage.addEventListener('pointerup', ({ pointerId }) => pressed.delete(pointerId));
  stage.addEventListener('pointercancel', ({ pointerId }) => pressed.delete(pointerId));
  stage.addEventListener('keydown', followKey);
  return pointer;
}
