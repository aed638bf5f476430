// Whether a map is seen from the side or from above, and with that, what in it is solid.
import type { MapObject, SceneMap } from '../../../scene/map.js';
import type { View } from '../../../scene/view.js';
import { propertiesOf, truthOf } from '../../properties.js';
import { planLayout } from '../plan/cells.js';
import { areaOf, indexAt, paintedPlanOf, type Plan, planOf, solidPlanOf } from '../plan/plan.js';
import { markGroundByForm, markWallsByForm } from '../solids/by-form.js';
import { type Candidate, candidatesOf, layersOf } from '../solids/candidates.js';
import { solidByProperty } from '../solids/marks.js';
import { markSolids } from '../solids/solids.js';
import type { Guess, Thing } from '../things.js';
import { layerSenses, type Sense, senseOf } from '../words.js';
import { type Clue, floorClues, formClues, weightOf } from './form-clues.js';
import { nameClues } from './name-clues.js';

/** The weight that the side view needs. A map that gives nothing away is safer from above, where nothing falls. */
const ENOUGH = 1;
const WORTH_TELLING = 0.3;
/** What rests on the ground in a side view. Pickups float as often as not. */
const STANDING: (Sense | undefined)[] = [
  'player',
  'start',
  'enemy',
  'door',
  'goal',
  'checkpoint',
  'spring',
  'hazard',
];
/** However much these layers hold, they are not a floor to walk on. */
const NO_FLOOR: Sense[] = ['hazard', 'pickup', 'enemy'];

function statedView(map: SceneMap): Guess<View> | undefined {
  const properties = propertiesOf(map);
  const isSide = truthOf(properties.get('sideview'));
  if (isSide !== undefined)
    return { value: isSide ? 'side' : 'above', reason: 'the map’s property sideView' };
  const gravity = Number(properties.get('gravity') ?? properties.get('gravityy'));
  return Number.isNaN(gravity)
    ? undefined
    : { value: gravity ? 'side' : 'above', reason: 'the map’s gravity property' };
}

/** What sparse layers of art hold, beside the solids. */
function sceneryOf(map: SceneMap, candidates: Candidate[], solid?: Plan): Plan {
  const sparse = candidates.filter(
    ({ layer, area, plan }) => !layer.solid && plan !== solid && layer.visible && area < plan.length / 3,
  );
  // A layer that lies mostly on the solids is their picture.
  const beside = sparse.filter(({ plan, area }) => !solid || areaOf(plan, solid) <= area / 2);
  return paintedPlanOf(map, layersOf(beside));
}

/** From above there is a floor to paint between the walls. From the side there is only air. */
function airClue(map: SceneMap, solid: Plan): Clue {
  // An LDtk world has gaps between its levels, a picture may be the floor, and collisions alone are no art to judge by.
  const hasArt =
    !map.levels &&
    map.layers.every(({ type }) => type !== 'image') &&
    map.layers.some(({ type, name }) => type === 'tiles' && !/colli/i.test(name));
  const painted = paintedPlanOf(
    map,
    map.layers.filter((layer) => !NO_FLOOR.includes(layerSenses(layer)[0])),
  );
  const walls = areaOf(solid);
  const art = areaOf(painted) - areaOf(painted, solid);
  const isBare =
    hasArt &&
    walls >= 2 * planLayout(map).columns &&
    walls < solid.length / 2 &&
    art < 0.1 * (solid.length - walls);
  return { weight: isBare ? 1 : 0, text: 'no floor is painted between the solids' };
}

/** No game drops its player out of the level at the start. */
function fallClue(map: SceneMap, solid: Plan, start?: MapObject): Clue {
  const layout = planLayout(map);
  const from = start ? indexAt(layout, start) : -1;
  let isCaught = from < 0 || !solid.includes(1);
  for (let at = from; !isCaught && at < solid.length; at += layout.columns)
    isCaught = solid.subarray(Math.max(at - 1, 0), at + 2).includes(1);
  return { weight: isCaught ? 0 : -2, text: 'nothing lies under the start' };
}

function verdictOf(clues: Clue[]): Guess<View> {
  const way = weightOf(clues) >= ENOUGH ? 1 : -1;
  const reason = clues
    .filter(({ weight }) => way * weight > WORTH_TELLING)
    .sort((a, b) => way * (b.weight - a.weight))
    .slice(0, 3)
    .map(({ text }) => text)
    .join('; ');
  return {
    value: way > 0 ? 'side' : 'above',
    reason: reason || 'little in the map speaks for the other view',
  };
}

/** Tries the solids that a side view would have, and judges by them. The map is left with those of the `chosen` or guessed view. */
export function guessView(map: SceneMap, things: Thing[], start?: MapObject, chosen?: View): Guess<View> {
  const candidates = candidatesOf(map);
  const standers = things
    .filter(
      ({ object, layer }) =>
        object.guessed === 'marker' || STANDING.includes(senseOf(object) ?? layerSenses(layer)[0]),
    )
    .map(({ object }) => object)
    .filter(({ form }) => !form);
  const cluesFor = (solid: Plan): Clue[] =>
    formClues(map, solid, standers, sceneryOf(map, candidates, solid));
  markSolids(map, candidates, 'side');
  markGroundByForm(map, candidates, (plan) => weightOf(cluesFor(plan)));

  const solid = solidPlanOf(map);
  const mayBeFloor = ({ layer }: Candidate): boolean =>
    layer.type === 'tiles' &&
    layer.solid &&
    layer.which === 'all' &&
    !solidByProperty(layer) &&
    [undefined, 'ground', 'front', 'bulk'].includes(layerSenses(layer)[0]);
  const ground = planOf(map, layersOf(candidates.filter(mayBeFloor)), ({ guessed }) => guessed !== 'open');
  const clues = [
    ...nameClues(map, candidates),
    ...cluesFor(solid),
    ...floorClues(ground, sceneryOf(map, candidates), planLayout(map).columns),
    airClue(map, solid),
    fallClue(map, solid, start),
  ];
  const guess = statedView(map) ?? verdictOf(clues);
  if ((chosen ?? guess.value) === 'above') {
    markSolids(map, candidates, 'above');
    markWallsByForm(map, candidates, start);
  }
  return guess;
}
