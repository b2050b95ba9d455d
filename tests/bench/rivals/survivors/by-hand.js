// What an expert would write for this one game: bounded grids of fixed cells, and the bosses by brute force. It checks
// nothing and is not exact: it pushes bodies out of walls instead of sweeping, and takes a bullet for a square at walls.
//
// Make only one in a process. V8 builds each closure's arrays and constants into its code while there is one of it, and
// a second halves the speed of both. For the same reason, each function takes the rules into constants of its own.
import { RULES } from '../../../scenes/survivors.js';

/** The most that an enemy moves along an axis in a step. No radius is less, so pushing out of walls is enough. */
const LONGEST_STRIDE = 6;

/** The enemies but for the bosses, counting-sorted by cell on each bin(). A border of empty cells saves edge checks. */
function crowdGrid({ side, enemies: { x, y, r, mass } }) {
  const { BOSSES, LARGEST_R } = RULES;
  const count = x.length;
  const cellSize = 2 * LARGEST_R;
  const cols = Math.ceil(side / cellSize) + 4;
  const start = new Int32Array(cols * cols + 2);
  const [cellOf, rowAt] = [new Int32Array(count), new Int32Array(count)];
  const [sortedX, sortedY, sortedR, lightness] = Array.from({ length: 4 }, () => new Float64Array(count));

  function lineOf(at) {
    const line = (at / cellSize + 2) | 0;
    return line < 1 ? 1 : line > cols - 2 ? cols - 2 : line;
  }

  function bin() {
    start.fill(0);
    for (let i = BOSSES; i < count; i++) start[(cellOf[i] = lineOf(y[i]) * cols + lineOf(x[i]))]++;
    for (let cell = 1; cell < start.length; cell++) start[cell] += start[cell - 1];
    for (let i = BOSSES; i < count; i++) {
      const place = --start[cellOf[i]];
      rowAt[place] = i;
      sortedX[place] = x[i];
      sortedY[place] = y[i];
      sortedR[place] = r[i];
      lightness[place] = 1 / mass[i];
    }
  }

  return { cols, start, cellOf, rowAt, sortedX, sortedY, sortedR, lightness, lineOf, bin };
}

/** The rocks, each entered in every cell from which an enemy could reach it. An entry is an offset into `edges`. */
function wallGrid({ side, rocks }) {
  const cellSize = 64;
  const margin = RULES.LARGEST_R + LONGEST_STRIDE;
  const cols = Math.ceil(side / cellSize) + 4;
  const edges = Float64Array.from(rocks.flatMap(({ x, y, w, h }) => [x, y, x + w, y + h]));

  function lineOf(at) {
    const line = (at / cellSize + 2) | 0;
    return line < 0 ? 0 : line >= cols ? cols - 1 : line;
  }

  const lists = Array.from({ length: cols * cols }, () => []);
  rocks.forEach(({ x, y, w, h }, rock) => {
    for (let row = lineOf(y - margin); row <= lineOf(y + h + margin); row++)
      for (let col = lineOf(x - margin); col <= lineOf(x + w + margin); col++) lists[row * cols + col].push(4 * rock);
  });
  const entries = Int32Array.from(lists.flat());
  const start = new Int32Array(lists.length + 1);
  lists.forEach((list, cell) => (start[cell + 1] = start[cell] + list.length));

  /** The share of its move at which a square first touches a rock, or 1. */
  function timeOfImpact(x, y, dx, dy, halfSide) {
    const perX = 1 / dx;
    const perY = 1 / dy;
    const left = lineOf(Math.min(x, x + dx));
    const right = lineOf(Math.max(x, x + dx));
    let first = 1;
    for (let row = lineOf(Math.min(y, y + dy)), last = lineOf(Math.max(y, y + dy)); row <= last; row++) {
      for (let at = start[row * cols + left], end = start[row * cols + right + 1]; at < end; at++) {
        const rock = entries[at];
        const x0 = (edges[rock] - halfSide - x) * perX;
        const x1 = (edges[rock + 2] + halfSide - x) * perX;
        const y0 = (edges[rock + 1] - halfSide - y) * perY;
        const y1 = (edges[rock + 3] + halfSide - y) * perY;
        const enter = Math.max(x0 < x1 ? x0 : x1, y0 < y1 ? y0 : y1, 0);
        const leave = Math.min(x0 < x1 ? x1 : x0, y0 < y1 ? y1 : y0);
        if (enter <= leave && enter < first) first = enter;
      }
    }
    return first;
  }

  return { cols, start, entries, edges, lineOf, timeOfImpact };
}

/** Returns a function that makes one pass of pushing the enemies apart. */
function pusher({ enemies: { x, y } }, grid) {
  const { BOSSES, BOSS_R, LARGEST_R, STRENGTH } = RULES;
  const { cols, start, cellOf, rowAt, sortedX, sortedY, sortedR, lightness, lineOf, bin } = grid;
  const binned = x.length - BOSSES;

  function pushEachOther() {
    for (let place = 0; place < binned; place++) {
      const i = rowAt[place];
      const cell = cellOf[i];
      const ownX = sortedX[place];
      const ownY = sortedY[place];
      const ownR = sortedR[place];
      const ownLightness = lightness[place];
      let moveX = 0;
      let moveY = 0;

      // Two runs: the rest of this cell with the next one, then the three cells below.
      for (let below = 0; below < 2; below++) {
        const end = below ? start[cell + cols + 2] : start[cell + 2];
        for (let at = below ? start[cell + cols - 1] : place + 1; at < end; at++) {
          const toX = sortedX[at] - ownX;
          const toY = sortedY[at] - ownY;
          const reach = ownR + sortedR[at];
          const squared = toX * toX + toY * toY;
          if (squared >= reach * reach) continue;

          const distance = Math.sqrt(squared) + 1e-9;
          const otherLightness = lightness[at];
          const push = (STRENGTH * (reach - distance)) / (distance * (ownLightness + otherLightness));
          const j = rowAt[at];
          moveX -= toX * push * ownLightness;
          moveY -= toY * push * ownLightness;
          x[j] += toX * push * otherLightness;
          y[j] += toY * push * otherLightness;
        }
      }
      x[i] += moveX;
      y[i] += moveY;
    }
  }

  function pushFromBosses() {
    const around = BOSS_R + LARGEST_R;
    for (let boss = 0; boss < BOSSES; boss++) {
      const left = lineOf(x[boss] - around);
      const right = lineOf(x[boss] + around);
      for (let row = lineOf(y[boss] - around), last = lineOf(y[boss] + around); row <= last; row++) {
        for (let at = start[row * cols + left], end = start[row * cols + right + 1]; at < end; at++) {
          const toX = sortedX[at] - x[boss];
          const toY = sortedY[at] - y[boss];
          const distance = Math.sqrt(toX * toX + toY * toY) + 1e-9;
          const depth = BOSS_R + sortedR[at] - distance;
          if (depth <= 0) continue;
          x[rowAt[at]] += (STRENGTH * depth * toX) / distance;
          y[rowAt[at]] += (STRENGTH * depth * toY) / distance;
        }
      }
    }
  }

  return () => {
    bin();
    pushEachOther();
    pushFromBosses();
  };
}

function crowdPhase(game, grid, { cols, start, entries, edges, lineOf }) {
  const { BOSSES, PASSES } = RULES;
  const { x, y, prevX, prevY, dx, dy, r } = game.enemies;
  const [count, rockCount, longest] = [x.length, game.rocks.length, LONGEST_STRIDE];
  const pushApart = pusher(game, grid);
  const stride = (move) => (move > longest ? longest : move < -longest ? -longest : move);

  function keepOutOfWalls() {
    for (let i = 0; i < count; i++) {
      let endX = prevX[i] + stride(x[i] - prevX[i]);
      let endY = prevY[i] + stride(y[i] - prevY[i]);
      const cell = lineOf(endY) * cols + lineOf(endX);
      const isBoss = i < BOSSES;
      const radius = r[i];

      for (let at = isBoss ? 0 : start[cell], end = isBoss ? rockCount : start[cell + 1]; at < end; at++) {
        const rock = isBoss ? 4 * at : entries[at];
        const outX = endX < edges[rock] ? endX - edges[rock] : endX > edges[rock + 2] ? endX - edges[rock + 2] : 0;
        const outY =
          endY < edges[rock + 1] ? endY - edges[rock + 1] : endY > edges[rock + 3] ? endY - edges[rock + 3] : 0;
        const squared = outX * outX + outY * outY;
        if (squared >= radius * radius) continue;

        if (squared === 0) {
          endX = prevX[i];
          endY = prevY[i];
        } else {
          const distance = Math.sqrt(squared);
          endX += (outX * (radius - distance)) / distance;
          endY += (outY * (radius - distance)) / distance;
        }
      }
      x[i] = endX;
      y[i] = endY;
    }
  }

  return () => {
    for (let i = 0; i < count; i++) {
      x[i] += dx[i];
      y[i] += dy[i];
    }
    for (let pass = 0; pass < PASSES; pass++) pushApart();
    keepOutOfWalls();
  };
}

function bulletsPhase({ enemies, bullets }, { cols, start, rowAt, lineOf, bin }, { timeOfImpact }) {
  const { BOSSES, BULLETS, BULLET_R, LARGEST_R } = RULES;
  const { x, y, prevX, prevY, r } = enemies;
  const { x: bulletX, y: bulletY, dx: bulletDx, dy: bulletDy } = bullets;
  const [margin, bossMargin] = [LARGEST_R + LONGEST_STRIDE + BULLET_R, 100];
  const [wallTime, enemyTime, enemyHit] = [
    new Float64Array(BULLETS),
    new Float64Array(BULLETS),
    new Int32Array(BULLETS),
  ];

  function sweep(bullet, i) {
    const reach = r[i] + BULLET_R;
    const fromX = bulletX[bullet] - prevX[i];
    const fromY = bulletY[bullet] - prevY[i];
    const moveX = bulletDx[bullet] - x[i] + prevX[i];
    const moveY = bulletDy[bullet] - y[i] + prevY[i];

    const gap = fromX * fromX + fromY * fromY - reach * reach;
    const closing = fromX * moveX + fromY * moveY;
    const moveSquared = moveX * moveX + moveY * moveY;
    const discriminant = closing * closing - moveSquared * gap;
    const t = gap <= 0 ? 0 : closing < 0 && discriminant >= 0 ? (-closing - Math.sqrt(discriminant)) / moveSquared : 1;
    if (t < enemyTime[bullet]) {
      enemyTime[bullet] = t;
      enemyHit[bullet] = i;
    }
  }

  return () => {
    bin();
    enemyHit.fill(-1);
    enemyTime.fill(1);

    for (let bullet = 0; bullet < BULLETS; bullet++) {
      const fromX = bulletX[bullet];
      const fromY = bulletY[bullet];
      const toX = fromX + bulletDx[bullet];
      const toY = fromY + bulletDy[bullet];
      wallTime[bullet] = timeOfImpact(fromX, fromY, bulletDx[bullet], bulletDy[bullet], BULLET_R);

      const left = lineOf(Math.min(fromX, toX) - margin);
      const right = lineOf(Math.max(fromX, toX) + margin);
      const last = lineOf(Math.max(fromY, toY) + margin);
      for (let row = lineOf(Math.min(fromY, toY) - margin); row <= last; row++)
        for (let at = start[row * cols + left], end = start[row * cols + right + 1]; at < end; at++)
          sweep(bullet, rowAt[at]);

      for (let boss = 0; boss < BOSSES; boss++)
        if (Math.abs(x[boss] - fromX) < bossMargin && Math.abs(y[boss] - fromY) < bossMargin) sweep(bullet, boss);
    }
    return { onWalls: { t: wallTime }, onEnemies: { index: enemyHit, t: enemyTime } };
  };
}

function turretsPhase({ enemies: { x, y }, turrets }, grid, { timeOfImpact }) {
  const { BOSSES, BOSS_R, LARGEST_R, RANGE, TURRETS } = RULES;
  const { cols, start, rowAt, sortedX, sortedY, sortedR, lineOf } = grid;
  const targets = new Int32Array(TURRETS);

  return () => {
    for (let turret = 0; turret < TURRETS; turret++) {
      const fromX = turrets.x[turret];
      const fromY = turrets.y[turret];
      let target = -1;
      let nearest = RANGE;

      for (let boss = 0; boss < BOSSES; boss++) {
        const toX = x[boss] - fromX;
        const toY = y[boss] - fromY;
        const distance = Math.sqrt(toX * toX + toY * toY) - BOSS_R;
        if (distance < nearest && timeOfImpact(fromX, fromY, toX, toY, 0) === 1) {
          nearest = distance;
          target = boss;
        }
      }

      for (let reach = 3 * LARGEST_R; ; reach *= 2) {
        const left = lineOf(fromX - reach);
        const right = lineOf(fromX + reach);
        for (let row = lineOf(fromY - reach), last = lineOf(fromY + reach); row <= last; row++) {
          for (let at = start[row * cols + left], end = start[row * cols + right + 1]; at < end; at++) {
            const toX = sortedX[at] - fromX;
            const toY = sortedY[at] - fromY;
            const distance = Math.sqrt(toX * toX + toY * toY) - sortedR[at];
            if (distance < nearest && timeOfImpact(fromX, fromY, toX, toY, 0) === 1) {
              nearest = distance;
              target = rowAt[at];
            }
          }
        }
        if (nearest + LARGEST_R <= reach) break;
      }
      targets[turret] = target;
    }
    return targets;
  };
}

function aurasPhase({ enemies: { id }, turrets }, { cols, start, rowAt, sortedX, sortedY, sortedR, lineOf }) {
  const { AURAS, AURA_R, LARGEST_R } = RULES;
  const around = AURA_R + LARGEST_R;
  const lastSeenIn = Array.from({ length: AURAS }, () => new Map());
  let frame = 0;

  return () => {
    let began = 0;
    let ended = 0;
    frame++;

    for (let aura = 0; aura < AURAS; aura++) {
      const centreX = turrets.x[aura];
      const centreY = turrets.y[aura];
      const lastSeen = lastSeenIn[aura];
      const left = lineOf(centreX - around);
      const right = lineOf(centreX + around);
      for (let row = lineOf(centreY - around), last = lineOf(centreY + around); row <= last; row++) {
        for (let at = start[row * cols + left], end = start[row * cols + right + 1]; at < end; at++) {
          const toX = sortedX[at] - centreX;
          const toY = sortedY[at] - centreY;
          const reach = AURA_R + sortedR[at];
          if (toX * toX + toY * toY > reach * reach) continue;
          if (!lastSeen.has(id[rowAt[at]])) began++;
          lastSeen.set(id[rowAt[at]], frame);
        }
      }

      lastSeen.forEach((seenAt, enemy) => {
        if (seenAt === frame) return;
        lastSeen.delete(enemy);
        ended++;
      });
    }
    return { began, ended };
  };
}

export function byHand(game) {
  const [grid, walls] = [crowdGrid(game), wallGrid(game)];
  return {
    crowd: crowdPhase(game, grid, walls),
    bullets: bulletsPhase(game, grid, walls),
    turrets: turretsPhase(game, grid, walls),
    auras: aurasPhase(game, grid),
  };
}
