// Rapier with its default solver and no sleep.
import RAPIER from '@dimforge/rapier2d-compat';
import { ballsOf, boxesOf, contestantOf, FRAMES_A_SECOND, gravityOf } from './units.js';

await RAPIER.init();

const { ColliderDesc, RigidBodyDesc, World } = RAPIER;

export function withRapier(scene) {
  const { bounce = 0, friction = 0 } = scene.options;
  const world = new World({ x: 0, y: gravityOf(scene.options) });
  world.timestep = 1 / FRAMES_A_SECOND;
  const add = (collider, layer, mask, body) =>
    world.createCollider(
      collider
        .setRestitution(bounce)
        .setFriction(friction)
        .setCollisionGroups((layer << 16) | mask),
      body,
    );

  for (const { x, y, halfW, halfH } of boxesOf(scene.walls))
    add(ColliderDesc.cuboid(halfW, halfH).setTranslation(x, y), 1, 0xffff);
  const bodies = ballsOf(scene.balls).map(({ x, y, r, vx, vy, rolls, hitLayer, hitMask }) => {
    const description = RigidBodyDesc.dynamic().setTranslation(x, y).setLinvel(vx, vy).setCanSleep(false);
    const body = world.createRigidBody(rolls ? description : description.lockRotations());
    add(ColliderDesc.ball(r), hitLayer, hitMask, body);
    return body;
  });

  return contestantOf(scene, {
    advance: () => world.step(),
    positionOf: (row) => bodies[row].translation(),
    velocityOf: (row) => bodies[row].linvel(),
    drop(row, x, y) {
      bodies[row].setTranslation({ x, y }, true);
      bodies[row].setLinvel({ x: 0, y: 0 }, true);
      bodies[row].setAngvel(0, true);
    },
  });
}
