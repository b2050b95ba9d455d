// The collision systems that game developers reach for. They keep body objects between frames and count on small
// moves, so they are not made to jump between unrelated frames. Each builds one frame outside the timing, and
// step(offset) puts its moving bodies `offset` pixels to the right of their place and gives the pair count.
import { Box, Circle, System } from 'check2d';
import Matter from 'matter-js';
import { toObjects } from '../inputs.js';
import { withSetting } from './settings.js';

/** The sets of a frame, with collision bits under which two sets meet only each other. */
function sidesOf({ a, b, bStatic = false }) {
  if (!b) return [{ shapes: toObjects(a), category: 1, mask: 1, isStatic: false }];
  return [
    { shapes: toObjects(a), category: 1, mask: 2, isStatic: false },
    { shapes: toObjects(b), category: 2, mask: 1, isStatic: bStatic },
  ];
}

/** Makes the bodies of each side, and lists the moving ones with the place where each began. */
function createBodies(frame, createBody, positionOf) {
  const sides = sidesOf(frame).map((side) => side.shapes.map((shape) => createBody(shape, side)));
  const moving = sides.flat().filter((body) => !body.isStatic);
  return { sides, movers: moving.map((body) => ({ body, x: positionOf(body).x, y: positionOf(body).y })) };
}

export function check2dBody({ x, y, r, w, h }, options) {
  return r === undefined ? new Box({ x, y }, w, h, options) : new Circle({ x, y }, r, options);
}

/** Refills a system with these bodies. One bulk load gives a better tree than the inserts that set the bodies' bounds. */
export function fillSystem(system, bodies) {
  system.clear();
  for (const body of bodies) {
    body.system = undefined;
    system.insert(body);
  }
  return system.clear().load(bodies);
}

function check2d(frame) {
  const { sides, movers } = createBodies(
    frame,
    (shape, { category, mask, isStatic }) => check2dBody(shape, { isStatic, group: (category << 16) | mask }),
    (body) => body.pos,
  );
  const system = new System();
  const [a, b] = sides;
  const askers = b && !frame.bStatic && b.length < a.length ? b : a;
  const step = (offset) => {
    for (const { body, x, y } of movers) body.setPosition(x + offset, y);
    let hits = 0;
    const countHit = () => void hits++;
    for (const body of askers) system.checkOne(body, countHit);
    // Within one set, each pair is met from both ends.
    return b ? hits : hits / 2;
  };
  // A body that stays within its padding is not inserted again.
  return withSetting(step, 'padding', [1, 2, 0], (padding) => {
    for (const { body } of movers) body.padding = padding;
    fillSystem(system, sides.flat());
  });
}

function matterBody({ x, y, r, w, h }, { category, mask, isStatic }) {
  const options = { isStatic, collisionFilter: { category, mask, group: 0 } };
  if (r === undefined) return Matter.Bodies.rectangle(x + w / 2, y + h / 2, w, h, options);
  return Matter.Bodies.circle(x, y, r, options);
}

function matter(frame) {
  const { sides, movers } = createBodies(frame, matterBody, (body) => body.position);
  const detector = Matter.Detector.create({ bodies: sides.flat() });
  return (offset) => {
    for (const { body, x, y } of movers) Matter.Body.setPosition(body, { x: x + offset, y });
    return Matter.Detector.collisions(detector).length;
  };
}

export const engines = {
  check2d: { prepare: check2d, whyDifferent: 'it counts boxes that only touch' },
  'matter-js': {
    prepare: matter,
    whyDifferent: 'its circles are inscribed polygons, and shapes that only touch do not count',
  },
};
