import { type Shape, shapeBounds } from '../geometry/shape.js';
import { clamp } from '../math/point.js';
import type { Pose } from '../math/pose.js';
import { intersects, type Rect } from '../math/rect.js';
import type { Scene } from '../scene/scene.js';
import { type CellRange, forEachCell } from '../tiles/grid.js';
import { obstaclesOf } from './terrain.js';

export type Obstacle = Pose & { shape: Shape; type?: string };

/** The scene's bounds are cut into this many buckets each way. */
const BUCKETS = 64;

type Entry = { id: number; obstacle: Obstacle; area: Rect };

/** Finds the fixed bodies and map objects near a place without going through them all. */
export class ObstacleIndex {
  readonly #buckets: (Set<Entry> | undefined)[] = [];
  readonly #byId = new Map<number, Entry>();
  readonly #bounds: Rect;

  constructor(scene: Scene) {
    this.#bounds = scene.bounds;
    for (const obstacle of obstaclesOf(scene)) this.add(obstacle.id, obstacle);
  }

  add(id: number, obstacle: Obstacle): void {
    const entry = { id, obstacle, area: shapeBounds(obstacle.shape, obstacle) };
    this.#byId.set(id, entry);
    forEachCell(this.#rangeOf(entry.area), (column, row) => {
      (this.#buckets[row * BUCKETS + column] ??= new Set()).add(entry);
    });
  }

  /** Returns the one that had this id. */
  delete(id: number): Obstacle | undefined {
    const entry = this.#byId.get(id);
    if (!entry) return undefined;
    this.#byId.delete(id);
    forEachCell(this.#rangeOf(entry.area), (column, row) =>
      this.#buckets[row * BUCKETS + column]?.delete(entry),
    );
    return entry.obstacle;
  }

  /** Those whose bounding boxes meet the rectangle, in order of id. */
  within(rect: Rect): Obstacle[] {
    const found = new Set<Entry>();
    forEachCell(this.#rangeOf(rect), (column, row) => {
      for (const entry of this.#buckets[row * BUCKETS + column] ?? [])
        if (intersects(entry.area, rect)) found.add(entry);
    });
    return [...found].sort((a, b) => a.id - b.id).map(({ obstacle }) => obstacle);
  }

  #rangeOf({ x, y, width, height }: Rect): CellRange {
    const bounds = this.#bounds;
    const bucketAt = (share: number): number => clamp(Math.floor(share * BUCKETS), 0, BUCKETS - 1);
    return {
      left: bucketAt((x - bounds.x) / bounds.width),
      top: bucketAt((y - bounds.y) / bounds.height),
      right: bucketAt((x + width - bounds.x) / bounds.width) + 1,
      bottom: bucketAt((y + height - bounds.y) / bounds.height) + 1,
    };
  }
}
