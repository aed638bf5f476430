import { polygonContains } from '../../geometry/polygon.js';
import { distanceToShape, edgesOf, shapeBounds } from '../../geometry/shape.js';
import type { Point } from '../../math/point.js';
import { toLocal } from '../../math/pose.js';
import { boundsOf, contains, grow, type Rect } from '../../math/rect.js';
import type { Scene } from '../../scene/scene.js';
import { Cell, cellAt, cellsIn, cellUnder } from '../../tiles/grid.js';
import { traceOutline } from '../../tiles/outline.js';
import type { Piece, Terrain } from '../../tiles/terrain.js';
import { type Obstacle, ObstacleIndex } from '../obstacle-index.js';
import { type Border, borderOf, bordersOf, borderWithin } from './borders.js';

const isWhole = (cell: number): boolean => cell !== Cell.ground && cell !== Cell.shaped;

/** All that is fixed and in a walker's way, as it now is. No answer depends on the order of past changes. */
export class Solids {
  #index?: ObstacleIndex;

  constructor(
    readonly scene: Scene,
    public terrain: Terrain,
  ) {}

  get #obstacles(): ObstacleIndex {
    return (this.#index ??= new ObstacleIndex(this.scene));
  }

  /** Returns the areas that have changed. */
  set(id: number, obstacle: Obstacle | undefined): Rect[] {
    const old = this.#obstacles.delete(id);
    if (obstacle) this.#obstacles.add(id, obstacle);
    return [old, obstacle].flatMap((one) => (one ? shapeBounds(one.shape, one) : []));
  }

  isInWholeTile(x: number, y: number): boolean {
    return isWhole(cellUnder(this.terrain.grid, x, y));
  }

  /** All beyond the scene's bounds counts as solid. */
  covers(point: Point): boolean {
    if (!contains(this.scene.bounds, point) || this.isInWholeTile(point.x, point.y)) return true;
    const area = boundsOf([point]);
    return (
      this.#piecesNear(area).some(({ points, closed }) => closed && polygonContains(points, point)) ||
      this.#obstacles.within(area).some((one) => !distanceToShape(one.shape, toLocal(one, point)))
    );
  }

  wholeTileBordersIn(area: Rect): Border[] {
    const { grid } = this.terrain;
    return traceOutline(grid, cellsIn(grid, area), (column, row) => isWhole(cellAt(grid, column, row))).map(
      ({ from, to }) => borderOf(from, to),
    );
  }

  /** Those of props, map objects and the tiles' own shapes. */
  shapeBordersIn(area: Rect): Border[] {
    const ofTiles = this.#piecesNear(area)
      .flatMap(({ points, closed }) => edgesOf({ type: closed ? 'polygon' : 'line', points }))
      .map(([from, to]) => borderWithin(area, from, to));
    return [...ofTiles, ...this.#obstacles.within(area).flatMap(bordersOf)];
  }

  #piecesNear(area: Rect): Piece[] {
    const { grid, overhang } = this.terrain;
    return this.terrain.piecesIn(cellsIn(grid, grow(area, overhang)));
  }
}
