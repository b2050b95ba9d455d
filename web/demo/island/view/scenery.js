// The sea, the island and the lighthouse.
import { seededRandom } from '../rules/maths.js';
import { INK, TURN } from '../../site/brush.js';

/** @import { Game } from '../rules/game.js' */
/** @import { Random } from '../rules/maths.js' */
/** @import { Tuning } from '../rules/tuning.js' */
/** @import { Brush } from '../../site/brush.js' */

const SHADOW = 'rgb(30 40 50 / 22%)';

/**
 * @param {number} radius
 * @param {number} [twist]
 * @returns {(angle: number) => number}
 */
function coast(radius, twist = 0) {
  return (a) =>
    radius + 9 * Math.sin(3 * a + 1 + twist) + 7 * Math.sin(5 * a + 2 * twist) + 3 * Math.sin(11 * a + twist);
}

/** @param {Tuning} tuning */
const shoreRadius = ({ island }) => island.buildRadius + 48;

/**
 * Everything that never moves.
 * @param {Brush} brush
 * @param {Tuning} tuning
 * @param {number} reach How far the screen extends.
 */
export function paintScenery(brush, tuning, reach) {
  const random = seededRandom(7);
  const shore = shoreRadius(tuning);
  const lawn = tuning.island.buildRadius - 62;
  /** @type {(count: number, near: number, far: number, paint: () => void) => void} */
  const scatter = (count, near, far, paint) => {
    for (let i = 0; i < count; i++) {
      const [angle, distance] = [random() * TURN, Math.sqrt(near ** 2 + random() * (far ** 2 - near ** 2))];
      brush.at({ x: Math.cos(angle) * distance, y: Math.sin(angle) * distance, scale: 0.7 + random() * 0.6 }, paint);
    }
  };

  brush.disc(0, 0, reach).fill(brush.glow(shore, shore + 520, ['#37c3d3', '#1e9cc4', '#157bb0', '#0f5f94']));
  brush.blob(120, coast(tuning.island.shallowsRadius + 62, 2)).fill('rgb(120 235 225 / 16%)');
  brush.blob(120, coast(tuning.island.shallowsRadius, 0.5)).fill('rgb(150 245 225 / 42%)');
  scatter(240, shore + 110, 1300, () => brush.line([-12, 0, -6, 3, 0, 0, 6, 3, 12, 0]).stroke('#ffffff26', 2.5));

  brush.blob(120, coast(shore)).fill('#e3c88e');
  brush.blob(120, coast(shore - 14, 0.15)).fill('#f8e4b0');
  scatter(260, lawn, shore - 34, () => brush.disc(0, 0, 1.6).fill('#dfc389'));
  scatter(9, lawn + 30, shore - 36, () => {
    brush.at({ angle: random() * TURN }, () => brush.blob(10, (a) => 6 + 3 * Math.cos(5 * a)).fill('#f2b9a6'));
  });

  brush.at({ y: 7 }, () => brush.blob(120, coast(lawn, 3)).fill('#62a955'));
  brush.blob(120, coast(lawn, 3)).fill(brush.glow(40, lawn, ['#a8dd7c', '#8bcd69']));
  scatter(22, 70, lawn - 50, () => brush.oval(0, 0, 30, 17).fill('#ffffff12'));
  scatter(70, 65, lawn - 24, () => brush.line([-5, -5, -2, 1, 0, -7, 2, 1, 5, -5]).stroke('#6cb556', 1.8));
  scatter(26, 65, lawn - 24, () => {
    brush.blob(30, (a) => 3.6 + 1.2 * Math.cos(5 * a)).fill(random() < 0.6 ? '#fffdf2' : '#ffd0e4');
    brush.disc(0, 0, 1.4).fill('#f7b733');
  });

  for (const rock of tuning.island.rocks) {
    brush.at(rock, () => paintRock(brush, rock.r, Math.hypot(rock.x, rock.y) > shore, random));
  }
  const { r } = tuning.lighthouse;
  brush.oval(5, 6, r + 3, r + 1).fill(SHADOW);
  brush.disc(0, 0, r).fill('#a9a9b6').stroke('#62627a', 2.5);
  brush.disc(0, -2, r - 8).fill('#cfcfd6');
}

/**
 * @param {Brush} brush
 * @param {number} r
 * @param {boolean} inSea
 * @param {Random} random
 */
function paintRock(brush, r, inSea, random) {
  const twist = random() * TURN;
  if (inSea) brush.disc(0, 2, r + 7).fill('#ffffff66');
  else brush.oval(5, 7, r + 1, r - 1).fill(SHADOW);
  brush.at({ angle: twist }, () => {
    const edge = brush.blob(9, (a) => r * (1.02 + 0.05 * Math.sin(4 * a)));
    edge.fill('#7d8296').stroke('#4f5268', 2.5);
  });
  brush.at({ x: -r * 0.1, y: -r * 0.18, angle: twist }, () => {
    brush.blob(7, (a) => r * (0.7 + 0.07 * Math.sin(3 * a))).fill('#a2a8ba');
  });
  brush.oval(-r * 0.28, -r * 0.42, r * 0.26, r * 0.13, -0.5).fill('#c9cedb');
  brush.line([r * 0.1, r * 0.05, r * 0.3, r * 0.22, r * 0.26, r * 0.46]).stroke('#7d8296', 2);
}

/**
 * Rings of foam that roll in to the shore.
 * @param {Brush} brush
 * @param {Tuning} tuning
 * @param {number} time
 */
export function paintSurf(brush, tuning, time) {
  for (const offset of [0, 0.5]) {
    const phase = (time / 6 + offset) % 1;
    brush.at({ alpha: Math.sin(phase * Math.PI) * 0.7 }, () => {
      brush
        .blob(90, coast(shoreRadius(tuning) + 38 * (1 - phase) ** 2, (1 - phase) * 0.4))
        .stroke('#fff', 3 + 4 * phase);
    });
  }
}

/**
 * @param {Brush} brush
 * @param {Game} game
 * @param {number} time
 * @param {number} hurt From 0 to 1.
 */
export function paintLighthouse(brush, game, time, hurt) {
  const { health, flaresAt } = game.tuning.lighthouse;
  const halfWidthAt = (/** @type {number} */ y) => 23 + (y - 14) * 0.125;
  /** @type {(bottom: number, top: number) => Brush} */
  const band = (bottom, top) =>
    brush.polygon([
      -halfWidthAt(bottom),
      bottom,
      halfWidthAt(bottom),
      bottom,
      halfWidthAt(top),
      top,
      -halfWidthAt(top),
      top,
    ]);

  if (!game.over) {
    brush.at({ y: -62, angle: time * 0.6 }, () => {
      const light = brush.glow(0, 190, ['rgb(255 250 200 / 60%)', 'rgb(255 250 200 / 0%)']);
      brush.polygon([190, -30, 190, 30, -190, -30, -190, 30]).fill(light);
    });
  }
  brush.at({ x: Math.sin(time * 70) * 2.5 * hurt }, () => {
    band(14, -50).fill('#fffaf0');
    band(-2, -16).fill('#e5484d');
    band(-30, -43).fill('#e5484d');
    brush.polygon([10, 14, 23, 14, 15, -50, 7, -50]).fill('rgb(43 33 53 / 14%)');
    band(14, -50)
      .fill(`rgb(255 40 40 / ${hurt * 0.7})`)
      .stroke(INK, 2.5);
    brush.box(-5, 1, 10, 13, 3).fill('#6b4226');
    flaresAt.forEach((mark, crack) => {
      const side = crack % 2 ? 1 : -1;
      if (game.health > mark) return;
      brush.at({ y: crack * -9 }, () =>
        brush.line([17 * side, -28, 7 * side, -20, 11 * side, -12, 2 * side, -4]).stroke(INK, 2),
      );
    });
    brush
      .box(-11, -71, 22, 18, 2)
      .fill(game.over ? '#55566b' : '#ffe680')
      .stroke(INK, 2.5);
    brush.box(-20, -55, 40, 6, 3).fill('#46405a').stroke(INK, 2);
    brush.polygon([-16, -70, 0, -86, 16, -70]).fill('#e5484d').stroke(INK, 2.5);
  });
  brush.bar(0, 22, 52, game.health / health);
}
