// Pushing crates. collide shares each push by mass, and a crate that is against a wall stops whoever pushes it.
import { collide, Space } from 'gridhit';

const canvas = document.body.appendChild(document.createElement('canvas'));
Object.assign(canvas, { width: 800, height: 1000, style: 'width: 400px; max-width: 100%; touch-action: none' });
const ctx = canvas.getContext('2d');
ctx.scale(2, 2); // The game is 400 by 500, drawn at twice that to look sharp.
ctx.font = '17px sans-serif';

const [WALL, KERB] = [1, 2];
const frameOf = (inset, hitLayer) => [
  { x: inset - 10, y: 34 + inset, w: 10, h: 476 - 2 * inset, hitLayer },
  { x: 400 - inset, y: 34 + inset, w: 10, h: 476 - 2 * inset, hitLayer },
  { x: inset, y: 34 + inset, w: 400 - 2 * inset, h: 10, hitLayer },
  { x: inset, y: 500 - inset, w: 400 - 2 * inset, h: 10, hitLayer },
];
const stones = [...frameOf(10, WALL), { x: 200, y: 250, r: 22 }];
const kerbs = frameOf(44, KERB);
const walls = new Space().load([...stones, ...kerbs]);
const dots = [100, 200, 300].map((x) => ({ x, y: 130, r: 6 }));
const store = new Space();

// The hero's hitMask leaves out the kerb. So only crates stop there, and he can always get behind one.
const hero = { x: 200, y: 430, r: 13, dx: 0, dy: 0, mass: 1, hitMask: ~KERB };
const newCrates = () => [78, 178, 278].map((x, k) => ({ x, y: 330, w: 44, h: 44, dx: 0, dy: 0, mass: 1 + k }));
let crates = newCrates();
const dotsLeft = () => dots.filter(({ x, y }) => store.load(crates).query({ x, y }).length === 0).length;

let pointer = { x: hero.x, y: hero.y };
canvas.onpointerdown = canvas.onpointermove = (event) => {
  const scale = 400 / canvas.clientWidth;
  pointer = { x: event.offsetX * scale, y: event.offsetY * scale };
  if (event.type === 'pointerdown' && dotsLeft() === 0) crates = newCrates();
};

function step() {
  const [toX, toY] = [pointer.x - hero.x, pointer.y - hero.y];
  const pull = 0.9 / Math.max(40, Math.hypot(toX, toY)); // He eases off near the pointer.
  hero.dx += toX * pull;
  hero.dy += toY * pull;

  const bodies = [hero, ...crates];
  const { x, y, dx, dy } = collide(bodies, { walls, friction: 0.5 });
  // The floor takes a quarter of each speed in every step.
  for (const [row, body] of bodies.entries())
    Object.assign(body, { x: x[row], y: y[row], dx: dx[row] * 0.75, dy: dy[row] * 0.75 });
}

function draw() {
  paint('#16213a', { x: 0, y: 0, w: 400, h: 500 });
  paint('#222f4d', kerbs);
  paint('#56688c', stones);
  paint('#ffd447', dots);
  for (const crate of crates) paint(['#f0b878', '#d18b47', '#a3622c'][crate.mass - 1], crate);
  paint('#5fe0a8', hero);
  ctx.fillStyle = '#ffffff';
  const left = dotsLeft();
  ctx.fillText(left ? `Push a crate onto each dot. Left: ${left}` : 'Well done! Press to play again.', 14, 28);
}

const sketch = new Space(); // It can trace any body.
function paint(color, bodies) {
  ctx.fillStyle = color;
  ctx.beginPath();
  sketch.load(bodies).draw(ctx);
  ctx.fill();
}

// Take 60 steps a second on any screen, and do not catch up after a pause.
let clock = 0;
requestAnimationFrame(function frame(now) {
  for (clock = Math.max(clock, now - 75); clock < now; clock += 1000 / 60) step();
  draw();
  requestAnimationFrame(frame);
});
