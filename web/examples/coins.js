// Coins and lava. Touches tells you which of your own objects have just met, still touch, or have just parted.
import { Space, Touches } from 'gridhit';

const canvas = document.body.appendChild(document.createElement('canvas'));
Object.assign(canvas, { width: 800, height: 1000, style: 'width: 400px; max-width: 100%; touch-action: none' });
const ctx = canvas.getContext('2d');
ctx.scale(2, 2); // The game is 400 by 500, drawn at twice that to look sharp.
ctx.font = '17px sans-serif';

const touches = new Touches();
const hero = { x: 200, y: 450, r: 13, health: 100, score: 0, isBurning: false };
const lava = [
  { x: 0, y: 130, w: 150, h: 36, speed: 1.5 },
  { x: 250, y: 240, w: 110, h: 36, speed: -2 },
  { x: 40, y: 350, w: 170, h: 36, speed: 1 },
];
let coins = [];

let pointer = { x: hero.x, y: hero.y };
canvas.onpointerdown = canvas.onpointermove = (event) => {
  const scale = 400 / canvas.clientWidth;
  pointer = { x: event.offsetX * scale, y: event.offsetY * scale };
};

function step() {
  hero.x += (pointer.x - hero.x) * 0.08;
  hero.y += (pointer.y - hero.y) * 0.08;
  for (const pool of lava) {
    pool.x += pool.speed;
    if (pool.x < 0 || pool.x + pool.w > 400) pool.speed *= -1;
  }
  if (coins.length === 0) coins = [85, 203, 313].flatMap((y) => [50, 150, 250, 350].map((x) => ({ x, y, r: 9 })));

  // An object with r is a circle, and one with w and h is a box. Each result is a list of [hero, thing].
  const { began, touching, ended } = touches.update(hero, { against: [...coins, ...lava] });
  for (const [, thing] of ended) if (lava.includes(thing)) hero.isBurning = false;
  for (const [, thing] of began) {
    if (lava.includes(thing)) hero.isBurning = true;
    else collect(thing);
  }
  for (const [, thing] of touching) if (lava.includes(thing)) hero.health -= 1;

  if (hero.health <= 0) startAgain();
}

function collect(coin) {
  coins = coins.filter((other) => other !== coin);
  hero.score++;
}

function startAgain() {
  pointer = { x: 200, y: 450 };
  Object.assign(hero, pointer, { health: 100, score: 0 });
  coins = [];
}

function draw() {
  paint('#16213a', { x: 0, y: 0, w: 400, h: 500 });
  paint('#f2542d', lava);
  paint('#ffd447', coins);
  paint(hero.isBurning ? '#ff9ec4' : '#5fe0a8', hero);
  paint('#ffffff', { x: 0, y: 0, w: hero.health * 4, h: 5 });
  ctx.fillText(`Point to move. Coins: ${hero.score}. Health: ${hero.health}`, 14, 32);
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
