// The kinds of tile and object in a map, each of which the user can make solid or open as a whole.
import { distanceToShape, shapeBounds } from '../geometry/shape.js';
import { add, type Point } from '../math/point.js';
import { toLocal } from '../math/pose.js';
import { numbersOfRow } from '../scene/map-cells.js';
import { layerKeys, type MapChoices } from '../scene/map-choices.js';
import { isSolidIn } from '../scene/map-solids.js';
import type { MapLayer, MapObject, MapTile, SceneMap } from '../scene/map.js';
import { columnAt, rowAt } from '../tiles/grid.js';
import { isOnlyArt, tileCounts } from './guess/things.js';

type Item = MapTile | MapObject;
/** `kind` is missing for an IntGrid's value that has no name. Such a value is a layer of its own. */
type Hit = { kind?: string; layer: string; isSolid: boolean };

/** Of a cell: how near a point must be to hit a line. */
const LINE_REACH = 0.25;

/** Its class, else its name, else its picture in any flip, as in `tiles.png at 16,0`. Plain shapes go by their layer. */
function kindOf(map: SceneMap, item: Item, layerKey = ''): string | undefined {
  if (item.class) return item.class;
  if ('shape' in item)
    return item.name || (item.picture ? kindOf(map, map.tiles[item.picture.tile]) : `shapes in ${layerKey}`);
  if (item.image === undefined) return undefined;
  return map.images[item.image].name + (item.crop ? ` at ${item.crop[0]},${item.crop[1]}` : '');
}

function itemsIn(map: SceneMap, layer: MapLayer): Item[] {
  if (layer.type === 'image' || isOnlyArt(layer)) return [];
  return layer.type === 'tiles' ? [...tileCounts(map, layer).keys()] : layer.objects;
}

export function kindsIn(map: SceneMap): string[] {
  return layerKeys(map.layers).flatMap((key, at) =>
    itemsIn(map, map.layers[at]).flatMap((item) => kindOf(map, item, key) ?? []),
  );
}

/** Writes the choices into the map's tiles and objects, and switches on the layers that hold a solid kind. */
export function applyKindChoices(map: SceneMap, { kinds }: MapChoices): void {
  if (!kinds) return;
  const chosen = new Map<string | undefined, MapTile['chosen']>(Object.entries(kinds));
  layerKeys(map.layers).forEach((key, at) => {
    const layer = map.layers[at];
    const items = itemsIn(map, layer);
    for (const item of items) item.chosen = chosen.get(kindOf(map, item, key));
    if (layer.type !== 'image' && !layer.solid && items.some((item) => item.chosen === 'solid'))
      Object.assign(layer, { solid: true, which: 'chosen', reason: 'your choice of what is in it' });
  });
}

/** From the top down. Of a layer's objects the smallest comes first, so that a zone does not hide what is in it. */
function itemsAt(map: SceneMap, layer: MapLayer, point: Point): Item[] {
  if (layer.type === 'image' || isOnlyArt(layer)) return [];
  if (layer.type === 'tiles') {
    const grid = { ...map, ...add(map, layer) };
    const number = numbersOfRow(layer.rows[rowAt(grid, point.y)] ?? '', map.columns)[columnAt(grid, point.x)];
    return number && !layer.acting?.includes(number) ? [map.tiles[number - 1]] : [];
  }
  const areaOf = (object: MapObject): number => {
    const { width, height } = shapeBounds(object.shape, object);
    return width * height;
  };
  const isHit = (object: MapObject): boolean =>
    distanceToShape(object.shape, toLocal(object, point)) <=
    (object.shape.type === 'line' ? LINE_REACH * map.cellWidth : 0);
  return layer.objects
    .filter((object) => !object.point && !object.body && isHit(object))
    .sort((a, b) => areaOf(a) - areaOf(b));
}

/** What a click means: what is solid there, else what was made open there, else the topmost thing. */
export function kindAt(map: SceneMap, point: Point): Hit | undefined {
  const hits = layerKeys(map.layers)
    .toReversed()
    .flatMap((key, fromTop) => {
      const layer = map.layers[map.layers.length - 1 - fromTop];
      if (layer.type === 'image') return [];
      return itemsAt(map, layer, point)
        .filter(({ guessed }) => guessed !== 'marker')
        .map((item) => ({
          kind: kindOf(map, item, key),
          layer: key,
          isSolid: isSolidIn(
            layer,
            item,
            'shape' in item ? item.picture && map.tiles[item.picture.tile] : item,
          ),
          wasOpened: !!item.chosen || map.choices?.layers?.[key]?.solid === 'none',
        }));
    });
  return hits.find(({ isSolid }) => isSolid) ?? hits.find(({ wasOpened }) => wasOpened) ?? hits.at(0);
}
