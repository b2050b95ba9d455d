// planck, which is Box2D 2 in JS, with its default solver and no sleep.
import { Box, Circle, Settings, World } from 'planck';
import { ballsOf, boxesOf, contestantOf, FRAMES_A_SECOND, gravityOf, restSpeedOf } from './units.js';

export function withPlanck(scene) {
  const { bounce: restitution = 0, friction = 0 } = scene.options;
  Settings.velocityThreshold = restSpeedOf(scene.options);
  const world = new World({ gravity: { x: 0, y: gravityOf(scene.options) }, allowSleep: false });

  const ground = world.createBody();
  for (const { x, y, halfW, halfH } of boxesOf(scene.walls))
    ground.createFixture(new Box(halfW, halfH, { x, y }), { restitution, friction });
  const bodies = ballsOf(scene.balls).map(({ x, y, r, vx, vy, rolls, hitLayer, hitMask }) => {
    const body = world.createDynamicBody({
      position: { x, y },
      linearVelocity: { x: vx, y: vy },
      fixedRotation: !rolls,
    });
    body.createFixture(new Circle(r), {
      density: 1,
      restitution,
      friction,
      filterCategoryBits: hitLayer,
      filterMaskBits: hitMask,
    });
    return body;
  });

  return contestantOf(scene, {
    advance: () => world.step(1 / FRAMES_A_SECOND),
    positionOf: (row) => bodies[row].getPosition(),
    velocityOf: (row) => bodies[row].getLinearVelocity(),
    drop(row, x, y) {
      bodies[row].setPosition({ x, y });
      bodies[row].setLinearVelocity({ x: 0, y: 0 });
      bodies[row].setAngularVelocity(0);
    },
  });
}
