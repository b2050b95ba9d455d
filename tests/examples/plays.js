// How to play each example, and what the player must then see.
import assert from 'node:assert/strict';

const [HERO, GOLD, WHITE] = ['#5fe0a8', '#ffd447', '#ffffff'];

function assertNear(actual, expected, within = 2) {
  for (const [name, value] of Object.entries(expected))
    assert.ok(Math.abs(actual?.[name] - value) <= within, `${name} is ${actual?.[name]}, not about ${value}`);
}

/** Looks after every `interval` seconds, and fails if it has not happened within `seconds`. */
async function waitFor(player, what, hasHappened, { seconds = 10, interval = 0.2 } = {}) {
  for (let waited = 0; waited < seconds; waited += interval) {
    await player.wait(interval);
    if (await hasHappened()) return;
  }
  assert.fail(`no sign that ${what}; the caption is "${await player.caption()}"`);
}

export const plays = {
  async coins(player) {
    const corner = [330, 293, 40, 40];
    assertNear(await player.find(GOLD, corner), { x: 350, y: 313 });
    await player.hold(380, 450);
    await player.wait(0.5);
    await player.hold(350, 313);
    await player.wait(1);
    assert.equal(await player.find(GOLD, corner), null);
    assert.deepEqual([await player.read('Coins'), await player.read('Health')], [1, 100]);

    await player.hold(300, 368);
    await waitFor(player, 'lava burns', () => player.find('#ff9ec4'));
    await player.hold(300, 450);
    await player.wait(1);
    const health = await player.read('Health');
    assert.ok(health < 100);
    await player.wait(1);
    assertNear(await player.find(HERO), { x: 300, y: 450 });
    assert.equal(await player.read('Health'), health);
  },

  async breakout(player) {
    await player.hold(224, 200);
    await player.wait(0.5);
    // The aim line ends in a ghost of the ball, under the lowest row of bricks.
    assertNear(await player.find('#56688c', [0, 196, 400, 14]), { x: 224, y: 203 });
    assert.equal(await player.read('Bricks'), 40);
    await player.letGo();
    await waitFor(player, 'a brick breaks', async () => (await player.read('Bricks')) === 39);
    assertNear(await player.find('#16213a', [204, 180, 40, 14]), { area: 40 * 14 });

    await player.hold(250, 480);
    await waitFor(player, 'the paddle returns the ball', async () => {
      assert.doesNotMatch(await player.caption(), /serve/);
      return (await player.read('Bricks')) < 39;
    });
  },

  async torch(player) {
    const [DARK, GEM] = ['#080c16', '#4df3ff'];
    const [behindWall, beforeWall] = [290, 330].map((y) => [190, y, 20, 5]);
    assert.deepEqual([(await player.find(DARK, behindWall)).area, await player.find(DARK, beforeWall)], [100, null]);
    assert.equal(await player.find(GEM), null);

    await player.hold(200, 270);
    await player.wait(1);
    assertNear(await player.find(WHITE), { y: 333 });
    for (const y of [345, 270]) await player.hold(120, y).then(() => player.wait(1));
    assertNear(await player.find(GEM), { x: 200, y: 270 });
    assert.equal((await player.find(DARK, beforeWall)).area, 100);

    await player.hold(200, 270);
    await player.wait(1);
    assert.equal(await player.read('Gems'), 1);
  },

  async crowd(player) {
    // Pressed on the fence, far from the gate, none gets through it and they do not melt into each other.
    const { area } = await player.find(WHITE);
    await player.hold(10, 240);
    await player.wait(2);
    assert.equal(await player.find(WHITE, [0, 44, 100, 186]), null);
    assert.ok((await player.find(WHITE)).area > 0.9 * area);

    await player.hold(200, 100);
    await waitFor(player, 'the sheep get home', async () => (await player.read('Home')) > 300, { interval: 1 });
  },

  async seesaw(player) {
    const rightEnd = () => player.find('#e0955a', [300, 300, 10, 140]);
    assert.ok((await rightEnd()).y < 360);
    await player.hold(170, 480);
    await player.wait(2);
    assertNear(await player.find(HERO), { x: 170, y: 378 }, 3);

    await player.hold(290, 480);
    await player.wait(3);
    assert.ok((await rightEnd()).y > 420, 'his weight tips it');
    assertNear(await player.find(HERO), { x: 290, y: 401 }, 3);

    // The star is too high for a jump from the ground, but not from the raised end.
    await player.hold(90, 480);
    await player.wait(4);
    await player.hold(310, 480);
    await player.wait(1.1);
    await player.tap(370, 480);
    await waitFor(player, 'he gets the star', async () => (await player.read('Stars')) === 1);
  },

  async pool(player) {
    await player.hold(200, 70);
    await player.wait(0.1);
    // The ghost of the white ball rests against the front of the rack.
    assertNear(await player.find('#6fae93', [180, 200, 40, 20]), { x: 200, y: 210 });
    const clothInRack = async () => (await player.find('#1c6b4a', [160, 126, 80, 74])).area;
    const before = await clothInRack();
    await player.letGo();
    await waitFor(player, 'the balls come to rest', () => player.find('#6fae93'), { interval: 1 });
    assert.ok((await clothInRack()) > before + 1500, 'the rack is broken');

    const balls = await player.read('Balls');
    for (let shot = 0; (await player.read('Balls')) === balls; shot++) {
      assert.ok(shot < 30, 'no ball drops');
      await player.tap(20 + ((shot * 130) % 360), shot % 2 ? 490 : 10);
      await player.wait(6);
    }
  },

  async jar(player) {
    const [SMALL, LARGER, JAR] = ['#ff5c7a', '#b884ff', [0, 130, 400, 370]];
    await player.tap(120, 300);
    await player.wait(3);
    assertNear(await player.find(SMALL, JAR), { x: 120, y: 465 }, 3);
    await player.tap(120, 300);
    await player.wait(3);
    assert.equal(await player.find(SMALL, JAR), null);
    assertNear(await player.find(LARGER, JAR), { y: 460.5 });
    assert.equal(await player.read('Score'), 1);

    // A pile comes to rest inside the glass.
    for (let drop = 0; drop < 20; drop++) await player.tap(70 + ((drop * 97) % 260), 300).then(() => player.wait(0.5));
    assert.ok((await player.read('Score')) > 10);
  },

  async pinball(player) {
    const ball = () => player.find(WHITE);
    await player.tap(200, 300);
    await waitFor(player, 'the ball rolls onto a flipper', async () => (await ball()).x > 150, { interval: 1 / 30 });
    assert.ok((await ball()).y > 400);
    await player.hold(200, 300);
    await waitFor(player, 'the flipper launches it', async () => (await ball()).y < 260, {
      seconds: 0.6,
      interval: 0.1,
    });
    await waitFor(player, 'it hits a bumper', async () => (await player.read('Score')) > 0);
  },

  async crates(player) {
    const [LIGHT, MIDDLE] = ['#f0b878', '#d18b47'];
    await player.hold(200, 100);
    await player.wait(2);
    // The pillar stops the crate, and the crate stops the hero.
    assertNear(await player.find(MIDDLE), { x: 200, y: 294 });
    assertNear(await player.find(HERO), { x: 200, y: 329 });

    for (const x of [200, 100]) await player.hold(x, 420).then(() => player.wait(2));
    await player.hold(100, 165);
    await player.wait(5);
    assertNear(await player.find(LIGHT), { x: 100, y: 130 }, 8);
    assert.equal(await player.read('Left'), 2);
  },

  async ship(player) {
    // The gem is well within the ship's convex hull, and is not caught until it reaches the floor of the bay.
    await player.wait(2.4);
    assertNear(await player.find(GOLD), { x: 200, y: 389 });
    assert.equal(await player.read('Gems'), 0);
    await player.wait(0.3);
    assert.equal(await player.read('Gems'), 1);

    await player.hold(340, 400);
    await waitFor(player, 'a rock hits the ship', () => player.find('#ff5c7a'));
    assert.equal(await player.read('Gems'), 0);
  },
};
