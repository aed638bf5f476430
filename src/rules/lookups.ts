import type { Point } from '../math/point.js';
import type { Rect } from '../math/rect.js';
import type { SceneProp } from '../scene/body.js';
import type { SimWorld } from '../sim/world.js';
import { Routes } from '../terrain/routes/routes.js';
import { WayOut } from '../terrain/way-out.js';

const MOST_PLACES = 2000;

/** What is worked out from the fixed solids. These are caches: dropping them at any tick changes no result. */
export class Lookups {
  /** Goes up whenever a solid changes. */
  version = 0;
  #routes?: Routes;
  #wayOut?: WayOut;
  /** A spawner asks about the same point again and again. */
  readonly #freePlaces = new Map<string, Point>();

  constructor(private readonly world: SimWorld) {}

  get routes(): Routes {
    return (this.#routes ??= new Routes(this.world.scene, this.world.physics.terrain));
  }

  /** The point itself, unless a circle there would be inside something solid. */
  freePlace({ x, y }: Point, radius: number): Point {
    const key = `${x} ${y} ${radius}`;
    const wayOut = (this.#wayOut ??= new WayOut(this.world.scene, this.world.physics.terrain));
    const place = this.#freePlaces.get(key) ?? wayOut.from({ x, y }, radius);
    if (this.#freePlaces.size >= MOST_PLACES) this.#freePlaces.clear();
    this.#freePlaces.set(key, place);
    return place;
  }

  setSolid(id: number, solid: SceneProp | undefined): void {
    this.version++;
    this.#routes?.setSolid(id, solid);
    this.#wayOut = undefined;
    this.#freePlaces.clear();
  }

  /** The tiles in an area have changed. */
  setTiles(area: Rect): void {
    this.version++;
    this.#routes?.setTerrain(this.world.physics.terrain, area);
    this.#wayOut = undefined;
    this.#freePlaces.clear();
  }

  /** @internal For the test that these are caches. */
  drop(): void {
    this.version++;
    this.#routes = this.#wayOut = undefined;
    this.#freePlaces.clear();
  }
}
