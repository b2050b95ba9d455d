// A classic script, beside a script tag for gridhit/global.
/// <reference types="gridhit/global" />
/// <reference path="node_modules/gridhit/web/dist/global/levels.d.ts" />

const walls: gridhit.Space = new gridhit.Space().load(gridhit.makeBodies(10, 1024, 8, 1));
const hit: gridhit.Hit | null = walls.raycast({ x: 0, y: 0 }, { x: 1, y: 1 });
// @ts-expect-error bodies are missing
gridhit.findPairs();
const parts: gridhitLevels.LevelOutline[] = gridhitLevels.convexParts([0, 0, 4, 0, 4, 4]);
