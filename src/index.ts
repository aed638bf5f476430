export type { SimEvent } from './actors/events.js';
export { FlingboxError } from './error.js';
export { polygonsOverlap } from './geometry/overlap.js';
export { loadLevel } from './levels/load-level.js';
export type { Point } from './math/point.js';
export type { Scene } from './scene/scene.js';
export type { Input } from './sim/input.js';
export { type Entity, Simulation } from './sim/simulation.js';
