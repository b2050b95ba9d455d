// matter-js with its default solver. It works in pixels and frames, and its circles are polygons.
import Matter from 'matter-js';
import { contestantOf, FRAMES_A_SECOND, PIXELS_A_METRE, SPEED, toMetres } from './units.js';

const { Bodies, Body, Composite, Engine } = Matter;
const FRAME_MS = 1000 / FRAMES_A_SECOND;

export function withMatter(scene) {
  const { bounce: restitution = 0, friction = 0, gravity } = scene.options;
  const { x, y, r, dx, dy, spin, hitLayer: category = 1, hitMask: mask = -1 } = scene.balls;
  const engine = Engine.create({ gravity: { x: 0, y: gravity?.y ?? 0, scale: 1 / FRAME_MS ** 2 } });

  const walls = scene.walls.map((wall) =>
    Bodies.rectangle(wall.x + wall.w / 2, wall.y + wall.h / 2, wall.w, wall.h, { isStatic: true }),
  );
  const bodies = Array.from(x, (_, row) => {
    const material = { restitution, friction, frictionAir: 0, frictionStatic: friction && 0.5 };
    const body = Bodies.circle(x[row], y[row], r[row], { ...material, collisionFilter: { category, mask, group: 0 } });
    if (!spin) Body.setInertia(body, Infinity);
    Body.setVelocity(body, { x: dx[row], y: dy[row] });
    return body;
  });
  Composite.add(engine.world, [...walls, ...bodies]);

  return contestantOf(scene, {
    advance: () => Engine.update(engine, FRAME_MS),
    positionOf: (row) => ({ x: toMetres(bodies[row].position.x), y: toMetres(bodies[row].position.y) }),
    velocityOf: (row) => ({ x: bodies[row].velocity.x * SPEED, y: bodies[row].velocity.y * SPEED }),
    drop(row, toX, toY) {
      Body.setPosition(bodies[row], { x: toX * PIXELS_A_METRE, y: toY * PIXELS_A_METRE });
      Body.setVelocity(bodies[row], { x: 0, y: 0 });
      Body.setAngularVelocity(bodies[row], 0);
    },
  });
}
