/** @import { Scene } from './scenes.js' */
/** @typedef {{ cellPx: number, cols: number, rows: number }} Grid */

/** A flat grid must cover the whole world. Past this, its cells grow instead of its memory. */
const MAX_COLS = 1024;

/**
 * The fixed grid that suits a scene, or why there is none.
 * @param {Scene} scene
 * @returns {{ grid?: Grid, obstacle?: string }}
 */
export function gridFor({ onlyCircles, enemyCount, regions, width, height, shapes }) {
  if (!onlyCircles) return { obstacle: 'needs circles of like size' };
  if (enemyCount) return { obstacle: 'handles one set only' };
  const farthest = regions[regions.length - 1];
  const [worldWidth, worldHeight] = [farthest.x + width, farthest.y + height];
  const largestRadius = shapes.r.reduce((a, b) => Math.max(a, b));
  const cellPx = Math.ceil(Math.max(2 * largestRadius, worldWidth / MAX_COLS));
  return { grid: { cellPx, cols: Math.ceil(worldWidth / cellPx), rows: Math.ceil(worldHeight / cellPx) } };
}
