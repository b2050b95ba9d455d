// The check button: has the pairs on screen compared with those of brute force, in a worker of its own.
import { element, setText } from '../site/elements.js';
import { TaskRunner } from './task-runner.js';
import { counted, grouped } from './text.js';

/** @import { Simulation } from './simulation.js' */

const checker = new TaskRunner('check', (message) => show('bad', `The check failed: ${message}`));

/**
 * The check that is under way or waits for its frame, if there is one.
 * @type {object | undefined}
 */
let current;

/** @type {(state: 'idle' | 'busy' | 'cancelled' | 'good' | 'bad', text: string) => void} */
function show(state, text) {
  current = state === 'busy' ? current : undefined;
  element('check-result').dataset.state = state;
  setText('check-result', text);
  setText('check', state === 'busy' ? 'Cancel the check' : 'Check against brute force');
  element('check-progress').hidden = state !== 'busy';
}

/** @param {number} share */
const showProgress = (share) => Object.assign(element('check-progress'), { value: share });

export const isChecking = () => Boolean(current);

/**
 * Ends a running check and says so, or clears the last result.
 * @param {string} [reason]
 */
export function cancelCheck(reason) {
  if (current) show('cancelled', `The check was cancelled${reason ? `, because ${reason}` : ''}.`);
  else show('idle', '');
  checker.abandon();
}

/**
 * Checks the frame that a paused scene shows, once it has got there.
 * @param {Simulation} simulation
 */
export function checkFrame(simulation) {
  const check = (current = {});
  show('busy', `Waiting for frame ${grouped(simulation.pausedAt)}…`);
  showProgress(0);
  element('check-result').scrollIntoView({ block: 'nearest' });
  simulation.whenArrived(() => check === current && compare(simulation));
}

/** @param {Simulation} simulation */
function compare(simulation) {
  const { number, bodies, answer } = simulation.frame;
  // Comparing brute force with itself would prove nothing.
  const method = simulation.method === 'brute' ? 'gridhit' : simulation.method;
  const job = { ...simulation.job(method, bodies), found: method === simulation.method ? answer?.pairs : undefined };
  const title = `Frame ${grouped(number)}:`;
  const name = element(`${method}-name`).textContent;

  show('busy', `${title} testing every pair…`);
  checker.run(
    job,
    ({ missing, extra, pairs, tests }) => {
      const same = `the same ${counted(pairs, 'pair')} as brute force, which made ${grouped(tests)} tests`;
      if (missing || extra) show('bad', `${title} ${name} missed ${missing} and added ${extra}.`);
      else show('good', `${title} ${name} found ${same}.`);
    },
    showProgress,
  );
}
