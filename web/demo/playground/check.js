// The check button: runs brute force on the frame on screen, in a worker of its own, and compares the pairs.
import { element } from '../site/elements.js';
import { comparePairs } from './compare-pairs.js';
import { PairFinder } from './pair-finder.js';
import { counted, duration, grouped } from './text.js';

/** @import { Simulation } from './simulation.js' */

const finder = new PairFinder((message) => show('bad', `The check failed: ${message}`));

/** @type {(state: 'idle' | 'busy' | 'good' | 'bad', text: string) => void} */
function show(state, text) {
  const output = element('check-result');
  output.dataset.state = state;
  output.textContent = text;
}

export function cancelCheck() {
  finder.abandon();
  show('idle', '');
}

/** @param {Simulation} simulation */
export function checkFrame(simulation) {
  const { number, bodies, answer } = simulation.frame;
  // Comparing brute force with itself would prove nothing.
  const method = simulation.method === 'brute' ? 'gridhit' : simulation.method;
  const name = element(`${method}-name`).textContent;
  const title = `Frame ${grouped(number)}`;
  show('busy', `${title}: testing every pair…`);

  /** @param {Uint32Array} pairs */
  const compare = (pairs) =>
    finder.find(simulation.job('brute', bodies), (brute) => {
      const { missing, extra } = comparePairs(pairs, brute.pairs);
      const same = `the same ${counted(pairs.length / 2, 'pair')}`;
      const cost = `${grouped(brute.candidates)} tests in ${duration(brute.ms)}`;
      if (missing || extra) show('bad', `${title}: ${name} missed ${missing} and added ${extra}.`);
      else show('good', `${title}: ${name} found ${same} as brute force, which made ${cost}.`);
    });

  if (answer && method === simulation.method) compare(answer.pairs);
  else finder.find(simulation.job(method, bodies), ({ pairs }) => compare(pairs));
}
