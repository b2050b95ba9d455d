// Watches the shots of a game as a player does, with geometry of its own.
import { Game } from '../../web/demo/island/rules/game.js';
import { tuning } from './island-player.js';

/** More than gridhit's rounding, and less than anyone can see. */
const SLACK = 0.05;

function touches(circle, { from, to, r }) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = ((circle.x - from.x) * dx + (circle.y - from.y) * dy) / (dx * dx + dy * dy);
  const t = Math.min(1, Math.max(0, along));
  return Math.hypot(from.x + t * dx - circle.x, from.y + t * dy - circle.y) < circle.r + r - SLACK;
}

/** Counts the beams and the steps that coconuts fly, and what either went through without effect. */
export function watchShots(start, steps) {
  const game = new Game(tuning, start);
  const { crabs } = game;
  const rocks = [...tuning.island.rocks, { x: 0, y: 0, r: tuning.lighthouse.r }];
  const seen = { beams: 0, flights: 0, unharmedCrabs: 0, crossedRocks: 0 };

  for (let step = 0; step < steps; step++) {
    const before = Array.from({ length: crabs.count }, (_, row) => ({
      ...crabs.at(row),
      r: crabs.r[row],
      id: crabs.id[row],
    }));
    const beams = game.step().filter(({ type }) => type === 'beam');
    const flights = game.coconuts.map(({ x, y, dx, dy, r }) => ({ from: { x: x - dx, y: y - dy }, to: { x, y }, r }));
    const unharmed = new Set(crabs.id.subarray(0, crabs.count).filter((_, row) => crabs.hurtAt[row] !== step));

    seen.beams += beams.length;
    seen.flights += flights.length;
    for (const shot of [...beams, ...flights]) {
      seen.unharmedCrabs += before.filter((crab) => unharmed.has(crab.id) && touches(crab, shot)).length;
      seen.crossedRocks += rocks.filter((rock) => touches(rock, shot)).length;
    }
  }
  game.dispose();
  return seen;
}
