// check2d cannot sweep a shape, so it has no bullets. It knows no masses, and pushes out of walls instead of sliding.
import { System } from 'check2d';
import { RULES } from '../../../scenes/survivors.js';
import { check2dBody, fillSystem } from '../engines.js';
import { aurasPhase, turretsPhase } from './searches.js';

/** The fastest of 0, 2, 4, 8 and 16 in this game. */
const PADDING = 2;

const rockBodies = (rocks) => rocks.map((rock) => check2dBody(rock, { isStatic: true }));

export function withCheck2d(game) {
  const { x, y, dx, dy, r } = game.enemies;
  const bodies = Array.from(x, (_, row) =>
    check2dBody({ x: x[row], y: y[row], r: r[row] }, { padding: PADDING, userData: { row } }),
  );
  const system = fillSystem(new System(), [...bodies, ...rockBodies(game.rocks)]);
  // Rays are quicker among the rocks alone.
  const walls = fillSystem(new System(), rockBodies(game.rocks));

  function crowd() {
    bodies.forEach((body, row) => {
      if (body.r !== r[row]) body.r = r[row];
      body.setPosition(x[row] + dx[row], y[row] + dy[row]);
    });

    // One pass, since it moves a body by the whole depth.
    const isRock = ({ b }) => b.isStatic;
    bodies.forEach((body, row) => system.separateBody(body, row < RULES.BOSSES ? isRock : undefined));

    bodies.forEach((body, row) => {
      x[row] = body.x;
      y[row] = body.y;
    });
  }

  function forNear(x, y, reach, visit) {
    const found = system.search({ minX: x - reach, minY: y - reach, maxX: x + reach, maxY: y + reach });
    for (const body of found) if (!body.isStatic) visit(body.userData.row);
  }

  const isInSight = (x, y, toX, toY) => !walls.raycast({ x, y }, { x: toX, y: toY });

  return { crowd, turrets: turretsPhase(game, forNear, isInSight), auras: aurasPhase(game, forNear) };
}
