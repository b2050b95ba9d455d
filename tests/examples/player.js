// Plays an example with a real mouse or finger, on a clock that the test winds, and sees only what is on its canvas.
import { openPage } from '../launch.js';

/** Runs in the page, before the example. */
function prepare(hertz) {
  const callbacks = [];
  let [seed, frames] = [1, 0];
  Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;

  const requestFrame = requestAnimationFrame;
  self.realFrame = () => new Promise(requestFrame);
  self.requestAnimationFrame = (callback) => callbacks.push(callback);
  self.runUntil = (seconds) => {
    while (frames <= Math.round(seconds * hertz)) {
      const time = frames++ / hertz;
      // Nobody saw the last frame, and clearing it spares the browser painting it.
      document.querySelector('canvas').getContext('2d').clearRect(0, 0, 1e4, 1e4);
      for (const callback of callbacks.splice(0)) callback(1000 + 1000 * time);
    }
  };

  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    self.caption = text;
    if (place[0] + this.measureText(text).width > 400) console.error(`"${text}" is cut off`);
    fillText.call(this, text, ...place);
  };
}

/** Runs in the page. The area and middle of what has this colour, in the game's units. */
function findColor(color, [left, top, width, height]) {
  const canvas = document.querySelector('canvas');
  const scale = canvas.width / 400;
  const image = canvas.getContext('2d').getImageData(left * scale, top * scale, width * scale, height * scale);
  const wanted = new Uint32Array(Uint8Array.of(...color.match(/\w\w/g).map((hex) => parseInt(hex, 16)), 255).buffer)[0];
  let [count, x, y] = [0, 0, 0];
  new Uint32Array(image.data.buffer).forEach((pixel, at) => {
    if (pixel !== wanted) return;
    count++;
    x += (at % image.width) + 0.5;
    y += Math.floor(at / image.width) + 0.5;
  });
  return count ? { area: count / scale ** 2, x: left + x / count / scale, y: top + y / count / scale } : null;
}

const SCREENS = {
  mouse: { width: 800, height: 600 },
  touch: { width: 320, height: 568, hasTouch: true, isMobile: true },
};

export async function startPlaying(browser, url, { device = 'mouse', hertz = 30 } = {}) {
  const { page, errors } = await openPage(browser);
  await page.setViewport(SCREENS[device]);
  await page.evaluateOnNewDocument(prepare, hertz);
  await page.goto(url);
  const box = await (await page.waitForSelector('canvas')).boundingBox();
  const onScreen = (x, y) => [box.x + (x * box.width) / 400, box.y + (y * box.width) / 400];
  let [time, isDown] = [0, false];

  const player = {
    page,
    errors,
    wait: (seconds) => page.evaluate((until) => self.runUntil(until), (time += seconds)),

    /** Puts the finger or the button down at this place of the game, or drags it there. */
    async hold(x, y) {
      if (device === 'touch') await page.touchscreen[isDown ? 'touchMove' : 'touchStart'](...onScreen(x, y));
      else await page.mouse.move(...onScreen(x, y)).then(() => isDown || page.mouse.down());
      isDown = true;
      // The browser holds a move back until its next frame.
      await page.evaluate(() => self.realFrame());
    },
    async letGo() {
      await (device === 'touch' ? page.touchscreen.touchEnd() : page.mouse.up());
      isDown = false;
    },
    tap: (x, y) => player.hold(x, y).then(player.letGo),

    caption: () => page.evaluate(() => self.caption),
    /** The number that follows this word in the caption. */
    read: async (word) => Number(new RegExp(`${word}: (\\d+)`).exec(await player.caption())[1]),
    /** By default it looks everywhere below the caption. */
    find: (color, area = [0, 40, 400, 460]) => page.evaluate(findColor, color, area),
    picture: () => page.$eval('canvas', (canvas) => canvas.toDataURL()),
  };
  await player.wait(0);
  return player;
}
