// The tuning file, as people edit and save it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Game } from '../../web/demo/island/rules/game.js';
import { readTuning } from '../../web/demo/island/tuning-file.js';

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
    [edited(({ island }) => (island.rocks[3].x = 1e9)), /merge-island\.json cannot be played:\n.*1000000000/],
  ]) {
    assert.throws(() => readTuning(text), message);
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
