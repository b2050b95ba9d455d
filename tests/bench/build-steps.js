// gridhit with the steps that call it. builds.js loads this once for each build, from a copy of the folder.
export * as gridhit from 'gridhit';
export * from './frame-step.js';
export * from './query-steps.js';
export * from './survivors-step.js';
export * from './table-steps.js';
export * from './walk-steps.js';
