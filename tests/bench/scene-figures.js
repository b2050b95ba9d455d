// Turns the timings of the ten scenes into figures.
import { atLeast, timeRatio, withDetail } from './figures.js';
import { scenes } from '../scenes/scenes.js';
import { fastestLibrary, TUNED_GRID, UNSORTED } from './standings.js';
import { geometricMean } from './timing.js';

const USUAL_LEAD = 10;
const LEADS = { dense: 7, bullets: 8, tiles: 8, swarm: 16, horde: 16, islands: 16 };
const MEAN_LEAD = 13;
const UNSORTED_LEADS = { tiny: 1.5, swarm: 1.5, horde: 1.5, dense: 1.1 };

/** How many times faster gridhit was than the fastest library, from one scene's timings. */
export function leadFigure(label, timings, target) {
  const { contestant, ms, ratio } = fastestLibrary(timings);
  const figure = timeRatio(`${label}: lead over the fastest library`, ms, ms / ratio, target);
  return withDetail(figure, contestant);
}

export function sceneFigures(scene, timings) {
  const figures = [leadFigure(scene, timings, atLeast(LEADS[scene] ?? USUAL_LEAD))];
  const msOf = (name) => timings.find(({ contestant }) => contestant === name)?.ms;
  if (msOf(TUNED_GRID)) {
    const target = UNSORTED_LEADS[scene] && atLeast(UNSORTED_LEADS[scene]);
    figures.push(
      timeRatio(`${scene}: unsorted, lead over the ${TUNED_GRID}`, msOf(TUNED_GRID), msOf(UNSORTED), target),
    );
  }
  return figures;
}

/** The geometric mean of the leads, given each scene's timings. The target holds only for all ten. */
export function meanFigure(timingsByScene) {
  const count = timingsByScene.length;
  return {
    measure: `geometric mean of ${count} scenes' leads`,
    value: geometricMean(timingsByScene.map((timings) => fastestLibrary(timings).ratio)),
    unit: '×',
    target: count === Object.keys(scenes).length ? atLeast(MEAN_LEAD) : undefined,
  };
}
