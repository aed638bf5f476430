import type { Camera } from '../../camera/camera.js';
import type { Point } from '../../math/point.js';
import { intersects } from '../../math/rect.js';
import { type Brush, createBrush } from '../../render/art/brush.js';
import type { Findings } from './check.js';
import { type Side, sidesOf, toggleSide } from './outline.js';

/** Squares along a patch's side. */
const PATCH = 128;
/** No stock ground or sky is pink. */
const SHADE = '#ff5cd01f';
const OUTLINE = '#f01fb0';
/** Screen pixels. Squares that show smaller get a finer line, which would otherwise fill them. */
const OUTLINE_WIDTH = 2;

/** `path` is the outline in squares from the patch's corner, until that changes. */
type Patch = { column: number; row: number; brush: Brush; outline: Map<string, Side>; path?: Path2D };

function pathOf({ column, row, outline }: Patch): Path2D {
  const path = new Path2D();
  for (const side of outline.values()) {
    const [x, y] = [side.x - column * PATCH, side.y - row * PATCH];
    path.moveTo(x, y);
    path.lineTo(side.isTop ? x + 1 : x, side.isTop ? y : y + 1);
  }
  return path;
}

/** The reached squares as small images with one texel a square, so that only their outline adds to a frame's cost. */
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
    const outline = new Path2D();
    for (const patch of this.#patches.values()) {
      const { column, row } = patch;
      if (!intersects(camera.view, { ...cornerAt(column, row), width: size, height: size })) continue;
      // On whole pixels, so that no line shows between two patches.
      const [from, to] = [0, 1].map((step) => {
        const { x, y } = camera.worldToScreen(cornerAt(column + step, row + step));
        return { x: Math.round(x), y: Math.round(y) };
      });
      const [width, height] = [to.x - from.x, to.y - from.y];
      brush.drawImage(patch.brush.canvas, from.x, from.y, width, height);
      patch.path ??= pathOf(patch);
      outline.addPath(patch.path, { a: width / PATCH, d: height / PATCH, e: from.x, f: from.y });
    }
    brush.strokeStyle = OUTLINE;
    brush.lineWidth = Math.min(OUTLINE_WIDTH, (cellSize * camera.zoom) / 4);
    brush.lineCap = 'square';
    brush.setLineDash([]);
    brush.stroke(outline);
    brush.restore();
  }

  #paint(middle: Point): void {
    const x = Math.floor((middle.x - this.origin.x) / this.findings.cellSize);
    const y = Math.floor((middle.y - this.origin.y) / this.findings.cellSize);
    const { column, row, brush } = this.#patchAt(x, y);
    brush.fillStyle = SHADE;
    brush.fillRect(x - column * PATCH, y - row * PATCH, 1, 1);
    for (const side of sidesOf(x, y)) {
      const patch = this.#patchAt(side.x, side.y);
      toggleSide(patch.outline, side);
      patch.path = undefined;
    }
  }

  #patchAt(x: number, y: number): Patch {
    const [column, row] = [Math.floor(x / PATCH), Math.floor(y / PATCH)];
    const key = `${column} ${row}`;
    const patch = this.#patches.get(key) ?? {
      column,
      row,
      brush: createBrush(PATCH, PATCH),
      outline: new Map<string, Side>(),
    };
    this.#patches.set(key, patch);
    return patch;
  }
}
