import type { Body as PlanckBody, World } from 'planck';
import type { Point } from '../math/point.js';
import type { Rect } from '../math/rect.js';
import { type SavedPart, saveSet } from '../saved-part.js';
import type { OpenEdges } from '../scene/view.js';
import { filterOptions, FILTERS } from './filters.js';
import { TERRAIN_FRICTION } from './terrain-colliders.js';
import { addEdges } from './tile-colliders.js';
import type { Units } from './units.js';

/** The user data of these fixtures. They run on past the map's corners, so they are not worth drawing. */
export const MAP_EDGE = 'map edge';
/** Metres. */
const STRETCH = 32;
/** Stretches that one body can ask for along a side, however large it is. */
const MOST_STRETCHES = 64;

/**
 * The edges of the map, made in short stretches where bodies come near. One fixture as long as the map
 * would spoil planck's tree of boxes, and make every search in it visit most of the world.
 */
export class MapEdges {
  readonly #body: PlanckBody;
  readonly #made = new Set<number>();

  constructor(
    world: World,
    private readonly units: Units,
    private readonly bounds: Rect,
    private readonly open: OpenEdges,
  ) {
    this.#body = world.createBody();
  }

  /** Makes sure that any edge within `reach` pixels of a point is solid. */
  cover(x: number, y: number, reach: number): void {
    const { x: left, y: top, width, height } = this.bounds;
    const { open } = this;
    if (x - reach < left && !open.left) this.#coverSide(0, left, y, reach);
    if (x + reach > left + width && !open.right) this.#coverSide(1, left + width, y, reach);
    if (y - reach < top && !open.top) this.#coverSide(2, top, x, reach);
    if (y + reach > top + height && !open.bottom) this.#coverSide(3, top + height, x, reach);
  }

  save(): SavedPart {
    return saveSet(this.#made);
  }

  #coverSide(side: number, across: number, along: number, reach: number): void {
    const length = this.units.toPixels(STRETCH);
    const pointAt = (stretch: number): Point =>
      side < 2 ? { x: across, y: stretch * length } : { x: stretch * length, y: across };
    const spread = Math.min(reach, (MOST_STRETCHES * length) / 2);
    for (let at = Math.floor((along - spread) / length); at * length < along + spread; at++) {
      if (this.#made.has(4 * at + side)) continue;
      this.#made.add(4 * at + side);
      const edge = {
        before: pointAt(at - 1),
        from: pointAt(at),
        to: pointAt(at + 1),
        after: pointAt(at + 2),
      };
      addEdges(this.#body, this.units, [edge], {
        ...filterOptions(FILTERS.wall),
        friction: TERRAIN_FRICTION,
        userData: MAP_EDGE,
      });
    }
  }
}
