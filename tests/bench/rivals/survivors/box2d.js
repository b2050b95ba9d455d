// Box2D 3 in its SIMD build, on one thread. Its crowd is a step of its solver, with no sweeps. As with
// Rapier, its casts see the enemies only where they are now.
import createBox2D from 'box2d3-wasm';
import { RULES } from '../../../scenes/survivors.js';
import { aurasPhase, turretsPhase } from './searches.js';

const b2 = await createBox2D({ pthreadCount: 0 });

const { BOSSES, BULLETS, BULLET_R, LARGEST_R } = RULES;
const STEPS_A_SECOND = 60;
/** The fewest that keep the crowd as far apart as the others do. */
const SUBSTEPS = 2;
/** In metres. Box2D is tuned for bodies of about one. */
const PIXEL = 1 / (2 * LARGEST_R);
const [ROCK, ENEMY] = [1, 2];
/** Box2D has no body that only walls can stop. */
const BOSS_DENSITY = 1000;

/** Its vectors live in wasm memory, so the loops below fill the same few again and again. */
function fill(vector, x, y) {
  vector.x = x * PIXEL;
  vector.y = y * PIXEL;
  return vector;
}

const vectorOf = (x, y) => fill(new b2.b2Vec2(), x, y);
const circleOf = (r) => Object.assign(new b2.b2Circle(), { center: vectorOf(0, 0), radius: r * PIXEL });
const filterFor = (maskBits) => Object.assign(b2.b2DefaultQueryFilter(), { maskBits });

function shapeOf(category, density = 1) {
  const shape = Object.assign(b2.b2DefaultShapeDef(), { density });
  shape.material.friction = 0;
  shape.filter.categoryBits = category;
  return shape;
}

function worldOf(rocks) {
  const settings = { gravity: vectorOf(0, 0), enableSleep: false, enableContinuous: false };
  const world = b2.b2CreateWorld(Object.assign(b2.b2DefaultWorldDef(), settings));
  const ground = b2.b2CreateBody(world, b2.b2DefaultBodyDef());
  for (const { x, y, w, h } of rocks) {
    const box = b2.b2MakeOffsetBox((w / 2) * PIXEL, (h / 2) * PIXEL, vectorOf(x + w / 2, y + h / 2), b2.b2Rot_identity);
    b2.b2CreatePolygonShape(ground, shapeOf(ROCK), box);
  }
  return world;
}

function addEnemy(world, { x, y, r }, row) {
  const definition = b2.b2DefaultBodyDef();
  Object.assign(definition, { type: b2.b2BodyType.b2_dynamicBody, position: vectorOf(x[row], y[row]) });
  definition.motionLocks.angularZ = true;
  const body = b2.b2CreateBody(world, definition);
  const shape = b2.b2CreateCircleShape(body, shapeOf(ENEMY, row < BOSSES ? BOSS_DENSITY : 1), circleOf(r[row]));
  return { body, shape };
}

function crowdPhase({ enemies: { x, y, dx, dy, r, id } }, world, crowd) {
  const idOfBody = id.slice();
  const vector = vectorOf(0, 0);

  return () => {
    crowd.forEach(({ body, shape }, row) => {
      if (idOfBody[row] !== id[row]) {
        idOfBody[row] = id[row];
        b2.b2Body_SetTransform(body, fill(vector, x[row], y[row]), b2.b2Rot_identity);
        b2.b2Shape_SetCircle(shape, circleOf(r[row]));
      }
      b2.b2Body_SetLinearVelocity(body, fill(vector, dx[row] * STEPS_A_SECOND, dy[row] * STEPS_A_SECOND));
    });

    b2.b2World_Step(world, 1 / STEPS_A_SECOND, SUBSTEPS);

    crowd.forEach(({ body }, row) => {
      const end = b2.b2Body_GetPosition(body);
      x[row] = end.x / PIXEL;
      y[row] = end.y / PIXEL;
      end.delete();
    });
  };
}

/** One cast finds the first of the rocks and the enemies, which is all that the game needs. */
function bulletsPhase({ bullets: { x, y, dx, dy } }, world, rowOf) {
  const [vector, filter] = [vectorOf(0, 0), filterFor(ROCK | ENEMY)];
  const ball = b2.b2MakeProxy(vector, 1, BULLET_R * PIXEL);
  const onWalls = { t: new Float64Array(BULLETS) };
  const onEnemies = { index: new Int32Array(BULLETS), t: new Float64Array(BULLETS) };

  let row, t;
  function clipTo(hit) {
    row = rowOf(hit.shapeId);
    t = hit.fraction;
    hit.delete();
    return t;
  }

  return () => {
    for (let i = 0; i < BULLETS; i++) {
      [row, t] = [-1, 1];
      ball.setPoint(0, fill(vector, x[i], y[i]));
      b2.b2World_CastShape(world, ball, fill(vector, dx[i], dy[i]), filter, clipTo);
      onWalls.t[i] = row < 0 ? t : 1;
      onEnemies.t[i] = row < 0 ? 1 : t;
      onEnemies.index[i] = row;
    }
    return { onWalls, onEnemies };
  };
}

export function withBox2d(game) {
  const world = worldOf(game.rocks);
  const crowd = Array.from(game.enemies.x, (_, row) => addEnemy(world, game.enemies, row));
  const rows = new Map(crowd.map(({ shape }, row) => [shape.index1, row]));
  const rowOf = (shape) => rows.get(shape.index1) ?? -1;
  const [from, to, area] = [vectorOf(0, 0), vectorOf(0, 0), new b2.b2AABB()];
  const [rocks, enemies] = [ROCK, ENEMY].map(filterFor);

  function forNear(x, y, reach, visit) {
    area.lowerBound = fill(from, x - reach, y - reach);
    area.upperBound = fill(to, x + reach, y + reach);
    b2.b2World_OverlapAABB(world, area, enemies, ({ shapeId }) => {
      visit(rowOf(shapeId));
      return true;
    });
  }

  function isInSight(x, y, toX, toY) {
    const result = b2.b2World_CastRayClosest(world, fill(from, x, y), fill(to, toX - x, toY - y), rocks);
    const { hit } = result;
    result.delete();
    return !hit;
  }

  return {
    crowd: crowdPhase(game, world, crowd),
    bullets: bulletsPhase(game, world, rowOf),
    turrets: turretsPhase(game, forNear, isInSight),
    auras: aurasPhase(game, forNear),
  };
}
