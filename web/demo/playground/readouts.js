// The live figures above the stage, and the bars that compare the methods.
import { element, setText } from '../site/elements.js';
import { duration, grouped } from './text.js';

/** @import { Simulation } from './simulation.js' */

/** @type {Record<string, string>} */
const BACKEND_NAMES = { simd: 'wasm SIMD', baseline: 'wasm baseline', js: 'JavaScript' };
/** A shorter wait is not worth a message. */
const NOTABLE_WAIT_MS = 700;

/** @param {number} ratio a method's time over gridhit's */
function describeRatio(ratio) {
  if (!Number.isFinite(ratio) || ratio === 0) return '';
  const factor = Math.max(ratio, 1 / ratio);
  return ` · ${factor < 10 ? factor.toFixed(1) : grouped(Math.round(factor))}× ${ratio < 1 ? 'faster' : 'slower'}`;
}

/** @param {Simulation} simulation */
function showMethodTimes({ times, method: current, fixedGrid }) {
  const slowest = Math.max(...Array.from(times.values(), (time) => time.value));
  const gridhitMs = times.get('gridhit')?.value ?? NaN;
  for (const { value: method } of element('methods').querySelectorAll('input')) {
    const ms = times.get(method)?.value ?? NaN;
    const measured = duration(ms) + (method === 'gridhit' ? '' : describeRatio(ms / gridhitMs));
    const obstacle = method === 'grid' ? fixedGrid.obstacle : undefined;
    setText(`${method}-time`, obstacle ?? (times.has(method) || method === current ? measured : 'select to time'));
    element(`${method}-bar`).style.width = times.has(method) ? `max(3px, ${(100 * ms) / slowest || 0}%)` : '0';
  }
}

/**
 * @param {Simulation} simulation
 * @param {number} drawMs
 */
export function showReadouts(simulation, drawMs) {
  const { frame, times, method, paused, interval, waitedMs } = simulation;
  const { answer } = frame;
  const rate = 1000 / interval.value;
  setText('collision-ms', duration(times.get(method)?.value ?? NaN));
  setText('pairs', answer ? grouped(answer.pairs.length / 2) : '…');
  setText('candidates', answer ? grouped(answer.candidates) : '…');
  setText('backend', answer ? BACKEND_NAMES[answer.backend] : '…');
  setText('drawing-ms', duration(drawMs));
  setText('frame-rate', paused ? 'paused' : rate ? rate.toFixed(rate < 10 ? 1 : 0) : '…');
  setText('frame', grouped(frame.number));

  element('waiting').hidden = waitedMs < NOTABLE_WAIT_MS;
  setText('waiting', `${(waitedMs / 1000).toFixed(1)} s on this frame so far. Pick another method to stop it.`);
  showMethodTimes(simulation);
}
