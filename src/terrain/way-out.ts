import { convexPieces } from '../geometry/convex-pieces.js';
import { distanceToShape } from '../geometry/shape.js';
import { clamp, distance, length, type Point } from '../math/point.js';
import { toLocal } from '../math/pose.js';
import { boundsOf, centerOf, contains, grow, type Rect } from '../math/rect.js';
import type { Scene } from '../scene/scene.js';
import { viewOf } from '../scene/view.js';
import { Cell, cellAt, cellsIn, cellUnder, forEachCell, gridPoint } from '../tiles/grid.js';
import type { Terrain } from '../tiles/terrain.js';
import { type Obstacle, ObstacleIndex } from './obstacle-index.js';

/** A search looks at this many rings of places, and then at as many that are twice as far apart. */
const RINGS = 24;
/** Pixels. A centre this near an outline is on it, and could be pushed either way. */
const ON_OUTLINE = 1e-6;
/** In radii. A body that has to go no further to leave one convex shape is pushed out by the solver. */
const SMALL_PUSH = 2;

const isConvex = ({ shape }: Obstacle): boolean =>
  shape.type === 'box' ||
  shape.type === 'circle' ||
  (shape.type === 'polygon' && convexPieces(shape.points, shape.points.length).length === 1);

/** Finds free ground for a round body that is put inside something solid. */
export class WayOut {
  readonly #obstacles: ObstacleIndex;
  /** By radius: the answer of the search through every cell, which is too slow to repeat. */
  readonly #lastResorts = new Map<number, Point | undefined>();

  constructor(
    private readonly scene: Scene,
    private readonly terrain: Terrain,
  ) {
    this.#obstacles = new ObstacleIndex(scene);
  }

  /** The point itself, unless the body would be trapped there and there is room elsewhere. */
  from(point: Point, radius: number): Point {
    const { x, y, width, height } = this.scene.bounds;
    const start = { x: clamp(point.x, x, x + width), y: clamp(point.y, y, y + height) };
    const isInTile = this.#touchesTile(start, ON_OUTLINE, false);
    const around = this.#shapesAt(start, ON_OUTLINE).filter(({ type }) => type !== 'platform');
    if (!isInTile && !around.length) return point;
    const isFree = (place: Point): boolean => this.#isFree(place, radius);
    const landing =
      viewOf(this.scene) === 'side'
        ? this.#nearest(start, radius, (place) => isFree(place) && this.#hasGroundBelow(place))
        : undefined;
    const place = landing ?? this.#nearest(start, radius, isFree) ?? this.#lastResort(radius) ?? point;
    const solverFrees = !isInTile && around.length === 1 && isConvex(around[0]);
    return solverFrees && distance(start, place) <= SMALL_PUSH * radius ? point : place;
  }

  /** The places lie on a lattice that holds the cells' centres and edges, where corridors have their middles. */
  #nearest(start: Point, radius: number, suits: (place: Point) => boolean): Point | undefined {
    const { grid } = this.terrain;
    const { bounds } = this.scene;
    const middle = centerOf(bounds);
    let stride = 0.5;
    while (stride * grid.cellWidth > radius / 2) stride /= 2;
    for (let firstRing = 0; ; stride *= 2, firstRing = RINGS / 2) {
      const pitch = stride * Math.min(grid.cellWidth, grid.cellHeight);
      const column = Math.round(((start.x - grid.x) / grid.cellWidth - 0.5) / stride);
      const row = Math.round(((start.y - grid.y) / grid.cellHeight - 0.5) / stride);
      let best: Point | undefined;
      let least = Infinity;
      const consider = (dx: number, dy: number): void => {
        const place = gridPoint(grid, (column + dx) * stride + 0.5, (row + dy) * stride + 0.5);
        // Of two that are as near, the one towards the map's middle is the less likely to be outside the level.
        const cost = distance(start, place) + 1e-6 * distance(middle, place);
        if (cost >= least || !suits(place)) return;
        best = place;
        least = cost;
      };
      for (let ring = firstRing; ring <= RINGS && (ring - 1) * pitch < least; ring++) {
        for (let along = -ring; along <= ring; along++) {
          consider(along, -ring);
          consider(along, ring);
          consider(-ring, along);
          consider(ring, along);
        }
      }
      if (best || RINGS * pitch > Math.max(bounds.width, bounds.height)) return best;
    }
  }

  /** Far from the start, the lattice is coarse enough to miss a small room. */
  #lastResort(radius: number): Point | undefined {
    if (this.#lastResorts.has(radius)) return this.#lastResorts.get(radius);
    const { grid } = this.terrain;
    const centerAt = (at: number): Point =>
      gridPoint(grid, (at % grid.columns) + 0.5, Math.floor(at / grid.columns) + 0.5);
    const at = grid.cells.findIndex(
      (cell, index) => cell === Cell.ground && this.#isFree(centerAt(index), radius),
    );
    this.#lastResorts.set(radius, at < 0 ? undefined : centerAt(at));
    return this.#lastResorts.get(radius);
  }

  #isFree(place: Point, radius: number): boolean {
    return (
      cellUnder(this.terrain.grid, place.x, place.y) !== Cell.wall &&
      contains(grow(this.scene.bounds, -radius), place) &&
      !this.#touchesTile(place, radius, true) &&
      !this.#shapesAt(place, radius).length
    );
  }

  #touchesTile(point: Point, radius: number, countsPlatforms: boolean): boolean {
    const { grid } = this.terrain;
    let touches = false;
    forEachCell(cellsIn(grid, grow(boundsOf([point]), radius)), (column, row) => {
      const cell = cellAt(grid, column, row);
      if (cell !== Cell.wall && cell !== Cell.tree && !(countsPlatforms && cell === Cell.platform)) return;
      const { x, y } = gridPoint(grid, column, row);
      const dx = point.x - clamp(point.x, x, x + grid.cellWidth);
      const dy = point.y - clamp(point.y, y, y + grid.cellHeight);
      touches ||= length(dx, dy) < radius;
    });
    return touches;
  }

  #shapesAt(point: Point, radius: number): Obstacle[] {
    return this.#shapesIn(grow(boundsOf([point]), radius)).filter(
      (obstacle) => distanceToShape(obstacle.shape, toLocal(obstacle, point)) < radius,
    );
  }

  /** The fixed bodies and the tiles' own shapes that may meet a rectangle. */
  #shapesIn(area: Rect): Obstacle[] {
    const { grid, overhang } = this.terrain;
    const pieces = this.terrain
      .piecesIn(cellsIn(grid, grow(area, overhang)))
      .map(({ points, closed, oneWay }): Obstacle => ({
        x: 0,
        y: 0,
        angle: 0,
        shape: { type: closed ? 'polygon' : 'line', points },
        type: oneWay ? 'platform' : 'static',
      }));
    return [...pieces, ...this.#obstacles.within(area)];
  }

  /** In side view, a body that came out under the floor would fall off the map. */
  #hasGroundBelow({ x, y }: Point): boolean {
    const { grid } = this.terrain;
    const below = { x, y, width: ON_OUTLINE, height: this.scene.bounds.y + this.scene.bounds.height - y };
    let hasTile = false;
    forEachCell(cellsIn(grid, below), (column, row) => {
      hasTile ||= cellAt(grid, column, row) !== Cell.ground;
    });
    return hasTile || this.#obstacles.within(below).length > 0;
  }
}
