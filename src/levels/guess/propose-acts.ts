// Acts that a map's names suggest. The app offers them; a map opened by a program has only those that it states.
import { distanceToShape } from '../../geometry/shape.js';
import type { Point } from '../../math/point.js';
import { toLocal } from '../../math/pose.js';
import { layerKeys, type MapChoices } from '../../scene/map-choices.js';
import type { MapObject, MapTile, SceneMap } from '../../scene/map.js';
import { propertiesOf } from '../properties.js';
import { actingProperty, classKeyOf } from './class-key.js';
import { guessAbout, type Guesses } from './guess.js';
import { openStart } from './open-start.js';
import { planLayout } from './plan-cells.js';
import { drawObjects, indexAt, regionsOf, solidPlanOf } from './plan.js';
import { cellThings, isOnlyArt, tileCounts } from './things.js';
import { layerSenses, meaningOf, type Sense, senseOf } from './words.js';

type ActChoice = NonNullable<MapChoices['classes']>[string];
export type Proposal = { of: 'layer' | 'class'; name: string; acts: ActChoice; reason: string };
/** A class or a layer, with its objects or cells. */
type Group = { of: Proposal['of']; name: string; sense: Sense; reason: string; members: MapObject[] };

const ACTING: (Sense | undefined)[] = [
  'pickup',
  'hazard',
  'goal',
  'checkpoint',
  'key',
  'door',
  'portal',
  'ladder',
  'spring',
  'moving',
];
/** A layer of items with more kinds of tile than this is furniture. */
const MOST_PICKUP_KINDS = 8;
/** More cells than this are scenery, and would each be a body. */
const MOST_MEMBERS = 5000;

function statesItsAct(object: MapObject): boolean {
  const properties = propertiesOf(object);
  return properties.has('acts') || (properties.has('bodytype') && properties.has('path'));
}

function classGroups({ map, things }: Guesses): Group[] {
  const groups = new Map<string, Group>();
  const suggests = (item: MapTile | MapObject): boolean =>
    ACTING.includes(senseOf(item)) || !!actingProperty(item);
  const cells = map.layers.flatMap((layer) =>
    layer.type === 'tiles' && !isOnlyArt(layer) ? cellThings(map, layer, (tile) => suggests(tile)) : [],
  );
  for (const { object, layer } of [...things, ...cells]) {
    const name = classKeyOf(object);
    if (!name || object.guessed === 'marker' || object.form === 'text' || !suggests(object)) continue;
    if (statesItsAct(object) || layerSenses(layer).includes('back')) continue;
    const property = actingProperty(object);
    // The choice goes to the whole class, so the class itself must suggest it.
    const named = meaningOf(name).sense;
    const sense = ACTING.includes(named) ? named : meaningOf(property).sense;
    if (!sense) continue;
    const reason =
      sense === named && name !== property
        ? `its ${object.class ? 'class' : 'name'}`
        : `its property ${property}`;
    if (!groups.has(name)) groups.set(name, { of: 'class', name, sense, reason, members: [] });
    groups.get(name)?.members.push(object);
  }
  return [...groups.values()];
}

function layerGroups({ map }: Guesses): Group[] {
  return layerKeys(map.layers).flatMap((name, at): Group[] => {
    const layer = map.layers[at];
    if (layer.type === 'image' || isOnlyArt(layer) || layerSenses(layer).includes('back')) return [];
    const items = layer.type === 'tiles' ? [...tileCounts(map, layer).keys()] : layer.objects;
    const property =
      actingProperty(layer) ??
      (items.length && items.every(actingProperty) ? actingProperty(items[0]) : undefined);
    const sense = property ? meaningOf(property).sense : layerSenses(layer).at(0);
    if (!sense || !ACTING.includes(sense) || !items.length) return [];
    if (
      layer.type === 'tiles' &&
      (sense === 'moving' || (sense === 'pickup' && items.length > MOST_PICKUP_KINDS))
    )
      return [];
    const isOwn = (item: MapTile | MapObject): boolean => ACTING.includes(meaningOf(classKeyOf(item)).sense);
    const isStranger = (item: MapTile | MapObject): boolean =>
      item.guessed === 'marker' || senseOf(item) === 'other';
    if (items.every(isOwn) || (sense !== 'moving' && items.some(isStranger))) return [];
    const members =
      layer.type === 'tiles' ? cellThings(map, layer, () => true).map(({ object }) => object) : layer.objects;
    return [
      {
        of: 'layer',
        name,
        sense,
        reason: property ? `the property ${property}` : 'the layer’s name',
        members,
      },
    ];
  });
}

/** Whether the player can come to a key while every door is shut. */
function canUnlock(map: SceneMap, start: Point, doors: MapObject[], keys: MapObject[]): boolean {
  const layout = planLayout(map);
  const solid = solidPlanOf(map);
  drawObjects(solid, layout, doors);
  const regions = regionsOf(
    solid.map((cell) => 1 - cell),
    layout.columns,
  );
  const home = regions[indexAt(layout, start)];
  const fits = (door: MapObject): boolean =>
    keys.some((key) => regions[indexAt(layout, key)] === home && key.data?.key === door.data?.key);
  return home > 0 && doors.every(fits);
}

/** `known` has the view, the start and the solids that the user chose, which the proposals must suit. */
export function proposeActs(
  source: SceneMap,
  known: MapChoices = {},
): { choices: MapChoices; reasons: Proposal[] } {
  const guesses = guessAbout(source, known.view);
  const { map, things, hero } = guesses;
  const view = known.view ?? guesses.view.value;
  const start = known.start ?? guesses.start.value ?? openStart(map, view, things);
  const groups = [...classGroups(guesses), ...layerGroups(guesses)].filter(
    ({ members }) => members.length <= MOST_MEMBERS,
  );
  const membersOf = (...senses: Sense[]): MapObject[] => [
    ...new Set(groups.flatMap((one) => (senses.includes(one.sense) ? one.members : []))),
  ];

  /** The places that the player passes before a key is pressed: the start, and the fall from it. */
  const landing = start ? [start] : [];
  if (start && view === 'side') {
    const [layout, solid] = [planLayout(map), solidPlanOf(map)];
    for (let { y } = start; solid[indexAt(layout, { x: start.x, y })] === 0; y += map.cellHeight / 2)
      landing.push({ x: start.x, y });
  }
  const isNearStart = (members: MapObject[], radii: number): boolean =>
    members.some((one) =>
      landing.some((place) => distanceToShape(one.shape, toLocal(one, place)) < radii * 22 * hero.value.unit),
    );

  function actOf({ name, sense, members }: Group): ActChoice | undefined {
    if (sense === 'hazard') return isNearStart(members, 1.2) ? undefined : sense;
    if (sense === 'ladder' || sense === 'spring') return view === 'side' ? sense : undefined;
    if (sense === 'pickup' || sense === 'checkpoint' || sense === 'key' || sense === 'moving') return sense;
    if (
      sense === 'door' &&
      start &&
      !isNearStart(members, 1.2) &&
      canUnlock(map, start, members, membersOf('key'))
    )
      return sense;
    // A locked door that cannot be opened must neither block the way nor end the level.
    if (sense === 'door' && membersOf('key').length) return undefined;
    if (isNearStart(members, 6) || /tele/i.test(name)) return undefined;
    // Several doors or exits lead to other places, and flags may be bunting. Only the one way out ends a level.
    const ways = sense === 'goal' ? members : membersOf('goal', 'door', 'portal');
    const isOneWayOut = ways.every(
      ({ x, y }) =>
        Math.abs(x - ways[0].x) + Math.abs(y - ways[0].y) <= (sense === 'goal' ? 12 : 2) * map.cellHeight,
    );
    return isOneWayOut ? 'goal' : undefined;
  }

  const reasons = groups.flatMap((group): Proposal[] => {
    const { of, name, sense, reason } = group;
    const acts = actOf(group);
    return acts
      ? [
          {
            of,
            name,
            acts,
            reason: acts === 'goal' && sense !== 'goal' ? `${reason}, as the only way out` : reason,
          },
        ]
      : [];
  });
  const [classes, layers] = (['class', 'layer'] as const).map((kind) =>
    reasons.filter(({ of }) => of === kind),
  );
  const choices: MapChoices = {};
  if (classes.length) choices.classes = Object.fromEntries(classes.map(({ name, acts }) => [name, acts]));
  if (layers.length) choices.layers = Object.fromEntries(layers.map(({ name, acts }) => [name, { acts }]));
  return { choices, reasons };
}
