/*! gridhit, MIT licence. Generated from src/ and web/lib/ by `npm run build:wasm`. */
export { PairTracker, Bodies, Body, Hit, Move, Outline, Point, Shape, Table, WalkEnd, WalkOptions, BOX, CIRCLE, RECT, backend, init, Space, findPairs } from './api.cjs';
