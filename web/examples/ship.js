// A concave ship. convexParts cuts any outline into parts, which gridhit then treats as one body.
import { Space, Touches } from 'gridhit';
import { convexParts } from 'gridhit/levels';

const canvas = document.body.appendChild(document.createElement('canvas'));
Object.assign(canvas, { width: 800, height: 1000, style: 'width: 400px; max-width: 100%; touch-action: none' });
const ctx = canvas.getContext('2d');
ctx.scale(2, 2); // The game is 400 by 500, drawn at twice that to look sharp.
ctx.font = '17px sans-serif';

// The ship has a bay between its two prongs, and the rocks have dents.
const HULL = { parts: convexParts([-24, -36, -32, 4, -14, 26, 0, 18, 14, 26, 32, 4, 24, -36, 16, 2, -16, 2]) };
const ROCK = { parts: convexParts([26, 0, 10, 6, 14, 22, -8, 24, -26, 8, -14, -2, -20, -18, 8, -26]) };
const ship = { x: 200, y: 400, rotation: 0, hitShape: HULL };
const rocks = [60, 340, 120, 280].map((x, k) => ({ x, y: 260 - k * 120, rotation: k, hitShape: ROCK }));
const gem = { x: 200, y: 240, r: 6 };
const touches = new Touches();
let [score, flash] = [0, 0];

let pointer = { x: ship.x, y: ship.y };
canvas.onpointerdown = canvas.onpointermove = (event) => {
  const scale = 400 / canvas.clientWidth;
  pointer = { x: event.offsetX * scale, y: event.offsetY * scale };
};

const sendToTop = (thing) => Object.assign(thing, { x: 30 + Math.random() * 340, y: -30 });

function step() {
  ship.x += (pointer.x - ship.x) * 0.08;
  ship.y += (pointer.y - ship.y) * 0.08;
  ship.rotation = (pointer.x - ship.x) / 250; // It leans into a turn.
  flash--;
  for (const rock of rocks) rock.rotation += 0.015;
  for (const thing of [...rocks, gem]) {
    thing.y += 1 + score / 10;
    if (thing.y > 530) sendToTop(thing);
  }

  // Only the hull itself touches, so a gem falls all the way into the bay.
  for (const [, thing] of touches.update(ship, { against: [...rocks, gem] }).began) {
    if (thing === gem) score++;
    else [score, flash] = [0, 20];
    sendToTop(thing);
  }
}

function draw() {
  paint('#0d1426', { x: 0, y: 0, w: 400, h: 500 });
  paint('#7d879c', rocks);
  paint('#ffd447', gem);
  paint(flash > 0 ? '#ff5c7a' : '#8dbbff', ship);
  ctx.fillStyle = '#ffffff';
  ctx.fillText(`Point to fly, and dodge rocks. Gems: ${score}`, 14, 28);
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
