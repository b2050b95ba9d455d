// fast-check inputs, drawn from domains where exact touches, near misses and overflow are common.
import fc from 'fast-check';
import { EFFORT, SEED } from './seeds.js';

export const LIMIT = 2 ** 29;
const RESOLUTIONS = [1, 2, 16, 256, 65536];

export const int = (min, max) => fc.noBias(fc.integer({ min, max }));

/** Multiples of an eighth of the limit, some off by one step. */
const coarse = (min, max) =>
  fc
    .tuple(int(min, max), fc.constantFrom(0, 0, 0, 1, -1))
    .map(([eighths, nudge]) => Math.min(Math.max((eighths * LIMIT) / 8 + nudge, min < 0 ? -LIMIT : 0), LIMIT));

/** A number of steps with the fractions that rounding can get wrong. */
const fractional = (min, max) =>
  fc
    .tuple(int(min, max), fc.constantFrom(0, 0.1, 0.25, 0.5 - 2 ** -50, 0.5, 0.5, 0.5 + 2 ** -50, 0.7))
    .map(([whole, part]) => whole + part);

// All in steps.
export const DOMAINS = {
  'a small lattice': { at: int(-6, 6), size: int(0, 5), move: int(-12, 12) },
  'a crowded lattice': { at: int(-2, 2), size: int(0, 2), move: int(-4, 4) },
  'fractions of a step': { at: fractional(-5, 5), size: fractional(0, 4), move: fractional(-10, 10) },
  'a lattice as wide as the range': { at: coarse(-8, 8), size: coarse(0, 8), move: coarse(-8, 8) },
  'the corners of the range': {
    at: fc.oneof(int(LIMIT - 5, LIMIT), int(-LIMIT, 5 - LIMIT)),
    size: fc.oneof(int(0, 4), int(0, 4), int(LIMIT - 4, LIMIT)),
    move: fc.oneof(int(-8, 8), int(-8, 8), coarse(-8, 8)),
  },
  'the whole range': {
    at: int(-LIMIT, LIMIT),
    size: fc.tuple(int(0, LIMIT), int(0, 6)).map(([size, shift]) => size >> shift),
    move: int(-LIMIT, LIMIT),
  },
};

export const layerBits = fc.constantFrom(1, 1, 2, 3, 4, 0, 1 << 31, 2 ** 31, ~4, 0xffffffff);
export const record = (model) => fc.record(model, { noNullPrototype: true });
export const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });

/** The arbitraries of one domain, in the caller's units. */
export function inUnits(domain, resolution) {
  const [at, size, move] = [domain.at, domain.size, domain.move].map((steps) => steps.map((n) => n / resolution));
  const point = record({ x: at, y: at });
  const circle = record({ x: at, y: at, r: size });
  const box = record({ x: at, y: at, w: size, h: size });
  const body = fc.oneof(circle, box);
  const layered = fc
    .tuple(body, maybe(layerBits), maybe(layerBits))
    .map(([shape, hitLayer, hitMask]) => ({ ...shape, hitLayer, hitMask }));
  const setOf = (item) => fc.array(item, { maxLength: 28, size: 'max' });
  return {
    size,
    point,
    circle,
    box,
    body,
    shape: fc.oneof(circle, box, box, point),
    move: record({ dx: move, dy: move }),
    bodies: fc.oneof(setOf(circle), setOf(box), setOf(body), setOf(layered), setOf(layered)),
    filter: record({ skip: maybe(int(-1, 5)), mask: maybe(layerBits) }),
  };
}

export function checkProperty(arbitrary, check, runs) {
  const property = fc.property(arbitrary, (input) => void check(input));
  fc.assert(property, { seed: SEED, numRuns: runs * EFFORT });
}

/**
 * Runs a property as one subtest a domain. `model(arbitraries)` names its inputs,
 * and `check` receives them with the `resolution` that they are meant for.
 */
export async function inEveryDomain(
  t,
  model,
  check,
  { runs = 150, resolutions = RESOLUTIONS, inputsOf = inUnits } = {},
) {
  for (const [name, domain] of Object.entries(DOMAINS)) {
    const inputs = resolutions.map((resolution) =>
      record({ ...model(inputsOf(domain, resolution)), resolution: fc.constant(resolution) }),
    );
    await t.test(`on ${name}`, () => checkProperty(fc.oneof(...inputs), check, runs));
  }
}
