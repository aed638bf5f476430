import type { Point } from '../../math/point.js';
import { toWorld } from '../../math/pose.js';
import type { Size } from '../../math/rect.js';
import type { CornerCount } from '../../scene/check-load.js';
import { MAX_TILE_KINDS, type MapTile } from '../../scene/map.js';
import { MAX_GID } from './cells.js';
import type { MapFiles } from './files.js';
import { type Fields, isFields, Item } from './item.js';
import { authored, classOf } from './marks.js';
import { roleOf } from '../plain-roles.js';
import { isOneWay, solidMark } from '../properties.js';
import { fillable, outlineOf, poseOf } from './outlines.js';

export type Tileset = { firstGid: number; item: Item; tiles: Map<number, Item> };

/** A tile that the map uses. `offset` is its tileset's, and `index` its place in the scene's list of tiles. */
export type UsedTile = {
  index: number;
  tile: MapTile;
  alignment: string;
  offset: Point;
};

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

/** Where a tile is in its image, or undefined if the tileset has no such tile. */
function cropOf({ item, tiles }: Tileset, id: number): [number, number, number, number] | undefined {
  const [width, height] = [item.count('tilewidth', 0), item.count('tileheight', 0)];
  const own = tiles.get(id);
  if (own?.has('image')) {
    const side = (key: string, fallback: number): number =>
      own.number(key, own.number(`image${key}`, fallback)) || 1;
    return [own.number('x', 0), own.number('y', 0), side('width', width), side('height', height)];
  }
  if (!item.has('image') && (tiles.size || !item.has('tilecount')))
    return own && [0, 0, width || 1, height || 1];
  const [margin, spacing] = [item.number('margin', 0), item.number('spacing', 0)];
  // Old tilesets lack `columns` and `tilecount`, and some the image's size too.
  const fit = (key: string, size: number): number =>
    Math.floor((item.number(key, 0) - margin + spacing) / (size + spacing)) || Infinity;
  const columns = item.number('columns', 0) || fit('imagewidth', width);
  if (id >= (item.number('tilecount', 0) || columns * fit('imageheight', height))) return undefined;
  return [
    margin + (id % columns) * (width + spacing),
    margin + Math.floor(id / columns) * (height + spacing),
    width || 1,
    height || 1,
  ];
}

/** Diagonally first, then horizontally, then vertically. `size` is the size after the flips. */
function flipped({ x, y }: Point, flip: number, size: Size): Point {
  const point = flip & 4 ? { x: y, y: x } : { x, y };
  return { x: flip & 1 ? size.width - point.x : point.x, y: flip & 2 ? size.height - point.y : point.y };
}

/** Collects each tile that the map uses, once for each of its flips. */
export class Palette {
  readonly tiles: MapTile[] = [];
  readonly #used = new Map<Tileset[], Map<number, UsedTile>>();

  constructor(
    private readonly files: MapFiles,
    private readonly cell: Size,
    readonly corners: CornerCount,
  ) {}

  /** Undefined for an id that no tileset has. */
  use(gid: number, tilesets: Tileset[]): UsedTile | undefined {
    const known = this.#used.get(tilesets) ?? new Map<number, UsedTile>();
    this.#used.set(tilesets, known);
    let used = known.get(gid);
    if (used) return used;
    const id = gid & 0x0fffffff;
    const tileset = tilesets.find(({ firstGid }) => firstGid <= id);
    const flip = (gid >>> 31) | (((gid >>> 30) & 1) << 1) | (((gid >>> 29) & 1) << 2);
    used = tileset && this.#add(tileset, id - tileset.firstGid, flip);
    if (used) known.set(gid, used);
    return used;
  }

  #add(tileset: Tileset, id: number, flip: number): UsedTile | undefined {
    const { item } = tileset;
    const crop = cropOf(tileset, id);
    if (!crop) return undefined;
    if (this.tiles.length === MAX_TILE_KINDS)
      throw item.refuse(`the map uses more than the limit of ${MAX_TILE_KINDS} different tiles`);
    const own = tileset.tiles.get(id) ?? new Item({}, item.file);
    const natural = flip & 4 ? { width: crop[3], height: crop[2] } : { width: crop[2], height: crop[3] };
    let [scaleX, scaleY] =
      item.text('tilerendersize') === 'grid'
        ? [this.cell.width / natural.width, this.cell.height / natural.height]
        : [1, 1];
    const box = { width: natural.width * scaleX, height: natural.height * scaleY };
    if (item.text('fillmode') === 'preserve-aspect-fit') scaleX = scaleY = Math.min(scaleX, scaleY);
    const [width, height] = [natural.width * scaleX, natural.height * scaleY];
    const shift = item.child('tileoffset');
    const offset = { x: shift?.number('x', 0) ?? 0, y: shift?.number('y', 0) ?? 0 };
    // A tile stands on its cell's bottom left corner.
    const x = offset.x * scaleX + (box.width - width) / 2;
    const y = offset.y * scaleY + this.cell.height - (box.height + height) / 2;

    const shapes = (own.child('objectgroup')?.list('objects', 'collision shape') ?? []).flatMap((object) => {
      const [drawn, pose, properties] = [outlineOf(object), poseOf(object), object.properties()];
      this.corners.add(drawn);
      const points = drawn?.points.map((point) => flipped(toWorld(pose, point), flip, natural));
      const outline =
        drawn &&
        points &&
        fillable({
          ...drawn,
          points: points.map((point) => ({ x: x + point.x * scaleX, y: y + point.y * scaleY })),
        });
      return outline && solidMark(properties) !== false
        ? [{ ...outline, oneWay: isOneWay(classOf(object), properties) }]
        : [];
    });
    const [className, properties] = [classOf(own), own.properties()];
    const type = isOneWay(className, properties)
      ? 'platform'
      : roleOf(className, false) === 'tree'
        ? 'tree'
        : undefined;
    const image = this.files.image(own.has('image') ? own : item);
    const isWhole = own.has('image') && !own.has('width');
    const tile: MapTile = {
      image,
      crop: isWhole ? undefined : crop,
      flip,
      x,
      y,
      width,
      height,
      shapes,
      solid: solidMark(properties),
      type,
      ...authored(className, own.data()),
    };
    return {
      index: this.tiles.push(tile) - 1,
      tile,
      alignment: item.text('objectalignment'),
      offset,
    };
  }
}
