import { CanvasSource, Rectangle, Texture } from 'pixi.js';
import { type Brush, createBrush } from './art/brush.js';
import type { Drawing } from './art/figures.js';

/** A sprite with this texture, at a scale of `unit`, shows the drawing at its own size about its origin. */
export type Picture = { texture: Texture; unit: number };

/** Texels. */
const PAGE = 1024;
/** Texels between pictures, so that smaller mipmaps do not mix them. */
const GUTTER = 6;

type Shelf = { page: number; x: number; y: number; height: number };

/** Paints each drawing once onto a few shared textures, so that thousands of sprites need few draw calls. */
export class Atlas {
  readonly #pages: { brush: Brush; source: CanvasSource; top: number; stale: boolean }[] = [];
  readonly #shelves: Shelf[] = [];
  readonly #pictures = new Map<string, Picture>();

  get pageCount(): number {
    return this.#pages.length;
  }

  picture(key: string, describe: () => Drawing): Picture {
    let picture = this.#pictures.get(key);
    if (!picture) this.#pictures.set(key, (picture = this.#paint(describe())));
    return picture;
  }

  /** Uploads what was painted since the last call. */
  flush(): void {
    for (const page of this.#pages) {
      if (page.stale) page.source.update();
      page.stale = false;
    }
  }

  destroy(): void {
    for (const { texture } of this.#pictures.values()) texture.destroy();
    for (const { source } of this.#pages) source.destroy();
  }

  #paint({ area, density: wanted, paint }: Drawing): Picture {
    const density = Math.min(wanted, (PAGE - 3 * GUTTER) / Math.max(area.width, area.height));
    const [width, height] = [Math.ceil(area.width * density), Math.ceil(area.height * density)];
    const shelf = this.#shelfFor(width + GUTTER, height + GUTTER);
    const frame = new Rectangle(shelf.x, shelf.y, width, height);
    shelf.x += width + GUTTER;
    const page = this.#pages[shelf.page];
    page.stale = true;
    page.brush.save();
    page.brush.setTransform(density, 0, 0, density, frame.x - area.x * density, frame.y - area.y * density);
    paint(page.brush);
    page.brush.restore();
    const defaultAnchor = { x: (-area.x * density) / width, y: (-area.y * density) / height };
    return { texture: new Texture({ source: page.source, frame, defaultAnchor }), unit: 1 / density };
  }

  #shelfFor(width: number, height: number): Shelf {
    const fitting = this.#shelves.find(
      (shelf) => shelf.x + width <= PAGE && height <= shelf.height && height > shelf.height * 0.6,
    );
    if (fitting) return fitting;
    let page = this.#pages.findIndex(({ top }) => top + height <= PAGE);
    if (page < 0) {
      const brush = createBrush(PAGE, PAGE);
      const source = new CanvasSource({ resource: brush.canvas, autoGenerateMipmaps: true });
      page = this.#pages.push({ brush, source, top: GUTTER, stale: true }) - 1;
    }
    const shelf = { page, x: GUTTER, y: this.#pages[page].top, height };
    this.#pages[page].top += height;
    this.#shelves.push(shelf);
    return shelf;
  }
}
