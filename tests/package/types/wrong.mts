// Each of these must be refused: an expected error that does not come fails the check.
import { PairTracker, Space, Touches, findPairs, init, separate } from 'gridhit';
import { circleOverlap, gridOf } from 'gridhit/grid';
import * as noWasm from 'gridhit/no-wasm';
import * as small from 'gridhit/pairs';
// @ts-expect-error the fixed grid has its own entry
import { cellIndex } from 'gridhit';
// @ts-expect-error internal
import { gridPairList } from 'gridhit/grid';
// @ts-expect-error internal
import type { State } from 'gridhit';

const space = new Space();
const point = { x: 0, y: 0 };

// @ts-expect-error y is missing
findPairs({ x: [0], r: 1 });
// @ts-expect-error columns hold numbers
findPairs({ x: ['0'], y: [0], r: 1 });
// @ts-expect-error the field is r
findPairs([{ x: 0, y: 0, radius: 1 }]);
// @ts-expect-error no such option
findPairs([], { sort: false });
// @ts-expect-error no such method
space.pairs({ method: 'grid' });
// @ts-expect-error only findPairs takes bodies here
space.pairs({ against: [] });
// @ts-expect-error contacts are doubles
space.contacts([], { reuse: new Uint32Array(3) });
// @ts-expect-error a move is { dx, dy }
space.slide({ ...point, r: 1 }, point);
// @ts-expect-error there may be no hit
space.raycast(point, point).t;
// @ts-expect-error read-only
space.count = 0;
// @ts-expect-error private
space._state;
// @ts-expect-error ids are numbers
new PairTracker().update([], { ids: ['a'] });
// @ts-expect-error simd is a boolean
init({ simd: 'off' });
// @ts-expect-error the cell size is missing
gridOf(1024);
// @ts-expect-error a point is not a circle here
circleOverlap(point, point);
// @ts-expect-error the same types guard this entry
noWasm.findPairs('bodies');
// @ts-expect-error this entry has no Space
new small.Space();
// @ts-expect-error and takes none
small.findPairs([], { against: new Space() });

// @ts-expect-error only a bounce gives a move back
new Space().slide({ x: 0, y: 0, r: 1 }, { dx: 1, dy: 1 }).dx;
// @ts-expect-error there may be no ground
new Space().walk({ x: 0, y: 0, r: 1 }, { dx: 1, dy: 1 }).ground.index;

const crowd = { x: [0], y: [0], r: 1 };
// @ts-expect-error walls are a Space
separate(crowd, { walls: [crowd] });
// @ts-expect-error mass is a column
separate(crowd, { mass: 2 });
// @ts-expect-error so is the move
space.castEach(crowd, { dx: 1, dy: 0 });
// @ts-expect-error the result of another call
space.castEach(crowd, { reuse: separate(crowd) });
// @ts-expect-error only a bounce gives the moves back
space.slideEach(crowd).dx;
// @ts-expect-error only one shape can be nudged
space.slideEach(crowd, { nudge: 1 });
// @ts-expect-error what blocks is a Space
space.nearestEach(crowd, { blockedBy: crowd });
// @ts-expect-error between takes two layers
space.pairs({ between: 1 });
// @ts-expect-error moving is a boolean
new Space({ moving: 1 });
// @ts-expect-error this entry only finds pairs
small.separate(crowd);
// @ts-expect-error only null switches a row off
new Space().set(0, undefined);
// @ts-expect-error Touches knows objects, and a table has none
new Touches().update(crowd);
// @ts-expect-error the second of a pair is of the other set
new Touches().update({ ...point, r: 1, lives: 3 }, { against: [{ ...point, r: 1 }] }).began[0][1].lives;
