// What a single tile, object or layer says of its own solidity, in words that the readers do not know.
import { shapeBounds } from '../../../geometry/shape.js';
import type { MapObject, MapTile, SceneMap } from '../../../scene/map.js';
import type { View } from '../../../scene/view.js';
import { isOneWay, propertiesOf, solidMark, truthOf } from '../../properties.js';
import { classNameOf, meaningOf, type Sense, senseOf } from '../words.js';

/** The player passes through these, even in a layer of walls. */
const PASSED: Sense[] = ['pickup', 'hazard', 'goal', 'checkpoint', 'key', 'portal', 'ladder', 'other'];

/** Such as `blocked`, `isWall` or `walkable = false`. Some engines ask only whether a property is there, so it may be empty. */
export function solidByProperty(thing: Pick<MapObject, 'data'>): boolean | undefined {
  const marks = Object.entries(thing.data ?? {}).map(([name, value]) => {
    const truth = value === '' || truthOf(value);
    if (/^(is|can)?_?(walk|pass)(able)?$/i.test(name)) return truth === undefined ? undefined : !truth;
    if (/^no_?colli(de|sions?)$/i.test(name)) return truth ? false : undefined;
    const { sense, exact } = meaningOf(name.replace(/^(?!no)\w{1,2}_/i, ''));
    return exact && (sense === 'collision' || sense === 'wall') ? truth : undefined;
  });
  return (
    solidMark(propertiesOf(thing)) ?? (marks.includes(true) || (marks.includes(false) ? false : undefined))
  );
}

/**
 * On a pickup or a hazard, `collision` asks only to be told of a touch. So it does on a named sprite in a side view,
 * where a block would bar the way. From above, such a sprite is as likely to be furniture.
 */
function isOnlyTouched(item: MapTile | MapObject, view: View): boolean {
  if (!('shape' in item) || !item.data) return false;
  const properties = Object.entries(item.data);
  const others = properties.filter(([name]) => !/^(has_?)?collisions?$/i.test(name));
  if (others.length === properties.length) return false;
  if (solidByProperty({ data: Object.fromEntries(others) })) return false;
  const sense = senseOf(item);
  if (sense) return sense !== 'other' && PASSED.includes(sense);
  const isSprite = others.some(([name]) => /^(image$|sprite|frame)/i.test(name));
  return view === 'side' && isSprite && !!(item.name ?? classNameOf(item));
}

/** What a tile's or an object's properties say, leaving out a `collision` that asks only for touches. */
export function blocksByProperty(item: MapTile | MapObject, view: View): boolean | undefined {
  const marked = solidByProperty(item);
  return marked && isOnlyTouched(item, view) ? undefined : marked;
}

export function oneWayByProperty(thing: Pick<MapObject, 'data'>): boolean {
  const saysSo = ([name, value]: [string, unknown]): boolean =>
    meaningOf(name).sense === 'oneWay' && !!truthOf(value);
  return isOneWay('', propertiesOf(thing)) || Object.entries(thing.data ?? {}).some(saysSo);
}

/** At most two cells thick, and so too thin to hold a level. */
function isStrip(map: SceneMap, item: MapTile | MapObject): boolean {
  if (!('shape' in item)) return false;
  const { width, height } = shapeBounds(item.shape, item);
  return width <= 2 * map.cellWidth || height <= 2 * map.cellHeight;
}

/** Such as `isGround`. */
function isGroundByProperty({ data = {} }: MapTile | MapObject): boolean {
  return Object.entries(data).some(
    ([name, value]) => /^(is_?)?(ground|floor|platform)$/i.test(name) && truthOf(value),
  );
}

export function guessItem(map: SceneMap, item: MapTile | MapObject, view: View): MapTile['guessed'] {
  // LDtk's tags say what a thing is where its class does not.
  const tag =
    'tags' in item ? item.tags?.find((word) => meaningOf(word).exact && meaningOf(word).sense) : undefined;
  const sense = senseOf(item) ?? meaningOf(tag).sense;
  if (sense === 'oneWay' || oneWayByProperty(item)) return 'platform';
  if (item.solid !== undefined) return undefined;
  const marked = blocksByProperty(item, view);
  if (marked !== undefined) return marked ? 'solid' : 'open';
  if (sense && PASSED.includes(sense)) return 'open';
  if (view === 'side' && isGroundByProperty(item)) return 'solid';
  const name = 'name' in item ? item.name : undefined;
  const isPlain = [classNameOf(item), name, tag]
    .map(meaningOf)
    .some((one) => one.exact && one.sense === sense);
  // A wide box named "bounds" more often holds the level, or the camera, than it blocks the way.
  if (!isPlain || (/bound/i.test(`${item.class} ${name}`) && !isStrip(map, item))) return undefined;
  if (sense === 'collision' || sense === 'wall') return 'solid';
  return view === 'side' && (sense === 'ground' || sense === 'platform') ? 'solid' : undefined;
}
