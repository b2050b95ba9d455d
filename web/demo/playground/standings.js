// How the methods compare: the lead at the top of the page, and each method's time and bar.
import { element, setText } from '../site/elements.js';
import { showNotes } from '../site/notes.js';
import { TaskRunner } from './task-runner.js';
import { counted, duration, grouped } from './text.js';

/** @import { Times } from './race.js' */
/** @import { Simulation } from './simulation.js' */

/** A smaller difference is within the noise. */
const LEAST_FACTOR = 1.15;

/**
 * How one time compares with another, such as "2.5× faster", or nothing if they are alike.
 * @param {number} ms
 * @param {number} otherMs
 */
function compared(ms, otherMs) {
  const factor = Math.max(ms / otherMs, otherMs / ms);
  if (factor < LEAST_FACTOR) return undefined;
  return `${factor < 10 ? factor.toFixed(1) : grouped(Math.round(factor))}× ${ms < otherMs ? 'faster' : 'slower'}`;
}

/** @type {(ms: number, rivalMs: number, rival: string) => string} */
function claim(ms, rivalMs, rival) {
  const lead = compared(ms, rivalMs);
  return lead ? `${lead} than ${rival}` : `as fast as ${rival}`;
}

export class Standings {
  /** @type {Times} */
  #times = {};
  /** The bodies that the times are for. */
  #subject = '';
  /** The times are for an earlier scene, and stay on show until the present one has its own. */
  #isStale = true;
  #hasFailed = false;
  /** @type {Simulation | undefined} */
  #simulation;
  #racer = new TaskRunner('race', (message) => {
    this.#hasFailed = true;
    showNotes([`Timing the methods failed: ${message}. Press Retime to try again.`], 'timing');
    if (this.#simulation) this.show(this.#simulation);
  });

  /**
   * Times every method on the frame on screen, or on the one that the scene is going to.
   * @param {Simulation} simulation
   */
  measure(simulation) {
    const { scene } = simulation;
    const sceneName = document.querySelector(`option[value=${scene.name}]`)?.textContent;

    /** @param {Times} times */
    const accept = (times) => {
      this.#times = times;
      this.#subject = `${counted(scene.count, 'body', 'bodies')}, ${sceneName}`;
      this.#isStale = false;
      this.show(simulation);
    };
    this.#simulation = simulation;
    this.#isStale = true;
    this.#hasFailed = false;
    this.#racer.abandon();
    showNotes([], 'timing');
    simulation.whenArrived(() =>
      this.#racer.run(simulation.job(simulation.method, simulation.frame.bodies), accept, accept),
    );
    this.show(simulation);
  }

  /** @param {Simulation} simulation */
  show({ method, fixedGrid }) {
    const state = this.#isStale ? 'stale' : this.#racer.busy ? 'partial' : 'done';
    element('playground').dataset.timing = state;
    setText('collision-ms', duration((!this.#isStale && this.#times[method]) || NaN));
    this.#showLead();
    this.#showMethods(fixedGrid.obstacle);
  }

  #showLead() {
    const { gridhit, flatbush, brute } = this.#times;
    if (!gridhit || !flatbush)
      return setText('lead-first', this.#hasFailed ? 'Not timed' : 'Timing gridhit and its rivals…');
    setText('lead-first', `gridhit is ${claim(gridhit, flatbush, 'flatbush')}`);
    setText('lead-second', brute ? `and ${claim(gridhit, brute, 'brute force')}` : '');
    const staleness = this.#hasFailed ? 'Not timed again. That was' : 'Timing again… That was';
    setText('lead-subject', `${this.#isStale ? staleness : 'Timed here on'} ${this.#subject}`);
  }

  /** @param {string} [gridObstacle] */
  #showMethods(gridObstacle) {
    const { gridhit = NaN } = this.#times;
    const slowest = Math.max(...Object.values(this.#times).map(Number));
    for (const { value: method } of element('methods').querySelectorAll('input')) {
      const obstacle = method === 'grid' ? gridObstacle : undefined;
      const ms = obstacle ? undefined : this.#times[method];
      const measured = ms && [duration(ms), compared(ms, gridhit)].filter(Boolean).join(' · ');
      setText(`${method}-time`, obstacle ?? (measured || (this.#hasFailed ? 'not timed' : 'timing…')));
      element(`${method}-bar`).style.width = ms ? `max(3px, ${(100 * ms) / slowest}%)` : '0';
    }
  }
}
