// The whole state of a game, and the fixed step that advances it. Nothing in this folder draws or reads a clock.
import { PairTracker, Space } from 'gridhit';
import { Crabs } from './crabs.js';
import { moveCrabs } from './crowd.js';
import { pinch, removeDefeated } from './damage.js';
import { seededRandom } from './maths.js';
import { restPieces } from './pieces.js';
import { deliverSupplies, placeStartingPieces } from './supplies.js';
import { planWave, runWaves } from './waves.js';
import { fireWeapons } from './weapons.js';

/** @import { Point } from './maths.js' */
/** @import { Piece, Refusal } from './pieces.js' */
/** @import { PieceKind, Tuning } from './tuning.js' */
/** @import { Blast, Coconut, Shell } from './weapons.js' */

/**
 * What happened in a step, for pictures and sound.
 * @typedef {{ type: 'wave', number: number, crabs: number }
 *   | { type: 'supply' | 'move' | 'fire' | 'pinch' | 'daze', piece: Piece }
 *   | { type: 'merge', piece: Piece, score: number }
 *   | { type: 'refuse', piece: Piece, reason: Refusal, at: Point }
 *   | { type: 'beam', from: Point, to: Point, r: number }
 *   | { type: 'blast', blast: Blast }
 *   | { type: 'hit', at: Point }
 *   | { type: 'defeat', at: Point, kind: number }
 *   | { type: 'damage', at: Point }
 *   | { type: 'lose' }} GameEvent
 */

export class Game {
  steps = 0;
  score = 0;
  merges = 0;
  defeated = 0;
  over = false;
  /** @type {Piece[]} */ pieces = [];
  /** @type {Piece | undefined} */ held;
  /** The lighthouse has id 0. */ nextPieceId = 1;
  /** @type {PieceKind[]} */ supplyBag = [];
  supplyWait = 0;
  /** @type {Coconut[]} */ coconuts = [];
  /** @type {Shell[]} */ shells = [];
  /** @type {Blast[]} */ blasts = [];
  /** @type {GameEvent[]} */ events = [];
  pinches = new PairTracker();

  /**
   * @param {Tuning} tuning
   * @param {{ seed: number, wave?: number }} start
   */
  constructor(tuning, { seed, wave = 1 }) {
    const { island, lighthouse, crabs } = tuning;
    this.tuning = tuning;
    this.random = seededRandom(seed);
    this.health = lighthouse.health;
    this.crabs = new Crabs(crabs.max);

    const rocks = [...island.rocks, { x: 0, y: 0, r: lighthouse.r }];
    const tower = { x: -lighthouse.r / 2, y: -lighthouse.height, w: lighthouse.r, h: lighthouse.height };
    this.spaces = {
      // Loaded once.
      land: new Space().load([{ x: 0, y: 0, r: island.buildRadius }]),
      rocks: new Space().load(rocks),
      // Crabs walk behind the tower, but a piece there would hide it.
      noBuilding: new Space().load([...rocks, tower]),
      // Loaded when a piece changes.
      pieces: new Space(),
      // Loaded every step.
      crabs: new Space(),
      targets: new Space(),
      blasts: new Space(),
    };

    this.wave = planWave(this, wave);
    this.nextWave = planWave(this, wave + 1);
    this.events.push({ type: 'wave', number: wave, crabs: this.wave.crabs });
    placeStartingPieces(this);
  }

  /** Advances by one step, and returns what has happened since the last one. */
  step() {
    if (this.over) return [];
    runWaves(this);
    deliverSupplies(this);
    restPieces(this);

    // Rows keep their numbers from this load until the defeated are removed.
    this.spaces.crabs.load(this.crabs);
    fireWeapons(this);
    pinch(this);
    moveCrabs(this);
    removeDefeated(this);

    this.steps++;
    return this.events.splice(0);
  }

  dispose() {
    for (const space of Object.values(this.spaces)) space.dispose();
    this.pinches.dispose();
  }
}
