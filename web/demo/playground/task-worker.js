// The work that would freeze the page. A task may report how far it has come before it returns.
import { checkMethod } from './brute-check.js';
import { runMethod } from './methods.js';
import { raceMethods } from './race.js';

const TASKS = { find: runMethod, race: raceMethods, check: checkMethod };

/** @typedef {typeof TASKS} Tasks */

/** @param {MessageEvent<{ task: keyof Tasks, job: import('./methods.js').Job }>} event */
self.onmessage = ({ data: { task, job } }) => {
  const value = TASKS[task](job, (value) => self.postMessage({ value, done: false }));
  self.postMessage({ value, done: true });
};
