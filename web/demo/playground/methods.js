// The methods of finding pairs. Each keeps the work that a game would do in every frame apart, to be timed.
import { Space, backend } from 'gridhit';
import { gridCandidates, gridOverlapPairs } from 'gridhit/grid';
import { flatbushPairs } from './flatbush-rival.js';

/** @import { Bodies } from './scenes.js' */
/** @import { Grid } from './scene-grid.js' */

/** @typedef {Pick<Bodies, 'x' | 'y' | 'r'> & Partial<Bodies>} Table */
/** @typedef {{ method: string, bodies: Bodies, onlyCircles: boolean, enemyCount: number, grid?: Grid }} Job */
/** @typedef {{ pairs: Uint32Array, candidates: number, backend: string }} Answer */
/** @typedef {{ work(): void, answer(): Answer }} Run `answer` reads what the last `work` found. */
/** @typedef {(input: { bodies: Table, against?: Table, grid?: Grid }) => Run} Method */

/** @type {(method: 'auto' | 'brute') => Method} */
function kernelMethod(method) {
  const [space, other] = [new Space(), new Space()];
  /** @type {Uint32Array} */
  let pairs;
  return ({ bodies, against }) => ({
    work: () => (pairs = space.load(bodies).pairs({ method, reuse: pairs, against: against && other.load(against) })),
    answer: () => ({ pairs, candidates: space.stats.candidates, backend: backend() }),
  });
}

/** @type {Record<string, Method>} */
const METHODS = {
  gridhit: kernelMethod('auto'),
  brute: kernelMethod('brute'),

  flatbush({ bodies, against }) {
    /** @type {ReturnType<typeof flatbushPairs>} */
    let found;
    return {
      work: () => (found = flatbushPairs(bodies, against)),
      answer: () => ({ ...found, backend: 'js' }),
    };
  },

  grid({ bodies: { x, y, r }, grid }) {
    if (!grid) throw new Error('The fixed grid does not apply to this scene');
    const circles = Array.from(x, (_, row) => ({ x: x[row], y: y[row], r: r[row] }));
    /** @type {string[]} */
    let names;
    return {
      work: () => (names = gridOverlapPairs(grid, circles)),
      answer: () => ({
        pairs: new Uint32Array(names.length ? names.join().split(',').map(Number) : []),
        candidates: gridCandidates(grid, circles),
        backend: backend(),
      }),
    };
  },
};

/** @param {Job} job */
export function prepareMethod({ method, bodies, onlyCircles, enemyCount, grid }) {
  /** @type {(start: number, end?: number) => Table} */
  const circles = (start, end) => ({
    x: bodies.x.subarray(start, end),
    y: bodies.y.subarray(start, end),
    r: bodies.r.subarray(start, end),
  });
  return METHODS[method]({
    bodies: onlyCircles ? circles(enemyCount) : bodies,
    against: enemyCount ? circles(0, enemyCount) : undefined,
    grid,
  });
}

/**
 * The pairs are rows of the whole table, the lower row first, even where the method saw two sets.
 * @param {Job} job
 * @returns {Answer}
 */
export function runMethod(job) {
  const run = prepareMethod(job);
  run.work();
  const answer = run.answer();

  const pairs = answer.pairs.slice();
  for (let k = 0; job.enemyCount && k < pairs.length; k += 2) {
    pairs[k] = answer.pairs[k + 1];
    pairs[k + 1] = answer.pairs[k] + job.enemyCount;
  }
  return { ...answer, pairs };
}
