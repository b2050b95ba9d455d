// A crowd. One call of separate moves a thousand sheep, keeps them apart, and keeps them out of the fences.
import { separate, Space } from 'gridhit';

const canvas = document.body.appendChild(document.createElement('canvas'));
Object.assign(canvas, { width: 800, height: 1000, style: 'width: 400px; max-width: 100%; touch-action: none' });
const ctx = canvas.getContext('2d');
ctx.scale(2, 2); // The game is 400 by 500, drawn at twice that to look sharp.
ctx.font = '17px sans-serif';

const COUNT = 1000;
const pen = { x: 0, y: 44, w: 400, h: 176 };
const fences = [
  { x: 0, y: 220, w: 165, h: 10 },
  { x: 235, y: 220, w: 165, h: 10 },
  { x: 200, y: 300, r: 26 },
  { x: 0, y: 0, w: 400, h: 44 },
  { x: 0, y: 495, w: 400, h: 50 },
  { x: -45, y: 0, w: 50, h: 500 },
  { x: 395, y: 0, w: 50, h: 500 },
];
const walls = new Space().load(fences);
const flock = new Space();

// A large set is fastest as a table, with an array for each field. One number serves every row.
const column = (least, most) => Float64Array.from({ length: COUNT }, () => least + Math.random() * (most - least));
const sheep = { x: column(10, 390), y: column(340, 490), dx: column(0, 0), dy: column(0, 0), r: 3.5 };
const pace = column(0.6, 1.4);
let ends;

let pointer = { x: 200, y: 420 };
canvas.onpointerdown = canvas.onpointermove = (event) => {
  const scale = 400 / canvas.clientWidth;
  pointer = { x: event.offsetX * scale, y: event.offsetY * scale };
};

function step() {
  for (let row = 0; row < COUNT; row++) {
    const angle = Math.atan2(pointer.y - sheep.y[row], pointer.x - sheep.x[row]);
    sheep.dx[row] = Math.cos(angle) * pace[row];
    sheep.dy[row] = Math.sin(angle) * pace[row];
  }
  // More passes make a firmer crowd. With reuse, the last result's arrays are filled again.
  ends = separate(sheep, { walls, passes: 8, reuse: ends });
  sheep.x.set(ends.x);
  sheep.y.set(ends.y);
}

function draw() {
  paint('#1d4433', { x: 0, y: 0, w: 400, h: 500 });
  paint('#2f6b43', pen);
  paint('#5c4632', fences);
  ctx.fillStyle = '#ffffff';
  for (let row = 0; row < COUNT; row++) {
    ctx.beginPath();
    ctx.arc(sheep.x[row], sheep.y[row], sheep.r - 0.7, 0, 2 * Math.PI);
    ctx.fill();
  }
  const penned = flock.load(sheep).query(pen).length;
  ctx.fillText(penned === COUNT ? 'They are all home!' : `Lead them through the gate. Home: ${penned}`, 14, 28);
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
