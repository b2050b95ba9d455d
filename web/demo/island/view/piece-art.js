// The pieces. Each is drawn around its centre, on a tile 60 units wide.
import { INK, TURN } from '../../site/brush.js';

/** @import { Piece } from '../rules/pieces.js' */
/** @import { Brush } from '../../site/brush.js' */

export const TILE = 60;

/** A tile's face and edge, by level. The number on the tile says the same without colour. */
export const LEVEL_COLOURS = [
  ['#f3dfbd', '#b8925f'],
  ['#9ad9ff', '#4a90c9'],
  ['#d2b3ff', '#8b62d1'],
  ['#ffb0cd', '#d4638f'],
  ['#ffb15c', '#cf6f1e'],
  ['#ffe85c', '#c9a20e'],
  ['#544a78', '#30284d'],
];

/**
 * @param {Brush} brush
 * @param {Piece} piece
 * @param {number} time
 */
function paintPalm(brush, { level, id }, time) {
  brush.oval(-2, 19, 13, 4).fill('rgb(43 33 53 / 20%)');
  brush.line([-3, 17, -1, 6, 2, -7]).stroke(INK, 10).stroke('#b57a42', 6.5);
  brush.at({ x: 2, y: -9, angle: Math.sin(time * 2 + id) * 0.08 }, () => {
    const leaves = 4 + Math.ceil(level / 2);
    for (let leaf = 0; leaf < leaves; leaf++) {
      brush.at({ angle: 0.45 - (leaf / (leaves - 1)) * (Math.PI + 0.9) }, () => {
        brush
          .oval(12, 0, 12, 5)
          .fill(leaf % 2 ? '#4fcf63' : '#2aa851')
          .stroke('#14522e', 1.6);
      });
    }
    for (const [x, y] of [
      [-4, 3],
      [4, 3],
      [0, -2],
    ].slice(0, level))
      brush.disc(x, y, 4).fill('#7a4a25').stroke(INK, 1.4);
  });
}

/**
 * @param {Brush} brush
 * @param {Piece} piece
 * @param {number} time
 * @param {number} kick
 */
function paintCannon(brush, { level, aim }, time, kick) {
  brush.disc(0, 0, 17).fill('#a86a3a').stroke(INK, 2);
  brush.disc(0, 0, 12).stroke('#7d4a24', 2);
  brush.at({ angle: Math.atan2(aim.y, aim.x) }, () => {
    for (const y of level >= 5 ? [-6, 6] : [0]) {
      brush.at({ x: -7 * kick, y, scale: level >= 5 ? 0.9 : 1 }, () => {
        brush.box(-13, -8, 35, 16, 8).fill('#474d66').stroke(INK, 2);
        brush.line([-6, -3.5, 14, -3.5]).stroke('#8d96b8', 2.5);
        if (level >= 3) brush.box(2, -8.5, 4, 17, 1).fill('#ffd45e');
        brush
          .box(17, -9.5, 7, 19, 3)
          .fill(level >= 2 ? '#ffd45e' : '#69718f')
          .stroke(INK, 2);
      });
    }
  });
}

/**
 * @param {Brush} brush
 * @param {Piece} piece
 * @param {number} time
 * @param {number} kick
 */
function paintPrism(brush, { level, id }, time, kick) {
  /** @param {Parameters<Brush['at']>[0]} place */
  const crystal = (place) =>
    brush.at(place, () => {
      const outline = [0, -22, 12, -8, 8, 11, 0, 18, -8, 11, -12, -8];
      brush.polygon(outline).fill(kick > 0.3 ? '#fff' : '#2fd6e8');
      brush.polygon([0, -22, 0, 18, -8, 11, -12, -8]).fill('#a9f8ff');
      brush.polygon([0, -22, 5, -7, 0, 18, -5, -7]).fill('#ffffffb0');
      brush.polygon(outline).stroke('#17466b', 2.2);
    });
  brush.oval(0, 18, 15, 5).fill('#767c99').stroke(INK, 1.6);
  if (level >= 2) crystal({ x: -13, y: 8, angle: -0.5, scale: 0.5 });
  if (level >= 3) crystal({ x: 13, y: 8, angle: 0.5, scale: 0.5 });
  crystal({ y: -3 + Math.sin(time * 3 + id) * 1.8 });
}

const FIGURES = { palm: paintPalm, cannon: paintCannon, prism: paintPrism };

/**
 * @param {Brush} brush
 * @param {Piece} piece
 * @param {number} time
 * @param {{ kick?: number, hurt?: number }} feelings Each from 0 to 1.
 */
export function paintPiece(brush, piece, time, { kick = 0, hurt = 0 }) {
  const [face, edge] = LEVEL_COLOURS[piece.level - 1];
  const half = TILE / 2;
  const isDazed = piece.dazed > 0;
  brush.box(-half + 3, -half + 5, TILE, TILE, 13).fill('rgb(30 40 50 / 25%)');
  brush.box(-half, -half, TILE, TILE, 13).fill(edge).stroke(INK, 2);
  brush.box(-half + 2, -half + 2, TILE - 4, TILE - 9, 11).fill(face);

  const scale = (0.88 + piece.level * 0.04) * (1 + 0.1 * kick);
  brush.at({ y: -3, scale, angle: isDazed ? 0.5 : 0 }, () => FIGURES[piece.kind](brush, piece, time, kick));
  if (isDazed || hurt > 0) {
    brush.box(-half, -half, TILE, TILE, 13).fill(isDazed ? 'rgb(60 60 80 / 55%)' : `rgb(255 50 50 / ${hurt * 0.55})`);
  }
  brush.disc(22, 22, 11.5).fill(INK).stroke(face, 2);
  brush.label(String(piece.level), 22, 23, 17, '#fff');

  if (isDazed) {
    for (const star of [0, 1, 2]) {
      const angle = time * 4 + (star * TURN) / 3;
      brush.at({ x: Math.cos(angle) * 20, y: Math.sin(angle) * 7 - 26, angle }, () => {
        brush
          .blob(10, (a) => 5 + 2.4 * Math.cos(5 * a))
          .fill('#ffe45e')
          .stroke(INK, 1.2);
      });
    }
  } else if (piece.health < piece.fullHealth) {
    brush.bar(0, -half - 10, 44, piece.health / piece.fullHealth);
  }
}

/** @param {Brush} brush */
export function paintParachute(brush) {
  for (const x of [-36, -12, 12, 36]) brush.line([x * 0.6, -30, x, -66]).stroke('#fff', 1.5);
  for (const [rx, colour] of /** @type {const} */ ([
    [38, '#ff6b5e'],
    [24, '#fff'],
    [9, '#ff6b5e'],
  ])) {
    brush.context.beginPath();
    brush.context.ellipse(0, -66, rx, 28, 0, Math.PI, 0);
    brush.fill(colour);
  }
}
