// The ten scenes on the module without SIMD.
import { backend, init } from 'gridhit';
import { raceExact } from '../contest.js';
import { atLeast } from '../figures.js';
import { gridhitStep } from '../frame-step.js';
import { framesOf } from '../inputs.js';
import { libraries } from '../rivals/libraries.js';
import { leadFigure } from '../scene-figures.js';
import { scenes } from '../../scenes/scenes.js';
import { GRIDHIT } from '../standings.js';

export async function measure(scene, pace) {
  await init({ simd: false });
  if (backend() !== 'baseline') throw new Error(`Asked for the baseline module, but got "${backend()}"`);
  const timings = raceExact(framesOf(scenes[scene]), { [GRIDHIT]: gridhitStep, ...libraries }, pace);
  return { figures: [leadFigure(`${scene}, baseline`, timings, atLeast(3))] };
}
