/*! gridhit, MIT licence. Generated from src/ and web/lib/ by `npm run build:wasm`. */
export { collide, separate, Touches, PairTracker, Bodies, Body, Casts, Collisions, Hit, Move, Neighbours, Outline, Compound, Point, Positions, Shape, Slides, Table, WalkEnd, WalkOptions, BOX, CIRCLE, RECT, backend, init, Space, findPairs } from './api.cjs';
