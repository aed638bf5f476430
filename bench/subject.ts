// What the benchmarks need of Flingbox. It is bundled first, so that they measure the planck that ships.
export { emptyTape } from '../src/replay/tape.js';
export { Timeline } from '../src/replay/timeline.js';
export { createScene } from '../src/scene/parse.js';
export { findRoute, loadLevel, Recorder } from '../src/index.js';
export { Simulation } from '../src/index.js';
export { joinMatch } from '../src/online/index.js';
