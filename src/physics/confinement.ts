import { clamp, type Point } from '../math/point.js';
import { contains, grow, type Rect } from '../math/rect.js';
import { Cell, cellUnder, type Grid } from '../tiles/grid.js';
import type { Body } from './body.js';
import { Category, isIn } from './filters.js';
import type { Units } from './units.js';

/** Keeps bodies on the map and out of its walls. */
export class Confinement {
  /** `inside` is where a body's centre may be. */
  constructor(
    private readonly units: Units,
    private readonly grid: Grid,
    private readonly inside: Rect,
  ) {}

  /** A body that starts off the map would be shut out by its edge. */
  startOf(point: Point): Point {
    const { x, y, width, height } = grow(this.inside, -this.units.toPixels(0.01));
    return { x: clamp(point.x, x, x + width), y: clamp(point.y, y, y + height) };
  }

  /** A heavy body can squeeze a light one through an outline, and inside it nothing would push back. */
  keepOutOfWalls(body: Body): void {
    if (!this.#isWalledIn(body.x, body.y) || this.#isWalledIn(body.lastX, body.lastY)) return;
    const fixture = body.raw.getFixtureList();
    if (!fixture || fixture.isSensor() || !fixture.testPoint(body.raw.getPosition())) return;
    body.moveTo({ x: body.lastX, y: body.lastY });
    if (!isIn(fixture, Category.probe)) body.setVelocity(0, 0);
  }

  #isWalledIn(x: number, y: number): boolean {
    return cellUnder(this.grid, x, y) === Cell.wall || !contains(this.inside, { x, y });
  }
}
