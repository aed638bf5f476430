import { CanvasSource, Container, Rectangle, Sprite, Texture } from 'pixi.js';
import { grow, intersects, type Rect } from '../../math/rect.js';
import { type CellRange, forEachCell } from '../../tiles/grid.js';
import { type Brush, createBrush } from '../art/brush.js';
import type { Painter, Sheet } from './sheet.js';

/** Texels along a chunk's side. At level `n` a texel is 2^n pixels, so any zoom needs about as many chunks. */
const TEXELS = 512;
/** Milliseconds a frame for painting chunks that a coarser or finer one can stand in for. */
const PAINT_BUDGET = 6;

/** Keeps the animated tiles on one sheet up to date. */
export type SheetAnimation = Required<Pick<Sheet, 'frameOf'>> & {
  hasAny(): boolean;
  /** Paints again what is out of date within the view. Returns whether anything was. */
  refresh(view: Rect, paint: Painter): boolean;
};

/** `unit` is the scene's scale. */
export type Painting = {
  paint: Painter;
  unit: number;
  isPixelArt?: boolean;
  animate?: (sheet: Sheet) => SheetAnimation;
};

type Chunk = { sprite: Sprite; area: Rect; lastShown: number; animation?: SheetAnimation };

function keyOf(level: number, column: number, row: number): string {
  return `${level},${column},${row}`;
}

/** Much of a side view is open sky, and drawing clear texels costs as much as drawing any. */
function paintedPart(brush: Brush): Rectangle {
  const texels = new Uint32Array(brush.getImageData(0, 0, TEXELS, TEXELS).data.buffer);
  let [left, top, right, bottom] = [TEXELS, TEXELS, 0, 0];
  for (let y = 0, row = 0; y < TEXELS; y++, row += TEXELS) {
    let [first, last] = [0, TEXELS];
    while (first < last && !texels[row + first]) first++;
    while (last > first && !texels[row + last - 1]) last--;
    if (first === last) continue;
    [left, top, right, bottom] = [Math.min(left, first), Math.min(top, y), Math.max(right, last), y + 1];
  }
  return bottom ? new Rectangle(left, top, right - left, bottom - top) : new Rectangle();
}

/** A painting as textures, painted only for what is on screen. */
export class ChunkView {
  readonly root = new Container({ sortableChildren: true });
  /** Whether the last view had to make do with stand-ins. */
  unfinished = false;
  readonly #chunks = new Map<string, Chunk>();
  #painting?: Painting;
  #views = 0;

  /** `spare` chunks are kept beyond those on screen, at up to 1 MB each. */
  constructor(private readonly spare = 40) {}

  /** `changes` are the areas in which it differs from the last painting. */
  setPainting(painting: Painting, changes: Rect[]): void {
    this.#painting = painting;
    for (const [key, chunk] of this.#chunks)
      if (changes.some((area) => intersects(area, chunk.area))) this.#drop(key);
  }

  /** Nothing is painted outside `bounds`. `density` is in device pixels a world pixel. */
  show(view: Rect, bounds: Rect, density: number): void {
    const painting = this.#painting;
    if (!painting) return;
    const finest = painting.isPixelArt ? 0 : Math.floor(Math.log2(painting.unit)) - 2;
    const level = Math.max(Math.floor(0.3 - Math.log2(density)), finest);
    const size = TEXELS * 2 ** level;
    const chunksIn = ({ x, y, width, height }: Rect): CellRange => ({
      left: Math.floor(Math.max(x, bounds.x) / size),
      top: Math.floor(Math.max(y, bounds.y) / size),
      right: Math.ceil(Math.min(x + width, bounds.x + bounds.width) / size),
      bottom: Math.ceil(Math.min(y + height, bounds.y + bounds.height) / size),
    });
    const deadline = performance.now() + PAINT_BUDGET;
    this.#views++;
    this.unfinished = false;

    forEachCell(chunksIn(view), (column, row) => {
      const ready = this.#chunks.get(keyOf(level, column, row));
      const standIns = ready || performance.now() < deadline ? undefined : this.#standIns(level, column, row);
      if (standIns) this.unfinished = true;
      for (const chunk of standIns ?? [ready ?? this.#paint(painting, level, column, row)]) {
        chunk.lastShown = this.#views;
        if (chunk.animation?.refresh(view, painting.paint)) chunk.sprite.texture.source.update();
      }
    });
    // One chunk a frame is painted ahead, so that scrolling into a new row of them does not stutter.
    let spare = performance.now() < deadline - PAINT_BUDGET / 2;
    forEachCell(chunksIn(grow(view, size / 4)), (column, row) => {
      if (!spare || this.#chunks.has(keyOf(level, column, row))) return;
      this.#paint(painting, level, column, row).lastShown = this.#views - 1;
      spare = false;
    });
    this.#retire();
  }

  destroy(): void {
    for (const key of this.#chunks.keys()) this.#drop(key);
    this.root.destroy();
  }

  #standIns(level: number, column: number, row: number): Chunk[] | undefined {
    const coarser = this.#chunks.get(keyOf(level + 1, column >> 1, row >> 1));
    if (coarser) return [coarser];
    const finer = [0, 1, 2, 3].map((at) =>
      this.#chunks.get(keyOf(level - 1, 2 * column + (at & 1), 2 * row + (at >> 1))),
    );
    return finer.every((chunk) => !!chunk) ? finer : undefined;
  }

  #paint(painting: Painting, level: number, column: number, row: number): Chunk {
    const size = TEXELS * 2 ** level;
    const area = { x: column * size, y: row * size, width: size, height: size };
    const brush = createBrush(TEXELS, TEXELS);
    const sheet = { brush, area, density: TEXELS / size };
    const animation = painting.animate?.(sheet);
    painting.paint({ ...sheet, frameOf: animation?.frameOf });
    const frame = animation?.hasAny() ? new Rectangle(0, 0, TEXELS, TEXELS) : paintedPart(brush);
    // An empty chunk needs no memory.
    if (!frame.height) brush.canvas.height = 1;
    const texture = new Texture({
      source: new CanvasSource({
        resource: brush.canvas,
        magFilter: painting.isPixelArt ? 'nearest' : 'linear',
      }),
      frame,
    });
    const texel = size / TEXELS;
    const renderable = frame.height > 0;
    const sprite = new Sprite({
      texture,
      x: area.x + frame.x * texel,
      y: area.y + frame.y * texel,
      scale: texel,
      renderable,
      zIndex: -level,
    });
    this.root.addChild(sprite);
    const chunk = { sprite, area, lastShown: 0, animation };
    this.#chunks.set(keyOf(level, column, row), chunk);
    return chunk;
  }

  #retire(): void {
    const hidden: [string, Chunk][] = [];
    for (const entry of this.#chunks) {
      entry[1].sprite.visible = entry[1].lastShown === this.#views;
      if (!entry[1].sprite.visible) hidden.push(entry);
    }
    if (hidden.length <= this.spare) return;
    hidden.sort(([, a], [, b]) => b.lastShown - a.lastShown);
    for (const [key] of hidden.slice(this.spare)) this.#drop(key);
  }

  #drop(key: string): void {
    this.#chunks.get(key)?.sprite.destroy({ texture: true, textureSource: true });
    this.#chunks.delete(key);
  }
}
