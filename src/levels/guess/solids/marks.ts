// What a single tile, object or layer says of its own solidity, in words that the readers do not know.
import type { MapObject, MapTile } from '../../../scene/map.js';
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
    const { sense, exact } = meaningOf(name.replace(/^(?!no)\w{1,2}_/i, ''));
    return exact && (sense === 'collision' || sense === 'wall') ? truth : undefined;
  });
  return (
    solidMark(propertiesOf(thing)) ?? (marks.includes(true) || (marks.includes(false) ? false : undefined))
  );
}

/** What a tile's or an object's properties say. On a pickup or a hazard, `collision` asks only to be told of a touch. */
export function blocksByProperty(item: MapTile | MapObject): boolean | undefined {
  const sense = senseOf(item);
  if (!('shape' in item) || !sense || sense === 'other' || !PASSED.includes(sense))
    return solidByProperty(item);
  const others = Object.entries(item.data ?? {}).filter(([name]) => !/^(has_?)?collisions?$/i.test(name));
  return solidByProperty({ data: Object.fromEntries(others) });
}

export function oneWayByProperty(thing: Pick<MapObject, 'data'>): boolean {
  const saysSo = ([name, value]: [string, unknown]): boolean =>
    meaningOf(name).sense === 'oneWay' && !!truthOf(value);
  return isOneWay('', propertiesOf(thing)) || Object.entries(thing.data ?? {}).some(saysSo);
}

/** Such as `isGround`. */
function isGroundByProperty({ data = {} }: MapTile | MapObject): boolean {
  return Object.entries(data).some(
    ([name, value]) => /^(is_?)?(ground|floor|platform)$/i.test(name) && truthOf(value),
  );
}

export function guessItem(item: MapTile | MapObject, view: View): MapTile['guessed'] {
  // LDtk's tags say what a thing is where its class does not.
  const tag =
    'tags' in item ? item.tags?.find((word) => meaningOf(word).exact && meaningOf(word).sense) : undefined;
  const sense = senseOf(item) ?? meaningOf(tag).sense;
  if (sense === 'oneWay' || oneWayByProperty(item)) return 'platform';
  if (item.solid !== undefined) return undefined;
  const marked = blocksByProperty(item);
  if (marked !== undefined) return marked ? 'solid' : 'open';
  if (sense && PASSED.includes(sense)) return 'open';
  if (view === 'side' && isGroundByProperty(item)) return 'solid';
  const name = 'name' in item ? item.name : undefined;
  const isPlain = [classNameOf(item), name, tag]
    .map(meaningOf)
    .some((one) => one.exact && one.sense === sense);
  // A box named "bounds" as often holds the level, or the camera, as it blocks the way.
  if (!isPlain || /bound/i.test(`${item.class} ${name}`)) return undefined;
  if (sense === 'collision' || sense === 'wall') return 'solid';
  return view === 'side' && (sense === 'ground' || sense === 'platform') ? 'solid' : undefined;
}
