// A torch in the dark. castEach casts a whole fan of rays in one call, and their ends are the edge of the light.
import { RECT, Space } from 'gridhit';

const canvas = document.body.appendChild(document.createElement('canvas'));
Object.assign(canvas, { width: 800, height: 1000, style: 'width: 400px; max-width: 100%; touch-action: none' });
const ctx = canvas.getContext('2d');
ctx.scale(2, 2); // The game is 400 by 500, drawn at twice that to look sharp.
ctx.font = '17px sans-serif';

const [RAYS, REACH] = [720, 240];
const pillars = [
  { x: 150, y: 300, w: 100, h: 24 },
  { x: 60, y: 130, w: 24, h: 110 },
  { x: 320, y: 380, r: 24 },
  { x: 200, y: 190, r: 16 },
  { x: 310, y: 150, w: 90, h: 24, rotation: 0.7, hitShape: RECT },
  { x: 80, y: 390, hitShape: { points: [-30, 20, 0, -30, 30, 20] } },
];
const cave = new Space().load(pillars);
const torch = { x: 200, y: 440, r: 9 };
const angles = Array.from({ length: RAYS }, (_, ray) => (2 * Math.PI * ray) / RAYS);
const fan = { dx: angles.map((angle) => REACH * Math.cos(angle)), dy: angles.map((angle) => REACH * Math.sin(angle)) };
const gem = { x: 200, y: 270, r: 7 };
const loot = new Space().load(gem);
let score = 0;

let pointer = { x: torch.x, y: torch.y };
canvas.onpointerdown = canvas.onpointermove = (event) => {
  const scale = 400 / canvas.clientWidth;
  pointer = { x: event.offsetX * scale, y: event.offsetY * scale };
};

function step() {
  const { x, y } = cave.slide(torch, { dx: (pointer.x - torch.x) * 0.07, dy: (pointer.y - torch.y) * 0.07 });
  Object.assign(torch, { x, y });

  if (loot.query(torch).length === 0) return;
  score++;
  Object.assign(gem, { x: 20 + Math.random() * 360, y: 60 + Math.random() * 420 });
  loot.load(Object.assign(gem, cave.pushOut(gem, { maxDistance: 50 }))); // It may have landed in a pillar.
}

function draw() {
  paint('#080c16', { x: 0, y: 0, w: 400, h: 500 });

  // The rays share one x and y. Each t is the share of a ray that it travelled, which is 1 if it hit nothing.
  const { t } = cave.castEach({ x: torch.x, y: torch.y, ...fan });
  const glow = ctx.createRadialGradient(torch.x, torch.y, 0, torch.x, torch.y, REACH);
  glow.addColorStop(0, '#ffc46b');
  glow.addColorStop(1, '#080c16');
  ctx.fillStyle = glow;
  ctx.beginPath();
  t.forEach((share, ray) => ctx.lineTo(torch.x + fan.dx[ray] * share, torch.y + fan.dy[ray] * share));
  ctx.fill();

  paint('#2c3a54', pillars);
  // The gem shows only if it is in reach, and no pillar is in between.
  if (loot.nearest(torch, { maxDistance: REACH, blockedBy: cave }).length > 0) paint('#4df3ff', gem);
  paint('#ffffff', torch);
  ctx.fillText(`Point to move, and find the gem. Gems: ${score}`, 14, 28);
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
