// The bodies that a map's objects and tiles stand for: enemies, loose props and things that act.
import { withoutUndefined } from '../encoding/plain-data.js';
import { type Shape, shapeBounds } from '../geometry/shape.js';
import type { Point } from '../math/point.js';
import type { Pose } from '../math/pose.js';
import type { MapChoices } from '../scene/map-choices.js';
import { labelsOf } from '../scene/map-objects.js';
import type { MapLayer, MapObject, SceneMap } from '../scene/map.js';
import { MAX_BODIES, type SceneSource } from '../scene/scene.js';
import { type Acting, actingTilesOf } from './acts/acting-tiles.js';
import { pairLocks } from './acts/locks.js';
import { planMovers } from './acts/moving-platforms.js';
import { paintFinder } from './acts/own-art.js';
import { isLasting, type Part, type PartOf, partsIn, unknownActsIn } from './acts/parts.js';
import { isLoose, materialOf, type Traits, traitsOf } from './acts/traits.js';
import type { Guesses } from './guess/guess.js';
import type { Thing } from './guess/things.js';
import { ownSettingsOf } from './map-settings.js';

export type BodySource = NonNullable<SceneSource['bodies']>[number];

type Picture = NonNullable<MapObject['picture']>;

/** With no traits it is an enemy. */
type Member = Thing & Partial<Acting> & { traits?: Traits };

function tooMany(what: string): string {
  return `${what} would pass the limit of ${MAX_BODIES} bodies, and so they do not act.`;
}

function membersAmongObjects(
  { things, start, enemies }: Guesses,
  partOf: PartOf,
  warnings: Set<string>,
): Member[] {
  const guessedEnemies = new Set(enemies.map(({ value }) => value));
  const members: Member[] = [];
  for (const { object, layer } of things) {
    if (object === start.value) continue;
    const part = partOf(object, layer);
    // Any other part that a marker tile plays is dealt with among the tiles.
    if (layer.type === 'tiles' && part && part.as !== 'enemy') continue;
    const isEnemy = part ? part.as === 'enemy' : guessedEnemies.has(object);
    const traits = isEnemy ? undefined : traitsOf({ object, layer }, part, warnings);
    if (!isEnemy && !traits) {
      // What is no enemy after all shows its own picture again.
      if (guessedEnemies.has(object)) object.guessed = 'open';
    } else if (members.length + 1 < MAX_BODIES || isLoose(object))
      members.push({ object, layer, part, traits });
    else warnings.add(tooMany('Some objects'));
  }
  return members;
}

function membersAmongTiles(map: SceneMap, partOf: PartOf, room: number, warnings: Set<string>): Member[] {
  const members: Member[] = [];
  for (const layer of map.layers) {
    if (layer.type !== 'tiles') continue;
    const acting = actingTilesOf(map, layer, partOf, Math.max(room - members.length, 0));
    if (!acting) warnings.add(tooMany(`The tiles of the layer "${layer.name}"`));
    for (const one of acting ?? [])
      members.push({ ...one, layer, traits: traitsOf({ object: one.object, layer }, one.part, warnings) });
  }
  return members;
}

/** Gives the moving platforms their paths, and leaves out the lines that they follow. */
function withPaths(
  map: SceneMap,
  members: Member[],
  warnings: Set<string>,
): (Member & { form?: MapObject })[] {
  const moves = (one: Member): one is Member & { part: Part } => one.part?.as === 'moving';
  const { paths, lines, stock } = planMovers(map, members.filter(moves));
  for (const line of lines) line.guessed = 'marker';
  return members
    .filter(({ object }) => !lines.has(object))
    .map((one) => {
      if (!moves(one) || !one.traits) return one;
      const path = paths.get(one.object);
      if (!path)
        warnings.add(
          `A moving platform in the layer "${one.layer.name}" has no line to follow, and stands still.`,
        );
      return { ...one, traits: { ...one.traits, path }, form: stock.get(one.object) };
    });
}

/**
 * The labels of the player, whose id is 1, and all the other bodies in the order of their ids. `guesses.map` is told
 * which of its objects and tiles they stand for. Enemies are still at their marks, which may touch a wall.
 */
export function bodiesOfMap(
  guesses: Guesses,
  choices: MapChoices,
): { player?: ReturnType<typeof labelsOf>; others: BodySource[]; warnings: string[] } {
  const { map, things, start } = guesses;
  const warnings = new Set(unknownActsIn(map));
  const partOf = partsIn(map, choices);
  // Each has an id by its place in the file, whether or not a guess or a choice makes a body of it.
  const ids = new Map(things.map(({ object }, at) => [object, at + 2]));
  const objects = membersAmongObjects(guesses, partOf, warnings);
  const tiles = membersAmongTiles(map, partOf, MAX_BODIES - 1 - objects.length, warnings);
  const members = withPaths(map, [...objects, ...tiles], warnings);
  pairLocks(members.flatMap(({ object, traits }) => (traits ? [{ object, prop: traits }] : [])));

  // A layer's properties count for all its objects.
  const settingsOf = ({ object, layer }: Thing, kind: 'player' | 'enemy'): object =>
    ownSettingsOf((layer.data ?? object.data) && { ...layer.data, ...object.data }, kind, warnings);
  const isPaintedAt = paintFinder(map);
  let nextId = ids.size + 2;
  const others = members.map(({ object, layer, part, traits, isPainted, form = object }): BodySource => {
    const id = (object.body = ids.get(object) ?? nextId++);
    const { x, y, angle, shape } = form;
    const picture = form.picture && asInLayer(form.picture, layer);
    const common = { id, x, y, ...labelsOf(object, layer) };
    if (!traits) return { ...common, kind: 'enemy', ...settingsOf({ object, layer }, 'enemy') };
    const isZone = !!part && isLasting(part) && !picture && !object.point;
    // Lava may go on past the zone that marks it, but the picture of an exit or a flag does not.
    const beside = part?.as === 'goal' || part?.as === 'checkpoint' ? besideOf(form, map) : undefined;
    const isFixed = traits.type === 'static' || traits.type === 'platform';
    const hidden =
      (isFixed && (isPainted || part?.isHidden || (isZone && isPaintedAt(object, beside)))) || undefined;
    const prop = { ...common, angle, shape, picture, ...materialOf(object), ...traits, hidden };
    return { ...(withoutUndefined(prop) as typeof prop), kind: 'prop' };
  });
  const mark = things.find(({ object }) => object === start.value);
  return {
    player: mark && { ...labelsOf(mark.object, mark.layer), ...settingsOf(mark, 'player') },
    others: others.sort((a, b) => a.id - b.id),
    warnings: [...warnings],
  };
}

/** Points in the cells to the left and the right of an object. */
function besideOf(form: Pose & { shape: Shape }, { cellWidth }: SceneMap): Point[] {
  const { x, width } = shapeBounds(form.shape, form);
  return [x - cellWidth / 2, x + width + cellWidth / 2].map((across) => ({ x: across, y: form.y }));
}

/** A body is drawn by itself, so it takes its layer's look along. */
function asInLayer(picture: Picture, layer: MapLayer): Picture {
  const opacity = (picture.opacity ?? 1) * layer.opacity;
  return { ...picture, ...(opacity < 1 && { opacity }), ...(layer.tint && { tint: layer.tint }) };
}
