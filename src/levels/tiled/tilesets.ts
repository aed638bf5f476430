import { MAX_COORDINATE } from '../../scene/fields.js';
import type { MapTile } from '../../scene/map.js';
import { MAX_GID } from './cells.js';
import type { MapFiles } from './files.js';
import { hasImage, type ReadImage } from './images.js';
import { type Fields, isFields, Item } from '../item.js';

export type Tileset = { firstGid: number; item: Item; tiles: Map<number, Item> };

/** Where a tile's picture is. With `isWhole`, the crop is all of the image. */
export type Cut = { image?: ReadImage; crop: NonNullable<MapTile['crop']>; isWhole?: boolean };

function tilesOf(tileset: Item): Map<number, Item> {
  const { tiles, tileproperties } = tileset.fields;
  const byId = new Map<number, Item>();
  const note = (id: string, fields: Fields): void => {
    byId.set(
      Number(id),
      new Item({ ...byId.get(Number(id))?.fields, ...fields }, tileset.file, `${tileset.place}, tile ${id}`),
    );
  };
  // Before Tiled 1.2, JSON kept tiles by id, and their properties apart.
  if (isFields(tiles))
    for (const [id, fields] of Object.entries(tiles)) note(id, isFields(fields) ? fields : {});
  else
    for (const tile of tileset.list('tiles', 'tile')) byId.set(tile.count('id', 0, undefined, MAX_GID), tile);
  if (isFields(tileproperties))
    for (const [id, properties] of Object.entries(tileproperties)) note(id, { properties });
  return byId;
}

/** Sorted from the greatest first id down. */
export async function readTilesets(references: Item[], files: MapFiles): Promise<Tileset[]> {
  const tilesets: Tileset[] = [];
  for (const reference of references) {
    const item = reference.has('source') ? await files.document(reference, 'source', 'tileset') : reference;
    tilesets.push({
      firstGid: reference.count('firstgid', 1, undefined, MAX_GID),
      item,
      tiles: tilesOf(item),
    });
  }
  return tilesets.sort((a, b) => b.firstGid - a.firstGid);
}

function noteUnknown({ item, firstGid }: Tileset, id: number, { warnings }: MapFiles): void {
  const name = item.text('name') ? `"${item.text('name').slice(0, 60)}"` : `the tileset from id ${firstGid}`;
  warnings.add('The map uses tiles that their tileset no longer has', `tile ${id} of ${name}`);
}

async function cutOfOwnImage(own: Item, tileset: Item, files: MapFiles): Promise<Cut> {
  const image = await files.images.read(own);
  const side = (key: 'width' | 'height'): number =>
    own.number(key, image?.size?.[key] ?? own.number(`image${key}`, tileset.count(`tile${key}`, 0))) || 1;
  return {
    image,
    crop: [own.number('x', 0), own.number('y', 0), side('width'), side('height')],
    isWhole: !own.has('width'),
  };
}

async function cutOfSheet(tileset: Tileset, id: number, files: MapFiles): Promise<Cut | undefined> {
  const { item } = tileset;
  const image = hasImage(item) ? await files.images.read(item) : undefined;
  const [width, height] = [item.count('tilewidth', 0), item.count('tileheight', 0)];
  const margin = item.number('margin', 0);
  const spacing = item.number('spacing', 0);
  const fit = (pixels: number, size: number): number =>
    Math.max(Math.floor((pixels - margin + spacing) / (size + spacing)) || 0, 0);
  // What the file says of the picture dates from its last save. Old tilesets say less, or nothing.
  const saidColumns = item.number('columns', 0) || fit(item.number('imagewidth', 0), width) || Infinity;
  const saidCount =
    item.number('tilecount', 0) || saidColumns * (fit(item.number('imageheight', 0), height) || Infinity);
  const realColumns = fit(image?.size?.width ?? 0, width);
  const realCount = realColumns * fit(image?.size?.height ?? 0, height);
  if (id >= (realCount || saidCount)) noteUnknown(tileset, id, files);
  // Without its picture, the sheet may well have grown, so the tile stays.
  if (realCount && id >= realCount && (id >= saidCount || saidCount === Infinity)) return undefined;
  const columns = realCount ? realColumns : saidColumns;
  const place = (at: number, size: number): number =>
    Math.min(margin + at * (size + spacing), MAX_COORDINATE);
  return {
    image,
    crop: [place(id % columns, width), place(Math.floor(id / columns), height), width || 1, height || 1],
  };
}

/** Undefined, with a warning, if the tileset has no such tile. */
export async function cutOf(tileset: Tileset, id: number, files: MapFiles): Promise<Cut | undefined> {
  const { item, tiles } = tileset;
  const own = tiles.get(id);
  if (own && hasImage(own)) return cutOfOwnImage(own, item, files);
  if (hasImage(item) || (!tiles.size && item.has('tilecount'))) return cutOfSheet(tileset, id, files);
  if (own) return { crop: [0, 0, item.count('tilewidth', 0) || 1, item.count('tileheight', 0) || 1] };
  noteUnknown(tileset, id, files);
  return undefined;
}
