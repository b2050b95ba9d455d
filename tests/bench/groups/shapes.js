// Turned rectangles, outlines and concave bodies: against their rivals, and beside circles and boxes.
import { CIRCLE, RECT, separate } from 'gridhit';
import { scenes, swarm } from '../../scenes/scenes.js';
import { shapeScenes, ships } from '../../scenes/shape-scenes.js';
import { atLeast, atMost, timeRatio, withDetail } from '../figures.js';
import { contactsStep, gridhitStep } from '../frame-step.js';
import { seeded, toFractional } from '../inputs.js';
import { check2dPolygons, flatbushWithSat } from '../rivals/polygons.js';
import { tune } from '../rivals/settings.js';
import { duel, race } from '../timing.js';

const FRAMES = 8;
const LEADS = { cars: 8, asteroids: 8, ships: 10 };

const asFrames = (tables) => tables.map((a) => ({ a }));
const stepFor = (tables) => gridhitStep(asFrames(tables));

/** Rounding moves a vertex by a few thousandths of a pixel, which decides about one pair in ten thousand. */
function checkNearAgreement(name, ours, theirs) {
  if (Math.abs(theirs - ours) > ours / 1000) throw new Error(`The counts differ: gridhit ${ours}, ${name} ${theirs}`);
}

function againstCheck2d(scene, tables, pace, target) {
  const [ours, check2d] = [stepFor(tables), check2dPolygons(tables[0])];
  const padding = tune(check2d, 2, { ...pace, tuningPasses: 1 });
  checkNearAgreement('check2d', ours(0), check2d(0));
  const ms = race({ ours, check2d: (frame) => check2d(1 - (frame % 2)) }, FRAMES, { ...pace, rounds: 3 });
  return withDetail(timeRatio(`${scene}: check2d ÷ gridhit`, ms.check2d, ms.ours, target), padding);
}

/** check2d is given each ship's whole edge, which it splits itself. */
const concave = (pace) => [
  againstCheck2d(
    'ships',
    seeded(FRAMES, (seed) => ships(seed)),
    pace,
    atLeast(LEADS.ships),
  ),
];

function againstRivals(scene, pace) {
  const tables = seeded(FRAMES, (seed) => shapeScenes[scene](seed));
  const [ours, flatbush] = [stepFor(tables), flatbushWithSat(tables)];
  const nodeSize = tune(flatbush, FRAMES, pace);
  tables.forEach((_, frame) => checkNearAgreement('flatbush', ours(frame), flatbush(frame)));
  const ms = race({ ours, flatbush, contacts: contactsStep(asFrames(tables)) }, FRAMES, pace);

  return [
    withDetail(timeRatio(`${scene}: flatbush ÷ gridhit`, ms.flatbush, ms.ours, atLeast(LEADS[scene])), nodeSize),
    // It races afterwards, since its large heap would slow the other rival.
    againstCheck2d(scene, tables, pace),
    timeRatio(`${scene}: contacts ÷ finding the pairs`, ms.contacts, ms.ours),
  ];
}

/** The whole call with the default two passes, for each of them. */
function separating(pace) {
  const PASSES = 2;
  return Object.entries(shapeScenes).map(([name, scene]) => {
    const tables = seeded(FRAMES, (seed) => scene(seed));
    let reuse;
    const step = (frame) => (reuse = separate(tables[frame], { passes: PASSES, reuse }));
    const [call, pairs] = duel(step, stepFor(tables), FRAMES, { ...pace, rounds: 3 });
    return timeRatio(`${name}: a pass of separate ÷ finding the pairs`, call / PASSES, pairs, atMost(2));
  });
}

function upright(pace) {
  const whole = seeded(FRAMES, (seed) => scenes.boxes(seed).a);
  return Object.entries({ Int32Array: whole, Float32Array: whole.map(toFractional) }).map(([type, boxes]) => {
    // Moving each by half its size would make fractions of whole numbers, and the density is the same without.
    const rects = boxes.map((table) => ({ ...table, hitShape: RECT }));
    const times = duel(stepFor(rects), stepFor(boxes), FRAMES, pace);
    return timeRatio(`unrotated RECT ÷ BOX, ${type}`, ...times, atMost(1.15));
  });
}

function few(pace) {
  const circles = seeded(FRAMES, (seed) => swarm(10_000, seed));
  const rocks = shapeScenes.asteroids(1, 10).hitShape;
  const hitShape = Array.from({ length: 10_000 }, (_, row) =>
    row % 1000 === 500 ? rocks[(row - 500) / 1000] : CIRCLE,
  );
  const mixed = circles.map((table) => ({ ...table, hitShape }));
  const times = duel(stepFor(mixed), stepFor(circles), FRAMES, pace);
  return [timeRatio('swarm with 10 polygons ÷ swarm', ...times, atMost(1.5))];
}

function scaling(pace) {
  return Object.entries(shapeScenes).map(([name, scene]) => {
    const [small, large] = [10_000, 100_000].map((count) => stepFor(seeded(FRAMES / 2, (seed) => scene(seed, count))));
    const ms = race({ small, large }, FRAMES / 2, pace);
    return timeRatio(`${name}: 100,000 ÷ 10,000 bodies`, ms.large, ms.small, atMost(16));
  });
}

export const measure = (subject, pace) => ({
  figures:
    subject in shapeScenes
      ? againstRivals(subject, pace)
      : { ships: concave, separating, upright, few, scaling }[subject](pace),
});
