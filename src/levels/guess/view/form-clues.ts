// What the form of a map's solids says about the view.
import { shapeBounds } from '../../../geometry/shape.js';
import { clamp } from '../../../math/point.js';
import type { MapObject, SceneMap } from '../../../scene/map.js';
import { planLayout } from '../plan/cells.js';
import { areaOf, FEWEST_CELLS, indexAt, isAtSide, type Plan } from '../plan/plan.js';

/** A positive weight speaks for the side, and a negative one for above. */
export type Clue = { weight: number; text: string };

function either(weight: number, side: string, above: string): Clue {
  return { weight, text: weight > 0 ? side : above };
}

/** How far `a` outnumbers `b`, from -1 to 1. `prior` keeps a few cases from counting as much as many. */
function majority(a: number, b: number, prior: number): number {
  return (a - b) / (a + b + prior);
}

function outlineClues(solid: Plan, columns: number, rows: number): Clue[] {
  let floors = 0;
  let sides = 0;
  for (let at = 0; at < solid.length; at++) {
    if (at >= columns && solid[at] !== solid[at - columns]) floors++;
    if (at % columns && solid[at] !== solid[at - 1]) sides++;
  }
  // A column is roofed if its highest solid is near the top, and floored if its lowest is near the bottom.
  const used = {
    top: Math.floor(solid.indexOf(1) / columns),
    bottom: Math.floor(solid.lastIndexOf(1) / columns),
  };
  const height = used.bottom - used.top + 1;
  const band = Math.ceil(height / 6);
  const columnsWithSolid = (from: number, to: number): number => {
    const seen = new Uint8Array(columns);
    for (let at = Math.max(from, 0) * columns; at < to * columns; at++) seen[at % columns] |= solid[at];
    return areaOf(seen);
  };
  const top = used.bottom >= rows - 2 ? Math.min(used.top, rows >> 2) : used.top;
  const roofed = columnsWithSolid(top, top + band);
  const floored = columnsWithSolid(used.bottom + 1 - band, used.bottom + 1);
  return [
    either(
      clamp(5 * (majority(floors, sides, 20) - 0.14), -1, 1.5),
      'the solids form ledges more than walls',
      'walls run both ways alike',
    ),
    either(
      clamp(2.5 * majority(floored, roofed, 8) - 0.5, -1, 1.75),
      'it is open at the top',
      'walls enclose it',
    ),
    { weight: columnsWithSolid(0, rows) > 8 * height ? 2 : 0, text: 'the solids lie in one long band' },
  ];
}

/** Bars that float clear of everything are there to jump on. Seen from above, as many would run the other way. */
function ledgeClue(solid: Plan, columns: number): Clue {
  let level = 0;
  let upright = 0;
  for (let at = columns; at < solid.length - columns; at++) {
    if (!solid[at] || isAtSide(columns, at)) continue;
    const beside = solid[at - 1] + solid[at + 1];
    const stacked = solid[at - columns] + solid[at + columns];
    if (beside === 1 && !stacked) level++;
    if (stacked && !beside) upright++;
  }
  return {
    weight: clamp(4 * majority(level, 2 * upright, 6), 0, 2.5),
    text: 'ledges stand out into the air',
  };
}

function standingClues(map: SceneMap, solid: Plan, objects: MapObject[]): Clue[] {
  const layout = planLayout(map);
  const isSolid = (x: number, y: number): boolean => solid[indexAt(layout, { x, y })] === 1;
  const counts = { standing: 0, hanging: 0, loose: 0, buried: 0 };
  for (const object of objects) {
    const { x, y } = object;
    const half = object.point ? map.cellHeight / 2 : shapeBounds(object.shape, object).height / 2;
    const touches = (way: number): boolean =>
      [0.25, 0.75].some((gap) => isSolid(x, y + way * (half + gap * map.cellHeight)));
    const [below, above] = [touches(1), touches(-1)];
    if (below && above && isSolid(x, y)) counts.buried++;
    else if (below !== above) counts[below ? 'standing' : 'hanging']++;
    else if (!below) counts.loose++;
  }
  const { standing, hanging, loose, buried } = counts;
  const weight = (4.5 * (standing - hanging - 0.3 * loose)) / (objects.length + 2);
  return [
    either(weight, 'things stand on the solids', 'things lie about with nothing under them'),
    {
      weight: (-8 * Math.max(buried - objects.length / 4, 0)) / (objects.length + 1),
      text: 'things lie on the ground’s tiles',
    },
  ];
}

/** Grass and signs grow from the ground in a side view. From above they lie anywhere, or against the far wall. */
function sceneryClue(solid: Plan, scenery: Plan, columns: number): Clue {
  let standing = 0;
  let hanging = 0;
  let loose = 0;
  for (let at = columns; at < solid.length - columns; at++) {
    if (!scenery[at] || solid[at]) continue;
    if (solid[at - columns]) hanging++;
    if (solid[at + columns]) standing++;
    else if (!scenery[at + columns]) loose++;
  }
  const weight = (4 * (standing - hanging - 0.2 * loose)) / (standing + hanging + loose + 6);
  return either(weight, 'scenery stands on the solids', 'scenery lies about');
}

/** A layer that was taken for ground is a floor if it is one thick slab, or if the scenery lies on it. */
export function floorClues(ground: Plan, scenery: Plan, columns: number): Clue[] {
  const thickness = Math.floor(ground.lastIndexOf(1) / columns) - Math.floor(ground.indexOf(1) / columns) + 1;
  const isSlab =
    thickness > 5 &&
    thickness > 0.45 * (ground.length / columns) &&
    areaOf(ground) > 0.85 * thickness * columns;
  const covered = areaOf(scenery, ground) / (areaOf(scenery) + 2);
  return [
    { weight: isSlab ? -4 : 0, text: 'the ground is one slab' },
    { weight: -Math.max(12 * (covered - 0.5), 0), text: 'the scenery lies on the ground’s tiles' },
  ];
}

/** `standers` would stand on the ground in a side view, and `scenery` is what sparse layers of art hold. */
export function formClues(map: SceneMap, solid: Plan, standers: MapObject[], scenery: Plan): Clue[] {
  const { columns, rows } = planLayout(map);
  if (areaOf(solid) < FEWEST_CELLS) return [];
  return [
    ...outlineClues(solid, columns, rows),
    ledgeClue(solid, columns),
    ...standingClues(map, solid, standers),
    sceneryClue(solid, scenery, columns),
  ];
}

export function weightOf(clues: Clue[]): number {
  return clues.reduce((sum, { weight }) => sum + weight, 0);
}
