// The turrets and the auras for an engine that can list the enemies near a point, but has no call for either phase.
// In both, forNear(x, y, reach, visit) must visit the row of at least each enemy within `reach` of the point.
import { RULES } from '../../../scenes/survivors.js';

const { AURAS, AURA_R, RANGE, TURRETS } = RULES;
const FIRST_REACH = RANGE / 16;

const distanceTo = ({ x, y, r }, row, fromX, fromY) =>
  Math.sqrt((x[row] - fromX) ** 2 + (y[row] - fromY) ** 2) - r[row];

/** Searches rings that double in size, nearest enemy first, so that it casts as few rays as it can. */
export function turretsPhase({ enemies, turrets }, forNear, isInSight) {
  const targets = new Int32Array(TURRETS);

  function targetFor(x, y) {
    for (let inner = -Infinity, outer = FIRST_REACH; outer <= RANGE; inner = outer, outer *= 2) {
      const ring = [];
      forNear(x, y, outer, (row) => {
        const distance = distanceTo(enemies, row, x, y);
        if (distance > inner && distance <= outer) ring.push({ row, distance });
      });
      ring.sort((a, b) => a.distance - b.distance);
      const seen = ring.find(({ row }) => isInSight(x, y, enemies.x[row], enemies.y[row]));
      if (seen) return seen.row;
    }
    return -1;
  }

  return () => {
    for (let turret = 0; turret < TURRETS; turret++) targets[turret] = targetFor(turrets.x[turret], turrets.y[turret]);
    return targets;
  };
}

export function aurasPhase({ enemies, turrets }, forNear) {
  const inAura = Array.from({ length: AURAS }, () => new Set());
  return () => {
    const events = { began: 0, ended: 0 };
    for (let aura = 0; aura < AURAS; aura++) {
      const [x, y, before, now] = [turrets.x[aura], turrets.y[aura], inAura[aura], new Set()];
      let stayed = 0;
      forNear(x, y, AURA_R, (row) => {
        if (distanceTo(enemies, row, x, y) > AURA_R) return;
        now.add(enemies.id[row]);
        if (before.has(enemies.id[row])) stayed++;
      });

      events.began += now.size - stayed;
      events.ended += before.size - stayed;
      inAura[aura] = now;
    }
    return events;
  };
}
