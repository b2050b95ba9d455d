// Breakout. slide bounces the ball and lists what it hit, and cast finds where the aim line ends.
import { Space } from 'gridhit';

const canvas = document.body.appendChild(document.createElement('canvas'));
Object.assign(canvas, { width: 800, height: 1000, style: 'width: 400px; max-width: 100%; touch-action: none' });
const ctx = canvas.getContext('2d');
ctx.scale(2, 2); // The game is 400 by 500, drawn at twice that to look sharp.
ctx.font = '17px sans-serif';

const SPEED = 6;
const walls = [
  { x: -100, y: 0, w: 100, h: 600 },
  { x: 400, y: 0, w: 100, h: 600 },
  { x: 0, y: 0, w: 400, h: 44 },
];
// The paddle is a dome, so the place where the ball lands steers it.
const paddle = { x: 200, y: 470, hitShape: { points: [-40, 4, -24, -2, -8, -4, 8, -4, 24, -2, 40, 4], r: 5 } };
const ball = { x: 200, y: 440, r: 7, dx: 0, dy: -SPEED };
const court = new Space({ moving: true });
let bricks = [];
let isServed = false;

let pointer = { x: 200, y: 0 };
canvas.onpointerdown = canvas.onpointermove = (event) => {
  const scale = 400 / canvas.clientWidth;
  pointer = { x: event.offsetX * scale, y: event.offsetY * scale };
};
canvas.onpointerup = () => (isServed = true);

function step() {
  if (bricks.length === 0 || ball.y > 520) isServed = false;
  if (bricks.length === 0)
    for (let y = 90; y < 200; y += 22) for (let x = 10; x < 390; x += 48) bricks.push({ x, y, w: 44, h: 18 });

  paddle.prevX = paddle.x; // With this, the paddle pushes a ball that it runs into.
  paddle.x += (pointer.x - paddle.x) * 0.3;
  court.load([...bricks, ...walls, paddle]);

  if (!isServed) Object.assign(ball, { x: 200, y: 440, dx: pointer.x - 200, dy: Math.min(pointer.y - 440, -100) });
  if (Math.abs(ball.dy) < 1) ball.dy = ball.dy < 0 ? -1 : 1; // A level ball would never come back.
  const scale = SPEED / Math.hypot(ball.dx, ball.dy);
  Object.assign(ball, { dx: ball.dx * scale, dy: ball.dy * scale });
  if (!isServed) return;

  // The ball is both the shape and the move. A hit's index is a row of what was loaded, where the bricks come first.
  const { hits, ...next } = court.slide(ball, ball, { bounce: 1 });
  Object.assign(ball, next);
  bricks = bricks.filter((brick, row) => !hits.some((hit) => hit.index === row));
}

function draw() {
  paint('#16213a', { x: 0, y: 0, w: 400, h: 500 });
  paint('#2c3a54', walls);
  for (const brick of bricks) paint(`hsl(${(brick.y - 90) * 2} 85% 62%)`, brick);
  paint('#8dbbff', paddle);

  const hit = ball.dy < 0 && court.cast(ball, { dx: ball.dx * 100, dy: ball.dy * 100 });
  if (hit) {
    paint('#56688c', { x: 0, y: 0, hitShape: { points: [ball, hit], r: 1 } });
    paint('#56688c', { x: hit.x, y: hit.y, r: ball.r });
  }
  paint('#ffffff', ball);
  ctx.fillText(`${isServed ? 'Point to move' : 'Aim, and let go to serve'}. Bricks: ${bricks.length}`, 14, 28);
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
