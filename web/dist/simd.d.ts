/*! gridhit, MIT licence. Generated from src/ and web/lib/ by `npm run build:wasm`. */
export { PairTracker, Bodies, Body, Hit, Move, Point, Shape, Table, BOX, CIRCLE, backend, init, Space, findPairs } from './api.cjs';
