import type { Point } from '../../math/point.js';
import type { Rect } from '../../math/rect.js';
import type { SceneProp } from '../../scene/body.js';
import { isFixed, isSensor } from '../../scene/parts.js';
import type { Scene } from '../../scene/scene.js';
import type { Terrain } from '../../tiles/terrain.js';
import type { Obstacle } from '../obstacle-index.js';
import type { Change } from './occupancy-grid.js';
import { MOST_NODES } from './portal-search.js';
import { Solids } from './solids.js';
import { type Heading, WalkerRoutes } from './walker-routes.js';

/** Nodes, of about 60 bytes each. Past this, all is dropped and worked out again as it is needed. */
const MOST_KEPT = 4 * MOST_NODES;
/** The size of the cache is checked once in this many calls. */
const CHECK_EVERY = 64;

/** Rounds up to six binary digits, or by at most 3%, so that walkers of nearly one size share their routes. */
function roundRadius(radius: number): number {
  let unit = 1 / 64;
  while (radius > 64 * unit) unit *= 2;
  return Math.ceil(radius / unit) * unit;
}

/**
 * Finds the way for round walkers in top-down view. It is only a cache: an answer depends on the solids as they now
 * are and on the question, so it can be dropped at any time, and there is nothing in it to save or to hash.
 */
export class Routes {
  readonly #solids: Solids;
  readonly #byRadius = new Map<number, WalkerRoutes>();
  #latest?: { radius: number; routes: WalkerRoutes };
  #calls = 0;

  constructor(scene: Scene, terrain: Terrain) {
    this.#solids = new Solids(scene, terrain);
  }

  /** A fixed solid came, moved or went. It is a prop or a map's object. A sensor or a moving prop counts as none. */
  setSolid(id: number, solid: SceneProp | Obstacle | undefined): void {
    const isNone = solid && 'kind' in solid && (isSensor(solid) || !isFixed(solid));
    for (const area of this.#solids.set(id, isNone ? undefined : solid)) this.#drop(area, 'solid');
  }

  /** The tiles within `area`, in pixels, have changed. The grid's layout has not. */
  setTerrain(terrain: Terrain, area: Rect): void {
    if (terrain.overhang !== this.#solids.terrain.overhang) this.#clear();
    this.#solids.terrain = terrain;
    this.#drop(area, 'tiles');
  }

  /** Heads for the goal itself if the way is clear. A goal in a solid means the nearest open ground. */
  find(from: Point, radius: number, goal: Point): Heading | undefined {
    if (++this.#calls % CHECK_EVERY === 0) this.#limitSize();
    if (this.#latest?.radius !== radius) {
      const rounded = roundRadius(radius);
      const routes = this.#byRadius.get(rounded) ?? new WalkerRoutes(this.#solids, rounded);
      this.#byRadius.set(rounded, routes);
      this.#latest = { radius, routes };
    }
    return this.#latest.routes.find(from, goal);
  }

  #drop(area: Rect, what: Change): void {
    for (const routes of this.#byRadius.values()) routes.drop(area, what);
  }

  #limitSize(): void {
    let size = 0;
    for (const routes of this.#byRadius.values()) size += routes.size;
    if (size > MOST_KEPT) this.#clear();
  }

  #clear(): void {
    this.#byRadius.clear();
    this.#latest = undefined;
  }
}
