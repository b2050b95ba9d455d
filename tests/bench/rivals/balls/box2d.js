// Box2D 3 in its SIMD build, on one thread, with its usual four substeps and no sleep.
import createBox2D from 'box2d3-wasm';
import { ballsOf, boxesOf, contestantOf, FRAMES_A_SECOND, gravityOf, restSpeedOf } from './units.js';

const b2 = await createBox2D({ pthreadCount: 0 });
const SUBSTEPS = 4;

const vector = (x, y) => new b2.b2Vec2(x, y);

function shapeOf({ bounce = 0, friction = 0 }) {
  const shape = b2.b2DefaultShapeDef();
  shape.material.restitution = bounce;
  shape.material.friction = friction;
  return shape;
}

function addBall(world, { x, y, r, vx, vy, rolls, hitLayer, hitMask }, options) {
  const definition = b2.b2DefaultBodyDef();
  Object.assign(definition, {
    type: b2.b2BodyType.b2_dynamicBody,
    position: vector(x, y),
    linearVelocity: vector(vx, vy),
  });
  definition.motionLocks.angularZ = !rolls;
  const body = b2.b2CreateBody(world, definition);

  const shape = shapeOf(options);
  shape.filter.categoryBits = hitLayer;
  shape.filter.maskBits = hitMask;
  b2.b2CreateCircleShape(body, shape, Object.assign(new b2.b2Circle(), { center: vector(0, 0), radius: r }));
  return body;
}

export function withBox2d(scene) {
  const { options } = scene;
  const settings = {
    gravity: vector(0, gravityOf(options)),
    enableSleep: false,
    restitutionThreshold: restSpeedOf(options),
  };
  const world = b2.b2CreateWorld(Object.assign(b2.b2DefaultWorldDef(), settings));
  const ground = b2.b2CreateBody(world, b2.b2DefaultBodyDef());
  for (const { x, y, halfW, halfH } of boxesOf(scene.walls))
    b2.b2CreatePolygonShape(
      ground,
      shapeOf(options),
      b2.b2MakeOffsetBox(halfW, halfH, vector(x, y), b2.b2Rot_identity),
    );
  const bodies = ballsOf(scene.balls).map((ball) => addBall(world, ball, options));
  const [place, still] = [vector(0, 0), vector(0, 0)];

  return contestantOf(scene, {
    advance: () => b2.b2World_Step(world, 1 / FRAMES_A_SECOND, SUBSTEPS),
    positionOf: (row) => b2.b2Body_GetPosition(bodies[row]),
    velocityOf: (row) => b2.b2Body_GetLinearVelocity(bodies[row]),
    drop(row, x, y) {
      b2.b2Body_SetTransform(bodies[row], Object.assign(place, { x, y }), b2.b2Rot_identity);
      b2.b2Body_SetLinearVelocity(bodies[row], still);
      b2.b2Body_SetAngularVelocity(bodies[row], 0);
    },
  });
}
