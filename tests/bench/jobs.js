// What the benchmark can run. A job is one case of one group, and gets a process to itself.
import { hardLayouts, scenes } from '../scenes/scenes.js';

const sceneNames = Object.keys(scenes);

/** The cases of each group. groups/<group>.js exports measure(subject, pace), which runs one. */
const GROUPS = {
  scenes: sceneNames,
  baseline: sceneNames,
  inputs: ['tiny', 'swarm', 'horde', 'boxes', 'mixed'],
  scaling: ['bodies', 'movers'],
  hard: Object.keys(hardLayouts),
  memory: ['circles', 'mixed', 'small', 'million', 'flat', 'pile'],
  garbage: ['columns', 'objects', 'contacts'],
  queries: ['query', 'nearest', 'raycast', 'scaling'],
  events: ['contacts', 'tracker'],
  startup: ['first-call'],
};

const JOBS = Object.entries(GROUPS).flatMap(([group, subjects]) =>
  subjects.map((subject) => ({ group, subject, name: `${group}/${subject}` })),
);

export const FILTER_HELP = [
  'A filter is a scene (swarm), a group (baseline) or one case of a group (baseline/swarm):',
  ...Object.entries(GROUPS).map(([group, subjects]) => `  ${group.padEnd(10)}${subjects.join(' ')}`),
].join('\n');

const matches = ({ group, name }, filter) => filter === group || filter === name || `scenes/${filter}` === name;

/** The jobs that any of the filters names, or all of them when there is no filter. */
export function selectJobs(filters) {
  const unknown = filters.find((filter) => !JOBS.some((job) => matches(job, filter)));
  if (unknown !== undefined) throw new Error(`There is no scene or group called "${unknown}".\n${FILTER_HELP}`);
  return JOBS.filter((job) => filters.length === 0 || filters.some((filter) => matches(job, filter)));
}
