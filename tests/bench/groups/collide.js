// collide beside the physics engines. Each plays its own copy of a scene, and pays for reading the places back.
import { wasmBytes } from '../../wasm-memory.js';
import { ballScenes, energyOf, overlapsOf } from '../../scenes/balls.js';
import { withGridhit } from '../collide-step.js';
import { atLeast, atMost, quantity, timeRatio, withDetail } from '../figures.js';
import { duel } from '../timing.js';

const LEADS_OVER_BOX2D = { gas: 6, pile: 1.5, bricks: 10 };
const MOST_FOR_TEN_TIMES = 16;
const [INSPECTIONS, FRAMES_BETWEEN] = [4, 5];

/** They are loaded late, since their large heaps would slow the others. */
const BOX2D = { 'Box2D 3': async () => (await import('../rivals/balls/box2d.js')).withBox2d };
const ENGINES = {
  ...BOX2D,
  Rapier: async () => (await import('../rivals/balls/rapier.js')).withRapier,
  planck: async () => (await import('../rivals/balls/planck.js')).withPlanck,
  'matter-js': async () => (await import('../rivals/balls/matter.js')).withMatter,
};

/** Returns next(), which plays the scene's next frame, once it is past its warm-up. */
function warmedUp(scene, makeStep) {
  const step = makeStep(scene);
  let frame = 0;
  while (frame < scene.warmUp) step(frame++);
  return Object.assign(() => step(frame++), { readSpeeds: step.readSpeeds });
}

/** Every contestant is inspected in the same frames, before any is timed. */
function contestant(name, makeStep) {
  const scene = ballScenes[name](1);
  const energy = energyOf(scene.balls);
  const next = warmedUp(scene, makeStep);

  let [deepest, mean] = [0, 0];
  for (let inspection = 0; inspection < INSPECTIONS; inspection++) {
    for (let frame = 0; frame < FRAMES_BETWEEN; frame++) next();
    const overlaps = overlapsOf(scene.balls, scene.walls);
    deepest = Math.max(deepest, overlaps.deepest);
    mean += overlaps.mean / INSPECTIONS;
  }

  next.readSpeeds?.();
  const kept = energy ? `, ${quantity((100 * energyOf(scene.balls)) / energy)}% of the energy kept` : '';
  const pixels = (depth) => `${depth.toFixed(3)} px`;
  return { next, mean, state: `overlaps to ${pixels(deepest)}, ${pixels(mean)} a ball${kept}` };
}

async function raceScene(name, pace) {
  const ours = contestant(name, withGridhit);
  const figures = [];
  for (const [engine, load] of Object.entries(pace.isQuick ? BOX2D : ENGINES)) {
    const theirs = contestant(name, await load());
    const isMain = engine in BOX2D;
    const ms = duel(theirs.next, ours.next, 1, isMain ? { ...pace, turnMs: 4 * pace.turnMs } : { ...pace, rounds: 2 });
    if (isMain) figures.push({ measure: `${name}: gridhit`, value: ms[1], unit: 'ms', detail: ours.state });

    const target = isMain ? atLeast(LEADS_OVER_BOX2D[name]) : undefined;
    figures.push(withDetail(timeRatio(`${name}: lead over ${engine}`, ...ms, target), theirs.state));
    if (isMain && name === 'pile')
      figures.push({
        measure: `pile: mean overlap ÷ that of ${engine}`,
        value: ours.mean / theirs.mean,
        unit: '×',
        target: atMost(1),
      });
  }
  return figures;
}

/** Wasm memory never shrinks, so only the first scene's is measured. */
function scaling(pace) {
  const figures = [];
  for (const [name, count] of Object.entries({ gas: 2000, pile: 1000, bricks: 1000 })) {
    const [small, large] = [count, 10 * count].map((balls) => ({
      next: warmedUp(ballScenes[name](1, balls), withGridhit),
      bytes: wasmBytes(),
    }));
    const [label, target] = [`${quantity(10 * count)} ÷ ${quantity(count, 'balls')}`, atMost(MOST_FOR_TEN_TIMES)];
    figures.push(
      timeRatio(`${name}: time, ${label}`, ...duel(large.next, small.next, 1, { ...pace, rounds: 3 }), target),
    );
    if (name !== 'gas') continue;
    const detail = `${quantity(large.bytes / (10 * count))} B a ball`;
    figures.push({
      measure: `${name}: wasm memory, ${label}`,
      value: large.bytes / small.bytes,
      unit: '×',
      target,
      detail,
    });
  }
  return figures;
}

export const measure = async (subject, pace) => ({
  figures: subject === 'scaling' ? scaling(pace) : await raceScene(subject, pace),
});
