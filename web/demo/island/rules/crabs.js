/** Crabs' `hitLayer` bits. Pieces aim only at those ashore, though a shot hits either. */
export const SWIMMING = 1;
export const ASHORE = 2;

/** Every crab, as columns. gridhit reads those that it knows by name, and ignores the rest. */
export class Crabs {
  count = 0;
  #nextId = 0;
  #columns;

  /** @param {number} capacity */
  constructor(capacity) {
    this.x = new Float64Array(capacity);
    this.y = new Float64Array(capacity);
    this.r = new Float64Array(capacity);
    this.hitLayer = new Uint8Array(capacity);
    this.mass = new Float64Array(capacity);
    /** Lasts while rows move. */
    this.id = new Uint32Array(capacity);
    /** An index into the tuning's `crabs.kinds`. */
    this.kind = new Uint8Array(capacity);
    this.health = new Float64Array(capacity);
    this.fullHealth = new Float64Array(capacity);
    /** The move that it wants to make and, once the step is over, the one that it made. */
    this.dx = new Float64Array(capacity);
    this.dy = new Float64Array(capacity);
    /** Steps left of backing off after a pinch. */
    this.recoil = new Uint16Array(capacity);
    /** The step on which it was last hurt. */
    this.hurtAt = new Float64Array(capacity);
    this.#columns = Object.values(this).filter((field) => typeof field === 'object');
  }

  get isFull() {
    return this.count === this.x.length;
  }

  /** @param {{ x: number, y: number, r: number, kind: number, health: number }} crab */
  add({ x, y, r, kind, health }) {
    const row = this.count++;
    this.x[row] = x;
    this.y[row] = y;
    this.r[row] = r;
    this.hitLayer[row] = SWIMMING;
    this.id[row] = this.#nextId++;
    this.kind[row] = kind;
    this.health[row] = this.fullHealth[row] = health;
    this.dx[row] = this.dy[row] = this.recoil[row] = 0;
    this.hurtAt[row] = -Infinity;
  }

  /**
   * The last row takes its place.
   * @param {number} row
   */
  remove(row) {
    this.count--;
    for (const column of this.#columns) column[row] = column[this.count];
  }

  /** @param {number} row */
  at(row) {
    return { x: this.x[row], y: this.y[row] };
  }
}
