// Where a moving platform goes.
import { FlingboxError } from '../../error.js';
import { shapeBounds } from '../../geometry/shape.js';
import { add, clamp, distance, nearestOnSegment, type Point, subtract } from '../../math/point.js';
import { toWorld } from '../../math/pose.js';
import { boundsOf, centerOf, cornersOf, grow, intersects, type Rect } from '../../math/rect.js';
import type { BodyPath } from '../../scene/body.js';
import type { MapObject, SceneMap } from '../../scene/map.js';
import { type Properties, propertiesOf, propertyText } from '../properties.js';

/** px/s. */
const SPEED = 60;
/** Steps such as `change_x` are in pixels a frame. */
const FRAMES_A_SECOND = 60;
/** The most that a scene allows. */
const MAX_POINTS = 1000;

/** Properties that can give a path, or name a line by its name or by the editor's id. */
export const PATH_NAMES = ['path', 'track', 'route', 'line'];

/** `points` are in world pixels. */
export type Track = { object: MapObject; points: Point[]; area: Rect };

export function trackOf(object: MapObject): Track | undefined {
  const { shape, picture, form } = object;
  if (picture || !(shape.type === 'line' || (shape.type === 'polygon' && form === 'path'))) return undefined;
  const points = shape.points.map((point) => toWorld(object, point));
  return { object, points, area: boundsOf(points) };
}

function timingOf(properties: Properties, speed = SPEED): Pick<BodyPath, 'speed' | 'pause'> {
  const number = (name: string, initial: number, most: number): number => {
    const value = Number(properties.get(name) ?? initial);
    return clamp(Number.isFinite(value) ? Math.abs(value) : initial, 0, most);
  };
  return { speed: number('speed', speed, 100_000), pause: number('pause', 0, 3600) };
}

/** From a `path` property of offsets. */
export function writtenPath(object: MapObject, properties: Properties): BodyPath | undefined {
  const text = propertyText(properties, 'path');
  if (!text) return undefined;
  const points = text
    .replace(/\s*,\s*/g, ',')
    .split(/\s+/)
    .map((pair) => {
      const [x, y] = pair.split(',').map(Number);
      if (Number.isFinite(x + y)) return add(object, { x, y });
      const name = object.name ? JSON.stringify(object.name) : object.key;
      throw new FlingboxError(`object ${name}: path must be offsets in pixels, such as "96,0 96,-48"`);
    });
  return { points, ...timingOf(properties) };
}

/** From a property that lists places, as LDtk's points do. One with a name such as `path` comes first, then a list. */
export function listedPath(properties: Properties): BodyPath | undefined {
  const placesIn = ([name, value]: [string, unknown]): Point[] =>
    [value].flat().flatMap((one) => {
      const { x, y, entityIid, tilesetUid } = (one ?? {}) as Record<string, unknown>;
      // LDtk's tiles and references have an x and a y too. A reference is a stop only under such a name.
      const isStop = tilesetUid === undefined && (entityIid === undefined || PATH_NAMES.includes(name));
      return isStop && typeof x === 'number' && typeof y === 'number' ? { x, y } : [];
    });
  const rank = ([name, value]: [string, unknown]): number =>
    PATH_NAMES.includes(name) ? 0 : Array.isArray(value) ? 1 : 2;
  const lists = [...properties].sort((a, b) => rank(a) - rank(b)).map(placesIn);
  const points = lists.find(({ length }) => length)?.slice(0, MAX_POINTS);
  return points && { points, ...timingOf(properties) };
}

/** From a step such as `change_x`, between limits such as `boundary_left`. Heights count up from the map's bottom. */
export function boundedPath(map: SceneMap, object: MapObject, properties: Properties): BodyPath | undefined {
  const number = (name: string): number => Number(properties.get(name) ?? NaN);
  const { width, height } = shapeBounds(object.shape, object);
  const floor = map.y + map.rows * map.cellHeight;
  const { x, y } = object;
  const step = number('change_x') || number('change_y');
  const ends = number('change_x')
    ? [number('boundary_right') - width / 2, number('boundary_left') + width / 2].map((x) => ({ x, y }))
    : [number('boundary_top') - height / 2, number('boundary_bottom') + height / 2].map((up) => ({
        x,
        y: floor - up,
      }));
  if (!step || !ends.every((end) => Number.isFinite(end.x + end.y))) return undefined;
  const timing = timingOf(properties, Math.abs(step) * FRAMES_A_SECOND);
  return { points: step > 0 ? ends : ends.toReversed(), ...timing, loop: true };
}

/** The track's nearest point, and the index of the corner before it. */
function nearestOn({ points, object }: Track, point: Point): { at: Point; after: number } {
  const ends = object.shape.type === 'line' ? points.slice(1) : [...points.slice(1), points[0]];
  const feet = ends.map((to, after) => ({ at: nearestOnSegment(point, points[after], to), after }));
  return feet.reduce((best, one) => (distance(one.at, point) < distance(best.at, point) ? one : best));
}

/** The nearest of the tracks that come within `reach` pixels of a platform's area. */
export function trackNear(tracks: Track[], area: Rect, reach: number): Track | undefined {
  const center = centerOf(area);
  const near = grow(area, reach);
  const found = tracks
    .filter((track) => intersects(grow(track.area, 1), near))
    .map((track) => ({ track, at: nearestOn(track, center).at }))
    .filter(({ at }) => intersects({ ...at, width: 1, height: 1 }, near));
  return found.sort((a, b) => distance(a.at, center) - distance(b.at, center)).at(0)?.track;
}

/** The way of an object that is all or part of a platform with this area. It keeps its distance from the track. */
export function pathAlong(track: Track, area: Rect, object: Point, properties: Properties): BodyPath {
  const { points } = track;
  const timing = timingOf(new Map([...propertiesOf(track.object), ...properties]));
  const follow = (from: Point, stops: Point[]): Point[] =>
    stops.slice(0, MAX_POINTS).map((stop) => add(object, subtract(stop, from)));
  const center = centerOf(area);
  const { at, after } = nearestOn(track, center);
  const [behind, ahead] = [points.slice(0, after + 1), points.slice(after + 1)];
  const round = (stops: Point[]): BodyPath => ({ points: follow(at, stops), ...timing, loop: true });
  if (track.object.shape.type !== 'line') return round([...ahead, ...behind]);
  // A line is as often drawn from a platform's corner as from its middle.
  const [first, ...rest] =
    distance(points[0], center) <= distance(points[points.length - 1], center) ? points : points.toReversed();
  if (distance(first, center) <= distance(cornersOf(area)[0], center) + 1 || !distance(first, at))
    return { points: follow(first, rest), ...timing };
  return round([...ahead, ...points.toReversed().slice(1), ...behind.slice(1)]);
}
