// Runs the example that the URL names, in a page of its own as a new project would, and rests it while it is out of sight.

const examples = import.meta.glob('../../examples/*.js');
const requestFrame = requestAnimationFrame;

/** @type {FrameRequestCallback[]} */
const waiting = [];
let isInSight = true;

// Browsers keep animating a frame of the same origin that has been scrolled away.
window.requestAnimationFrame = (callback) =>
  requestFrame((now) => (isInSight ? callback(now) : waiting.push(callback)));

await examples[`../../examples/${new URLSearchParams(location.search).get('example')}.js`]();

new IntersectionObserver((changes) => {
  isInSight = changes[changes.length - 1].isIntersecting;
  for (const callback of waiting.splice(0)) requestAnimationFrame(callback);
}).observe(document.body);
