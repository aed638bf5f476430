import { readFile } from 'node:fs/promises';
import { loadLevel, Simulation } from '../../src/index.js';
import { createScene } from '../../src/scene/parse.js';

export const SEEDED = { seed: 20261225, numRuns: 150 };

/** A file reader over names and their text or bytes. */
export function readerOf(files) {
  return async (path) => {
    if (!(path in files)) throw Object.assign(new Error('missing'), { code: 'ENOENT' });
    return typeof files[path] === 'string' ? new TextEncoder().encode(files[path]) : files[path];
  };
}

export function load(content, name = 'level.txt') {
  return loadLevel(name, readerOf({ [name]: content }));
}

export async function builtIn(file) {
  return (await loadLevel(`public/scenes/${file}`, readFile)).scene;
}

export async function playMap(rows, settings = {}) {
  return new Simulation({ ...(await load(rows.join('\n'))).scene, ...settings });
}

/** A scene of 4,000 x 4,000 px with no tiles. Bodies are numbered from 1, and are props unless they say otherwise. */
export function sceneWith(bodies, settings = {}) {
  const numbered = bodies.map((body, at) => ({ id: at + 1, kind: 'prop', ...body }));
  return createScene({ bounds: { x: 0, y: 0, width: 4000, height: 4000 }, bodies: numbered, ...settings });
}

export const playBodies = (bodies, settings) => new Simulation(sceneWith(bodies, settings));
export const ball = (x, y, more = {}) => ({ shape: { type: 'circle', radius: 20 }, x, y, ...more });
export const crate = (x, y, more = {}) => ({ shape: { type: 'box', width: 40, height: 40 }, x, y, ...more });
export const slab = (x, y, width, height, more = {}) => ({
  type: 'static',
  shape: { type: 'box', width, height },
  x,
  y,
  ...more,
});

/** `input` may be a function of the tick within this run. Returns the events. */
export function run(sim, ticks, input = {}) {
  const events = [];
  for (let tick = 0; tick < ticks; tick++)
    events.push(...sim.step(typeof input === 'function' ? input(tick) : input));
  return events;
}

export const all = (sim, kind) => sim.entities().filter((entity) => entity.kind === kind);
export const first = (sim, kind) => all(sim, kind)[0];
export const player = (sim) => first(sim, 'player');
export const ofType = (events, type) => events.filter((event) => event.type === type);
export const speedOf = ({ vx, vy }) => Math.hypot(vx, vy);
export const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
export const RIGHT = { x: 1, y: 0 };

/** An input that has every body built again. */
export const RESCALE = { settings: { pixelsPerMeter: 32 } };
