// A CommonJS project.
import gridhit = require('gridhit');
import classic = require('gridhit/global');
import grid = require('gridhit/grid');
import levels = require('gridhit/levels');
import noWasm = require('gridhit/no-wasm');
import small = require('gridhit/pairs');
import simd = require('gridhit/simd');

const bodies: gridhit.Bodies = grid.makeBodies(10, 1024, 8, 1);
export const pairs: Uint32Array[] = [gridhit.findPairs(bodies), classic.findPairs(bodies), noWasm.findPairs(bodies)];
pairs.push(small.findPairs(bodies), new simd.Space().pairs());
// @ts-expect-error bodies are missing
classic.findPairs();
// @ts-expect-error the fixed grid has its own entry
gridhit.gridOf(1024, 64);
export const parts: levels.LevelOutline[] = levels.convexParts([0, 0, 4, 0, 4, 4]);
