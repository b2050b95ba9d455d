// The patterns of scenes/cliffs.js, each beside the nearest one that is no trouble.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { Space } from 'gridhit';
import { checkAgreement } from '../agreement.js';
import { atLeast, atMost, quantity, timeRatio, withDetail } from '../figures.js';
import { contactsStep, gridhitStep } from '../frame-step.js';
import { framesOf, seeded, spreadOver, toObjects } from '../inputs.js';
import { overProbes } from '../query-steps.js';
import * as cliffs from '../../scenes/cliffs.js';
import { layoutPairs, layouts } from '../../scenes/layouts.js';
import { scenes, swarm } from '../../scenes/scenes.js';
import { duel, median, race } from '../timing.js';

/** What any layout may take, as a multiple of the time for a swarm of as many bodies. */
const MOST_OVER_SWARM = 8;

function outOfMemory() {
  const [tries, limitKib, timeout] = [20, 500_000, 30_000];
  const script = fileURLToPath(new URL('../exhaust-memory.js', import.meta.url));
  const limited = ['-c', `ulimit -d ${limitKib} && exec "$@"`, 'sh', process.execPath, script, tries];
  const { stdout, error } = spawnSync('sh', limited, { encoding: 'utf8', timeout });
  const outcomes = stdout.split('\n').slice(0, -1);
  const ending = outcomes.length < tries && `${error ? 'hung' : 'crashed'} after ${outcomes.length}`;
  return [
    {
      measure: `no-wasm out of memory: clean errors in ${tries} tries`,
      value: outcomes.filter((outcome) => outcome === 'clean').length,
      unit: '',
      target: atLeast(tries),
      detail: [outcomes.find((outcome) => outcome !== 'clean'), ending].filter(Boolean).join('; '),
    },
  ];
}

async function growth() {
  const noWasm = await import('gridhit/no-wasm');
  const tiles = cliffs.tileMap(1000);
  function timeToKeep(count) {
    const began = performance.now();
    const spaces = seeded(count, () => new noWasm.Space().load(tiles));
    for (const space of spaces) space.query({ x: 0, y: 0 });
    const ms = performance.now() - began;
    for (const space of spaces) space.dispose();
    return ms;
  }

  // Warms the code up without growing the heap.
  seeded(300, () => timeToKeep(1));
  const [growing, grown] = [timeToKeep(1000), timeToKeep(1000)];
  return [timeRatio('no-wasm, 1,000 spaces of 1,000 tiles: new ÷ grown heap', growing, grown, atMost(4))];
}

function manySpaces() {
  const [first, ...later] = cliffs.growingSets();
  /** The milliseconds for each thousand reloads. */
  function timeAmong(count) {
    const spaces = seeded(count, () => new Space().load(first));
    const began = performance.now();
    for (const set of later) for (const space of spaces) space.load(set).pairs();
    const ms = performance.now() - began;
    for (const space of spaces) space.dispose();
    return (1000 * ms) / (count * later.length);
  }

  // They share a heap, so the few cannot take turns with the many.
  const few = median(seeded(31, () => timeAmong(1000)));
  return [timeRatio('1,000 reloads: among 30,000 ÷ 1,000 small spaces', timeAmong(30_000), few, atMost(4))];
}

function maskedBox(pace) {
  const { level, screen } = cliffs.screenOverPickups();
  const [against, camera] = [new Space().load(level), new Space().load([screen])];
  let pairs, rows;
  const steps = {
    pairs: () => (pairs = camera.pairs({ against, reuse: pairs })).length / 2,
    query: () => (rows = against.query(screen, { reuse: rows })).length,
  };
  checkAgreement(steps, 1);
  const ms = race(steps, 1, pace);
  return [timeRatio('a screen over 3% of 500,000 tiles: pairs ÷ query', ms.pairs, ms.query, atMost(6))];
}

function rareLayer(pace) {
  const [many, few] = [20, 16].map((combinations) => {
    const { set, mask } = cliffs.rareLayer(combinations);
    const space = new Space().load(set);
    return overProbes(toObjects(spreadOver(set, 100, 2)), (point) => space.nearest(point, { mask })[0]);
  });
  checkAgreement({ many, few }, 1);
  return [timeRatio('nearest of a rare layer: 20 ÷ 16 combinations', ...duel(many, few, 1, pace), atMost(3))];
}

function teams(pace) {
  const forms = { scattered: cliffs.scatteredTeams, piled: cliffs.piledTeams, 'a fifth pooled': cliffs.teamsWithPool };
  const plain = gridhitStep([{ a: swarm(50_000) }]);
  return [17, 32].flatMap((teamCount) =>
    Object.entries(forms).map(([form, make]) => {
      const set = make(teamCount);
      const space = new Space().load(set);
      space.pairs();

      const ms = race({ teams: gridhitStep([{ a: set }]), plain }, 1, { ...pace, rounds: 3 });
      const figure = timeRatio(`${teamCount} teams, ${form} ÷ swarm`, ms.teams, ms.plain, atMost(MOST_OVER_SWARM));
      return withDetail(figure, quantity(space.stats.candidates, 'candidates'));
    }),
  );
}

const ENTITY_FORMS = {
  'ascending rows': (set) => cliffs.asEntities(set, { shuffled: false }),
  'shuffled rows': cliffs.asEntities,
};

/** A figure for each form of a scene's bodies, against its plain columns. */
function besidePlain(label, scene, forms, stepFor, pace) {
  const frames = framesOf(scenes[scene]);
  return Object.entries(forms).map(([form, convert]) => {
    const converted = frames.map(({ a }) => ({ a: convert(a) }));
    const ms = duel(stepFor(converted), stepFor(frames), frames.length, pace);
    return timeRatio(`${label}, ${scene}: ${form} ÷ plain`, ...ms, atMost(1.5));
  });
}

const contacts = (pace) =>
  besidePlain('contacts', 'swarm', { 'a row off': cliffs.withRowOff, ...ENTITY_FORMS }, contactsStep, pace);

const entities = (pace) =>
  ['swarm', 'horde'].flatMap((scene) => besidePlain('load and pairs', scene, ENTITY_FORMS, gridhitStep, pace));

function worstLayouts(pace) {
  const WORST = 5;
  const brief = { warmUpMs: 0, turnMs: pace.turnMs / 5, rounds: 5 };
  return [10_000, 100_000].flatMap((count) => {
    const plain = gridhitStep([{ a: swarm(count) }]);
    race({ plain }, 1, pace);

    const sets = [
      ...Object.entries(layouts).map(([name, make]) => [name, [make(count)]]),
      ...Object.entries(layoutPairs).map(([name, make]) => [name, make(count)]),
    ];
    const figures = sets.map(([name, [a, b]]) => {
      const ms = race({ layout: gridhitStep([{ a, b }]), plain }, 1, brief);
      return timeRatio(`${name} ÷ swarm, ${quantity(count)}`, ms.layout, ms.plain, atMost(MOST_OVER_SWARM));
    });
    const over = figures.filter(({ value }) => value > MOST_OVER_SWARM).length;
    const measure = `of ${sets.length} layouts of ${quantity(count)}, those over ${MOST_OVER_SWARM}× swarm`;
    return [{ measure, value: over, unit: '' }, ...figures.sort((a, b) => b.value - a.value).slice(0, WORST)];
  });
}

const CASES = {
  'out-of-memory': outOfMemory,
  growth,
  'many-spaces': manySpaces,
  'masked-box': maskedBox,
  'rare-layer': rareLayer,
  teams,
  contacts,
  entities,
  layouts: worstLayouts,
};

export async function measure(subject, pace) {
  if (subject === 'out-of-memory' && process.platform !== 'linux')
    return { figures: [], skipped: 'only Linux enforces `ulimit -d`' };
  return { figures: await CASES[subject](pace) };
}
