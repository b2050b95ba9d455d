// gridhit with the steps that call it. builds.js loads this once for each build, from a copy of the folder.
export * as gridhit from 'gridhit';
export * from './frame-step.js';
export * from './loop-steps.js';
export * from './query-steps.js';
