// Neither Tiled nor LDtk has a notion of solid, start or side view. This weighs what a map gives away.
import { clamp } from '../../math/point.js';
import type { MapLayer, MapObject, MapTile, SceneMap } from '../../scene/map.js';
import { STANDARD_TILE } from '../../scene/layout.js';
import { isOneWay, propertiesOf, solidMark, truthOf } from '../properties.js';
import { plainRoleOf, roleOf, type Thing } from '../plain-roles.js';
import { cellThings, thingsOf, tileCounts } from './things.js';
import { terrainOfMap } from '../../terrain/map-terrain.js';
import { gridOfTiles } from '../../scene/tiles.js';

export type Guess<Value> = { value: Value; reason: string };

export type Guesses = {
  /** A copy of the map, with what was guessed of each layer, tile and object written into it. */
  map: SceneMap;
  /** The copy's objects, and the cells that stand for a player or an enemy. */
  things: Thing[];
  /** In the order of the map's layers. */
  layers: { solid: Guess<'solid' | 'one-way' | 'none'>; show: Guess<'shown' | 'hidden' | 'front'> }[];
  view: Guess<'side' | 'above'>;
  /** It has no value if nothing marks the start. */
  start: Guess<MapObject | undefined>;
  enemies: Guess<MapObject>[];
  /** `unit` is 1 for the standard hero, who suits tiles of 64 px. `jumpHeight` is in pixels. */
  hero: Guess<{ unit: number; jumpHeight?: number }>;
};

/** Without anything that an earlier reading wrote into it. */
function freshCopyOf(map: SceneMap): SceneMap {
  const open = { solid: false, which: 'all', reason: '', oneWay: undefined, forced: undefined } as const;
  const layers = map.layers.map((old): MapLayer => {
    const layer = { ...old, show: undefined };
    if (layer.type === 'image') return layer;
    if (layer.type === 'tiles')
      return {
        ...layer,
        ...open,
        rows: layer.fileRows ?? layer.rows,
        fileRows: undefined,
        acting: undefined,
      };
    const objects = layer.objects.map((object) => ({ ...object, body: undefined, guessed: undefined }));
    return { ...layer, ...open, objects };
  });
  const tiles = map.tiles.map((tile) => ({ ...tile, guessed: undefined }));
  return { ...map, choices: undefined, rule: 'none', layers, tiles };
}

function markSolids(map: SceneMap): boolean {
  const open = map.layers.flatMap((layer) => {
    if (layer.type === 'image') return [];
    const all: (MapTile | MapObject)[] =
      layer.type === 'tiles' ? [...tileCounts(map, layer).keys()] : layer.objects.filter((one) => !one.point);
    const items = all.filter(({ solid, guessed }) => solid !== false && !guessed);
    const mark = solidMark(propertiesOf(layer));
    if (isOneWay('', propertiesOf(layer))) layer.oneWay = true;
    return mark !== false && items.length ? [{ layer, items, mark }] : [];
  });
  type Finding = false | { which: 'all' | 'marked' | 'shaped'; reason: string };
  const rules: [SceneMap['rule'], (one: (typeof open)[number]) => Finding][] = [
    [
      'property',
      ({ layer, items, mark }) => {
        if (mark) return { which: 'all', reason: 'the layer’s property' };
        if (/collision|collider/i.test(layer.name)) return { which: 'all', reason: 'the layer’s name' };
        return items.some(({ solid }) => solid) && { which: 'marked', reason: 'what has a solid property' };
      },
    ],
    [
      'layer-name',
      ({ layer }) =>
        /(^|\/)\s*(solids?|walls?|platforms?)\s*($|\/)/i.test(layer.name) && {
          which: 'all',
          reason: 'the layer’s name',
        },
    ],
    [
      'tile-shapes',
      ({ items }) =>
        items.some(
          (one) => ('shapes' in one ? one : one.picture && map.tiles[one.picture.tile])?.shapes.length,
        ) && { which: 'shaped', reason: 'tiles with collision shapes' },
    ],
  ];
  const [rule = 'none', find] = rules.find(([, test]) => open.some(test)) ?? [];
  for (const one of open) {
    const standsOut = one.layer.oneWay || one.items.some(({ type }) => type);
    const finding = find?.(one) || (standsOut && { which: 'marked', reason: 'trees and one-way platforms' });
    if (finding) Object.assign(one.layer, { solid: true, ...finding });
  }
  map.rule = rule;
  return open.some(({ layer, items }) => layer.oneWay || items.some(({ type }) => type === 'platform'));
}

function looksLikeSideView(map: SceneMap): boolean {
  const { columns, rows } = map;
  if (columns < 20 || columns <= rows) return false;
  const { cells } = terrainOfMap(map, gridOfTiles([], map)).grid;
  const solidIn = (from: number, to: number): number =>
    cells.subarray(from * columns, to * columns).reduce((count, cell) => count + (cell ? 1 : 0), 0);
  const [high, low] = [solidIn(0, rows >> 1), solidIn(rows >> 1, rows)];
  return solidIn(0, 1) < columns / 4 && low >= columns / 2 && low > 2 * high;
}

export function guessAbout(source: SceneMap): Guesses {
  const map = freshCopyOf(source);
  for (const tile of map.tiles)
    if ((roleOf(tile.class ?? '', false) ?? 'tree') !== 'tree') tile.guessed = 'marker';
  const things = thingsOf(map);
  for (const thing of things) if ((plainRoleOf(thing) ?? 'tree') !== 'tree') thing.object.guessed = 'marker';
  const withRole = (role: string): MapObject[] =>
    things.filter((thing) => plainRoleOf(thing) === role).map(({ object }) => object);
  const painted = map.layers.flatMap((layer) =>
    layer.type === 'tiles' && roleOf(layer.name, false) === 'start' ? cellThings(map, layer, () => true) : [],
  );
  const start = withRole('player').at(0) ?? withRole('start').at(0) ?? painted.at(0)?.object;
  const sideways =
    markSolids(map) ||
    map.layers.some(
      ({ name, parallax }) => (parallax?.x ?? 1) !== 1 || /(^|\/)(platforms|sky|clouds)($|\/)/i.test(name),
    );
  const isSide = truthOf(propertiesOf(map).get('sideview')) ?? (sideways || looksLikeSideView(map));
  const picture = map.source?.tiles === 0 ? start?.picture : undefined;
  const size = picture ? Math.min(picture.width, picture.height) : Math.min(map.cellWidth, map.cellHeight);
  return {
    map,
    things,
    layers: map.layers.map((layer) => ({
      solid:
        layer.type === 'image' || !layer.solid
          ? { value: 'none', reason: '' }
          : { value: layer.oneWay ? 'one-way' : 'solid', reason: layer.reason },
      show: { value: layer.visible ? 'shown' : 'hidden', reason: 'as in the file' },
    })),
    view: { value: isSide ? 'side' : 'above', reason: 'the map’s layers' },
    start: { value: start, reason: start ? 'its name' : 'nothing marks it' },
    enemies: withRole('enemy').map((value) => ({ value, reason: 'its name' })),
    hero: {
      value: { unit: clamp(size, 1, 4096) / STANDARD_TILE },
      reason: picture ? 'its picture' : 'the grid',
    },
  };
}
