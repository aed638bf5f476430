import type { Body as PlanckBody, World } from 'planck';
import { clamp, distance, type Point } from '../../math/point.js';
import { centerOf, type Rect } from '../../math/rect.js';
import { type SavedPart, saveSet } from '../../saved-part.js';
import type { OpenEdges } from '../../scene/view.js';
import type { OutlineEdge } from '../../tiles/outline.js';
import { ownSite, type Site } from '../site.js';
import type { Units } from '../units.js';
import { TERRAIN_FRICTION } from './terrain-colliders.js';
import { addEdges } from './tile-colliders.js';

/** Metres. */
const STRETCH = 32;
const SHORTEST = 0.01;
/** Stretches that one body can ask for along a side, however large it is. */
const MOST_STRETCHES = 64;

/**
 * The edges of the map, made in short stretches where bodies come near. One fixture as long as the map
 * would spoil planck's tree of boxes, and make every search in it visit most of the world.
 */
export class MapEdges {
  readonly body: PlanckBody;
  readonly #made = new Set<number>();

  /** Without `limits`, the edges run on past the map's corners. */
  constructor(
    world: World,
    private readonly units: Units,
    private readonly bounds: Rect,
    private readonly open: OpenEdges,
    private readonly site: Site = ownSite(world),
    private readonly limits?: Rect,
  ) {
    this.body = site.createGround();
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

  /** Builds the edges at once. The far ends of a very long one still wait for `cover`. */
  coverAll(): void {
    const { bounds } = this;
    const { x, y } = centerOf(bounds);
    this.cover(x, y, Math.max(bounds.width, bounds.height));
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
      this.#add(edge);
    }
  }

  #add(edge: OutlineEdge): void {
    const { limits } = this;
    const limit = ({ x, y }: Point): Point =>
      limits
        ? { x: clamp(x, limits.x, limits.x + limits.width), y: clamp(y, limits.y, limits.y + limits.height) }
        : { x, y };
    const from = limit(edge.from);
    const to = limit(edge.to);
    if (this.units.toMeters(distance(from, to)) < SHORTEST) return;
    this.site.fit(this.body, 'wall', (filter) =>
      addEdges(this.body, this.units, [{ ...edge, from, to }], { ...filter, friction: TERRAIN_FRICTION }),
    );
  }
}
