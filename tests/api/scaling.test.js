// Cost must follow the bodies plus the bounding-box overlaps that pass the layer test, whatever the layout.
// It is counted in candidates, which do not depend on the machine as time does.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Space } from 'gridhit';
import { hardLayouts, random } from '../scenes/scenes.js';
import { layoutPairs, layouts } from '../scenes/layouts.js';
import { countBoundsOverlaps, expectedPairs } from '../oracle/index.js';
import { assertPairs } from './support.js';

const [CHECKED, SMALL, LARGE] = [1000, 4000, 40_000];
// Testing every pair of the large count would take 20,000 candidates a body.
const MOST_PER_ITEM = 150;
// A layout may fit the grid at one count and fall to the sweep at another. Up to this, that is not growth.
const SWEEP_PER_ITEM = 100;
const MOVERS = 12;
const CALLS_BEFORE_INDEX = 2;
const MOST_PER_MOVER = 1000;
const MOST_PER_OVERLAP = 16;

const [space, other] = [new Space(), new Space()];

function findIn([set, against]) {
  return space.load(set).pairs({ against: against && other.load(against) });
}

function assertScales(name, makeSets) {
  const [set, against] = makeSets(CHECKED);
  assertPairs(findIn([set, against]), expectedPairs(set, { against }));
  assert.ok(countBoundsOverlaps(set, { against }) < 8 * CHECKED, 'the layout itself is crowded');

  const [small, large] = [SMALL, LARGE].map((count) => {
    findIn(makeSets(count));
    return space.stats.candidates / (count + space.stats.pairs);
  });
  const report = `${small.toFixed(1)} candidates a body or pair at ${SMALL} bodies, ${large.toFixed(1)} at ${LARGE}`;
  assert.ok(large <= MOST_PER_ITEM, report);
  assert.ok(large <= Math.max(1.5 * small, SWEEP_PER_ITEM), report);
}

/** Small circles and boxes on and beside bodies of the set. */
function moversAmong(set) {
  const int = random(5);
  return Array.from({ length: MOVERS }, (_, mover) => {
    const row = int(0, LARGE - 1);
    const along = (size) => Math.min(int(0, size?.[row] ?? 0), 1e6);
    const at = { x: set.x[row] + along(set.w) - int(0, 3), y: Math.min(set.y[row] + along(set.h), 2e6) - int(0, 3) };
    return mover % 2 ? { ...at, r: 1 } : { ...at, w: 2, h: 2 };
  });
}

for (const [name, makeSet] of Object.entries(layouts)) {
  test(`cost follows the bodies: ${name}`, () => assertScales(name, (count) => [makeSet(count)]));

  test(`cost follows a few movers, whichever side calls: ${name}`, () => {
    const fixed = makeSet(LARGE);
    const movers = moversAmong(fixed);
    const budget = MOST_PER_MOVER * MOVERS + MOST_PER_OVERLAP * countBoundsOverlaps(movers, { against: fixed });
    space.load(movers);
    other.load(fixed);

    // A set that may be loaded again next frame is first streamed past the movers, in place of being indexed.
    for (let call = 0; call < CALLS_BEFORE_INDEX; call++) {
      const expected = space.pairs({ against: other, method: 'brute' });
      assertPairs(space.pairs({ against: other }), expected);
      assert.ok(space.stats.candidates <= budget + 5 * LARGE, `${space.stats.candidates} candidates at first`);
    }
    for (const [caller, against] of [
      [space, other],
      [other, space],
    ]) {
      const expected = caller.pairs({ against, method: 'brute' });
      assertPairs(caller.pairs({ against }), expected);
      assert.ok(caller.stats.candidates <= budget, `${caller.stats.candidates} candidates, over ${budget}`);
    }
  });
}

for (const [name, makeSet] of Object.entries(hardLayouts)) {
  test(`ten times the bodies take at most twenty times the candidates: ${name}`, () => {
    const [small, large] = [10_000, 100_000].map((count) => {
      findIn([makeSet(count)]);
      return space.stats.candidates;
    });
    assert.ok(large <= 20 * small, `${small} candidates, then ${large}`);
  });
}

for (const [name, makeSets] of Object.entries(layoutPairs)) {
  test(`cost follows the bodies, whichever side calls: ${name}`, () => {
    assertScales(name, makeSets);
    assertScales(name, (count) => makeSets(count).reverse());
  });
}
