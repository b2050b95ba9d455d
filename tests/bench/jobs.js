// What the benchmark can run. A job is one case of one group, and gets a process to itself.
import { ballScenes } from '../scenes/balls.js';
import { hardLayouts, scenes } from '../scenes/scenes.js';
import { PHASES } from '../scenes/survivors.js';

const sceneNames = Object.keys(scenes);
const TABLE_CALLS = ['castEach', 'slideEach', 'nearestEach', 'separate'];

/** The groups that --browser can run. */
export const BROWSER_GROUPS = ['scenes', 'survivors'];

/** The cases of each group. groups/<group>.js exports measure(subject, pace), which runs one. */
const GROUPS = {
  scenes: sceneNames,
  survivors: ['2000', '10000', '50000'],
  baseline: sceneNames,
  inputs: ['tiny', 'swarm', 'horde', 'boxes', 'mixed'],
  shapes: ['cars', 'asteroids', 'ships', 'separating', 'upright', 'few', 'scaling'],
  scaling: ['bodies', 'movers'],
  hard: Object.keys(hardLayouts),
  cliffs: [
    'out-of-memory',
    'growth',
    'many-spaces',
    'masked-box',
    'rare-layer',
    'teams',
    'contacts',
    'entities',
    'layouts',
  ],
  memory: ['circles', 'mixed', 'cars', 'small', 'million', 'flat', 'pile'],
  garbage: ['columns', 'objects', 'contacts', ...TABLE_CALLS, 'slide'],
  queries: ['query', 'nearest', 'raycast', 'scaling'],
  events: ['contacts', 'tracker', 'touches'],
  tables: TABLE_CALLS,
  collide: [...Object.keys(ballScenes), 'scaling'],
  levels: ['set', 'walk', 'fromTiled'],
  startup: ['first-call'],
};

/** The cases that --commit races against an earlier build, all run by groups/commit.js. */
const COMMIT_GROUPS = {
  scenes: sceneNames,
  baseline: sceneNames,
  inputs: ['fractions', 'objects'],
  hard: Object.keys(hardLayouts),
  queries: ['query', 'nearest', 'raycast', 'cast', 'castAll', 'slide'],
  events: ['contacts', 'tracker'],
  tables: TABLE_CALLS,
  survivors: PHASES,
  walks: ['slope', 'floor'],
  shapes: ['cars', 'asteroids', 'upright'],
};

const groupsFor = (commit) => (commit === undefined ? GROUPS : COMMIT_GROUPS);

export function filterHelp(commit) {
  return [
    'A filter is a scene (swarm), a group (baseline) or one case of a group (baseline/swarm):',
    ...Object.entries(groupsFor(commit)).map(([group, subjects]) => `  ${group.padEnd(10)}${subjects.join(' ')}`),
  ].join('\n');
}

const matches = ({ group, name }, filter) => filter === group || filter === name || `scenes/${filter}` === name;

/** The jobs that any of the filters names, or all of them when there is no filter. `commit` may be left out. */
export function selectJobs(filters, commit) {
  const jobs = Object.entries(groupsFor(commit)).flatMap(([group, subjects]) =>
    subjects.map((subject) => ({ group, subject, name: `${group}/${subject}`, commit })),
  );
  const unknown = filters.find((filter) => !jobs.some((job) => matches(job, filter)));
  if (unknown !== undefined) throw new Error(`There is no scene or group called "${unknown}".\n${filterHelp(commit)}`);
  return jobs.filter((job) => filters.length === 0 || filters.some((filter) => matches(job, filter)));
}
