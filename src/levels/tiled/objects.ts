import type { Shape } from '../../geometry/shape.js';
import { add, distance, type Point, subtract } from '../../math/point.js';
import { toWorld } from '../../math/pose.js';
import { boundsOf, centerOf } from '../../math/rect.js';
import type { MapObject } from '../../scene/map.js';
import { MAX_GID } from './cells.js';
import type { MapFiles } from './files.js';
import { Item, type Properties } from './item.js';
import { classOf, isOneWay, propertyText, type Role, roleOf, solidMark } from './marks.js';
import { fillable, type Outline, outlineOf, poseOf } from './outlines.js';
import { type Palette, readTilesets, type Tileset, type UsedTile } from './palette.js';
import { type Traits, traitsOf } from './traits.js';

/** An object with its template and its tile merged in. `body` is missing for one that has no extent. */
export type Thing = {
  at: Point;
  body?: MapObject;
  name: string;
  role?: Role;
  dynamic: boolean;
  /** Only for one that acts, or follows a path. */
  traits?: Traits;
  properties: Properties;
};

type Merged = { item: Item; properties: Properties; tilesets: Tileset[] };

/** Pixels: the least that a scene allows. */
const THINNEST = 0.01;

/** The most that a scene allows in one shape. */
const MAX_PARTS = 100;
/** The share of a tile object's size that its lines are thick. */
const BAR = 1 / 32;

function shapeOf(outline: Outline | undefined): Shape | undefined {
  return outline && { type: outline.closed ? 'polygon' : 'line', points: outline.points };
}

function barsAlong(points: Point[], thickness: number): Point[][] {
  return points.slice(1).flatMap((to, at) => {
    const from = points[at];
    if (distance(from, to) < thickness) return [];
    const share = thickness / 2 / distance(from, to);
    const side = { x: (from.y - to.y) * share, y: (to.x - from.x) * share };
    return [[subtract(from, side), subtract(to, side), add(to, side), add(from, side)]];
  });
}

/** A compound holds only polygons, so lines among other shapes become thin bars. */
function shapeOfOutlines(outlines: Outline[], thickness: number): Shape | undefined {
  const parts = outlines.flatMap(({ points, closed }) => (closed ? [points] : barsAlong(points, thickness)));
  return outlines.length > 1 && parts.length
    ? { type: 'compound', parts: parts.slice(0, MAX_PARTS) }
    : shapeOf(outlines.at(0));
}

/** The centre about the object's own x and y, and the shape about that centre. */
type Placed = { center: Point } & Partial<Pick<MapObject, 'shape' | 'picture'>>;

function placeTile(item: Item, { index, tile, alignment, offset }: UsedTile): Placed {
  const side = (key: 'width' | 'height'): number => Math.max(item.number(key, 0) || tile[key], THINNEST);
  const [width, height] = [side('width'), side('height')];
  const [scaleX, scaleY] = [width / tile.width, height / tile.height];
  const anchor = alignment && alignment !== 'unspecified' ? alignment : 'bottomleft';
  const towards = (start: string, end: string): number =>
    anchor.includes(start) ? 0.5 : anchor.includes(end) ? -0.5 : 0;
  const center = {
    x: towards('left', 'right') * width + offset.x * scaleX,
    y: towards('top', 'bottom') * height + offset.y * scaleY,
  };
  const middle = centerOf(tile);
  const outlines = tile.shapes.flatMap(
    ({ points, closed }) =>
      fillable({
        closed,
        points: points.map(({ x, y }) => ({ x: (x - middle.x) * scaleX, y: (y - middle.y) * scaleY })),
      }) ?? [],
  );
  return {
    center,
    shape: shapeOfOutlines(outlines, BAR * Math.min(width, height)) ?? { type: 'box', width, height },
    picture: { tile: index, width, height },
  };
}

function placeShape(item: Item): Placed {
  const outline = outlineOf(item);
  if (!outline) return { center: { x: 0, y: 0 } };
  const { width, height, ...corner } = boundsOf(outline.points);
  const center = centerOf({ ...corner, width, height });
  const isRound = item.flag('ellipse') || item.flag('capsule');
  const isPlain = outline.closed && !item.has('polygon') && Math.min(width, height) > 2 * THINNEST;
  if (isPlain && !isRound) return { center, shape: { type: 'box', width, height } };
  if (isPlain && item.number('width') === item.number('height'))
    return { center, shape: { type: 'circle', radius: width / 2 } };
  const centred = fillable({ ...outline, points: outline.points.map((point) => subtract(point, center)) });
  return { center, shape: shapeOf(centred) };
}

export class ObjectReader {
  readonly #templateTilesets = new Map<Item, Tileset[]>();

  constructor(
    private readonly files: MapFiles,
    private readonly palette: Palette,
    private readonly tilesets: Tileset[],
  ) {}

  /** In a layer of colliders, only an exact name gives a role: there a "start wall" is a wall. */
  async read(object: Item, offset: Point, amongColliders: boolean): Promise<Thing> {
    const { item, properties: own, tilesets } = await this.#merged(object, this.tilesets, []);
    const gid = item.number('gid', 0, MAX_GID) >>> 0;
    const used = gid ? this.palette.use(gid, tilesets) : undefined;
    if (gid && !used) throw item.refuse(`unknown tile id ${gid & 0x0fffffff}: no tileset has it`);
    const properties = new Map([...(used?.properties ?? []), ...own]);
    const [name, className] = [item.text('name'), classOf(item) || (used?.className ?? '')];
    const { center, shape, picture } = used ? placeTile(item, used) : placeShape(item);
    this.palette.corners.add(shape);
    const pose = poseOf(item);
    const at = add(toWorld(pose, center), offset);
    const solid = solidMark(properties);
    const loosely =
      !amongColliders && !solid && !item.has('polyline') && !item.has('polygon') && !item.has('text');
    const role = roleOf(className, loosely) ?? roleOf(name, loosely);
    const oneWay =
      isOneWay(className, properties) ||
      (!!used?.tile.shapes.length && used.tile.shapes.every((part) => part.oneWay));
    const type = role === 'tree' ? 'tree' : oneWay ? 'platform' : undefined;
    const visible = item.flag('visible', true);
    const dynamic = propertyText(properties, 'bodytype') === 'dynamic';
    const traits = role === 'player' ? undefined : traitsOf(item, properties, at);
    const body: MapObject | undefined = shape && {
      ...at,
      angle: pose.angle,
      shape,
      picture: visible ? picture : undefined,
      solid,
      type,
    };
    return { at, body, name: name.slice(0, 200), role, dynamic, traits, properties };
  }

  /** Defaults apply only after merging, so what a template sets is not lost to them. */
  async #merged(item: Item, tilesets: Tileset[], chain: string[]): Promise<Merged> {
    if (!item.text('template')) return { item, properties: item.properties(), tilesets };
    const template = await this.files.document(item, 'template', 'template');
    if (chain.includes(template.file) || chain.length > 16)
      throw template.refuse('the template includes itself');
    const [object, reference] = [template.child('object'), template.child('tileset')];
    if (!object) throw template.refuse('not a Tiled template: it holds no object');
    const itsTilesets =
      this.#templateTilesets.get(template) ?? (await readTilesets(reference ? [reference] : [], this.files));
    this.#templateTilesets.set(template, itsTilesets);
    const base = await this.#merged(object, itsTilesets, [...chain, template.file]);
    return {
      item: new Item(
        { ...base.item.fields, ...item.fields, class: classOf(item) || classOf(base.item) },
        item.file,
        item.place,
      ),
      properties: new Map([...base.properties, ...item.properties()]),
      tilesets: item.has('gid') ? tilesets : base.tilesets,
    };
  }
}
