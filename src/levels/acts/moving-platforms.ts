// Pairs the things that move with the lines that they follow.
import { shapeBounds } from '../../geometry/shape.js';
import { boundsOf, cornersOf, type Rect } from '../../math/rect.js';
import { normalWord } from '../../scene/act-data.js';
import type { BodyPath } from '../../scene/body.js';
import { isSolidIn } from '../../scene/map-solids.js';
import type { MapObject, SceneMap } from '../../scene/map.js';
import type { Thing } from '../guess/things.js';
import { propertyText } from '../properties.js';
import type { Acting } from './acting-tiles.js';
import {
  boundedPath,
  listedPath,
  PATH_NAMES,
  pathAlong,
  type Track,
  trackNear,
  trackOf,
  writtenPath,
} from './tracks.js';

/** In cells: the platform for a line that has none. */
const STOCK = { width: 3, height: 0.5 };

type Platform = { area: Rect; pieces: (Acting & Thing)[] };

/** Tiles that lie side by side move as one. */
function platformsOf(movers: (Acting & Thing)[]): Platform[] {
  const platforms: Platform[] = [];
  for (const piece of movers) {
    const area = shapeBounds(piece.object.shape, piece.object);
    const last = platforms.at(-1);
    const isBeside =
      last && Math.abs(last.area.x + last.area.width - area.x) + Math.abs(last.area.y - area.y) < 1;
    if (isBeside && piece.layer.type === 'tiles' && last.pieces[0].layer === piece.layer) {
      last.area = boundsOf([...cornersOf(last.area), ...cornersOf(area)]);
      last.pieces.push(piece);
    } else platforms.push({ area, pieces: [piece] });
  }
  return platforms;
}

function linesIn({ layers }: SceneMap): { named: Map<string, Track>; loose: Track[] } {
  const named = new Map<string, Track>();
  const loose: Track[] = [];
  for (const layer of layers) {
    if (layer.type !== 'objects') continue;
    for (const track of layer.objects.flatMap((object) => trackOf(object) ?? [])) {
      const { key, name, shape } = track.object;
      for (const word of [key, name]) if (word) named.set(normalWord(word), track);
      if (shape.type === 'line' && !isSolidIn(layer, track.object)) loose.push(track);
    }
  }
  return { named, loose };
}

/**
 * The path of each mover that has one. A line that a platform follows stays a marker, and is in `lines`. One that none
 * follows stands for a platform itself, and is in `stock` with the object that takes its place.
 */
export function planMovers(
  map: SceneMap,
  movers: (Acting & Thing)[],
): { paths: Map<MapObject, BodyPath>; lines: Set<MapObject>; stock: Map<MapObject, MapObject> } {
  const plan: ReturnType<typeof planMovers> = { paths: new Map(), lines: new Set(), stock: new Map() };
  if (!movers.length) return plan;
  const { named, loose } = linesIn(map);
  const own = movers.flatMap(({ object, layer }) => (layer.type === 'objects' && trackOf(object)) || []);
  const ownObjects = new Set(own.map(({ object }) => object));
  for (const { area, pieces } of platformsOf(movers.filter(({ object }) => !ownObjects.has(object)))) {
    const { properties } = pieces[0].part;
    const linked = PATH_NAMES.map((name) => named.get(normalWord(String(properties.get(name))))).find(
      Boolean,
    );
    const isWritten = !linked && propertyText(properties, 'path').includes(',');
    const track = linked ?? trackNear(own, area, map.cellWidth) ?? trackNear(loose, area, map.cellWidth / 2);
    for (const { object } of pieces) {
      const stated = isWritten
        ? writtenPath(object, properties)
        : (listedPath(properties) ?? boundedPath(map, object, properties));
      const path = stated ?? (track && pathAlong(track, area, object, properties));
      if (path) plan.paths.set(object, path);
      if (track && !stated) plan.lines.add(track.object);
    }
  }
  for (const { object, part } of movers) {
    const track = ownObjects.has(object) && !plan.lines.has(object) && trackOf(object);
    if (!track) continue;
    const shape = {
      type: 'box',
      width: STOCK.width * map.cellWidth,
      height: STOCK.height * map.cellHeight,
    } as const;
    const platform = { ...object, ...track.points[0], angle: 0, shape };
    plan.stock.set(object, platform);
    plan.paths.set(object, pathAlong(track, shapeBounds(shape, platform), platform, part.properties));
  }
  return plan;
}
