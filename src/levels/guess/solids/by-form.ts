// Solids for a map whose names and properties point to none, or to too few to be the level.
import type { MapObject, MapTile, SceneMap } from '../../../scene/map.js';
import { planLayout } from '../plan/cells.js';
import {
  areaOf,
  enclosedBy,
  FEWEST_CELLS,
  indexAt,
  isAtEdge,
  paintedPlanOf,
  type Plan,
  planOf,
  regionsOf,
} from '../plan/plan.js';
import { layerSenses, meaningOf, type Sense } from '../words.js';
import { type Candidate, layersOf, MOST_FILL, MOST_SIGNS, shareOf, switchOn } from './candidates.js';
import { markPlainShapes } from './plain-shapes.js';
import { wallTilesOf, withoutAir } from './shared-layer.js';

/** A layer with such a name may be the level itself. */
const NEUTRAL: (Sense | undefined)[] = [undefined, 'front', 'ground', 'bulk'];
/** Judging a layer takes a pass over the map. */
const MOST_JUDGED = 20;
/** What is painted inside walls is a floor, unless the walls are this much like the ground of a side view. */
const SURELY_GROUND = 2;
/** A floor is all of a piece. A layer in this many pieces is what stands in the way. */
const SCATTERED = 4;
/** A layer that covers more of the floor than this is more floor. */
const MOST_ON_FLOOR = 0.6;

function isPartial({ area, plan }: Candidate): boolean {
  return area >= FEWEST_CELLS && area < MOST_FILL * plan.length;
}

function isOpenToGuess(one: Candidate): boolean {
  const { layer } = one;
  const isOff = !layer.solid || layer.which === 'marked';
  return isOff && NEUTRAL.includes(layerSenses(layer)[0]) && isPartial(one);
}

/** An IntGrid, or a layer of a few signs that is not meant to be seen, is there for the game and comes before its art. */
function isForLogic({ layer, items }: Candidate): boolean {
  const isUnseen = !layer.visible || layer.opacity < 1;
  return layer.origin === 'values' || (isUnseen && items.size <= MOST_SIGNS);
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
  const open = candidates.filter(isOpenToGuess);
  const isEnough = hasEnoughSolids(map, candidates);
  if (markPlainShapes(map, candidates, open, isEnough) || isEnough) return;
  const tiles = open.filter(({ layer }) => layer.type === 'tiles');
  const logic = tiles.filter(isForLogic);
  const best = choose((logic.length ? logic : tiles).slice(0, MOST_JUDGED));
  if (best) switchOn(best, 'all', reason);
}

/** A whole logarithm to base 2, which unlike `Math.log2` is the same on every engine. */
function doublings(area: number): number {
  return 32 - Math.clz32(area);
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
      .map((one) => ({ one, worth: likeness(one.plan) + doublings(one.area) / 2 }))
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

/** Nearly every game has something in the way. With nothing else, it is what stands on the floor. */
function markOnFloor(candidates: Candidate[], columns: number, isFree: (one: Candidate) => boolean): void {
  const tiles = candidates.filter(({ layer }) => layer.type === 'tiles');
  if (!tiles.length || candidates.some(({ layer }) => layer.solid)) return;
  const [floor] = tiles;
  const open = tiles
    .filter((one) => isOpenToGuess(one) && !layerSenses(one.layer).length && isFree(one))
    .slice(0, MOST_JUDGED);
  const standing = open.filter(
    ({ plan, area }) => area < MOST_ON_FLOOR * floor.area && areaOf(plan, floor.plan) > area / 2,
  );
  for (const one of standing) switchOn(one, 'all', 'its place, as what stands on the floor');
  if (tiles.length === 1 && open.length && regionsOf(floor.plan, columns).includes(SCATTERED))
    switchOn(floor, 'all', 'its form, which is too scattered for a floor');
}

/** Whether the author has said what is solid, by properties or colliders. */
function hasStatedSolids(map: SceneMap, candidates: Candidate[]): boolean {
  const isStated = ({ layer }: Candidate): boolean =>
    layer.solid &&
    (layer.type === 'objects' || layer.which !== 'all' || layerSenses(layer).includes('collision'));
  return map.rule === 'property' || candidates.some(isStated);
}

/** A tile that is a picture of its own goes by that file's name. A sheet named for furniture holds rugs too. */
function markFurniture(map: SceneMap, candidates: Candidate[]): void {
  const isBulky = (item: MapTile | MapObject): boolean =>
    !('shape' in item) && !item.crop && meaningOf(map.images[item.image ?? -1]?.name).sense === 'bulk';
  for (const one of candidates.filter(isOpenToGuess)) {
    if (!layerSenses(one.layer).length && shareOf(one, isBulky) > 0.5)
      switchOn(one, 'all', 'the names of its pictures');
  }
}

/** Water that nothing is painted over keeps a walker out. */
function markWater(map: SceneMap, candidates: Candidate[], start?: MapObject): void {
  candidates.forEach((one, at) => {
    const { layer, plan, area } = one;
    if (layer.solid || layerSenses(layer)[0] !== 'water' || !isPartial(one)) return;
    const over = paintedPlanOf(map, layersOf(candidates.slice(at + 1)));
    const hasStart = start && plan[indexAt(planLayout(map), start)];
    if (!hasStart && areaOf(plan, over) < area / 4) switchOn(one, 'all', 'its name, as open water');
  });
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
    const own = free.filter((one) => isForLogic(one) || /world/i.test(one.layer.name));
    // Of an IntGrid's values, one that the others shut in is the floor.
    const reachesEdge = ({ plan }: Candidate): boolean =>
      plan.some((cell, at) => cell && isAtEdge(plan, columns, at));
    return own.find(reachesEdge) ?? own.at(0) ?? free.find(isRing);
  };
  markByForm(map, candidates, choose, 'its form, which is that of walls');
  markRim(map, candidates);
  markOnFloor(candidates, columns, isFree);
  if (hasStatedSolids(map, candidates)) return;
  markFurniture(map, candidates);
  markWater(map, candidates, start);
}
