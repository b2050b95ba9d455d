// Pool. collide is the whole step for hard bodies: it moves the balls, and bounces them off each other and the walls.
import { collide, Space } from 'gridhit';

const canvas = document.body.appendChild(document.createElement('canvas'));
Object.assign(canvas, { width: 800, height: 1000, style: 'width: 400px; max-width: 100%; touch-action: none' });
const ctx = canvas.getContext('2d');
ctx.scale(2, 2); // The game is 400 by 500, drawn at twice that to look sharp.
ctx.font = '17px sans-serif';

const cushions = [
  { x: 0, y: 0, w: 70, h: 500 },
  { x: 330, y: 0, w: 70, h: 500 },
  { x: 0, y: 0, w: 400, h: 64 },
  { x: 0, y: 476, w: 400, h: 24 },
];
const holes = [68, 270, 472].flatMap((y) => [72, 328].map((x) => ({ x, y, r: 19 })));
const [walls, pockets, table] = [new Space().load(cushions), new Space().load(holes), new Space()];
const SPOT = { x: 200, y: 390, dx: 0, dy: 0 };
const cue = { ...SPOT, r: 10, color: '#ffffff' };
let balls = [cue];
const isStill = () => balls.every(({ dx, dy }) => dx === 0 && dy === 0);

let pointer = { x: 200, y: 150 };
canvas.onpointerdown = canvas.onpointermove = (event) => {
  const scale = 400 / canvas.clientWidth;
  pointer = { x: event.offsetX * scale, y: event.offsetY * scale };
};
canvas.onpointerup = () => {
  if (isStill()) Object.assign(cue, { dx: (pointer.x - cue.x) / 16, dy: (pointer.y - cue.y) / 16 });
};

function rack() {
  for (let line = 0; line < 4; line++)
    for (let x = 200 - line * 10.5; x <= 200 + line * 10.5; x += 21)
      balls.push({ x, y: 190 - line * 18, r: 10, dx: 0, dy: 0, color: `hsl(${balls.length * 67} 90% 60%)` });
}

function step() {
  if (balls.length === 1 && isStill()) rack();
  const end = collide(balls, { walls, bounce: 0.92 }); // It changes no ball, so copy each row back.
  for (const [row, ball] of balls.entries()) {
    const drag = Math.hypot(end.dx[row], end.dy[row]) < 0.08 ? 0 : 0.984;
    Object.assign(ball, { x: end.x[row], y: end.y[row], dx: end.dx[row] * drag, dy: end.dy[row] * drag });
  }

  // A ball drops when its centre, a point, is over a pocket.
  const drops = ({ x, y }) => pockets.query({ x, y }).length > 0;
  if (drops(cue)) Object.assign(cue, SPOT);
  balls = balls.filter((ball) => !drops(ball));
}

function draw() {
  paint('#1c6b4a', { x: 0, y: 0, w: 400, h: 500 });
  paint('#4a3122', cushions);
  paint('#0b111c', holes);
  if (isStill()) {
    // The aim line ends where the white ball would first touch something. It is row 0, so skip that.
    const aim = { dx: pointer.x - cue.x, dy: pointer.y - cue.y };
    const { x, y } = table.load([...balls, ...cushions]).cast(cue, aim, { skip: 0 }) ?? pointer;
    paint('#6fae93', { x: 0, y: 0, hitShape: { points: [cue.x, cue.y, x, y], r: 1 } });
    paint('#6fae93', { x, y, r: cue.r });
  }
  for (const ball of balls) paint(ball.color, ball);
  ctx.fillStyle = '#ffffff';
  ctx.fillText(`Aim and let go. Further is harder. Balls: ${balls.length - 1}`, 14, 28);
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
