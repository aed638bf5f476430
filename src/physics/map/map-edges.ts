import type { Body as PlanckBody, World } from 'planck';
import { clamp, distance, type Point } from '../../math/point.js';
import { centerOf, type Rect } from '../../math/rect.js';
import type { OpenEdges } from '../../scene/view.js';
import { SceneryKey } from '../engine/keys.js';
import { ownSite, type Site } from '../site.js';
import type { Units } from '../units.js';
import { Scenery } from './scenery.js';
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
  readonly stretches: Scenery;

  /** Without `limits`, the edges run on past the map's corners. */
  constructor(
    world: World,
    private readonly units: Units,
    private readonly bounds: Rect,
    private readonly open: OpenEdges,
    private readonly site: Site = ownSite(world),
    private readonly limits?: Rect,
  ) {
    this.stretches = new Scenery(world, (stretch) => this.#build(stretch));
  }

  /** Makes sure that any edge within `reach` pixels of a point is solid. */
  cover(x: number, y: number, reach: number): void {
    const { x: left, y: top, width, height } = this.bounds;
    const { open } = this;
    if (x - reach < left && !open.left) this.#coverSide(0, y, reach);
    if (x + reach > left + width && !open.right) this.#coverSide(1, y, reach);
    if (y - reach < top && !open.top) this.#coverSide(2, x, reach);
    if (y + reach > top + height && !open.bottom) this.#coverSide(3, x, reach);
  }

  /** Builds the edges at once. The far ends of a very long one still wait for `cover`. */
  coverAll(): void {
    const { bounds } = this;
    const { x, y } = centerOf(bounds);
    this.cover(x, y, Math.max(bounds.width, bounds.height));
  }

  #coverSide(side: number, along: number, reach: number): void {
    const length = this.units.toPixels(STRETCH);
    const spread = Math.min(reach, (MOST_STRETCHES * length) / 2);
    for (let at = Math.floor((along - spread) / length); at * length < along + spread; at++)
      this.stretches.need(8 * Math.abs(at) + (at < 0 ? 4 : 0) + side);
  }

  /** A stretch's number holds its side in two bits, then the sign of its place along that side, then the place. */
  #build(stretch: number): PlanckBody | undefined {
    const { bounds, limits, site, units } = this;
    const side = stretch % 4;
    const at = Math.floor(stretch / 8) * (stretch % 8 < 4 ? 1 : -1);
    const across = [bounds.x, bounds.x + bounds.width, bounds.y, bounds.y + bounds.height][side];
    const pointAt = (place: number): Point =>
      side < 2
        ? { x: across, y: place * units.toPixels(STRETCH) }
        : { x: place * units.toPixels(STRETCH), y: across };
    const limit = ({ x, y }: Point): Point =>
      limits
        ? { x: clamp(x, limits.x, limits.x + limits.width), y: clamp(y, limits.y, limits.y + limits.height) }
        : { x, y };
    const edge = {
      before: pointAt(at - 1),
      from: limit(pointAt(at)),
      to: limit(pointAt(at + 1)),
      after: pointAt(at + 2),
    };
    if (units.toMeters(distance(edge.from, edge.to)) < SHORTEST) return undefined;
    const body = site.createGround(SceneryKey.ofEdge(stretch));
    site.fit(body, 'wall', (filter) =>
      addEdges(body, units, [edge], { ...filter, friction: TERRAIN_FRICTION }),
    );
    return body;
  }
}
