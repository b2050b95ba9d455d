// Maps the world to the stage. Each crowd gets a pane of its own, since the space between crowds is empty.

/** @import { Point, Scene } from './scenes.js' */

/**
 * A rectangle of the stage, in CSS pixels. A world point is drawn at `point * scale + shift`.
 * @typedef {Record<'left' | 'top' | 'width' | 'height' | 'scale' | 'shiftX' | 'shiftY', number>} Pane
 */

/** @typedef {{ width: number, height: number }} Size */
/** @typedef {{ zoom: number, panX: number, panY: number }} View */
/** @typedef {{ from: Point, to: Point, factor: number }} Gesture Drags a point of the stage, and multiplies the zoom. */

export const GUTTER_PX = 10;
export const MAX_ZOOM = 32;

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/**
 * The size and scale that all panes share, and the nearest pan that keeps them inside the world.
 * At zoom 1 a region just fills its pane.
 * @param {Scene} scene
 * @param {Size} stage
 * @param {View} view
 */
export function fitView(scene, stage, { zoom, panX, panY }) {
  const across = Math.sqrt(scene.regions.length);
  const [width, height] = [stage.width, stage.height].map((side) => (side - (across - 1) * GUTTER_PX) / across);
  const scale = zoom * Math.max(width / scene.width, height / scene.height);
  const [spareX, spareY] = [(scene.width - width / scale) / 2, (scene.height - height / scale) / 2];
  return { across, width, height, scale, panX: clamp(panX, -spareX, spareX), panY: clamp(panY, -spareY, spareY) };
}

/**
 * One pane for each region of the scene.
 * @param {Scene} scene
 * @param {Size} stage
 * @param {View} view
 * @returns {Pane[]}
 */
export function layOutPanes(scene, stage, view) {
  const { across, width, height, scale, panX, panY } = fitView(scene, stage, view);
  return scene.regions.map((region, k) => {
    const [left, top] = [(k % across) * (width + GUTTER_PX), Math.floor(k / across) * (height + GUTTER_PX)];
    const shiftX = left + width / 2 - (region.x + scene.width / 2 + panX) * scale;
    const shiftY = top + height / 2 - (region.y + scene.height / 2 + panY) * scale;
    return { left, top, width, height, scale, shiftX, shiftY };
  });
}

/**
 * The view in which what was under the gesture's start lies under its end, as far as the world's edges allow.
 * @param {Scene} scene
 * @param {Size} stage
 * @param {View} view
 * @param {Gesture} gesture
 * @returns {View}
 */
export function moveView(scene, stage, view, { from, to, factor }) {
  const zoom = clamp(view.zoom * factor, 1, MAX_ZOOM);
  const { left, top } = paneAt(layOutPanes(scene, stage, view), from);
  const { width, height, scale, panX, panY } = fitView(scene, stage, view);
  const [middleX, middleY, nextScale] = [left + width / 2, top + height / 2, (scale * zoom) / view.zoom];
  const next = fitView(scene, stage, {
    zoom,
    panX: panX + (from.x - middleX) / scale - (to.x - middleX) / nextScale,
    panY: panY + (from.y - middleY) / scale - (to.y - middleY) / nextScale,
  });
  return { zoom, panX: next.panX, panY: next.panY };
}

/**
 * The part of a line on the stage that stays `margin` inside its pane. It keeps its aim at `to`.
 * @param {Pane} pane
 * @param {{ from: Point, to: Point }} line
 * @param {number} margin
 */
export function keepInPane({ left, top, width, height }, line, margin) {
  const inside = (/** @type {Point} */ { x, y }) => ({
    x: clamp(x, left + margin, left + width - margin),
    y: clamp(y, top + margin, top + height - margin),
  });
  const [from, limit] = [inside(line.from), inside(line.to)];
  const [dx, dy] = [line.to.x - from.x, line.to.y - from.y];
  const share = Math.min(dx ? (limit.x - from.x) / dx : 1, dy ? (limit.y - from.y) / dy : 1);
  return { from, to: { x: from.x + dx * share, y: from.y + dy * share } };
}

/** @type {(panes: Pane[], point: Point) => Pane} */
export const paneAt = (panes, { x, y }) => panes.findLast((pane) => x >= pane.left && y >= pane.top) ?? panes[0];

/** @type {(pane: Pane, point: Point) => Point} */
export const toStage = ({ scale, shiftX, shiftY }, { x, y }) => ({ x: x * scale + shiftX, y: y * scale + shiftY });

/** @type {(pane: Pane, point: Point) => Point} */
export const toWorld = ({ scale, shiftX, shiftY }, { x, y }) => ({ x: (x - shiftX) / scale, y: (y - shiftY) / scale });
