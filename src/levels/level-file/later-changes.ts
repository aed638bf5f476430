// Where both the user's edits and the map change one field, the later change wins.
// An edit notes what the map had. If the map has something else now, it was changed after the edit.
import type { Json } from '../../encoding/plain-data.js';
import type { Scene } from '../../scene/scene.js';
import { settingsIn, withTileName } from './find-changes.js';
import { namesOfBodies, namesOfTiles, PLAYER } from './names.js';
import { withLaterCells } from './painted.js';
import { splitSettings } from './parts.js';
import { isEmpty, isEqual, isMerged, isRecord, type Patch, withoutEmpty } from './patch.js';
import type { Tuning } from './tuning.js';

type Was = NonNullable<Tuning['was']>;

/**
 * By name. A body's place is that of its mark in the map: a character is moved clear of walls, or placed by a
 * guess, and no one has moved it when that comes out differently.
 */
function bodiesOfMap(base: Scene, wanted: string[]): Map<string, Patch> {
  if (!wanted.length) return new Map();
  const isWanted = new Set(wanted);
  const names = namesOfBodies(base);
  const tileNames = namesOfTiles(base);
  const objects = base.map?.layers.flatMap((layer) => (layer.type === 'objects' ? layer.objects : [])) ?? [];
  const marks = new Map(objects.map((object) => [object.body, object]));
  return new Map(
    base.bodies.flatMap((body): [string, Patch][] => {
      const name = names.get(body.id) ?? '';
      if (!isWanted.has(name)) return [];
      const { x, y } = marks.get(body.id) ?? (base.map && name === PLAYER ? { x: null, y: null } : body);
      return [[name, { ...withTileName(body, body, tileNames), x, y }]];
    }),
  );
}

function fieldOf(record: unknown, key: string): Json {
  return (isRecord(record) && Object.hasOwn(record, key) ? record[key] : undefined) ?? null;
}

/** What `before` has in the fields of a patch, with null for nothing. */
function valuesUnder(before: unknown, patch: Patch, parent = ''): Patch {
  return Object.fromEntries(
    Object.entries(patch).map(([key, value]) => {
      const old = fieldOf(before, key);
      return [key, isRecord(value) && isMerged(key, parent) ? valuesUnder(old, value, key) : old];
    }),
  );
}

/** The fields of each body that the user has set. A place is one field, and a chosen start sets the player's. */
function editedFields({ changed, choices }: Tuning): [string, Patch][] {
  const all = { ...changed, ...(choices?.start && { [PLAYER]: { ...changed?.[PLAYER], ...choices.start } }) };
  return Object.entries(all).map(([name, patch]) => [
    name,
    'x' in patch || 'y' in patch ? { ...patch, x: null, y: null } : patch,
  ]);
}

/** The `was` of a tuning. For a body that the map has lost, the `earlier` one goes on. */
export function mapValuesUnder(base: Scene, tuning: Tuning, earlier: Was = {}): Was {
  const edited = editedFields(tuning);
  const ofMap = bodiesOfMap(
    base,
    edited.map(([name]) => name),
  );
  const bodies = edited.map(([name, patch]): [string, Patch] => [
    name,
    ofMap.has(name) ? valuesUnder(ofMap.get(name), patch) : (earlier.bodies?.[name] ?? {}),
  ]);
  return withoutEmpty({
    settings: valuesUnder(settingsIn(base), splitSettings(tuning.settings).place),
    bodies: withoutEmpty(Object.fromEntries(bodies)),
    rows: tuning.painted && base.tiles?.rows,
  });
}

function placeOf(room: Json | undefined): string {
  return ['x', 'y', 'width', 'height'].map((key) => JSON.stringify(fieldOf(room, key))).join();
}

/** The user's rooms, after the map's have been moved, resized, removed or added to. They keep their settings. */
function withLaterRooms(mine: Json[], was: Json[], now: Json[]): Json[] {
  const [myPlaces, oldPlaces, newPlaces] = [mine, was, now].map((rooms) => rooms.map(placeOf));
  const gone = oldPlaces.filter((place) => !newPlaces.includes(place));
  const fresh = now.filter((_, at) => !oldPlaces.includes(newPlaces[at]));
  // A room that the user has moved is known by its turn among those that are no longer where the map had them.
  const vacated = oldPlaces.filter((place) => !myPlaces.includes(place));
  const kept = mine.flatMap((room, at) => {
    const origin = oldPlaces.includes(myPlaces[at]) ? myPlaces[at] : vacated.shift();
    const index = gone.indexOf(origin ?? '');
    if (index < 0) return [room];
    const successor = fresh.at(index);
    return isRecord(room) && isRecord(successor) ? [{ ...room, ...successor }] : [];
  });
  const places = kept.map(placeOf);
  return [...kept, ...fresh.slice(gone.length).filter((room) => !places.includes(placeOf(room)))];
}

/** A patch without the fields that the map has changed since. */
function stillCurrent(patch: Patch, was: Patch, now: unknown, parent = ''): Patch {
  const list = (value: Json): Json[] => (Array.isArray(value) ? value : []);
  return Object.fromEntries(
    Object.entries(patch).flatMap(([key, value]): [string, Json][] => {
      const [old, fresh] = [fieldOf(was, key), fieldOf(now, key)];
      if (!Object.hasOwn(was, key) || isEqual(old, fresh)) return [[key, value]];
      if (key === 'rooms' && parent === 'camera')
        return [[key, withLaterRooms(list(value), list(old), list(fresh))]];
      if (!isRecord(value) || !isRecord(old) || !isMerged(key, parent)) return [];
      const inner = stillCurrent(value, old, fresh, key);
      return isEmpty(inner) && !isEmpty(value) ? [] : [[key, inner]];
    }),
  );
}

function without<Fields extends object>(fields: Fields, ...keys: string[]): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([key]) => !keys.includes(key))) as Fields;
}

/** The tuning without what the map has changed since. `choices` is the same object unless the start has gone. */
export function withoutOutdated(base: Scene, tuning: Tuning): Tuning {
  const { was = {}, choices, settings, changed, painted } = tuning;
  const ofMap = bodiesOfMap(base, Object.keys(was.bodies ?? {}));
  const hasMoved = (name: string): boolean => {
    const [old, now] = [was.bodies?.[name], ofMap.get(name)];
    // A mark that was deleted gives no new place.
    return !!old && !!now && 'x' in old && now.x !== null && (old.x !== now.x || old.y !== now.y);
  };
  const bodies = Object.entries(changed ?? {}).map(([name, patch]): [string, Patch] => {
    const [old, now] = [was.bodies?.[name], ofMap.get(name)];
    if (!old || !now) return [name, patch];
    return [
      name,
      stillCurrent(hasMoved(name) ? without(patch, 'x', 'y') : patch, without(old, 'x', 'y'), now),
    ];
  });
  return {
    ...tuning,
    choices: choices?.start && hasMoved(PLAYER) ? without(choices, 'start') : choices,
    settings: settings && stillCurrent(settings, was.settings ?? {}, settingsIn(base)),
    changed: changed && Object.fromEntries(bodies),
    painted: painted && was.rows && base.tiles ? withLaterCells(painted, was.rows, base.tiles) : painted,
  };
}
