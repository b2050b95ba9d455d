// Follows the mouse, fingers or the arrow keys over the stage. They move the tool, or pan and zoom the view.

/** @import { Gesture } from './camera.js' */
/** @import { Point } from './scenes.js' */

const KEY_STEP = { tool: 0.02, pan: 0.1 };
/** @type {Record<string, number[] | undefined>} */
const KEY_MOVES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** How far the wheel turns to double the zoom, by `deltaMode`: in pixels, lines or pages. */
const WHEEL_TO_DOUBLE = [400, 12, 2];
/** A pinch on a touchpad comes as small turns of the wheel, with Ctrl held. */
const TOUCHPAD_GAIN = 4;

/** @param {number} share */
const onStage = (share) => Math.min(1, Math.max(0, share));

/**
 * The middle of the fingers, and how far apart the first and last are.
 * @param {Iterable<Point>} places
 */
function gripOf([first, ...others]) {
  const last = others.at(-1) ?? first;
  return { x: (first.x + last.x) / 2, y: (first.y + last.y) / 2, span: Math.hypot(last.x - first.x, last.y - first.y) };
}

/**
 * Returns a live record of the last press and the present place, as shares of the stage's size.
 * @param {HTMLElement} stage
 * @param {object} view
 * @param {(canHover: boolean) => boolean} view.toolTakesDrags if so, panning needs Shift or a second finger
 * @param {() => void} view.onMove
 * @param {(gesture: Gesture) => void} view.onGesture
 */
export function trackPointer(stage, { toolTakesDrags, onMove, onGesture }) {
  const pointer = { from: { x: 0.2, y: 0.4 }, to: { x: 0.62, y: 0.36 } };
  /** @type {Map<number, Point>} where each pointer that is down was last */
  const pressed = new Map();
  /** The first finger moves the tool before a second shows that the view was meant. */
  let beforeFirstFinger = { ...pointer };
  /** From a second finger's press until the last one lifts. */
  let isPinch = false;

  /** @param {MouseEvent} event */
  function placeOf({ clientX, clientY }) {
    const { left, top } = stage.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  /** @type {(place: Point, isPress: boolean) => void} */
  function moveTo({ x, y }, isPress) {
    pointer.to = { x: onStage(x), y: onStage(y) };
    if (isPress) pointer.from = pointer.to;
    onMove();
  }

  /** @param {PointerEvent} event */
  const pans = (event) => isPinch || event.shiftKey || !toolTakesDrags(event.pointerType === 'mouse');

  /** @param {PointerEvent} event */
  function press(event) {
    if (event.button !== 0) return;
    stage.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, placeOf(event));
    isPinch = pressed.size > 1;
    if (isPinch) {
      Object.assign(pointer, beforeFirstFinger);
      return onMove();
    }
    beforeFirstFinger = { ...pointer };
    point(event, !pans(event));
  }

  /** @type {(event: PointerEvent, isPress: boolean) => void} */
  function point(event, isPress) {
    const { x, y } = placeOf(event);
    moveTo({ x: x / stage.clientWidth, y: y / stage.clientHeight }, isPress);
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (pressed.has(event.pointerId)) {
      const from = gripOf(pressed.values());
      const to = gripOf(pressed.set(event.pointerId, placeOf(event)).values());
      if (pans(event)) onGesture({ from, to, factor: from.span && to.span ? to.span / from.span : 1 });
    }
    if (!isPinch) point(event, false);
  }

  /** @param {PointerEvent} event */
  function release({ pointerId }) {
    pressed.delete(pointerId);
    isPinch &&= pressed.size > 0;
  }

  /** @param {WheelEvent} event */
  function turnWheel(event) {
    event.preventDefault();
    const doublings = (-event.deltaY * (event.ctrlKey ? TOUCHPAD_GAIN : 1)) / WHEEL_TO_DOUBLE[event.deltaMode];
    onGesture({ from: placeOf(event), to: placeOf(event), factor: 2 ** doublings });
  }

  /** @param {KeyboardEvent} event */
  function followKey(event) {
    const isPress = event.key === 'Enter' || event.key === ' ';
    const move = isPress ? [0, 0] : KEY_MOVES[event.key];
    if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();

    const [x, y] = move;
    const panPx = KEY_STEP.pan * stage.clientWidth;
    if (event.shiftKey || !toolTakesDrags(false))
      onGesture({ from: { x: 0, y: 0 }, to: { x: -x * panPx, y: -y * panPx }, factor: 1 });
    else moveTo({ x: pointer.to.x + x * KEY_STEP.tool, y: pointer.to.y + y * KEY_STEP.tool }, isPress);
  }

  stage.addEventListener('pointerdown', press);
  stage.addEventListener('pointermove', move);
  stage.addEventListener('pointerup', release);
  stage.addEventListener('pointercancel', release);
  stage.addEventListener('wheel', turnWheel, { passive: false });
  stage.addEventListener('keydown', followKey);
  return pointer;
}
