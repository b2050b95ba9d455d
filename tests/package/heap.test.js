// How the kernel's memory grows, and what happens when the host refuses. Each function runs in a process of its own:
// see Project.evaluate. Without wasm, the memory is an ArrayBuffer that is copied to grow.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Project } from './project.js';

const project = new Project();
const MIB = 2 ** 20;

/** Returns a host that lists the sizes of memory granted, and refuses more than its `limit` or `resultLimit`. */
function watchHost() {
  const host = { limit: Infinity, resultLimit: Infinity, sizes: [], refusals: 0, mostAsked: 0 };
  function ask(size, isMemory) {
    host.mostAsked = Math.max(host.mostAsked, size);
    if (size <= (isMemory ? host.limit : host.resultLimit)) return isMemory && host.sizes.push(size);
    host.refusals++;
    throw new RangeError('Array buffer allocation failed');
  }

  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    ask(this.buffer.byteLength + pages * 65536, true);
    return grow.call(this, pages);
  };
  globalThis.ArrayBuffer = new Proxy(ArrayBuffer, {
    construct: (Buffer, [size]) => (ask(size, size > 0 && size % 65536 === 0), new Buffer(size)),
  });
  return host;
}

for (const entry of ['gridhit', 'gridhit/no-wasm']) {
  const evaluate = (program) =>
    project.evaluate(`async ({ assert }) => {
      const pile = (count) => ({ x: new Int32Array(count), y: new Int32Array(count), r: 1 });
      const tiles = { x: Int32Array.from({ length: 1000 }, (_, row) => 16 * row), y: new Int32Array(1000), w: 16, h: 16 };
      const runsOut = (call) => assert.throws(call, { name: 'RangeError', message: /^gridhit ran out of memory/ });
      return (${program})({ assert, pile, tiles, runsOut, host: (${watchHost})(), ...(await import('${entry}')) });
    }`);

  test(`${entry}: keeping 1,000 spaces of 1,000 tiles copies the memory only a few times over`, () => {
    const sizes = evaluate(({ Space, host, tiles }) => {
      const spaces = Array.from({ length: 1000 }, () => new Space().load(tiles));
      for (const space of spaces) space.query({ x: 0, y: 0 });
      return host.sizes;
    });
    assert.ok(sizes.at(-1) > 16 * MIB && sizes.length < 20, `it grew ${sizes.length} times, to ${sizes.at(-1)}`);
    assert.ok(sizes.reduce((sum, size) => sum + size) < 4 * sizes.at(-1));
  });

  test(`${entry}: near a limit, the memory grows in smaller steps until all of it is used`, () => {
    const { limit, sizes } = evaluate(({ Space, host, tiles, runsOut }) => {
      host.limit = 500 * 65536;
      runsOut(() => Array.from({ length: 100_000 }, () => new Space().load(tiles)));
      return host;
    });
    assert.equal(sizes.at(-1), limit);
    assert.ok(sizes.length < 25, `it grew ${sizes.length} times`);
  });

  test(`${entry}: running out again and again gives gridhit's error each time, and loses nothing`, () => {
    evaluate(({ assert, Space, host, pile, tiles, runsOut }) => {
      host.limit = 40 * 65536;
      const bystander = new Space().load({ ...tiles, w: 17 });
      const expected = bystander.pairs();
      const crowd = new Space({ maxPairs: Infinity }).load(pile(30_000));

      for (let time = 0; time < 200; time++) runsOut(() => crowd.pairs());
      assert.ok(host.refusals >= 200);
      assert.deepEqual(bystander.pairs(), expected);
      assert.deepEqual(bystander.query({ x: 40, y: 8 }), [2]);
      assert.equal(crowd.load(pile(100)).pairs().length, 100 * 99);
    });
  });

  test(`${entry}: the host is never asked for more than 2 GiB`, () => {
    const { mostAsked } = evaluate(({ PairTracker, Space, host, pile, runsOut }) => {
      new Space().load(pile(500_000));
      host.limit = 0;
      // These lists are all holes, which take no memory until they are copied.
      for (let bytes = 2 ** 30; bytes <= 2 ** 32; bytes += 2 ** 22)
        runsOut(() => new PairTracker().update(Array(bytes / 4)));
      return host;
    });
    assert.ok(mostAsked > 2040 * MIB && mostAsked <= 2048 * MIB, `it asked for ${mostAsked}`);
  });

  test(`${entry}: a result that the host cannot allocate changes nothing`, () => {
    evaluate(({ assert, PairTracker, Space, findPairs, host, pile }) => {
      const [space, tracker] = [new Space().load(pile(50)), new PairTracker()];
      const [pairs, reuse] = [findPairs(pile(50)), findPairs(pile(2))];
      tracker.update([7, 70]);

      host.resultLimit = 100;
      for (const call of [
        () => space.pairs({ reuse }),
        () => space.contacts(pairs),
        () => tracker.update(pairs),
        () => tracker.restore(pairs),
      ])
        assert.throws(call, { name: 'RangeError', message: /allocation failed/ });

      host.resultLimit = Infinity;
      assert.deepEqual([...reuse, ...tracker.save(), space.stats.pairs], [0, 1, 7, 70, 0]);
      assert.deepEqual(space.pairs(), pairs);
    });
  });
}
