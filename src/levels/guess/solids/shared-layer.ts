// A layer that holds both the solids and what lies between them, whose game tells them apart by tile number.
import type { MapTile, SceneMap } from '../../../scene/map.js';
import { planCells, planLayout } from '../plan/cells.js';
import { areaOf, FEWEST_CELLS, isAtEdge, planOf } from '../plan/plan.js';
import { type Candidate, commonestOf, MOST_FILL } from './candidates.js';

/** Tiles go by their numbers. `open` is the commonest, and `rim` has those at the edge of what is painted. */
type Survey = { cells: Uint16Array; columns: number; open: number; rim: Set<number> };

function surveyOf(map: SceneMap, { layer, items }: Candidate): Survey | undefined {
  if (layer.type !== 'tiles' || items.size < 2) return undefined;
  const [commonest, count] = commonestOf(items);
  const total = [...items.values()].reduce((sum, one) => sum + one);
  if (count < Math.max(FEWEST_CELLS, total / 3) || commonest.solid) return undefined;
  const { columns } = planLayout(map);
  const cells = planCells(map, layer);
  const rim = cells.filter(
    (number, at) => number && (isAtEdge(cells, columns, at) || around(cells, columns, at).includes(0)),
  );
  const open = map.tiles.indexOf(commonest as MapTile) + 1;
  return { cells, columns, open, rim: new Set(rim) };
}

function around(cells: Uint16Array, columns: number, at: number): number[] {
  return [cells[at - 1], cells[at + 1], cells[at - columns], cells[at + columns]];
}

/** A sky spans the top, and next to nothing of the bottom. */
function isSky({ cells, columns, open }: Survey): boolean {
  const shareIn = (row: Uint16Array): number => row.filter((number) => number === open).length / columns;
  return shareIn(cells.subarray(0, columns)) > 0.7 && shareIn(cells.subarray(-columns)) < 0.3;
}

/** The layer as a side view would have it: without the tile that is its sky, or the air in its rooms. */
export function withoutAir(
  map: SceneMap,
  one: Candidate,
): (Candidate & { air: MapTile; isIndoors: boolean }) | undefined {
  const survey = surveyOf(map, one);
  if (!survey) return undefined;
  const isFull = one.area > MOST_FILL * one.plan.length;
  const isIndoors = !survey.rim.has(survey.open);
  if (!isIndoors && !(isFull && isSky(survey))) return undefined;
  const air = map.tiles[survey.open - 1];
  const plan = planOf(map, [one.layer], (item) => item !== air && one.items.has(item));
  return { ...one, plan, area: areaOf(plan), air, isIndoors };
}

/** Seen from above, the walls' tiles are those on the rim, if the floor does not reach it. */
export function wallTilesOf(map: SceneMap, one: Candidate): MapTile[] {
  const survey = surveyOf(map, one);
  if (!survey || survey.rim.has(survey.open)) return [];
  return map.tiles.filter((tile, at) => one.items.has(tile) && survey.rim.has(at + 1));
}
