// gridhit's collisions for the survivors game.
import { PairTracker, separate, Space } from 'gridhit';
import { RULES } from '../scenes/survivors.js';

const { AURAS, AURA_R, PASSES, RANGE, STRENGTH } = RULES;

export function withGridhit({ rocks, enemies, bullets, turrets }) {
  const walls = new Space().load(rocks);
  const crowd = new Space({ moving: true });
  const auras = new Space().load({ ...turrets, r: AURA_R, count: AURAS });
  const auraIds = Uint32Array.from({ length: AURAS }, (_, aura) => aura);
  const tracker = new PairTracker();
  let moved, onWalls, onEnemies, aims, inAura;

  return {
    crowd() {
      moved = separate(enemies, { walls, passes: PASSES, strength: STRENGTH, reuse: moved });
      enemies.x.set(moved.x);
      enemies.y.set(moved.y);
    },
    bullets() {
      onWalls = walls.castEach(bullets, { reuse: onWalls });
      onEnemies = crowd.load(enemies).castEach(bullets, { reuse: onEnemies });
      return { onWalls, onEnemies };
    },
    turrets() {
      aims = crowd.nearestEach(turrets, { maxDistance: RANGE, blockedBy: walls, reuse: aims });
      return aims.index;
    },
    auras() {
      inAura = auras.pairs({ against: crowd, reuse: inAura });
      const { began, ended } = tracker.update(inAura, { idsA: auraIds, idsB: enemies.id });
      return { began: began.length / 2, ended: ended.length / 2 };
    },
  };
}
