import type { Point } from '../../math/point.js';
import { toWorld } from '../../math/pose.js';
import type { Size } from '../../math/rect.js';
import type { CornerCount } from '../../scene/check-load.js';
import { MAX_TILE_KINDS, type MapTile } from '../../scene/map.js';
import { isCalled } from '../guess/words.js';
import { isOneWay, propertiesOf, solidMark } from '../properties.js';
import { MAX_GID } from './cells.js';
import type { MapFiles } from './files.js';
import type { ReadImage } from './images.js';
import { Item } from '../item.js';
import { authored, classOf, type Data } from './marks.js';
import { fillable, outlineOf, poseOf } from './outlines.js';
import { type Cover, coverOf } from './png-cover.js';
import type { PropertyTypes } from './property-types.js';
import { slopeOf } from './slope.js';
import { Templates } from './templates.js';
import { type Cut, cutOf, type Tileset } from './tilesets.js';

const MAX_FRAMES = 1000;

/** A tile that the map uses. `offset` is its tileset's, and `index` its place in the scene's list of tiles. */
export type UsedTile = {
  index: number;
  tile: MapTile;
  /** The tile's properties without its class's defaults, which an object of another class does not take. */
  ownData: Data;
  alignment: string;
  offset: Point;
  /** An object shows it in its own proportions, and does not stretch it. */
  keepsAspect: boolean;
};

function cutoutOf({ image, crop, isWhole }: Cut): Pick<MapTile, 'image' | 'crop'> {
  return { image: image?.index, crop: isWhole ? undefined : crop };
}

/** Diagonally first, then horizontally, then vertically. `size` is the size after the flips. */
function flipped({ x, y }: Point, flip: number, size: Size): Point {
  const point = flip & 4 ? { x: y, y: x } : { x, y };
  return { x: flip & 1 ? size.width - point.x : point.x, y: flip & 2 ? size.height - point.y : point.y };
}

/** Collects each tile that the map uses, once for each of its flips. */
export class Palette {
  readonly tiles: MapTile[] = [];
  readonly templates: Templates;
  readonly #used = new Map<Tileset[], Map<number, UsedTile | undefined>>();
  readonly #covers = new Map<ReadImage, Cover | undefined>();

  constructor(
    private readonly files: MapFiles,
    private readonly types: PropertyTypes,
    private readonly cell: Size,
    readonly corners: CornerCount,
  ) {
    this.templates = new Templates(files, types);
  }

  /** Undefined for a tile that its tileset no longer has. */
  async use(
    gid: number,
    tilesets: Tileset[],
    refuse: (cause: string) => Error,
  ): Promise<UsedTile | undefined> {
    const known = this.#used.get(tilesets) ?? new Map<number, UsedTile | undefined>();
    this.#used.set(tilesets, known);
    if (known.has(gid)) return known.get(gid);
    const id = gid & 0x0fffffff;
    const tileset = tilesets.find(({ firstGid }) => firstGid <= id);
    if (!tileset) throw refuse(`unknown tile id ${id}: no tileset has it`);
    if (known.size === MAX_TILE_KINDS)
      throw refuse(`the map uses more than the limit of ${MAX_TILE_KINDS} different tiles`);
    const flip = (gid >>> 31) | (((gid >>> 30) & 1) << 1) | (((gid >>> 29) & 1) << 2);
    const used = await this.#add(tileset, id - tileset.firstGid, flip);
    known.set(gid, used);
    return used;
  }

  async #framesOf(own: Item, tileset: Tileset): Promise<MapTile['frames']> {
    const listed = own.list('animation', 'frame');
    if (listed.length > MAX_FRAMES)
      throw own.refuse(`the animation has more than the limit of ${MAX_FRAMES} frames`);
    const frames: MapTile['frames'] = [];
    for (const frame of listed) {
      const cut = await cutOf(tileset, frame.count('tileid', 0, undefined, MAX_GID), this.files);
      const milliseconds = frame.number('duration', 0, 1e9);
      // Tiled stops for good at a frame that takes no time.
      if (cut) frames.push({ ...cutoutOf(cut), duration: milliseconds < 1 ? 1e6 : milliseconds / 1000 });
    }
    return frames.length ? frames : undefined;
  }

  /** In the pixels of the tile's picture, before any flip. */
  #slopeOf({ image, crop: [left, top, width, height] }: Cut): Point[] | undefined {
    if (!image) return undefined;
    if (!this.#covers.has(image)) this.#covers.set(image, coverOf(image));
    const covers = this.#covers.get(image);
    return covers && slopeOf((x, y) => covers(left + x, top + y), { width, height });
  }

  async #add(tileset: Tileset, id: number, flip: number): Promise<UsedTile | undefined> {
    const { item } = tileset;
    const cut = await cutOf(tileset, id, this.files);
    if (!cut) return undefined;
    const { crop } = cut;
    if (this.tiles.length === MAX_TILE_KINDS)
      throw item.refuse(`the map uses more than the limit of ${MAX_TILE_KINDS} different tiles`);
    const own = tileset.tiles.get(id) ?? new Item({}, item.file);
    const natural = flip & 4 ? { width: crop[3], height: crop[2] } : { width: crop[2], height: crop[3] };
    let [scaleX, scaleY] =
      item.text('tilerendersize') === 'grid'
        ? [this.cell.width / natural.width, this.cell.height / natural.height]
        : [1, 1];
    const box = { width: natural.width * scaleX, height: natural.height * scaleY };
    const keepsAspect = item.text('fillmode') === 'preserve-aspect-fit';
    if (keepsAspect) scaleX = scaleY = Math.min(scaleX, scaleY);
    const [width, height] = [natural.width * scaleX, natural.height * scaleY];
    const shift = item.child('tileoffset');
    const offset = { x: shift?.number('x', 0) ?? 0, y: shift?.number('y', 0) ?? 0 };
    // A tile stands on its cell's bottom left corner.
    const x = offset.x * scaleX + (box.width - width) / 2;
    const y = offset.y * scaleY + this.cell.height - (box.height + height) / 2;

    const inCell = (inPicture: Point): Point => {
      const point = flipped(inPicture, flip, natural);
      return { x: x + point.x * scaleX, y: y + point.y * scaleY };
    };
    const colliders = [];
    for (const object of own.child('objectgroup')?.list('objects', 'collision shape') ?? [])
      colliders.push(await this.templates.merge(object));
    const shapes = colliders.flatMap(({ item: object, data }) => {
      const drawn = outlineOf(object);
      const pose = poseOf(object);
      const properties = propertiesOf({
        data: { ...this.types.defaultsOf(classOf(object), 'object'), ...data },
      });
      this.corners.add(drawn);
      const outline =
        drawn && fillable({ ...drawn, points: drawn.points.map((point) => inCell(toWorld(pose, point))) });
      return outline && solidMark(properties) !== false
        ? [{ ...outline, oneWay: isOneWay(classOf(object), properties) }]
        : [];
    });
    const className = classOf(own);
    const ownData = this.types.dataOf(own);
    const data = { ...this.types.defaultsOf(className, 'tile'), ...ownData };
    const properties = propertiesOf({ data });
    const type = isOneWay(className, properties)
      ? 'platform'
      : isCalled({ class: className }, 'tree')
        ? 'tree'
        : undefined;
    const fillsCell = !x && !y && width === this.cell.width && height === this.cell.height;
    const slope = fillsCell && !colliders.length ? this.#slopeOf(cut)?.map(inCell) : undefined;
    const frames = await this.#framesOf(own, tileset);
    const tile: MapTile = {
      ...cutoutOf(cut),
      ...(frames && { frames }),
      flip,
      x,
      y,
      width,
      height,
      shapes,
      ...(slope && { slope }),
      solid: solidMark(properties),
      type,
      ...authored(className, data),
    };
    return {
      index: this.tiles.push(tile) - 1,
      tile,
      ownData,
      alignment: item.text('objectalignment'),
      offset,
      keepsAspect,
    };
  }
}
