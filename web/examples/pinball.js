// Pinball. The flippers are walls that turn, and collide strikes the ball with the speed of the point that meets it.
import { collide, Space } from 'gridhit';

const canvas = document.body.appendChild(document.createElement('canvas'));
Object.assign(canvas, { width: 800, height: 1000, style: 'width: 400px; max-width: 100%; touch-action: none' });
const ctx = canvas.getContext('2d');
ctx.scale(2, 2); // The game is 400 by 500, drawn at twice that to look sharp.
ctx.font = '17px sans-serif';

const bumpers = [130, 200, 270].map((x) => ({ x, y: x === 200 ? 230 : 150, r: 22, glow: 0 }));
// Each rail is a capsule: two points and a radius. One side of the table is the mirror of the other.
const [XS, YS] = [
  [76, 170, 170, 140, 80, 0],
  [420, 360, 130, 80, 52, 44],
];
const railOf = (k, side) => ({ points: [XS[k] * side, YS[k], XS[k + 1] * side, YS[k + 1]], r: 7 });
const rails = [0, 1, 2, 3, 4].flatMap((k) => [-1, 1].map((side) => ({ x: 200, y: 0, hitShape: railOf(k, side) })));
const flippers = [
  { x: 124, y: 420, side: 1, rotation: 0.5, hitShape: { points: [0, 0, 60, 0], r: 7 } },
  { x: 276, y: 420, side: -1, rotation: -0.5, hitShape: { points: [0, 0, -60, 0], r: 7 } },
];
const walls = new Space({ moving: true });
const newBall = () => ({ x: 50, y: 330, r: 9, dx: Math.random() / 2, dy: 0 });
let ball = newBall();
let score = 0;

let [isPressed, isInPlay] = [false, false];
canvas.onpointerdown = () => {
  if (!isInPlay) score = 0;
  isPressed = isInPlay = true;
};
canvas.onpointerup = canvas.onpointerleave = () => (isPressed = false);

function step() {
  for (const flipper of flippers) {
    flipper.prevRotation = flipper.rotation; // This tells the walls how far it has turned.
    const droop = flipper.rotation * flipper.side + (isPressed ? -0.2 : 0.1);
    flipper.rotation = Math.max(-0.5, Math.min(0.5, droop)) * flipper.side;
  }
  walls.load([...bumpers, ...rails, ...flippers]);
  if (!isInPlay) return;

  const { x, y, dx, dy, hits } = collide(ball, { walls, gravity: { x: 0, y: 0.14 }, bounce: 0.4 });
  Object.assign(ball, { x: x[0], y: y[0], dx: dx[0], dy: dy[0] });

  for (const bumper of bumpers) bumper.glow--;
  hits.wall.forEach((row, hit) => {
    if (row >= bumpers.length) return; // The bumpers were loaded first.
    // A bumper kicks. The normal points from the ball to what it hit.
    ball.dx -= hits.nx[hit] * 4;
    ball.dy -= hits.ny[hit] * 4;
    bumpers[row].glow = 10;
    score += 10;
  });
  if (ball.y > 600) [ball, isInPlay] = [newBall(), false];
}

function draw() {
  paint('#16213a', { x: 0, y: 0, w: 400, h: 500 });
  paint('#56688c', rails);
  for (const bumper of bumpers) paint(bumper.glow > 0 ? '#ffe45c' : '#ff5c7a', bumper);
  paint('#ffb347', flippers);
  paint('#ffffff', ball);
  ctx.fillText(`${isInPlay ? 'Press to flip' : 'Tap to start'}. Score: ${score}`, 14, 26);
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
