// Animated tiles. They are painted into the scenery like any other, and only their places are painted again.
import { intersects, type Rect } from '../../math/rect.js';
import type { MapTile } from '../../scene/map.js';
import { cellsIn, forEachCell } from '../../tiles/grid.js';
import { type Brush, createBrush } from '../art/brush.js';
import type { SheetAnimation } from './chunk-view.js';
import type { Cutout, Painter, Sheet } from './sheet.js';

/** Texels along the side of a patch, which is the least that is painted again. */
const PATCH = 32;
/** With more cells than this in view, they are too small to follow and too many to paint, so they stand still. */
const MOST_CELLS_IN_VIEW = 12_000;
/** Seconds. It keeps rounding from putting off a frame that starts on a tick. */
const SLACK = 1e-7;

/** `time` is in seconds. */
function frameAt(tile: MapTile, time: number): Cutout {
  if (!tile.frames) return tile;
  let left = (time + SLACK) % tile.frames.reduce((sum, { duration }) => sum + duration, 0);
  return tile.frames.find(({ duration }) => (left -= duration) < 0) ?? tile;
}

/** `shown` has the frame that each of its animated tiles was last painted with. */
type Patch = { area: Rect; shown: Map<MapTile, Cutout> };

export class TileClock {
  #time = 0;
  /** The animated tiles that were in view when the picture was last drawn. */
  readonly #seen = new Set<MapTile>();
  #scratch?: Brush;

  /** `cellArea` is in square pixels. */
  constructor(private readonly cellArea: number) {}

  frameOf(tile: MapTile): Cutout {
    return frameAt(tile, this.#time);
  }

  /** Returns whether a tile in view has come to another frame. */
  setTime(time: number): boolean {
    const changed = [...this.#seen].some((tile) => frameAt(tile, time) !== this.frameOf(tile));
    if (changed) this.#seen.clear();
    this.#time = time;
    return changed;
  }

  /** For a square sheet. */
  animate(sheet: Sheet): SheetAnimation {
    const side = PATCH / sheet.density;
    const count = sheet.brush.canvas.width / PATCH;
    const grid = { ...sheet.area, columns: count, rows: count, cellWidth: side, cellHeight: side };
    const patches = new Map<number, Patch>();

    const frameOf = (tile: MapTile, place: Rect): Cutout => {
      const frame = this.frameOf(tile);
      if (!tile.frames) return frame;
      // A tile that ends on a patch's edge is not in the next one.
      const inner = { ...place, width: place.width - SLACK, height: place.height - SLACK };
      forEachCell(cellsIn(grid, inner), (column, row) => {
        const area = { x: grid.x + column * side, y: grid.y + row * side, width: side, height: side };
        const patch = patches.get(row * count + column) ?? { area, shown: new Map<MapTile, Cutout>() };
        patches.set(row * count + column, patch);
        patch.shown.set(tile, frame);
      });
      return frame;
    };

    const refresh = (view: Rect, paint: Painter): boolean => {
      if (view.width * view.height > MOST_CELLS_IN_VIEW * this.cellArea) return false;
      const stale = [...patches.values()].filter(
        (patch) => intersects(patch.area, view) && this.#catchUp(patch),
      );
      for (const area of joinedInRows(stale.map(({ area }) => area))) this.#repaint(sheet, area, paint);
      return stale.length > 0;
    };
    return { frameOf, refresh, hasAny: () => patches.size > 0 };
  }

  /** Returns whether the patch was out of date. */
  #catchUp({ shown }: Patch): boolean {
    let isStale = false;
    for (const [tile, frame] of shown) {
      const current = this.frameOf(tile);
      isStale ||= frame !== current;
      shown.set(tile, current);
      this.#seen.add(tile);
    }
    return isStale;
  }

  #repaint(sheet: Sheet, area: Rect, paint: Painter): void {
    const { density } = sheet;
    const brush = (this.#scratch ??= createBrush(1, 1));
    const size = { width: area.width * density, height: area.height * density };
    // Setting its size clears it too.
    Object.assign(brush.canvas, size);
    paint({ brush, area, density, frameOf: (tile) => this.frameOf(tile) });
    const [x, y] = [(area.x - sheet.area.x) * density, (area.y - sheet.area.y) * density];
    sheet.brush.clearRect(x, y, size.width, size.height);
    sheet.brush.drawImage(brush.canvas, x, y);
  }
}

function joinedInRows(areas: Rect[]): Rect[] {
  const rows: Rect[] = [];
  for (const area of areas.sort((a, b) => a.y - b.y || a.x - b.x)) {
    const last = rows.at(-1);
    if (last?.y === area.y && last.x + last.width === area.x) last.width += area.width;
    else rows.push({ ...area });
  }
  return rows;
}
