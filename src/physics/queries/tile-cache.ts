import { type Fixture, World } from 'planck';
import { distance, lerp } from '../../math/point.js';
import { centerOf, grow, type Rect } from '../../math/rect.js';
import type { Terrain } from '../../tiles/terrain.js';
import { TerrainColliders } from '../map/terrain-colliders.js';
import type { Units } from '../units.js';
import type { Ray } from './rays.js';

/** Past this many chunks the cache starts afresh, so that rays all over a huge map do not fill the memory. */
const MOST_CHUNKS = 4096;
/** Cells of a ray's length whose tiles are built at once. */
const STRIDE = 8;

type Built = { world: World; colliders: TerrainColliders };

/** The tiles' colliders once more, in a world that is never stepped, so that queries can build whichever they need. */
export class TileCache {
  #built?: Built;

  constructor(
    private readonly units: Units,
    private readonly terrain: Terrain,
  ) {}

  /** Call when the tiles in an area have changed. */
  forget(area: Rect): void {
    this.#built?.colliders.forget(area);
  }

  /** @internal For the test that this is a cache. */
  drop(): void {
    this.#built = undefined;
  }

  /** A world that has at least the tiles in this area. */
  covering(area: Rect): World {
    const { world, colliders } = this.#open();
    const { x, y } = centerOf(area);
    colliders.cover(x, y, Math.max(area.width, area.height) / 2 + 1);
    return world;
  }

  /** Builds tiles ahead of the ray, only as far as its first hit. */
  cast(ray: Ray, accepts: (fixture: Fixture) => boolean): void {
    const { world, colliders } = this.#open();
    const { x, y, columns, rows, cellWidth, cellHeight } = this.terrain.grid;
    const area = { x, y, width: columns * cellWidth, height: rows * cellHeight };
    const [first, last] = ray.spanWithin(grow(area, this.terrain.overhang + 1));
    const span = (last - first) * distance(ray.from, ray.to);
    const strides = Math.ceil(span / (STRIDE * Math.max(cellWidth, cellHeight)));
    for (let done = 1; done <= strides; done++) {
      const middle = ray.pointAt(lerp(first, last, (done - 0.5) / strides));
      colliders.cover(middle.x, middle.y, span / strides / 2 + 1);
      const covered = lerp(first, last, done / strides);
      // Each cast runs from the ray's start, so a long ray is cast only after 1, 2, 4, ... strides.
      if (done < strides && covered < ray.share && done & (done - 1)) continue;
      ray.castAt(world, accepts);
      if (covered >= ray.share) return;
    }
  }

  #open(): Built {
    if (this.#built && this.#built.world.getBodyCount() <= MOST_CHUNKS) return this.#built;
    const world = new World();
    return (this.#built = { world, colliders: new TerrainColliders(world, this.units, this.terrain) });
  }
}
