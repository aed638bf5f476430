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

/** Finds the fixed bodies and map objects near a place without going through them all. */
export class ObstacleIndex {
  readonly #buckets: ({ obstacle: Obstacle; area: Rect }[] | undefined)[] = [];
  readonly #bounds: Rect;

  constructor(scene: Scene) {
    this.#bounds = scene.bounds;
    for (const obstacle of obstaclesOf(scene)) {
      const entry = { obstacle, area: shapeBounds(obstacle.shape, obstacle) };
      forEachCell(this.#rangeOf(entry.area), (column, row) => {
        (this.#buckets[row * BUCKETS + column] ??= []).push(entry);
      });
    }
  }

  /** Those whose bounding boxes meet the rectangle. */
  within(rect: Rect): Obstacle[] {
    const found = new Set<Obstacle>();
    forEachCell(this.#rangeOf(rect), (column, row) => {
      for (const { obstacle, area } of this.#buckets[row * BUCKETS + column] ?? [])
        if (intersects(area, rect)) found.add(obstacle);
    });
    return [...found];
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
