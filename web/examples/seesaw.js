// A seesaw. walk is a platformer's whole collision step, and it carries the hero on ground that moves or turns.
import { RECT, Space, Touches } from 'gridhit';

const canvas = document.body.appendChild(document.createElement('canvas'));
Object.assign(canvas, { width: 800, height: 1000, style: 'width: 400px; max-width: 100%; touch-action: none' });
const ctx = canvas.getContext('2d');
ctx.scale(2, 2); // The game is 400 by 500, drawn at twice that to look sharp.
ctx.font = '17px sans-serif';

const [GRAVITY, JUMP, RUN, TILT] = [0.4, 9, 3, 0.36];
const rocks = [
  { x: 0, y: 440, w: 400, h: 60 },
  { x: 200, y: 440, hitShape: { points: [-24, 0, 0, -44, 24, 0] } },
  { x: 0, y: 265, w: 60, h: 14 },
  { x: 340, y: 265, w: 60, h: 14 },
  { x: -50, y: 0, w: 50, h: 500 },
  { x: 400, y: 0, w: 50, h: 500 },
];
const plank = { x: 200, y: 390, w: 250, h: 10, rotation: -TILT, hitShape: RECT, spin: 0 };
const level = new Space({ moving: true }).load([plank, ...rocks]); // The plank is row 0.
const hero = { x: 30, y: 412, w: 20, h: 28, vy: 0, ground: null, score: 0 };
const star = { x: 370, y: 240, r: 10 };
const touches = new Touches();

let pointerX = 40;
let wantsJump = false;
canvas.onpointerdown = canvas.onpointermove = (event) => (pointerX = (event.offsetX * 400) / canvas.clientWidth);
canvas.onpointerup = () => (wantsJump = true);

function step() {
  // The hero's weight tips the plank, the more so the further out he stands.
  const middle = hero.x + hero.w / 2;
  if (hero.ground?.index === 0) plank.spin += (middle - plank.x) * 0.00001;
  plank.spin *= 0.95;
  plank.prevRotation = plank.rotation; // This tells the level how far it has turned.
  plank.rotation = Math.max(-TILT, Math.min(TILT, plank.rotation + plank.spin));
  if (Math.abs(plank.rotation) === TILT) plank.spin = 0;
  level.set(0, plank);

  hero.vy = wantsJump && hero.ground ? -JUMP : hero.vy + GRAVITY;
  wantsJump = false;
  const dx = Math.max(-RUN, Math.min(RUN, pointerX - middle));
  // This sets his x, y, ground and ceiling. With stepUp, he climbs onto the plank's end.
  Object.assign(hero, level.walk(hero, { dx, dy: hero.vy }, { stepUp: 16 }));
  if (hero.ground || hero.ceiling) hero.vy = 0;

  if (touches.update(hero, { against: star }).began.length > 0) {
    hero.score++;
    star.x = 400 - star.x;
  }
}

function draw() {
  paint('#16213a', { x: 0, y: 0, w: 400, h: 500 });
  paint('#3d5078', rocks);
  paint('#e0955a', plank);
  paint('#ffd447', star);
  paint('#5fe0a8', hero);
  ctx.fillStyle = '#ffffff';
  ctx.fillText(`Point to walk. Tap to jump. Stars: ${hero.score}`, 14, 28);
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
