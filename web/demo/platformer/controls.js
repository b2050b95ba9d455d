// The keyboard and the touch pads, as the buttons that the rules take.
import { element } from '../site/elements.js';
import { letterOf } from '../site/keys.js';
import * as BUTTONS from './rules/buttons.js';

const { DOWN, JUMP, LEFT, RIGHT, THROW, UP } = BUTTONS;

/**
 * By place on the keyboard, so that they lie under the hand in any layout.
 * @type {Record<string, number>}
 */
const KEYS = {
  ...{ ArrowLeft: LEFT, ArrowRight: RIGHT, ArrowUp: UP, ArrowDown: DOWN, Space: JUMP, KeyZ: JUMP, KeyX: THROW },
  ...{ KeyA: LEFT, KeyD: RIGHT, KeyW: UP, KeyS: DOWN, KeyK: JUMP, KeyJ: THROW },
};

/** @param {Element | null} pad */
const buttonOf = (pad) => Number(Reflect.get(BUTTONS, pad?.getAttribute('data-button') ?? '') ?? 0);

export class Controls {
  /**
   * What each key or finger holds.
   * @type {Map<string | number, number>}
   */
  #held = new Map();
  /** Pressed since the last step, so that a tap between two steps still counts. */
  #tapped = 0;

  /** @param {Record<string, () => void>} commands by letter */
  constructor(commands) {
    addEventListener('keydown', (event) => this.#onKey(event, commands));
    addEventListener('keyup', ({ code }) => this.#hold(code, 0));
    addEventListener('blur', () => [...this.#held.keys()].forEach((holder) => this.#hold(holder, 0)));

    // A thumb may slide from one pad to the next without lifting.
    const pads = element('pads');
    /** @param {PointerEvent} event */
    const follow = ({ pointerId, x, y }) => this.#hold(pointerId, buttonOf(document.elementFromPoint(x, y)));
    pads.addEventListener('pointerdown', follow);
    pads.addEventListener('pointermove', (event) => event.buttons && follow(event));
    pads.addEventListener('contextmenu', (event) => event.preventDefault());
    addEventListener('pointerup', ({ pointerId }) => this.#hold(pointerId, 0));
    addEventListener('pointercancel', ({ pointerId }) => this.#hold(pointerId, 0));
  }

  /** The buttons for one step. */
  take() {
    const buttons = this.#allHeld() | this.#tapped;
    this.#tapped = 0;
    return buttons;
  }

  #allHeld() {
    return [...this.#held.values()].reduce((all, button) => all | button, 0);
  }

  /**
   * @param {string | number} holder a key's code or a pointer's id
   * @param {number} button
   */
  #hold(holder, button) {
    if (button) this.#held.set(holder, button);
    else this.#held.delete(holder);
    this.#tapped |= button;
    for (const pad of element('pads').querySelectorAll('[data-button]')) {
      pad.classList.toggle('held', (this.#allHeld() & buttonOf(pad)) !== 0);
    }
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Record<string, () => void>} commands
   */
  #onKey(event, commands) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // A letter that the page names does what the page says, wherever the layout puts it.
    const letter = letterOf(event);
    const command = commands[letter];
    const button = letter === 'x' ? THROW : KEYS[event.code];
    // A dialog takes its own keys, and Space presses a button that has the focus.
    const isTaken =
      document.querySelector('dialog[open]') || (event.code === 'Space' && event.target instanceof HTMLButtonElement);

    if (command) {
      if (!event.repeat) command();
    } else if (button && !isTaken) {
      event.preventDefault();
      this.#hold(event.code, button);
    }
  }
}
