// Whether a map is seen from the side or from above, and with that, what in it is solid.
import type { MapObject, SceneMap } from '../../../scene/map.js';
import type { View } from '../../../scene/view.js';
import { propertiesOf, truthOf } from '../../properties.js';
import { planLayout } from '../plan/cells.js';
import { areaOf, FEWEST_CELLS, paintedPlanOf, type Plan, planOf, solidPlanOf } from '../plan/plan.js';
import { playability } from '../play.js';
import { markGroundByForm, markWallsByForm, NEUTRAL } from '../solids/by-form.js';
import { type Candidate, candidatesOf, layersOf } from '../solids/candidates.js';
import { solidByProperty } from '../solids/marks.js';
import { markSolids } from '../solids/solids.js';
import type { Guess, Thing } from '../things.js';
import { layerSenses, type Sense, senseOf } from '../words.js';
import { type Clue, floorClues, formClues, weightOf } from './form-clues.js';
import { nameClues } from './name-clues.js';

export type ViewGuess = Guess<View> & { isCloseCall?: boolean };

/** The weight that the side view needs. A map that gives nothing away is safer from above, where nothing falls. */
const ENOUGH = 1;
/** Clues that come within this weight of `ENOUGH` are weak, so the level is tried in both views. */
const WEAK = 3;
/** The weight of a level that can be played in full, in each view. */
const PLAY = { side: 2.25, above: 2 };
/** A verdict within this weight of `ENOUGH` is a close call. */
const CLOSE = 1.75;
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

function statedView(map: SceneMap): ViewGuess | undefined {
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

function mayBeFloor({ layer }: Candidate): boolean {
  const isWhole = layer.type === 'tiles' && layer.solid && layer.which === 'all';
  return isWhole && !solidByProperty(layer) && NEUTRAL.includes(layerSenses(layer)[0]);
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

/** A level that jumps can get round is seldom so by chance. Nor does a game leave its player with no way on. */
function playClue(fromSide: number, fromAbove: number): Clue {
  const weight = PLAY.side * fromSide - PLAY.above * fromAbove;
  return { weight, text: `it plays better ${weight > 0 ? 'from the side' : 'from above'}` };
}

function verdictOf(clues: Clue[]): ViewGuess {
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
    isCloseCall: Math.abs(weightOf(clues) - ENOUGH) < CLOSE,
  };
}

/** Tries the solids that each view would have, and judges by them. The map is left with those of the `chosen` or guessed view. */
export function guessView(map: SceneMap, things: Thing[], start?: MapObject, chosen?: View): ViewGuess {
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
  let marked: View | undefined;
  function markFor(view: View): void {
    if (view === marked) return;
    markSolids(map, candidates, (marked = view));
    if (view === 'above') markWallsByForm(map, candidates, start);
    else
      markGroundByForm(
        map,
        candidates,
        (plan) => weightOf(cluesFor(plan)),
        () => playIn('side'),
      );
  }
  function playIn(view: View): number {
    markFor(view);
    return playability(map, view, things, start);
  }

  function weigh(): ViewGuess {
    markFor('side');
    const solid = solidPlanOf(map);
    const ground = planOf(map, layersOf(candidates.filter(mayBeFloor)), ({ guessed }) => guessed !== 'open');
    const clues = [
      ...nameClues(map, candidates),
      ...cluesFor(solid),
      ...floorClues(ground, sceneryOf(map, candidates), planLayout(map).columns),
      airClue(map, solid),
    ];
    const isWeak = Math.abs(weightOf(clues) - ENOUGH) < WEAK;
    if (isWeak && areaOf(solid) >= FEWEST_CELLS) clues.push(playClue(playIn('side'), playIn('above')));
    return verdictOf(clues);
  }
  const guess = statedView(map) ?? weigh();
  markFor(chosen ?? guess.value);
  return guess;
}
