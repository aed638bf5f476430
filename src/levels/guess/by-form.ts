// Solids for a map whose names and properties point to none, or to too few to be the level.
import type { MapObject, SceneMap } from '../../scene/map.js';
import { type Candidate, layersOf, MOST_FILL, switchOn } from './candidates.js';
import { planLayout } from './plan-cells.js';
import { areaOf, enclosedBy, indexAt, type Plan, planOf, regionsOf } from './plan.js';
import { wallTilesOf, withoutAir } from './shared-layer.js';
import { layerSenses, type Sense } from './words.js';

/** A layer with such a name may be the level itself. */
const NEUTRAL: (Sense | undefined)[] = [undefined, 'front', 'ground', 'bulk'];
const FEWEST_CELLS = 12;
/** Judging a layer takes a pass over the map. */
const MOST_JUDGED = 20;
/** What is painted inside walls is a floor, unless the walls are this much like the ground of a side view. */
const SURELY_GROUND = 2;
/** A floor is all of a piece. A layer in this many pieces is what stands in the way. */
const SCATTERED = 4;

function isPartial({ area, plan }: Candidate): boolean {
  return area >= FEWEST_CELLS && area < MOST_FILL * plan.length;
}

function isOpenToGuess(one: Candidate): boolean {
  const { layer } = one;
  const isOff = !layer.solid || layer.which === 'marked';
  return isOff && NEUTRAL.includes(layerSenses(layer)[0]) && isPartial(one);
}

function isPlainShapes({ items }: Candidate): boolean {
  return (
    items.size >= 3 &&
    [...items.keys()].every(
      (item) => 'shape' in item && !item.picture && !item.name && !item.class && !item.data,
    )
  );
}

/** The lowest layer of tiles, if nothing is solid and it may be the whole level. Any name will do for the only one. */
function bottomOf(candidates: Candidate[]): Candidate | undefined {
  const tiles = candidates.filter(({ layer }) => layer.type === 'tiles');
  if (!tiles.length || candidates.some(({ layer }) => layer.solid)) return undefined;
  const [sense] = layerSenses(tiles[0].layer);
  return !sense || (tiles.length === 1 && (sense === 'back' || sense === 'ground')) ? tiles[0] : undefined;
}

/** A few ledges or named blocks are not the whole level. */
function hasEnoughSolids(map: SceneMap, candidates: Candidate[]): boolean {
  if (map.rule === 'none' || map.rule === 'property') return map.rule === 'property';
  const firm = layersOf(candidates.filter(({ layer }) => layer.solid && !layer.oneWay));
  const plan = planOf(map, firm, (item, layer) => layer.which !== 'marked' || item.guessed === 'solid');
  return areaOf(plan) >= planLayout(map).columns / 2;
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
  const bottom = bottomOf(candidates);
  const cut = bottom && withoutAir(map, bottom);
  const isFloor = cut?.isIndoors && likeness(cut.plan) < SURELY_GROUND;
  const level = isFloor ? undefined : (cut ?? bottom);
  const choose = (open: Candidate[]): Candidate | undefined =>
    [...open.filter((one) => one !== bottom), ...(level && isPartial(level) ? [level] : [])]
      .map((one) => ({ one, worth: likeness(one.plan) + (32 - Math.clz32(one.area)) / 2 }))
      .sort((a, b) => b.worth - a.worth)
      .at(0)?.one;
  markByForm(map, candidates, choose, 'its form, which is that of ground');
  if (cut?.layer.solid) cut.air.guessed ??= 'open';
}

function markRim(map: SceneMap, candidates: Candidate[]): void {
  const bottom = bottomOf(candidates);
  const walls = bottom ? wallTilesOf(map, bottom) : [];
  for (const tile of walls) tile.guessed ??= 'solid';
  if (bottom && walls.length) switchOn(bottom, 'marked', 'its form, which is that of walls round a floor');
}

/** Nearly every game has something in the way. With nothing else, it is the one layer that is not the floor. */
function markLastLayer(candidates: Candidate[], columns: number, isFree: (one: Candidate) => boolean): void {
  const tiles = candidates.filter(({ layer }) => layer.type === 'tiles');
  const open = tiles.filter((one) => isOpenToGuess(one) && !layerSenses(one.layer).length);
  if (open.length !== 1 || !isFree(open[0]) || candidates.some(({ layer }) => layer.solid)) return;
  const hasFloor = tiles[0].area >= MOST_FILL * tiles[0].plan.length;
  if (hasFloor || (tiles.length === 1 && regionsOf(open[0].plan, columns).includes(SCATTERED)))
    switchOn(open[0], 'all', 'its place, as the only layer that is no floor');
}

/** Walls are not where the player starts, and they ring the map or its rooms unless their layer is plainly the game's own. */
export function markWallsByForm(map: SceneMap, candidates: Candidate[], start?: MapObject): void {
  const layout = planLayout(map);
  const { columns } = layout;
  const isRing = ({ plan, area }: Candidate): boolean =>
    areaOf(enclosedBy(plan, columns)) > area / 2 ||
    Math.min(areaOf(plan.subarray(0, columns)), areaOf(plan.subarray(-columns))) > 0.7 * columns;
  const isFree = ({ plan, layer }: Candidate): boolean =>
    layerSenses(layer)[0] !== 'ground' && !(start && plan[indexAt(layout, start)]);
  const choose = (open: Candidate[]): Candidate | undefined => {
    const free = open.filter(isFree);
    // In a map of just a background and a foreground, the foreground is what stands in the way.
    const isForeground = free.length === 1 && /^(foreground|fg)$/i.test(free[0].layer.name);
    if (isForeground && map.rule === 'none' && open.length === 1) return free[0];
    return (
      free.find(({ layer }) => layer.origin === 'values' || /world/i.test(layer.name)) ?? free.find(isRing)
    );
  };
  markByForm(map, candidates, choose, 'its form, which is that of walls');
  markRim(map, candidates);
  markLastLayer(candidates, columns, isFree);
}
