import { retryOrFail } from './worker-errors.js';

/** @import { Job } from './methods.js' */
/** @import { Tasks } from './task-worker.js' */

/**
 * Runs one kind of task in a worker, so that a slow method neither freezes the page nor has to be waited for.
 * @template {keyof Tasks} Name
 */
export class TaskRunner {
  /** @type {Worker | undefined} */
  #worker;
  #task;
  #onFailure;
  busy = false;

  /**
   * @param {Name} task
   * @param {(message: string) => void} onFailure
   */
  constructor(task, onFailure) {
    this.#task = task;
    this.#onFailure = onFailure;
  }

  /**
   * Starts a job, in place of any that is still running.
   * @param {Job} job
   * @param {(result: ReturnType<Tasks[Name]>) => void} onResult
   * @param {Parameters<Tasks[Name]>[1]} [onProgress]
   */
  run(job, onResult, onProgress, tries = 1) {
    this.abandon();
    this.busy = true;
    const worker = (this.#worker ??= new Worker(new URL('./task-worker.js', import.meta.url), { type: 'module' }));
    worker.onmessage = ({ data: { value, done } }) => {
      this.busy = !done;
      if (done) onResult(value);
      else onProgress?.(/** @type {never} */ (value));
    };
    worker.onerror = (error) =>
      retryOrFail(error, tries, {
        // The job may have been abandoned meanwhile.
        retry: () => worker === this.#worker && this.run(job, onResult, onProgress, tries + 1),
        fail: (message) => {
          this.abandon();
          this.#onFailure(message);
        },
      });
    worker.postMessage({ task: this.#task, job });
  }

  /** Ending the worker is the only way to interrupt a call into the kernel. */
  abandon() {
    if (!this.busy || !this.#worker) return;
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = undefined;
    this.busy = false;
  }
}
