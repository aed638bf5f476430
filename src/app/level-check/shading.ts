import type { Camera } from '../../camera/camera.js';
import type { Point } from '../../math/point.js';
import { intersects } from '../../math/rect.js';
import { type Brush, createBrush } from '../../render/art/brush.js';
import type { Findings } from './check.js';

/** Squares along a patch's side. */
const PATCH = 128;
/** No stock ground or sky is pink. */
const SHADE = '#ff5cd066';

type Patch = { column: number; row: number; brush: Brush };

/** The reached squares as small images with one texel a square, so that a frame's cost does not grow with their number. */
export class Shading {
  readonly #patches = new Map<string, Patch>();
  #painted = 0;

  /** The squares are counted from `origin`. */
  constructor(
    private readonly findings: Findings,
    private readonly origin: Point,
  ) {}

  draw(brush: Brush, camera: Camera): void {
    const { reached, cellSize } = this.findings;
    while (this.#painted < reached.length) this.#paint(reached[this.#painted++]);
    const size = PATCH * cellSize;
    const cornerAt = (column: number, row: number): Point => ({
      x: this.origin.x + column * size,
      y: this.origin.y + row * size,
    });
    brush.save();
    brush.imageSmoothingEnabled = false;
    for (const { column, row, brush: patch } of this.#patches.values()) {
      if (!intersects(camera.view, { ...cornerAt(column, row), width: size, height: size })) continue;
      // On whole pixels, so that no line shows between two patches.
      const [from, to] = [0, 1].map((step) => {
        const { x, y } = camera.worldToScreen(cornerAt(column + step, row + step));
        return { x: Math.round(x), y: Math.round(y) };
      });
      brush.drawImage(patch.canvas, from.x, from.y, to.x - from.x, to.y - from.y);
    }
    brush.restore();
  }

  #paint(middle: Point): void {
    const x = Math.floor((middle.x - this.origin.x) / this.findings.cellSize);
    const y = Math.floor((middle.y - this.origin.y) / this.findings.cellSize);
    const [column, row] = [Math.floor(x / PATCH), Math.floor(y / PATCH)];
    const key = `${column} ${row}`;
    const patch = this.#patches.get(key) ?? { column, row, brush: createBrush(PATCH, PATCH) };
    this.#patches.set(key, patch);
    patch.brush.fillStyle = SHADE;
    patch.brush.fillRect(x - column * PATCH, y - row * PATCH, 1, 1);
  }
}
