// The rivals on turned shapes. They work in doubles on unrounded vertices, so a few near touches may differ.
import { Polygon, System } from 'check2d';
import Flatbush from 'flatbush';
import { pointsOf } from '../../scenes/shape-scenes.js';
import { fillSystem } from './engines.js';
import { NODE_SIZES, withSetting } from './settings.js';

const MOST_POINTS = 8;

/** flatbush, and a separating-axis test on typed arrays. Returns step(frame), which gives the pair count. */
export function flatbushWithSat(frames) {
  const count = frames[0].x.length;
  const [output, first, corners] = [new Uint32Array(1 << 20), new Int32Array(count + 1), new Float64Array(8)];
  const [vx, vy, bounds] = [MOST_POINTS, MOST_POINTS, 4].map((each) => new Float64Array(count * each));
  let nodeSize;

  function separates(a, b) {
    for (let end = first[a + 1], p = end - 1, q = first[a]; q < end; p = q++) {
      const nx = vy[q] - vy[p];
      const ny = vx[p] - vx[q];
      const edge = nx * vx[p] + ny * vy[p];
      let k = first[b];
      while (k < first[b + 1] && nx * vx[k] + ny * vy[k] >= edge) k++;
      if (k === first[b + 1]) return true;
    }
    return false;
  }

  function placeAndIndex({ x, y, w, h, rotation, hitShape }) {
    const index = new Flatbush(count, nodeSize, Float32Array);
    for (let i = 0, at = 0; i < count; first[++i] = at) {
      if (w) {
        corners[0] = corners[6] = -(corners[2] = corners[4] = w[i] / 2);
        corners[1] = corners[3] = -(corners[5] = corners[7] = h[i] / 2);
      }
      const points = w ? corners : hitShape[i].points;
      const cos = Math.cos(rotation[i]);
      const sin = Math.sin(rotation[i]);

      let x0 = Infinity;
      let y0 = Infinity;
      let x1 = -Infinity;
      let y1 = -Infinity;
      for (let k = 0; k < points.length; k += 2, at++) {
        const px = (vx[at] = x[i] + cos * points[k] - sin * points[k + 1]);
        const py = (vy[at] = y[i] + sin * points[k] + cos * points[k + 1]);
        x0 = Math.min(x0, px);
        x1 = Math.max(x1, px);
        y0 = Math.min(y0, py);
        y1 = Math.max(y1, py);
      }
      index.add((bounds[4 * i] = x0), (bounds[4 * i + 1] = y0), (bounds[4 * i + 2] = x1), (bounds[4 * i + 3] = y1));
    }
    index.finish();
    return index;
  }

  function step(frame) {
    const index = placeAndIndex(frames[frame]);
    let i = 0;
    let length = 0;
    const visit = (j) => {
      if (j > i && !separates(i, j) && !separates(j, i)) {
        output[length++] = i;
        output[length++] = j;
      }
      return false;
    };
    for (; i < count; i++) index.search(bounds[4 * i], bounds[4 * i + 1], bounds[4 * i + 2], bounds[4 * i + 3], visit);
    return length / 2;
  }

  return withSetting(step, 'node size', NODE_SIZES, (size) => (nodeSize = size));
}

/** check2d keeps one frame's bodies. step(offset) moves each that many pixels, and turns it a hundredth as far. */
export function check2dPolygons(table) {
  const { x, y, rotation } = table;
  const bodies = Array.from(x, (_, row) => {
    const flat = pointsOf(table, row);
    const points = Array.from({ length: flat.length / 2 }, (_, k) => ({ x: flat[2 * k], y: flat[2 * k + 1] }));
    return new Polygon({ x: x[row], y: y[row] }, points, { angle: rotation[row] });
  });
  const system = new System();

  const step = (offset) => {
    bodies.forEach((body, row) =>
      body.setAngle(rotation[row] + offset / 100, false).setPosition(x[row] + offset, y[row]),
    );
    let hits = 0;
    system.checkAll(() => void hits++);
    return hits / 2;
  };
  return withSetting(step, 'padding', [2, 1], (padding) => {
    for (const body of bodies) body.padding = padding;
    fillSystem(system, bodies);
  });
}
