// Short synthesised blips. Silent until switched on.

/**
 * Wave form, first and last pitch in Hz, seconds and volume.
 * @typedef {[OscillatorType, number, number, number, number]} Tone
 */

export class Blips {
  on = false;
  /** @type {AudioContext | undefined} */
  #audio;
  /**
   * When each tone ends. A horde would otherwise start hundreds at once.
   * @type {Map<Tone, number>}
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

  /**
   * @param {Tone | undefined} tone
   * @param {number} pitch a factor, by default a little off 1 so that repeats do not drone
   */
  play(tone, pitch = 0.94 + Math.random() * 0.12) {
    const audio = this.#audio;
    if (!this.on || !audio || !tone || audio.currentTime < (this.#busyUntil.get(tone) ?? 0)) return;
    const [type, from, to, seconds, volume] = tone;
    const end = audio.currentTime + seconds;
    this.#busyUntil.set(tone, end);

    const oscillator = new OscillatorNode(audio, { type });
    const fader = new GainNode(audio);
    oscillator.connect(fader).connect(audio.destination);
    oscillator.frequency.setValueAtTime(from * pitch, audio.currentTime).exponentialRampToValueAtTime(to * pitch, end);
    fader.gain.setValueAtTime(volume, audio.currentTime).exponentialRampToValueAtTime(0.001, end);
    oscillator.start();
    oscillator.stop(end);
  }
}
