// Short synthesised blips. Silent until switched on.

/** @import { GameEvent } from './rules/game.js' */

/**
 * Wave form, first and last pitch in Hz, seconds and volume.
 * @typedef {[OscillatorType, number, number, number, number]} Tone
 */

/** @type {Partial<Record<GameEvent['type'], Tone>>} */
const TONES = {
  merge: ['triangle', 330, 660, 0.28, 0.25],
  supply: ['sine', 620, 420, 0.12, 0.1],
  move: ['sine', 220, 140, 0.08, 0.2],
  refuse: ['square', 140, 110, 0.14, 0.05],
  defeat: ['sine', 760, 1150, 0.05, 0.035],
  blast: ['triangle', 120, 40, 0.22, 0.16],
  beam: ['sine', 1500, 500, 0.14, 0.025],
  damage: ['sawtooth', 170, 70, 0.16, 0.1],
  wave: ['triangle', 196, 262, 0.7, 0.14],
  lose: ['sawtooth', 260, 50, 1.2, 0.12],
};

export class Sound {
  on = false;
  /** @type {AudioContext | undefined} */
  #audio;
  /**
   * When each tone ends. A horde would otherwise start hundreds at once.
   * @type {Map<string, number>}
   */
  #busyUntil = new Map();

  /**
   * Browsers allow audio to start only from a press, so call this from one.
   * @param {boolean} on
   */
  switch(on) {
    this.on = on;
    this.#audio ??= new AudioContext();
  }

  /** @param {GameEvent} event */
  react(event) {
    const audio = this.#audio;
    const tone = TONES[event.type];
    if (!this.on || !audio || !tone || audio.currentTime < (this.#busyUntil.get(event.type) ?? 0)) return;
    const [type, from, to, seconds, volume] = tone;
    const pitch = event.type === 'merge' ? 1.122 ** event.piece.level : 0.94 + Math.random() * 0.12;
    const end = audio.currentTime + seconds;
    this.#busyUntil.set(event.type, end);

    const oscillator = new OscillatorNode(audio, { type });
    const fader = new GainNode(audio);
    oscillator.connect(fader).connect(audio.destination);
    oscillator.frequency.setValueAtTime(from * pitch, audio.currentTime).exponentialRampToValueAtTime(to * pitch, end);
    fader.gain.setValueAtTime(volume, audio.currentTime).exponentialRampToValueAtTime(0.001, end);
    oscillator.start();
    oscillator.stop(end);
  }
}
