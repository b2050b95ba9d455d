/*! gridhit, MIT licence. Generated from src/ and web/lib/ by `npm run build:wasm`. */
const gridhit = require('./global/gridhit.js');
module.exports.collide = gridhit.collide;
module.exports.separate = gridhit.separate;
module.exports.Touches = gridhit.Touches;
module.exports.PairTracker = gridhit.PairTracker;
module.exports.BOX = gridhit.BOX;
module.exports.CIRCLE = gridhit.CIRCLE;
module.exports.RECT = gridhit.RECT;
module.exports.backend = gridhit.backend;
module.exports.init = gridhit.init;
module.exports.Space = gridhit.Space;
module.exports.findPairs = gridhit.findPairs;
