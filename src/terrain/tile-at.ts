import { copyJson, type Json } from '../encoding/plain-data.js';
import { add, type Point } from '../math/point.js';
import { cellReader } from '../scene/map-cells.js';
import { namesOf } from '../scene/map-objects.js';
import { isHiddenAt } from '../scene/map-shown.js';
import type { SceneMap, TileLayer } from '../scene/map.js';
import { columnAt, gridPoint, rowAt } from '../tiles/grid.js';

/** A tile of a map. `x` and `y` are the centre of its cell, and `data` has its properties. */
export type Tile = Point & { layer: string; class?: string; data: Record<string, Json> };

const readers = new WeakMap<TileLayer, ReturnType<typeof cellReader>>();

/** The topmost tile at a point, of all layers or of those with a name, in any letter case. One that became a body counts. */
export function tileAt(map: SceneMap | undefined, point: Point, name?: string): Tile | undefined {
  if (!map) return undefined;
  for (const layer of map.layers.toReversed()) {
    if (layer.type !== 'tiles') continue;
    if (name !== undefined && !namesOf(layer).some((one) => one.toLowerCase() === name.toLowerCase()))
      continue;
    const read =
      readers.get(layer) ?? cellReader({ ...layer, rows: layer.fileRows ?? layer.rows }, map.columns);
    readers.set(layer, read);
    const grid = { ...map, ...add(map, layer) };
    const [column, row] = [columnAt(grid, point.x), rowAt(grid, point.y)];
    const tile = map.tiles[read(column, row) - 1];
    if (!tile) continue;
    const center = gridPoint(grid, column + 0.5, row + 0.5);
    // Bare art that its level hides is not there. A tile with a class or data still counts for the game.
    if (!tile.class && !tile.data && isHiddenAt(layer, center)) continue;
    return {
      ...center,
      layer: layer.name,
      ...(tile.class && { class: tile.class }),
      data: copyJson(tile.data ?? {}),
    };
  }
  return undefined;
}
