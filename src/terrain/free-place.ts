import { distanceToShape, shapeBounds } from '../geometry/shape.js';
import { distance, type Point } from '../math/point.js';
import { toLocal } from '../math/pose.js';
import { boundsOf, centerOf, contains, grow } from '../math/rect.js';
import { Cell, cellAt, cellsIn, columnAt, forEachCell, gridPoint, rowAt } from '../tiles/grid.js';
import type { Scene } from '../scene/scene.js';
import { viewOf } from '../scene/view.js';
import { obstaclesOf, terrainOf } from './terrain.js';

/** A start with this many cells joined to it is not shut in. */
const ROOMY = 60;
/** Shape and cell tests after which the search settles for the best so far. */
const MAX_TESTS = 5_000_000;
const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/** Finds places where a round body touches nothing solid. */
export class FreePlaces {
  readonly #terrain;
  readonly #obstacles;
  readonly #radius: number;
  #tests = 0;

  constructor(private readonly scene: Scene) {
    this.#terrain = terrainOf(scene);
    this.#radius = scene.player.radius;
    const { grid } = this.#terrain;
    const reach = Math.max(this.#radius, grid.cellHeight);
    this.#obstacles = obstaclesOf(scene).map((body) => ({
      body,
      area: grow(shapeBounds(body.shape, body), reach),
    }));
  }

  /** A marker often stands on a floor or against a wall. This moves it just clear, if that is enough. */
  nudge(point: Point): Point | undefined {
    const step = this.#radius * 1.05;
    const tries = [
      [0, 0],
      [0, -1],
      [1, 0],
      [-1, 0],
      [0, 1],
      [1, -1],
      [-1, -1],
      [1, 1],
      [-1, 1],
    ];
    return tries
      .map(([dx, dy]) => ({ x: point.x + dx * step, y: point.y + dy * step }))
      .find((place) => this.#isFree(place));
  }

  /** The nearest roomy place to a point. With none given: the middle, or in side view the first ground from the left. */
  find(near?: Point): Point | undefined {
    const needsGround = !near && viewOf(this.scene) === 'side';
    let best: { place: Point; room: number } | undefined;
    this.#tests = 0;
    for (const [column, row] of needsGround
      ? this.#fromTheLeft()
      : this.#around(near ?? centerOf(this.scene.bounds))) {
      if (this.#tests > MAX_TESTS) break;
      const place = this.#centerOf(column, row);
      if (!this.#isFree(place) || (needsGround && !this.#hasGround(column, row))) continue;
      const room = this.#roomAt(column, row);
      if (room >= ROOMY) return place;
      if (room > (best?.room ?? 0)) best = { place, room };
    }
    return best?.place ?? (needsGround ? this.find(centerOf(this.scene.bounds)) : undefined);
  }

  #centerOf(column: number, row: number): Point {
    return gridPoint(this.#terrain.grid, column + 0.5, row + 0.5);
  }

  #isFree(point: Point, radius = this.#radius * 0.99): boolean {
    this.#tests++;
    return contains(grow(this.scene.bounds, -radius), point) && !this.#touchesSolid(point, radius);
  }

  #touchesSolid(point: Point, radius: number): boolean {
    const { grid, overhang } = this.#terrain;
    let touches = false;
    forEachCell(cellsIn(grid, grow(boundsOf([point]), radius)), (column, row) => {
      const cell = cellAt(grid, column, row);
      touches ||= cell !== Cell.ground && cell !== Cell.shaped;
    });
    if (touches) return true;
    const pieces = this.#terrain.piecesIn(
      cellsIn(grid, grow(boundsOf([point]), radius + Math.min(overhang, 8 * grid.cellWidth))),
    );
    this.#tests += this.#obstacles.length + 10 * (pieces.length + 1);
    return (
      pieces.some(
        ({ points, closed }) =>
          distanceToShape({ type: closed ? 'polygon' : 'line', points }, point) < radius,
      ) ||
      this.#obstacles.some(
        ({ body, area }) =>
          contains(area, point) && distanceToShape(body.shape, toLocal(body, point)) < radius,
      )
    );
  }

  #hasGround(column: number, row: number): boolean {
    const { x, y } = this.#centerOf(column, row);
    const { cellHeight } = this.#terrain.grid;
    return [0.6, 0.8, 1, 1.2].some((depth) =>
      this.#touchesSolid({ x, y: y + depth * cellHeight + this.#radius / 2 }, cellHeight / 5),
    );
  }

  #roomAt(column: number, row: number): number {
    const seen = new Set([`${column},${row}`]);
    const open = [[column, row]];
    for (const [x, y] of open) {
      if (open.length >= ROOMY) break;
      for (const [dx, dy] of STEPS) {
        const key = `${x + dx},${y + dy}`;
        if (seen.has(key) || !this.#isFree(this.#centerOf(x + dx / 2, y + dy / 2), this.#radius / 2))
          continue;
        seen.add(key);
        if (this.#isFree(this.#centerOf(x + dx, y + dy))) open.push([x + dx, y + dy]);
      }
    }
    return open.length;
  }

  *#fromTheLeft(): Generator<number[]> {
    const { columns, rows } = this.#terrain.grid;
    for (let at = 1; at <= columns; at++) for (let row = rows - 1; row >= 0; row--) yield [at % columns, row];
  }

  *#around(point: Point): Generator<number[]> {
    const { grid } = this.#terrain;
    const inside = contains(this.scene.bounds, point) ? point : centerOf(this.scene.bounds);
    const [column, row] = [columnAt(grid, inside.x), rowAt(grid, inside.y)];
    yield [column, row];
    for (let ring = 1; ring < Math.max(grid.columns, grid.rows); ring++) {
      const cells = Array.from({ length: 2 * ring }, (_, at) => at - ring).flatMap((along) => [
        [column + along, row - ring],
        [column + ring, row + along],
        [column - along, row + ring],
        [column - ring, row - along],
      ]);
      yield* cells.sort(
        (a, b) => distance(this.#centerOf(a[0], a[1]), inside) - distance(this.#centerOf(b[0], b[1]), inside),
      );
    }
  }
}
