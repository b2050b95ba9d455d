/*! gridhit, MIT licence. Generated from src/ and web/lib/ by `npm run build:wasm`. */
export { collide, separate, Touches, PairTracker, Bodies, Body, Casts, Collisions, Hit, Move, Neighbours, Outline, Compound, Point, Positions, Shape, Slides, Table, WalkEnd, WalkOptions, BOX, CIRCLE, RECT, backend, init, Space, findPairs, Grid, aabbCircleOverlap, aabbOverlap, bruteOverlapPairs, buildGrid, cellIndex, circleOverlap, gridCandidates, gridOf, gridOverlapPairs, makeBodies, neighborCells } from '../api.cjs';
export as namespace gridhit;
