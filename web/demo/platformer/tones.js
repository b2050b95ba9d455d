// The sound of each event.

/** @type {Record<import('./rules/game.js').GameEvent['type'], import('../site/blips.js').Tone>} */
export const TONES = {
  jump: ['sine', 280, 560, 0.14, 0.14],
  land: ['sine', 150, 70, 0.08, 0.16],
  spring: ['triangle', 160, 900, 0.32, 0.2],
  throw: ['triangle', 820, 380, 0.09, 0.09],
  bounce: ['sine', 520, 440, 0.04, 0.04],
  fizzle: ['sawtooth', 900, 300, 0.06, 0.02],
  out: ['sawtooth', 420, 50, 0.55, 0.1],
  return: ['triangle', 220, 520, 0.22, 0.14],
  coin: ['sine', 990, 1560, 0.11, 0.12],
  brick: ['square', 170, 50, 0.14, 0.07],
  beetle: ['square', 380, 120, 0.12, 0.06],
  lantern: ['triangle', 392, 784, 0.45, 0.18],
  brazier: ['triangle', 196, 588, 0.7, 0.2],
  beacon: ['triangle', 262, 1048, 1.6, 0.22],
  slam: ['triangle', 100, 35, 0.22, 0.22],
};
