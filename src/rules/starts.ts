import type { Point } from '../math/point.js';
import type { SimWorld } from '../sim/world.js';
import { WayOut } from '../terrain/way-out.js';

/** Where the player and enemies come into the world: where they are put, unless that is inside something solid. */
export class Starts {
  readonly #wayOut: WayOut;
  /** A spawner asks about the same point again and again. */
  readonly #known = new Map<string, Point>();

  constructor({ scene, physics }: SimWorld) {
    this.#wayOut = new WayOut(scene, physics.terrain);
  }

  placeFor({ x, y }: Point, radius: number): Point {
    const key = `${x} ${y} ${radius}`;
    const place = this.#known.get(key) ?? this.#wayOut.from({ x, y }, radius);
    this.#known.set(key, place);
    return place;
  }
}
