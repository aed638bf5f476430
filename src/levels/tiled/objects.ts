import type { Shape } from '../../geometry/shape.js';
import { add, distance, type Point, subtract } from '../../math/point.js';
import { toWorld } from '../../math/pose.js';
import { boundsOf, centerOf, type Size } from '../../math/rect.js';
import type { MapObject, ObjectLayer } from '../../scene/map.js';
import { MAX_GID } from './cells.js';
import { opacityOf } from './colors.js';
import type { Item } from '../item.js';
import type { Layer } from './layers.js';
import { authored, classOf } from './marks.js';
import { isCalled, senseOf } from '../guess/words.js';
import { holdsColliders, isOneWay, propertiesOf, solidMark } from '../properties.js';
import { fillable, type Outline, outlineOf, poseOf } from './outlines.js';
import type { Palette, UsedTile } from './palette.js';
import type { PropertyTypes } from './property-types.js';
import type { Tileset } from './tilesets.js';

/** Pixels: the least that a scene allows. */
const THINNEST = 0.01;

/** In cells: the size of a body that is made from a point. */
const POINT_RADIUS = 20 / 64;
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

function placeTile(item: Item, { index, tile, alignment, offset, keepsAspect }: UsedTile): Placed {
  const side = (key: 'width' | 'height'): number => Math.max(item.number(key, 0) || tile[key], THINNEST);
  const [width, height] = [side('width'), side('height')];
  let [scaleX, scaleY] = [width / tile.width, height / tile.height];
  if (keepsAspect) scaleX = scaleY = Math.min(scaleX, scaleY);
  const drawn = keepsAspect
    ? { width: Math.max(tile.width * scaleX, THINNEST), height: Math.max(tile.height * scaleY, THINNEST) }
    : { width, height };
  const opacity = opacityOf(item);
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
    picture: { tile: index, ...drawn, ...(opacity < 1 && { opacity }) },
  };
}

/** One whose tile is gone keeps its box, which stands on its x and y. */
function placeLostTile(item: Item): Placed {
  const { center, shape } = placeShape(item);
  return { center: { x: center.x, y: -center.y }, shape };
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
  constructor(
    private readonly types: PropertyTypes,
    private readonly palette: Palette,
    private readonly tilesets: Tileset[],
    private readonly cell: Size,
  ) {}

  async read(object: Item, source: Layer, layer: ObjectLayer): Promise<MapObject> {
    const { item, data: own, tilesets } = await this.palette.templates.merge(object, this.tilesets);
    const gid = item.number('gid', 0, MAX_GID) >>> 0;
    const used = gid ? await this.palette.use(gid, tilesets, (cause) => item.refuse(cause)) : undefined;
    const className = classOf(item) || (used?.tile.class ?? '');
    const defaults = classOf(item)
      ? this.types.defaultsOf(className, 'object')
      : this.types.defaultsOf(className, 'object', 'tile');
    const data = { ...defaults, ...used?.ownData, ...own };
    const properties = propertiesOf({ data });
    const name = item.text('name');
    const { center, shape, picture } = used
      ? placeTile(item, used)
      : gid
        ? placeLostTile(item)
        : placeShape(item);
    this.palette.corners.add(shape);
    const pose = poseOf(item);
    const at = add(toWorld(pose, center), source.offset);
    const oneWay =
      isOneWay(className, properties) ||
      (!!used?.tile.shapes.length && used.tile.shapes.every((part) => part.oneWay));
    const { id } = object.fields;
    const result: MapObject = {
      key: typeof id === 'number' || typeof id === 'string' ? `${id}`.slice(0, 200) : undefined,
      name: name.slice(0, 200) || undefined,
      ...authored(className, data),
      ...at,
      angle: shape ? pose.angle : 0,
      shape: shape ?? { type: 'circle', radius: POINT_RADIUS * Math.min(this.cell.width, this.cell.height) },
      point: shape ? undefined : true,
      form: item.has('text') ? 'text' : item.has('polyline') || item.has('polygon') ? 'path' : undefined,
      picture: item.flag('visible', true) ? picture : undefined,
      ...(picture && source.item.text('draworder') !== 'index' && { depth: pose.y }),
      solid: solidMark(properties),
      type: oneWay ? 'platform' : undefined,
    };
    // Among colliders, a "tree line" is a wall.
    const isFree = !holdsColliders(layer) && !result.solid && !result.form && senseOf(result) === 'bulk';
    if (!isCalled(result, 'tree', isFree)) return result;
    // A tree is in the way even where it is only marked by a point.
    return {
      ...result,
      type: 'tree',
      point: undefined,
      shape: shape ?? { type: 'circle', radius: this.cell.width / 2 },
    };
  }
}

/** Tags each object that a property refers to with Tiled's id for it, so that `find` leads there. */
export function tagReferred(objects: MapObject[], { referred }: PropertyTypes): void {
  for (const object of objects)
    if (object.key && referred.has(Number(object.key))) object.tags = [object.key];
}
