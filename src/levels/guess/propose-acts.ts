// Acts that a map's names suggest. The app offers them; a map opened by a program has only those that it states.
import { distanceToShape } from '../../geometry/shape.js';
import type { Point } from '../../math/point.js';
import { toLocal } from '../../math/pose.js';
import type { MapChoices } from '../../scene/map-choices.js';
import type { MapObject, SceneMap } from '../../scene/map.js';
import type { View } from '../../scene/view.js';
import { classGroups, type Group, layerGroups } from './act-groups.js';
import { guessAbout } from './guess.js';
import { STANDARD_RADIUS } from './hero.js';
import { openStart } from './open-start.js';
import { planLayout } from './plan/cells.js';
import { drawObjects, indexAt, inverseOf, regionsOf, solidPlanOf } from './plan/plan.js';
import type { Sense } from './words.js';

type ActChoice = NonNullable<MapChoices['classes']>[string];
export type Proposal = { of: Group['of']; name: string; acts: ActChoice; reason: string };

/** More cells than this are scenery, and would each be a body. */
const MOST_MEMBERS = 5000;
/** In the hero's radii: how far from the start a hazard or a door has to be, and a goal. */
const CLEARANCE = { body: 1.2, goal: 6 };

/** Whether the player can come to a key while every door is shut. */
function canUnlock(map: SceneMap, start: Point, doors: MapObject[], keys: MapObject[]): boolean {
  const layout = planLayout(map);
  const solid = solidPlanOf(map);
  drawObjects(solid, layout, doors);
  const regions = regionsOf(inverseOf(solid), layout.columns);
  const home = regions[indexAt(layout, start)];
  const fits = (door: MapObject): boolean =>
    keys.some((key) => regions[indexAt(layout, key)] === home && key.data?.key === door.data?.key);
  return home > 0 && doors.every(fits);
}

/** What the player passes before a key is pressed: the start, and the fall from it. */
function placesBeforePlay(map: SceneMap, view: View, start: Point): Point[] {
  const places = [start];
  if (view === 'above') return places;
  const layout = planLayout(map);
  const solid = solidPlanOf(map);
  for (let { y } = start; solid[indexAt(layout, { x: start.x, y })] === 0; y += map.cellHeight / 2)
    places.push({ x: start.x, y });
  return places;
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

  const landing = start ? placesBeforePlay(map, view, start) : [];
  const isNearStart = (members: MapObject[], radii: number): boolean =>
    members.some((one) =>
      landing.some(
        (place) =>
          distanceToShape(one.shape, toLocal(one, place)) < radii * STANDARD_RADIUS * hero.value.unit,
      ),
    );

  function actOf({ name, sense, members }: Group): ActChoice | undefined {
    if (sense === 'hazard') return isNearStart(members, CLEARANCE.body) ? undefined : sense;
    if (sense === 'ladder' || sense === 'spring') return view === 'side' ? sense : undefined;
    if (sense === 'pickup' || sense === 'checkpoint' || sense === 'key' || sense === 'moving') return sense;
    const mayShut = sense === 'door' && start && !isNearStart(members, CLEARANCE.body);
    if (mayShut && canUnlock(map, start, members, membersOf('key'))) return sense;
    // A locked door that cannot be opened must neither block the way nor end the level.
    if (sense === 'door' && membersOf('key').length) return undefined;
    if (isNearStart(members, CLEARANCE.goal) || /tele/i.test(name)) return undefined;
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
    if (!acts) return [];
    const isWayOut = acts === 'goal' && sense !== 'goal';
    return [{ of, name, acts, reason: isWayOut ? `${reason}, as the only way out` : reason }];
  });
  const [classes, layers] = (['class', 'layer'] as const).map((kind) =>
    reasons.filter(({ of }) => of === kind),
  );
  const choices: MapChoices = {};
  if (classes.length) choices.classes = Object.fromEntries(classes.map(({ name, acts }) => [name, acts]));
  if (layers.length) choices.layers = Object.fromEntries(layers.map(({ name, acts }) => [name, { acts }]));
  return { choices, reasons };
}
