// Solids for a map whose names and properties point to none, or to too few to be the level.
import type { MapObject, SceneMap } from '../../scene/map.js';
import { type Candidate, layersOf, MOST_FILL, switchOn } from './candidates.js';
import { areaOf, indexAt, type Plan, planLayout, planOf } from './plan.js';
import { layerSenses, type Sense } from './words.js';

/** A layer with such a name may be the level itself. */
const NEUTRAL: (Sense | undefined)[] = [undefined, 'front', 'ground', 'bulk'];
const FEWEST_CELLS = 12;
/** Judging a layer takes a pass over the map. */
const MOST_JUDGED = 20;

function isOpenToGuess({ layer, area, plan }: Candidate): boolean {
  const isOff = !layer.solid || layer.which === 'marked';
  return (
    isOff && NEUTRAL.includes(layerSenses(layer)[0]) && area >= FEWEST_CELLS && area < MOST_FILL * plan.length
  );
}

function isPlainShapes({ items }: Candidate): boolean {
  return (
    items.size >= 3 &&
    [...items.keys()].every(
      (item) => 'shape' in item && !item.picture && !item.name && !item.class && !item.data,
    )
  );
}

/** A few ledges or named blocks are not the whole level. */
function hasEnoughSolids(map: SceneMap, candidates: Candidate[]): boolean {
  if (map.rule === 'none' || map.rule === 'property') return map.rule === 'property';
  const firm = layersOf(candidates.filter(({ layer }) => layer.solid && !layer.oneWay));
  const plan = planOf(map, firm, (item, layer) => layer.which !== 'marked' || item.guessed === 'solid');
  return areaOf(plan) >= map.columns / 2;
}

/** Switches on layers of plain shapes, or else the layer of tiles that `choose` picks. */
function markByForm(
  map: SceneMap,
  candidates: Candidate[],
  choose: (open: Candidate[]) => Candidate | undefined,
  reason: string,
): void {
  if (hasEnoughSolids(map, candidates)) return;
  const open = candidates.filter(isOpenToGuess);
  const shapes = open.filter(isPlainShapes);
  for (const one of shapes) switchOn(one, 'all', 'its plain, unnamed shapes');
  if (shapes.length) return;
  // An IntGrid is there for the game's logic, so it comes before the layers of art.
  const values = open.filter(({ layer }) => layer.origin === 'values');
  const best = choose(
    (values.length ? values : open.filter(({ layer }) => layer.type === 'tiles')).slice(0, MOST_JUDGED),
  );
  if (best) switchOn(best, 'all', reason);
}

/** `likeness` tells how much a plan looks like the ground of a side view. Each doubling of its area adds a half. */
export function markGroundByForm(
  map: SceneMap,
  candidates: Candidate[],
  likeness: (plan: Plan) => number,
): void {
  const choose = (open: Candidate[]): Candidate | undefined =>
    open
      .map((one) => ({ one, worth: likeness(one.plan) + (32 - Math.clz32(one.area)) / 2 }))
      .sort((a, b) => b.worth - a.worth)
      .at(0)?.one;
  markByForm(map, candidates, choose, 'its form, which is that of ground');
}

/** Walls are not where the player starts, and they ring the map unless their layer is plainly the game's own. */
export function markWallsByForm(map: SceneMap, candidates: Candidate[], start?: MapObject): void {
  const layout = planLayout(map);
  const { columns } = layout;
  const isRing = ({ plan }: Candidate): boolean =>
    Math.min(areaOf(plan.subarray(0, columns)), areaOf(plan.subarray(-columns))) > 0.7 * columns;
  const choose = (open: Candidate[]): Candidate | undefined => {
    const free = open.filter(
      ({ plan, layer }) => layerSenses(layer)[0] !== 'ground' && !(start && plan[indexAt(layout, start)]),
    );
    return (
      free.find(({ layer }) => layer.origin === 'values' || /world/i.test(layer.name)) ?? free.find(isRing)
    );
  };
  markByForm(map, candidates, choose, 'its form, which is that of walls');
}
