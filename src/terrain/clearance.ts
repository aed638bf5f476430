import { edgesOf } from '../geometry/shape.js';
import { clamp, distance, length, lerp, type Point } from '../math/point.js';
import { toWorld } from '../math/pose.js';
import { boundsOf, centerOf, cornersOf, grow, intersects, type Rect } from '../math/rect.js';
import type { Scene } from '../scene/scene.js';
import { Cell, cellAt, cellsIn } from '../tiles/grid.js';
import { traceOutline } from '../tiles/outline.js';
import { gapBetween } from '../tiles/passages.js';
import type { Terrain } from '../tiles/terrain.js';
import { type Obstacle, ObstacleIndex } from './obstacle-index.js';

/** A stretch of something's outline, `padding` pixels thick on each side. A circle is a padded point. */
type Border = { from: Point; to: Point; padding: number };

/** Blocks are worked out again when more than this many have been kept. */
const MOST_BLOCKS = 8192;

const bare = ([from, to]: [Point, Point]): Border => ({ from, to, padding: 0 });

function bordersOf(obstacle: Obstacle): Border[] {
  const { shape } = obstacle;
  if (shape.type === 'circle') return [{ from: obstacle, to: obstacle, padding: shape.radius }];
  return edgesOf(shape).map(([from, to]) => bare([toWorld(obstacle, from), toWorld(obstacle, to)]));
}

/** From the nearest point of the border's centre line to the point. */
export function awayFrom({ from, to }: Border, { x, y }: Point): Point {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const share = clamp(((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return { x: x - from.x - share * dx, y: y - from.y - share * dy };
}

export function gapTo(border: Border, point: Point): number {
  const { x, y } = awayFrom(border, point);
  return length(x, y) - border.padding;
}

/** Exact distances to the outlines of all that is fixed, up to `reach` pixels. It works a block out on first use. */
export class Clearance {
  readonly #obstacles: ObstacleIndex;
  readonly #bounds: Rect;
  readonly #blocks = new Map<number, Border[]>();
  readonly #blockSize: number;

  constructor(
    scene: Scene,
    private readonly terrain: Terrain,
    readonly reach: number,
  ) {
    this.#obstacles = new ObstacleIndex(scene);
    this.#bounds = scene.bounds;
    this.#blockSize = 2 * reach;
  }

  /** At least those within reach. */
  bordersNear({ x, y }: Point): Border[] {
    const size = this.#blockSize;
    const column = Math.max(Math.floor((x - this.#bounds.x) / size), 0);
    const row = Math.max(Math.floor((y - this.#bounds.y) / size), 0);
    // Cantor's pairing gives each block a number of its own.
    const key = ((column + row) * (column + row + 1)) / 2 + row;
    let borders = this.#blocks.get(key);
    if (borders) return borders;
    if (this.#blocks.size >= MOST_BLOCKS) this.#blocks.clear();
    const block = {
      x: this.#bounds.x + column * size,
      y: this.#bounds.y + row * size,
      width: size,
      height: size,
    };
    borders = this.#bordersIn(grow(block, this.reach));
    this.#blocks.set(key, borders);
    return borders;
  }

  at(point: Point): number {
    let least = this.reach;
    for (const border of this.bordersNear(point)) least = Math.min(least, gapTo(border, point));
    return least;
  }

  /** Whether a whole straight line stays `gap` pixels from everything. `gap` is well below the reach. */
  allows(from: Point, to: Point, gap: number): boolean {
    const stretches = Math.max(Math.ceil(distance(from, to) / (2 * (this.reach - gap))), 1);
    for (let at = 0.5; at < stretches; at++) {
      const middle = { x: lerp(from.x, to.x, at / stretches), y: lerp(from.y, to.y, at / stretches) };
      for (const border of this.bordersNear(middle)) {
        if (gapTo(border, middle) > this.reach) continue;
        if (gapBetween(from, to, border.from, border.to) - border.padding < gap) return false;
      }
    }
    return true;
  }

  #bordersIn(area: Rect): Border[] {
    const { grid, overhang } = this.terrain;
    const isWhole = (column: number, row: number): boolean => {
      const cell = cellAt(grid, column, row);
      return cell !== Cell.ground && cell !== Cell.shaped;
    };
    const pieces = this.terrain.piecesIn(cellsIn(grid, grow(area, overhang)));
    return [
      ...traceOutline(grid, cellsIn(grid, area), isWhole).map(({ from, to }) => bare([from, to])),
      ...pieces
        .flatMap(({ points, closed }) => edgesOf({ type: closed ? 'polygon' : 'line', points }))
        .map(bare),
      ...edgesOf({ type: 'polygon', points: cornersOf(this.#bounds) }).map(bare),
      ...this.#obstacles.within(area).flatMap(bordersOf),
    ].filter(
      (border) =>
        intersects(area, grow(boundsOf([border.from, border.to]), border.padding + 1)) &&
        gapTo(border, centerOf(area)) < area.width,
    );
  }
}
