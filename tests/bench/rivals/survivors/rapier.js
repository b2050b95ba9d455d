// Rapier is a physics engine, so its crowd is a step of its solver, at the fewest iterations. Its casts see the enemies
// only where they are now, so a bullet can miss one that crosses its path. This build is faster here than
// rapier2d-simd-compat, which is an older release.
import RAPIER from '@dimforge/rapier2d-compat';
import { RULES } from '../../../scenes/survivors.js';
import { aurasPhase, turretsPhase } from './searches.js';

await RAPIER.init();

const { Ball, ColliderDesc, Ray, RigidBodyDesc, World } = RAPIER;
const { BOSSES, BULLETS, BULLET_R, LARGEST_R } = RULES;
const STEPS_A_SECOND = 60;

function worldOf(rocks) {
  const world = new World({ x: 0, y: 0 });
  world.timestep = 1 / STEPS_A_SECOND;
  world.lengthUnit = 2 * LARGEST_R;
  world.numSolverIterations = 1;
  world.maxCcdSubsteps = 0;
  for (const { x, y, w, h } of rocks)
    world.createCollider(
      ColliderDesc.cuboid(w / 2, h / 2)
        .setTranslation(x + w / 2, y + h / 2)
        .setFriction(0),
    );
  return world;
}

/** Masses follow the area, as the game's do. A boss dominates, so that no enemy pushes it. */
function addEnemy(world, { x, y, r }, row) {
  const description = RigidBodyDesc.dynamic().setTranslation(x[row], y[row]).lockRotations().setCanSleep(false);
  const body = world.createRigidBody(description.setDominanceGroup(row < BOSSES ? 1 : 0).setUserData(row));
  world.createCollider(ColliderDesc.ball(r[row]).setFriction(0), body);
  return body;
}

function crowdPhase({ enemies }, world) {
  const { x, y, dx, dy, r, id } = enemies;
  const bodies = Array.from(x, (_, row) => addEnemy(world, enemies, row));
  const idOfBody = id.slice();
  const vector = { x: 0, y: 0 };

  return () => {
    bodies.forEach((body, row) => {
      if (idOfBody[row] !== id[row]) {
        idOfBody[row] = id[row];
        body.setTranslation({ x: x[row], y: y[row] }, false);
        body.collider(0).setRadius(r[row]);
      }
      vector.x = dx[row] * STEPS_A_SECOND;
      vector.y = dy[row] * STEPS_A_SECOND;
      body.setLinvel(vector, false);
    });

    world.step();

    bodies.forEach((body, row) => {
      const end = body.translation(vector);
      x[row] = end.x;
      y[row] = end.y;
    });
  };
}

/** One cast finds the first of the rocks and the enemies, which is all that the game needs. */
function bulletsPhase({ bullets: { x, y, dx, dy } }, world) {
  const ball = new Ball(BULLET_R);
  const onWalls = { t: new Float64Array(BULLETS) };
  const onEnemies = { index: new Int32Array(BULLETS), t: new Float64Array(BULLETS) };

  return () => {
    for (let i = 0; i < BULLETS; i++) {
      const hit = world.castShape({ x: x[i], y: y[i] }, 0, { x: dx[i], y: dy[i] }, ball, 0, 1, true);
      const enemy = hit?.collider.parent();
      onWalls.t[i] = hit && !enemy ? hit.time_of_impact : 1;
      onEnemies.t[i] = enemy ? hit.time_of_impact : 1;
      onEnemies.index[i] = enemy ? enemy.userData : -1;
    }
    return { onWalls, onEnemies };
  };
}

export function withRapier(game) {
  const world = worldOf(game.rocks);
  // Rays are quicker among the rocks alone. A world is indexed by its first step.
  const walls = worldOf(game.rocks);
  walls.step();

  function forNear(x, y, reach, visit) {
    world.collidersWithAabbIntersectingAabb({ x, y }, { x: reach, y: reach }, (collider) => {
      const enemy = collider.parent();
      if (enemy) visit(enemy.userData);
      return true;
    });
  }

  const isInSight = (x, y, toX, toY) => !walls.castRay(new Ray({ x, y }, { x: toX - x, y: toY - y }), 1, true);

  return {
    crowd: crowdPhase(game, world),
    bullets: bulletsPhase(game, world),
    turrets: turretsPhase(game, forNear, isInSight),
    auras: aurasPhase(game, forNear),
  };
}
