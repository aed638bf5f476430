import type { Size } from '../../math/rect.js';
import { MAX_TILE_KINDS, type MapTile, type Patch } from '../../scene/map.js';
import type { Item } from '../item.js';

/** Summed over the different tiles. */
export const MAX_ALL_PATCHES = 500_000;

/** A tile of this size that shows `patches`. One that fills it needs no list. */
export function tileOf(patches: Patch[], { width, height }: Size): MapTile {
  const tile = { flip: 0, x: 0, y: 0, width, height, shapes: [] };
  const top = patches.at(-1);
  if (!top) return tile;
  const fills = !top.x && !top.y && top.width === width && top.height === height;
  const isPlain = patches.length === 1 && fills && top.opacity === undefined && !top.repeat;
  return { ...tile, image: top.image, crop: top.crop, ...(isPlain ? { flip: top.flip } : { patches }) };
}

/** Collects each different tile once. */
export class Palette {
  readonly tiles: MapTile[] = [];
  readonly #indexes = new Map<string, number>();
  #patches = 0;

  /** Its index. `user` is the place to blame for going past a limit. */
  use(tile: MapTile, user: Item): number {
    const key = JSON.stringify(tile);
    const known = this.#indexes.get(key);
    if (known !== undefined) return known;
    if (this.tiles.length === MAX_TILE_KINDS)
      throw user.refuse(`the levels use more than the limit of ${MAX_TILE_KINDS} different tiles and stacks`);
    this.#patches += tile.patches?.length ?? 0;
    if (this.#patches > MAX_ALL_PATCHES)
      throw user.refuse(
        `the levels' stacks and pictures have more than the limit of ${MAX_ALL_PATCHES} pieces`,
      );
    this.#indexes.set(key, this.tiles.length);
    return this.tiles.push(tile) - 1;
  }
}
