// Runs the growth report's own code on the report's own config, and counts gridhit's tests on the same bodies.
import { Space } from 'gridhit';
import { makeBodies } from 'gridhit/grid';
import json from '../../../config/e07_collision.json';
import { checkConfig } from '../../report/config.js';
import { measureGrowth } from '../../report/growth.js';

const config = checkConfig(json);
const growth = measureGrowth(config);
const space = new Space();

/** @param {import('../../report/growth.js').Row} row */
function testsOf({ n, worldPx }) {
  space.load(makeBodies(n, worldPx, config.radiusPx, config.seed)).pairs();
  return [n, space.stats.candidates];
}

const gridhit = { fixedWorld: growth.fixedWorld.map(testsOf), growingWorld: growth.growingWorld.map(testsOf) };
self.postMessage({ config, growth, gridhit });
