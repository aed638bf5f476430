import { noise } from '../../math/random.js';
import type { Rect, Size } from '../../math/rect.js';
import type { MapImage, MapObject, MapTile, Patch, SceneMap } from '../../scene/map.js';
import { type Brush, createBrush } from '../art/brush.js';
import { type Cutout, type Rgba, rgbaOf } from './sheet.js';

/** Tiles up to this many pixels are taken for pixel art, and are never smoothed when enlarged. */
const LARGEST_PIXEL_ART = 48;
const PLAIN_COLORS = ['#b9d9a8', '#c4dfb0', '#d6dcb0', '#aed3b4', '#c9d4c0', '#bcd8c8'];

async function decode({ data, transparent }: MapImage): Promise<HTMLCanvasElement | undefined> {
  if (!data) return undefined;
  const image = Object.assign(new Image(), { src: data });
  await image.decode();
  const brush = createBrush(image.naturalWidth, image.naturalHeight);
  brush.drawImage(image, 0, 0);
  if (!transparent) return brush.canvas;
  const pixels = brush.getImageData(0, 0, image.naturalWidth, image.naturalHeight);
  const [key] = new Uint32Array(Uint8Array.from(rgbaOf(transparent)).buffer);
  new Uint32Array(pixels.data.buffer).forEach((pixel, at, all) => pixel === key && (all[at] = 0));
  brush.putImageData(pixels, 0, 0);
  return brush.canvas;
}

function tintedCopy(image: HTMLCanvasElement, tint: string): HTMLCanvasElement {
  const brush = createBrush(image.width, image.height);
  brush.drawImage(image, 0, 0);
  const pixels = brush.getImageData(0, 0, image.width, image.height);
  const { data } = pixels;
  const shares = rgbaOf(tint).map((channel) => channel / 255);
  for (let at = 0; at < data.length; at++) data[at] *= shares[at & 3];
  brush.putImageData(pixels, 0, 0);
  return brush.canvas;
}

function croppedCopy(image: HTMLCanvasElement, [left, top, width, height]: Patch['crop']): HTMLCanvasElement {
  const brush = createBrush(
    Math.min(Math.ceil(width), image.width),
    Math.min(Math.ceil(height), image.height),
  );
  brush.drawImage(image, -Math.floor(left), -Math.floor(top));
  return brush.canvas;
}

function isColorOnly({ image, color }: MapTile): boolean {
  return image === undefined && !!color;
}

export function areaOfPicture({ width, height }: Size): Rect {
  return { x: -width / 2, y: -height / 2, width, height };
}

/** The images of a map, ready to draw. */
export class MapImages {
  readonly hasAny: boolean;
  readonly isPixelArt: boolean;
  readonly #averages = new Map<MapTile, Rgba>();
  readonly #tinted = new Map<string, MapImages>();
  readonly #copies: (HTMLCanvasElement | undefined)[] = [];
  /** A pattern repeats a whole canvas, so each crop that repeats is copied to one. */
  readonly #swatches = new Map<string, HTMLCanvasElement>();
  #probe?: Brush;

  /** An image that is missing or damaged is undefined. */
  private constructor(
    readonly map: SceneMap,
    private readonly images: (HTMLCanvasElement | undefined)[],
    private readonly tint?: string,
  ) {
    this.hasAny = images.some((image) => image);
    this.isPixelArt = this.hasAny && map.cellWidth <= LARGEST_PIXEL_ART && !!map.source?.tiles;
  }

  static async load(map: SceneMap): Promise<MapImages> {
    return new MapImages(
      map,
      await Promise.all(map.images.map((image) => decode(image).catch(() => undefined))),
    );
  }

  /** The same images, with their colours multiplied by `tint`. */
  tinted(tint: string | undefined): MapImages {
    if (!tint) return this;
    const tinted = this.#tinted.get(tint) ?? new MapImages(this.map, this.images, tint);
    this.#tinted.set(tint, tinted);
    return tinted;
  }

  imageOf({ image = -1 }: Cutout): HTMLCanvasElement | undefined {
    const plain: HTMLCanvasElement | undefined = this.images[image];
    return plain && this.tint ? (this.#copies[image] ??= tintedCopy(plain, this.tint)) : plain;
  }

  /** Stands in for a tile whose image is missing. */
  plainColorOf({ crop, image = 0, color }: MapTile): string {
    return color ?? PLAIN_COLORS[Math.floor(noise(image, crop?.[0], crop?.[1]) * PLAIN_COLORS.length)];
  }

  /** Draws a tile, or one of its frames, over a rectangle. Returns false if its image is missing. */
  draw(brush: Brush, tile: MapTile, area: Rect, frame: Cutout = tile): boolean {
    if (tile.patches) return this.#drawPatches(brush, tile.patches, tile, area);
    if (!isColorOnly(tile)) return this.#drawCutout(brush, frame, tile.flip, area);
    brush.fillStyle = this.plainColorOf(tile);
    brush.fillRect(area.x, area.y, area.width, area.height);
    return true;
  }

  #drawPatches(brush: Brush, patches: Patch[], whole: Size, area: Rect): boolean {
    const { globalAlpha } = brush;
    const scale = { x: area.width / whole.width, y: area.height / whole.height };
    let isDrawn = false;
    for (const patch of patches) {
      brush.globalAlpha = globalAlpha * (patch.opacity ?? 1);
      const place = {
        x: area.x + patch.x * scale.x,
        y: area.y + patch.y * scale.y,
        width: patch.width * scale.x,
        height: patch.height * scale.y,
      };
      if (
        patch.repeat
          ? this.#drawRepeated(brush, patch, place)
          : this.#drawCutout(brush, patch, patch.flip, place)
      )
        isDrawn = true;
    }
    brush.globalAlpha = globalAlpha;
    return isDrawn;
  }

  #drawRepeated(brush: Brush, patch: Patch, { x, y, width, height }: Rect): boolean {
    const image = this.imageOf(patch);
    if (!image) return false;
    const key = `${patch.image} ${patch.crop.join()}`;
    const swatch = this.#swatches.get(key) ?? croppedCopy(image, patch.crop);
    this.#swatches.set(key, swatch);
    brush.save();
    brush.transform(width / patch.width, 0, 0, height / patch.height, x, y);
    brush.imageSmoothingEnabled = !this.isPixelArt || Math.abs(brush.getTransform().a || 1) < 1;
    brush.fillStyle = brush.createPattern(swatch, 'repeat') ?? 'transparent';
    brush.fillRect(0, 0, patch.width, patch.height);
    brush.restore();
    return true;
  }

  #drawCutout(brush: Brush, frame: Cutout, flip: number, { x, y, width, height }: Rect): boolean {
    const image = this.imageOf(frame);
    if (!image) return false;
    const { crop = [0, 0, image.width, image.height] } = frame;
    brush.imageSmoothingEnabled = !this.isPixelArt || width * Math.abs(brush.getTransform().a || 1) < crop[2];
    if (!flip) {
      brush.drawImage(image, ...crop, x, y, width, height);
      return true;
    }
    brush.save();
    brush.transform(
      flip & 1 ? -width : width,
      0,
      0,
      flip & 2 ? -height : height,
      x + width / 2,
      y + height / 2,
    );
    if (flip & 4) brush.transform(0, 1, 1, 0, 0, 0);
    brush.drawImage(image, ...crop, -0.5, -0.5, 1, 1);
    brush.restore();
    return true;
  }

  /** Draws an object's tile about the origin. Returns false if its image is missing. */
  drawPicture(brush: Brush, picture: NonNullable<MapObject['picture']>, frame?: Cutout): boolean {
    const { globalAlpha } = brush;
    brush.globalAlpha *= picture.opacity ?? 1;
    const isDrawn = this.tinted(picture.tint).draw(
      brush,
      this.map.tiles[picture.tile],
      areaOfPicture(picture),
      frame,
    );
    brush.globalAlpha = globalAlpha;
    return isDrawn;
  }

  /** How a tile looks from far away. Undefined if its image is missing. */
  averageOf(tile: MapTile): Rgba | undefined {
    if (isColorOnly(tile)) return rgbaOf(this.plainColorOf(tile));
    if (this.#averages.has(tile) || !this.imageOf(tile)) return this.#averages.get(tile);
    const probe = (this.#probe ??= createBrush(4, 4));
    probe.clearRect(0, 0, 4, 4);
    this.draw(probe, tile, { x: 0, y: 0, width: 4, height: 4 });
    const { data } = probe.getImageData(0, 0, 4, 4);
    const sum = (channel: number): number =>
      data.reduce(
        (total, value, at) =>
          at % 4 === channel ? total + value * (channel < 3 ? data[at - channel + 3] : 1) : total,
        0,
      );
    const cover = sum(3) || 1;
    const average = [sum(0) / cover, sum(1) / cover, sum(2) / cover, cover / 16] as const;
    this.#averages.set(tile, average);
    return average;
  }
}
