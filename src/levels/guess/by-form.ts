// Solids for a map whose names and properties point to none, or to too few to be the level.
import type { MapObject, MapTile, SceneMap } from '../../scene/map.js';
import { type Candidate, layersOf, MOST_FILL, switchOn } from './candidates.js';
import { areaOf, enclosedBy, indexAt, isAtEdge, type Plan, planLayout, planOf } from './plan.js';
import { layerSenses, type Sense } from './words.js';

/** A layer with such a name may be the level itself. */
const NEUTRAL: (Sense | undefined)[] = [undefined, 'front', 'ground', 'bulk'];
const FEWEST_CELLS = 12;
/** Judging a layer takes a pass over the map. */
const MOST_JUDGED = 20;
/** So does judging a kind of tile. */
const MOST_KINDS = 64;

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

/** Where floor and walls share a layer, the walls' tiles are those on its rim, which the commonest tile never reaches. */
function rimTilesOf(map: SceneMap, { layer, items, plan, area }: Candidate): MapTile[] {
  if (layer.type !== 'tiles' || layerSenses(layer).length || items.size > MOST_KINDS) return [];
  const { columns } = planLayout(map);
  const rim = plan.map((cell, at) =>
    Number(
      cell && (isAtEdge(plan, columns, at) || [-1, 1, -columns, columns].some((step) => !plan[at + step])),
    ),
  );
  const isOnRim = (tile: MapTile | MapObject): boolean =>
    areaOf(
      planOf(map, [layer], (item) => item === tile),
      rim,
    ) > 0;
  const [floor, cells] = [...items].reduce((best, one) => (one[1] > best[1] ? one : best));
  if (cells < Math.max(area / 3, FEWEST_CELLS) || isOnRim(floor)) return [];
  return map.tiles.filter((tile) => items.has(tile) && isOnRim(tile));
}

function markRim(map: SceneMap, candidates: Candidate[]): void {
  const bottom = candidates.find(({ layer }) => layer.type === 'tiles');
  if (!bottom || candidates.some(({ layer }) => layer.solid)) return;
  const walls = rimTilesOf(map, bottom);
  for (const tile of walls) tile.guessed ??= 'solid';
  if (walls.length) switchOn(bottom, 'marked', 'its form, which is that of walls round a floor');
}

/** Walls are not where the player starts, and they ring the map or its rooms unless their layer is plainly the game's own. */
export function markWallsByForm(map: SceneMap, candidates: Candidate[], start?: MapObject): void {
  const layout = planLayout(map);
  const { columns } = layout;
  const isRing = ({ plan, area }: Candidate): boolean =>
    areaOf(enclosedBy(plan, columns)) > area / 2 ||
    Math.min(areaOf(plan.subarray(0, columns)), areaOf(plan.subarray(-columns))) > 0.7 * columns;
  const choose = (open: Candidate[]): Candidate | undefined => {
    const free = open.filter(
      ({ plan, layer }) => layerSenses(layer)[0] !== 'ground' && !(start && plan[indexAt(layout, start)]),
    );
    // In a map of just a background and a foreground, the foreground is what stands in the way.
    const isForeground = free.length === 1 && /^(foreground|fg)$/i.test(free[0].layer.name);
    if (isForeground && map.rule === 'none' && open.length === 1) return free[0];
    return (
      free.find(({ layer }) => layer.origin === 'values' || /world/i.test(layer.name)) ?? free.find(isRing)
    );
  };
  markByForm(map, candidates, choose, 'its form, which is that of walls');
  markRim(map, candidates);
}
