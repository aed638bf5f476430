import { type Shape, shapeBounds } from '../../geometry/shape.js';
import { add, clamp, type Point, subtract } from '../../math/point.js';
import type { Pose } from '../../math/pose.js';
import { centerOf, contains, grow, intersects, type Rect } from '../../math/rect.js';
import type { OpenEdges } from '../../scene/view.js';
import { Cell, cellUnder, type Grid } from '../../tiles/grid.js';
import type { Body } from '../body.js';
import { Category, isIn } from '../filters.js';
import type { Units } from '../units.js';

/** Pixels beyond an open edge. A rectangle cannot start at minus infinity. */
const FAR = 1e9;

/** Keeps bodies on the map and out of its walls and groves. */
export class Confinement {
  /** Where a body's centre may be. */
  readonly #inside: Rect;

  constructor(
    private readonly units: Units,
    private readonly grid: Grid,
    { x, y, width, height }: Rect,
    open: OpenEdges,
  ) {
    const left = open.left ? FAR : 0;
    const top = open.top ? FAR : 0;
    this.#inside = {
      x: x - left,
      y: y - top,
      width: open.right ? Infinity : width + left,
      height: open.bottom ? Infinity : height + top,
    };
  }

  /** A body that starts off the map would be shut out by its edge. An outline may lie far from its origin. */
  startOf(body: Pose & { shape: Shape }): Point {
    if (body.shape.type === 'circle' || body.shape.type === 'box') return this.#nearestInside(body);
    const area = shapeBounds(body.shape, body);
    if (contains(this.#inside, body) && intersects(this.#inside, area)) return body;
    const center = centerOf(area);
    return add(body, subtract(this.#nearestInside(center), center));
  }

  #nearestInside(point: Point): Point {
    const { x, y, width, height } = grow(this.#inside, -this.units.toPixels(0.01));
    return { x: clamp(point.x, x, x + width), y: clamp(point.y, y, y + height) };
  }

  /** A heavy body can squeeze a light one through an outline, and inside it nothing would push back. */
  keepOutOfWalls(body: Body): void {
    const { x, y } = body;
    const cell = cellUnder(this.grid, x, y);
    const isAstray = this.isWalledIn(x, y, cell) || (cell === Cell.tree && this.#entersGrove(body));
    if (!isAstray || this.isWalledIn(body.lastX, body.lastY)) return;
    const fixture = body.raw.getFixtureList();
    if (!fixture || fixture.isSensor() || !fixture.testPoint(body.raw.getPosition())) return;
    body.moveTo({ x: body.lastX, y: body.lastY });
    if (!isIn(fixture, Category.probe)) body.setVelocity(0, 0);
  }

  /** For a body that is in a tree's cell. */
  #entersGrove({ lastX, lastY, raw, hops }: Body): boolean {
    if (cellUnder(this.grid, lastX, lastY) === Cell.tree) return false;
    const fixture = raw.getFixtureList();
    return !hops && !!fixture && !isIn(fixture, Category.probe);
  }

  isWalledIn(x: number, y: number, cell = cellUnder(this.grid, x, y)): boolean {
    return cell === Cell.wall || !contains(this.#inside, { x, y });
  }
}
