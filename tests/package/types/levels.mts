import { Space } from 'gridhit';
import { convexParts, fromTiled, type TiledSource } from 'gridhit/levels';

export async function loadLevel(text: string, read: (path: string) => Promise<string>) {
  const bodies = await fromTiled(text, {
    layerOf: ({ layer, properties }) => {
      if (layer === 'Walls' || properties.collides) return 1;
    },
    load: read,
    decompress: async (bytes, compression) => (compression === 'zstd' ? bytes : new ArrayBuffer(0)),
  });
  const source: TiledSource = bodies[0].source;
  const rock = convexParts([{ x: 0, y: 0 }]).map((hitShape) => ({ x: 0, y: 0, hitShape }));
  return { source, space: new Space().load([...bodies, ...rock]) };
}

// @ts-expect-error layerOf is required
fromTiled('', {});
// @ts-expect-error true is no layer
fromTiled('', { layerOf: () => true });
// @ts-expect-error decompress returns bytes
fromTiled('', { layerOf: () => 1, decompress: () => 'text' });

convexParts([[0, 0] as const, [4, 0]]);
// @ts-expect-error a point has x and y
convexParts([{ x: 0 }]);
