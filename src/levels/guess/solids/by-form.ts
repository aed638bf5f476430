// Solids for a map whose names and properties point to none, or to too few to be the level.
import { shapeBounds } from '../../../geometry/shape.js';
import type { MapObject, MapTile, SceneMap } from '../../../scene/map.js';
import { planLayout } from '../plan/cells.js';
import { areaOf, enclosedBy, FEWEST_CELLS, indexAt, isAtEdge, type Plan, planOf } from '../plan/plan.js';
import { layerSenses, type Sense } from '../words.js';
import { type Candidate, layersOf, MOST_FILL, shareOf, switchOn } from './candidates.js';
import { wallTilesOf, withoutAir } from './shared-layer.js';

/** A layer with such a name may be the level itself. */
export const NEUTRAL: (Sense | undefined)[] = [undefined, 'front', 'ground', 'bulk'];
/** Judging a layer takes a pass over the map. */
const MOST_JUDGED = 20;
/** What is painted inside walls is a floor, unless the walls are this much like the ground of a side view. */
const SURELY_GROUND = 2;
/** A layer that covers more of the floor than this is more floor. */
const MOST_ON_FLOOR = 0.6;
const FEWEST_SHAPES = 3;
/** What it adds to a layer's likeness if the level can be played on it, and how many layers are tried so. */
const PLAY_WORTH = 3;
const MOST_PLAYED = 3;

function isPartial({ area, plan }: Candidate): boolean {
  return area >= FEWEST_CELLS && area < MOST_FILL * plan.length;
}

export function isOpenToGuess(one: Candidate): boolean {
  const { layer } = one;
  const isOff = !layer.solid || layer.which === 'marked';
  return isOff && NEUTRAL.includes(layerSenses(layer)[0]) && isPartial(one);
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
  // In LDtk, only an IntGrid could add to solids that are named. Its other layers of tiles are art.
  const isRestArt = map.levels && !map.layers.some(({ origin }) => origin === 'values');
  return areaOf(plan) >= (isRestArt ? FEWEST_CELLS : planLayout(map).columns / 2);
}

function isPlain(item: MapTile | MapObject): item is MapObject {
  return 'shape' in item && !item.picture && !item.name && !item.class && !item.data;
}

/** Shapes with no name are mostly colliders, drawn over the art. If all are small, they only mark places. */
function holdsColliders(map: SceneMap, one: Candidate): boolean {
  const sizes = [...one.items.keys()].filter(isPlain).map((object) => shapeBounds(object.shape, object));
  const hasLong = sizes.some(({ width, height }) => width > 2 * map.cellWidth || height > 2 * map.cellHeight);
  return sizes.length >= FEWEST_SHAPES && hasLong && shareOf(one, isPlain) > 0.5;
}

/** Switches on layers of plain shapes, or else the layers of tiles that `choose` picks. */
function markByForm(
  map: SceneMap,
  candidates: Candidate[],
  choose: (open: Candidate[]) => Candidate[],
  reason: string,
): void {
  if (hasEnoughSolids(map, candidates)) return;
  const open = candidates.filter(isOpenToGuess);
  const drawn = open.filter((one) => holdsColliders(map, one));
  for (const one of drawn) {
    for (const item of one.items.keys()) if (!isPlain(item)) item.guessed ??= 'open';
    switchOn(one, 'all', 'its plain, unnamed shapes');
  }
  if (drawn.length) return;
  const tiles = open.filter(({ layer }) => layer.type === 'tiles');
  // An IntGrid is there for the game, and comes before its art.
  const logic = tiles.filter(({ layer }) => layer.origin === 'values');
  for (const one of choose((logic.length ? logic : tiles).slice(0, MOST_JUDGED)))
    switchOn(one, 'all', reason);
}

/** A whole logarithm to base 2, which unlike `Math.log2` is the same on every engine. */
function doublings(area: number): number {
  return 32 - Math.clz32(area);
}

/**
 * `likeness` tells how much a plan looks like the ground of a side view. Each doubling of its area adds a half.
 * `play` tells how well the map can be played as it is now, which settles it among the likeliest layers.
 */
export function markGroundByForm(
  map: SceneMap,
  candidates: Candidate[],
  likeness: (plan: Plan) => number,
  play: () => number,
): void {
  const bottom = bottomOf(candidates);
  const cut = bottom && withoutAir(map, bottom);
  const isFloor = cut?.isIndoors && likeness(cut.plan) < SURELY_GROUND;
  const level = isFloor ? undefined : (cut ?? bottom);
  function playWith({ layer }: Candidate): number {
    const { solid, which } = layer;
    Object.assign(layer, { solid: true, which: 'all' });
    const share = play();
    Object.assign(layer, { solid, which });
    return share;
  }
  function choose(open: Candidate[]): Candidate[] {
    const ranked = [...open.filter((one) => one !== bottom), ...(level && isPartial(level) ? [level] : [])]
      .map((one) => ({ one, worth: likeness(one.plan) + doublings(one.area) / 2 }))
      .sort((a, b) => b.worth - a.worth);
    const likely = ranked.filter(({ worth }) => worth > ranked[0].worth - PLAY_WORTH).slice(0, MOST_PLAYED);
    if (likely.length > 1) for (const rival of likely) rival.worth += PLAY_WORTH * playWith(rival.one);
    const best = likely.sort((a, b) => b.worth - a.worth).at(0)?.one;
    if (best?.layer.origin !== 'values') return best ? [best] : [];
    // The other values of its IntGrid are other kinds of ground.
    const grid = best.layer.name.replace(/[^/]*$/, '');
    return open.filter(({ layer }) => layer.name.startsWith(grid));
  }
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
function markOnFloor(candidates: Candidate[], isFree: (one: Candidate) => boolean): void {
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
  function choose(open: Candidate[]): Candidate[] {
    const free = open.filter(isFree);
    const values = free.filter(({ layer }) => layer.origin === 'values');
    // Of an IntGrid's values, one that the others shut in is the floor.
    const reachesEdge = ({ plan }: Candidate): boolean =>
      plan.some((cell, at) => cell && isAtEdge(plan, columns, at));
    const best = values.find(reachesEdge) ?? values.at(0) ?? free.find(isRing);
    return best ? [best] : [];
  }
  markByForm(map, candidates, choose, 'its form, which is that of walls');
  markRim(map, candidates);
  markOnFloor(candidates, isFree);
}
