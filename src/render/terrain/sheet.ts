import type { Rect } from '../../math/rect.js';
import type { MapTile } from '../../scene/map.js';
import type { GridLayout } from '../../tiles/grid.js';
import type { Brush } from '../art/brush.js';

/** A tile's picture, or one frame of it. */
export type Cutout = Pick<MapTile, 'image' | 'crop'>;

/** A canvas that shows `area` of the world at `density` texels a pixel. */
export type Sheet = {
  brush: Brush;
  area: Rect;
  density: number;
  /** What to paint for a tile that covers `place` in the world. Without it, animated tiles stand still. */
  frameOf?: (tile: MapTile, place: Rect) => Cutout;
};

export type Painter = (sheet: Sheet) => void;

export type Rgba = readonly [number, number, number, number];

/** Cells smaller than this many texels are drawn as plain colours, at a cost that ignores their number. */
export const SMALLEST_DETAILED_CELL = 10;

/** A rectangle of the world in whole texels, so that neighbours meet with no line between them. */
export function snapped({ area, density }: Sheet, x: number, y: number, width: number, height: number): Rect {
  const [left, top] = [Math.round((x - area.x) * density), Math.round((y - area.y) * density)];
  const [right, bottom] = [
    Math.round((x + width - area.x) * density),
    Math.round((y + height - area.y) * density),
  ];
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** Runs `paint` with the brush in world pixels. */
export function inWorld({ brush, area, density }: Sheet, paint: () => void): void {
  brush.save();
  brush.setTransform(density, 0, 0, density, -area.x * density, -area.y * density);
  paint();
  brush.restore();
}

export function rgbaOf(color: string): Rgba {
  const channel = (at: number): number => parseInt(color.slice(at, at + 2) || 'ff', 16);
  return [channel(1), channel(3), channel(5), channel(7)];
}

/** Gives each texel the colour of the cell under it. */
export function paintSampled(
  { brush, area, density }: Sheet,
  grid: GridLayout,
  colorAt: (column: number, row: number) => Rgba | undefined,
): void {
  const { width, height } = brush.canvas;
  const image = brush.getImageData(0, 0, width, height);
  const { data } = image;
  const columns = Int32Array.from({ length: width }, (_, x) =>
    Math.floor((area.x + (x + 0.5) / density - grid.x) / grid.cellWidth),
  );
  for (let y = 0; y < height; y++) {
    const row = Math.floor((area.y + (y + 0.5) / density - grid.y) / grid.cellHeight);
    if (row < 0 || row >= grid.rows) continue;
    for (let x = 0, at = y * width * 4; x < width; x++, at += 4) {
      const color = columns[x] >= 0 && columns[x] < grid.columns && colorAt(columns[x], row);
      if (!color || !color[3]) continue;
      const cover = data[at + 3] ? color[3] / 255 : 1;
      data[at] += (color[0] - data[at]) * cover;
      data[at + 1] += (color[1] - data[at + 1]) * cover;
      data[at + 2] += (color[2] - data[at + 2]) * cover;
      data[at + 3] += color[3];
    }
  }
  brush.putImageData(image, 0, 0);
}
