// The live figures above the stage.
import { element, setText } from '../site/elements.js';
import { grouped } from './text.js';

/** @import { Average } from './average.js' */
/** @import { Simulation } from './simulation.js' */

/** @type {Record<string, string>} */
const BACKEND_NAMES = { simd: 'wasm SIMD', baseline: 'wasm baseline', js: 'JavaScript' };
/** A shorter wait is not worth a message. */
const NOTABLE_WAIT_MS = 700;
/** A coarse clock reads a short frame as 0 or 1 ms, so only a mean of several says anything. */
const LEAST_FRAMES_TIMED = 10;

/** @param {Average} drawTime */
function describeDrawing({ seen, value }) {
  if (seen < LEAST_FRAMES_TIMED) return '…';
  return value < 0.1 ? '<0.1 ms' : `${value.toFixed(1)} ms`;
}

/**
 * @param {Simulation} simulation
 * @param {Average} drawTime
 */
export function showReadouts({ frame, paused, interval, waitedMs, destination }, drawTime) {
  const { answer } = frame;
  const rate = 1000 / interval.value;
  setText('pairs', answer ? grouped(answer.pairs.length / 2) : '…');
  setText('candidates', answer ? grouped(answer.candidates) : '…');
  setText('backend', answer ? BACKEND_NAMES[answer.backend] : '…');
  setText('drawing-ms', paused ? 'paused' : describeDrawing(drawTime));
  setText('frame-rate', paused ? 'paused' : rate ? rate.toFixed(rate < 10 ? 1 : 0) : '…');
  setText('frame', grouped(frame.number));

  const going = destination && `Going to frame ${grouped(destination)}. This is frame ${grouped(frame.number)}.`;
  const slow = `${(waitedMs / 1000).toFixed(1)} s on this frame so far. Pick another method to stop it.`;
  element('waiting').hidden = !going && waitedMs < NOTABLE_WAIT_MS;
  setText('waiting', going || slow);
}
