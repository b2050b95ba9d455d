// The tuning file, as people edit and save it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Game } from '../../web/demo/island/rules/game.js';
import { readTuning } from '../../web/demo/island/tuning-file.js';
import { drag } from './island-player.js';

/** The file as version 0.1.0 shipped it. It must stay playable, so never edit it. */
const released = readFileSync(new URL('island-released-tuning.json', import.meta.url), 'utf8');

function edited(edit) {
  const json = JSON.parse(released);
  edit(json);
  return JSON.stringify(json);
}

/** Where the crabs are after the first seconds of a crowded game. */
function crabsWith(text) {
  const game = new Game(readTuning(text).tuning, { seed: 1, wave: 6 });
  for (let step = 0; step < 300; step++) game.step();
  game.dispose();
  return game.crabs.x.subarray(0, game.crabs.count);
}

test('a released tuning file is read whole, however it was saved', () => {
  for (const text of [released, `\uFEFF${released.replaceAll('\n', '\r\n')}`]) {
    assert.deepEqual(readTuning(text), { tuning: JSON.parse(released), notes: [] });
  }
});

test('each released setting for the crowd still changes how it moves', () => {
  const usual = crabsWith(released);
  assert.deepEqual(crabsWith(released), usual);
  for (const [name, value] of Object.entries({ maxSpeed: 30, sway: 0, crowdStiffness: 1, max: 500 })) {
    assert.notDeepEqual(crabsWith(edited(({ crabs }) => (crabs[name] = value))), usual, name);
  }
});

test('a mistake is named', () => {
  for (const [text, message] of [
    [released.replace('30,', '30'), /merge-island\.json is not valid JSON:\n.*position \d+/],
    [edited(({ weapons }) => (weapons.palm.levels[2].range = -1)), /json is not valid:.*palm\.levels\[2\]\.range/s],
    [edited(({ island }) => (island.rocks[3].x = 1e9)), /json is not valid:.*island\.rocks\[3\]\.x/s],
    [edited(({ weapons }) => (weapons.prism.levels[0].range = 9999999)), /not valid:.*prism\.levels\[0\]\.range/s],
  ]) {
    assert.throws(() => readTuning(text), message);
  }
});

test('values that spoil the game together get a note that names both keys', () => {
  for (const [edit, note] of [
    [({ island }) => (island.shallowsRadius = 40), /shallowsRadius \(40\) is less than island\.buildRadius \(300\)/],
    [({ waves }) => (waves.spawnRadius = 56), /waves\.spawnRadius \(56\) is less than island\.shallowsRadius/],
    [({ waves }) => (waves.everySeconds = 5), /waves\.everySeconds \(5\) is less than waves\.spawnSeconds/],
  ]) {
    assert.match(readTuning(edited(edit)).notes.join(), note);
  }
});

test('any number, however large or small, is either named or can be played', () => {
  // A short game in which every weapon fires, pieces merge and crabs pinch.
  const brisk = JSON.parse(released);
  Object.assign(brisk.waves, { spawnRadius: 120, spawnSeconds: 0.1 });
  brisk.pieces.start[3].kind = 'prism';
  const pathsIn = (value, path) =>
    typeof value === 'number'
      ? [path]
      : Object.keys(Array.isArray(value) ? [0] : typeof value === 'object' ? value : {}).flatMap((key) =>
          pathsIn(value[key], [...path, key]),
        );

  for (const path of pathsIn(brisk, [])) {
    for (const value of [1e-9, 100_000, 1e15]) {
      const json = structuredClone(brisk);
      path.slice(0, -1).reduce((part, key) => part[key], json)[path.at(-1)] = value;
      try {
        const game = new Game(readTuning(JSON.stringify(json)).tuning, { seed: 1 });
        for (let step = 0; step < 70 && game.crabs.count < 1000; step++) game.step();
        drag(game, ...json.pieces.start);
        game.step();
        game.dispose();
      } catch ({ message }) {
        assert.ok(
          message.includes(`at ${path[0]}`) && message.includes(path.findLast(isNaN)),
          `${path.join('.')} of ${value}: ${message}`,
        );
      }
    }
  }
});

test('a misplaced start piece gets a note, and still starts where it was put', () => {
  const text = edited(({ pieces: { start }, island }) => {
    Object.assign(start[0], { x: island.rocks[0].x, y: island.rocks[0].y });
    Object.assign(start[1], { x: 0, y: 390 });
    start[3] = start[2];
  });
  const { tuning, notes } = readTuning(text);
  assert.deepEqual(tuning, JSON.parse(text));
  assert.match(notes.join(), /\[0\], a palm, stands on a rock.*\[1\].*the sea.*\[2\].*another piece.*\[3\].*another/);
});
