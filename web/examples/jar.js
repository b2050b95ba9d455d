// A merge jar. collide piles the fruit up, and its hits say which fruits press on each other.
import { collide, Space } from 'gridhit';

const canvas = document.body.appendChild(document.createElement('canvas'));
Object.assign(canvas, { width: 800, height: 1000, style: 'width: 400px; max-width: 100%; touch-action: none' });
const ctx = canvas.getContext('2d');
ctx.scale(2, 2); // The game is 400 by 500, drawn at twice that to look sharp.
ctx.font = '17px sans-serif';

const COLORS = ['#ff5c7a', '#b884ff', '#ffb347', '#ffe45c', '#5fe0a8', '#5cb8ff', '#ff9ec4', '#2fa866'];
const glass = [
  { x: 50, y: 130, w: 10, h: 350 },
  { x: 340, y: 130, w: 10, h: 350 },
  { x: 50, y: 480, w: 300, h: 10 },
];
const world = { walls: new Space().load(glass), gravity: { x: 0, y: 0.3 }, bounce: 0.2, friction: 0.3 };
// A circle that has a spin rolls. Its rotation is only for drawing.
const fruitOf = (size, x, y) => ({ size, x, y, r: 15 * 1.3 ** size, mass: 1.7 ** size, spin: 0, rotation: 0 });
let next = fruitOf(0, 200, 80);
let fruits = [];
let score = 0;

function holdAt(x) {
  next.x = Math.max(61 + next.r, Math.min(339 - next.r, x));
}
canvas.onpointerdown = canvas.onpointermove = (event) => holdAt((event.offsetX * 400) / canvas.clientWidth);
canvas.onpointerup = () => {
  fruits.push({ ...next, dx: (Math.random() - 0.5) / 50 }); // A slight drift, or they would stack in a tower.
  next = fruitOf(fruits.length < 3 ? 0 : Math.floor(Math.random() * 3), next.x, 80);
  holdAt(next.x);
};

function step() {
  const { x, y, dx, dy, spin, hits } = collide(fruits, world);
  for (const [row, fruit] of fruits.entries())
    Object.assign(fruit, { x: x[row], y: y[row], dx: dx[row], dy: dy[row], spin: spin[row] });
  for (const fruit of fruits) fruit.rotation += fruit.spin;

  hits.row.forEach((row, hit) => {
    const [a, b] = [fruits[row], fruits[hits.other[hit]]]; // There is no b where a fruit met the glass.
    if (!b || a.size !== b.size || a.isMerged || b.isMerged) return;
    a.isMerged = b.isMerged = true;
    score += 2 ** a.size;
    // The new fruit may overlap its neighbours or the glass. collide makes room for it gently.
    if (a.size + 1 < COLORS.length) fruits.push(fruitOf(a.size + 1, hits.x[hit], hits.y[hit]));
  });
  fruits = fruits.filter((fruit) => !fruit.isMerged);

  // The game starts again when a fruit spills.
  if (fruits.some((fruit) => fruit.y > 600)) [fruits, score] = [[], 0];
}

function draw() {
  paint('#16213a', { x: 0, y: 0, w: 400, h: 500 });
  paint('#2c3a54', { x: next.x - 1, y: next.y, w: 2, h: 400 });
  paint('#56688c', glass);
  for (const fruit of [...fruits, next]) {
    paint(COLORS[fruit.size], fruit);
    paint('#1d4433', { ...fruit, hitShape: { points: [0, -0.6 * fruit.r, 2, -0.85 * fruit.r], r: 1.5 } }); // The stalk.
  }
  ctx.fillStyle = '#ffffff';
  ctx.fillText(`Tap to drop. Twins merge. Score: ${score}`, 14, 28);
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
