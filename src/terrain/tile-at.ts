import { copyJson, type Json } from '../encoding/plain-data.js';
import { add, type Point } from '../math/point.js';
import { namesOf } from '../scene/map-objects.js';
import { isHiddenAt } from '../scene/map-shown.js';
import { isSolidIn } from '../scene/map-solids.js';
import { columnAt, type GridLayout, gridPoint, rowAt } from '../tiles/grid.js';
import { type LiveTiles, OWN_LAYER, type TilePlace } from './live-tiles.js';

/** `x` and `y` are the centre of its cell, and `data` has its properties. A map's tile has its `index` in the map's `tiles`. */
export type Tile = Point & { layer: string; class?: string; data: Record<string, Json>; index?: number };

/** What the scene's own rows go by as a layer, and their classes by `Cell` value. */
export const OWN_NAME = 'tiles';
export const OWN_CLASSES = ['ground', 'wall', 'tree', 'platform'];

type Found = { place: TilePlace; tile: Tile; isSolid: boolean };

function gridOf({ layout, layers }: LiveTiles, layer: number): GridLayout {
  const source = layers[layer];
  return source?.type === 'tiles' ? { ...layout, ...add(layout, source) } : layout;
}

/** From the top down: all tile layers, or those with a name in any letter case. The scene's own rows lie over a map. */
export function layersOf({ layers }: LiveTiles, name?: string): number[] {
  const isMeant = (names: string[]): boolean =>
    name === undefined || names.some((one) => one.toLowerCase() === name.toLowerCase());
  const found = layers.flatMap((layer, at) => (layer.type === 'tiles' && isMeant(namesOf(layer)) ? at : []));
  // A map's layer that has this name keeps it.
  const hasOwn = name === undefined || (!found.length && isMeant([OWN_NAME]));
  return [...(hasOwn ? [OWN_LAYER] : []), ...found.reverse()];
}

/** Undefined off the grid. */
export function placeAt(tiles: LiveTiles, layer: number, { x, y }: Point): TilePlace | undefined {
  const grid = gridOf(tiles, layer);
  const [column, row] = [columnAt(grid, x), rowAt(grid, y)];
  return column >= 0 && row >= 0 && column < grid.columns && row < grid.rows
    ? { layer, column, row }
    : undefined;
}

/** From the top down. One that became a body counts. */
export function* tilesAt(tiles: LiveTiles, point: Point, name?: string): Generator<Found, undefined> {
  for (const at of layersOf(tiles, name)) {
    const place = placeAt(tiles, at, point);
    const value = place && tiles.get(place);
    if (!value) continue;
    const center = gridPoint(gridOf(tiles, at), place.column + 0.5, place.row + 0.5);
    const [layer, kind] = [tiles.layers[at], tiles.map?.tiles[value - 1]];
    if (layer?.type !== 'tiles' || !kind) {
      yield {
        place,
        tile: { ...center, layer: OWN_NAME, class: OWN_CLASSES[value], data: {} },
        isSolid: true,
      };
      continue;
    }
    // Bare art that its level hides is not there. A tile with a class or data still counts for the game.
    if (!kind.class && !kind.data && isHiddenAt(layer, center)) continue;
    const named = kind.class && { class: kind.class };
    const tile = {
      ...center,
      layer: layer.name,
      ...named,
      data: copyJson(kind.data ?? {}),
      index: value - 1,
    };
    yield { place, tile, isSolid: isSolidIn(layer, kind, kind) };
  }
}

/** The topmost. */
export function tileAt(tiles: LiveTiles, point: Point, name?: string): Tile | undefined {
  return tilesAt(tiles, point, name).next().value?.tile;
}

export function solidTileAt(tiles: LiveTiles, point: Point): Tile | undefined {
  return [...tilesAt(tiles, point)].find(({ isSolid }) => isSolid)?.tile;
}
