// Where the hero can get to, judged by whole cells. It tells how high a jump is needed, and which reading can be played.
import type { Point } from '../../math/point.js';
import { isSolidIn, solidTypeIn } from '../../scene/map-solids.js';
import type { SceneMap } from '../../scene/map.js';
import type { View } from '../../scene/view.js';
import { openStart } from './open-start.js';
import { planLayout } from './plan/cells.js';
import { areaOf, indexAt, inverseOf, type Plan, planOf, regionsOf, solidPlanOf } from './plan/plan.js';
import type { Thing } from './things.js';
import { layerSenses, type Sense, senseOf } from './words.js';

/** A jump is raised by at most this factor. Beyond it, the game has some other way up. */
const MOST_RAISE = 1.6;
/** How far a jump carries, as a share of the standard jump's height. */
const CARRY = 1.25;
/** A higher jump must open this many times the ground, and this many more cells of it. */
const GAIN = { factor: 1.5, cells: 20 };
/** Cells. The jump of a game that is not known yet, on the generous side. */
const LIKELY_JUMP = { up: 5, across: 6 };
/** All the ledges together count as this many things. */
const LEDGES_WORTH = 3;
/** What a player sets out to reach. */
const SOUGHT: (Sense | undefined)[] = ['pickup', 'goal', 'key', 'door', 'portal', 'checkpoint', 'enemy'];

/** `landings` has the cell where a fall from each cell ends, or -1. */
type Ground = { columns: number; walls: Plan; landings: Int32Array };

function groundOf(map: SceneMap, solid = solidPlanOf(map)): Ground {
  const { columns } = planLayout(map);
  const walls = planOf(
    map,
    map.layers,
    (item, layer, tile) => isSolidIn(layer, item, tile) && solidTypeIn(layer, item) !== 'platform',
  );
  const landings = new Int32Array(solid.length).fill(-1);
  for (let at = solid.length - columns - 1; at >= 0; at--)
    landings[at] = solid[at + columns] ? at : landings[at + columns];
  return { columns, walls, landings };
}

/** The ground that can be reached by jumps that go straight up, then across and then down, and the air that they cross. */
function reachOf(
  { columns, walls, landings }: Ground,
  from: number,
  { up, across }: typeof LIKELY_JUMP,
): { ground: Set<number>; air: Plan } {
  const ground = new Set([from]);
  const air = new Uint8Array(walls.length);
  for (const place of ground) {
    for (let top = place; top >= Math.max(place - up * columns, 0) && !walls[top]; top -= columns) {
      for (const way of [-1, 1]) {
        const room = way < 0 ? top % columns : columns - 1 - (top % columns);
        for (let at = top, step = 0; step <= Math.min(across, room) && !walls[at]; step++, at += way) {
          if (!air[at] && landings[at] >= 0) ground.add(landings[at]);
          air[at] = 1;
        }
      }
    }
  }
  return { ground, air };
}

/** In pixels. Undefined if the `usual` jump will do, or if no likely one would do much better. */
export function neededJump(map: SceneMap, start: Point, usual: number): number | undefined {
  const cells = usual / map.cellHeight;
  // On a grid this fine, the search would be slow and its cells mean little.
  if (cells > 8) return undefined;
  const ground = groundOf(map);
  const from = ground.landings[indexAt(planLayout(map), start)] ?? -1;
  if (from < 0) return undefined;
  const reachedBy = (up: number): number =>
    reachOf(ground, from, { up, across: Math.round(CARRY * cells) }).ground.size;
  const reached = reachedBy(Math.floor(cells));
  for (let up = Math.floor(cells) + 1; up <= MOST_RAISE * cells; up++) {
    if (reachedBy(up) >= Math.max(GAIN.factor * reached, reached + GAIN.cells))
      return (up + 0.3) * map.cellHeight;
  }
  return undefined;
}

/**
 * From 0 to 1, how well the map can be played in a view, with the solids that it has now. That is the share of the
 * sought things that the hero can reach, with the ledges around the start counting as a few more from the side.
 */
export function playability(map: SceneMap, view: View, things: Thing[], mark?: Point): number {
  const start = mark ?? openStart(map, view, things);
  const layout = planLayout(map);
  const { columns } = layout;
  const solid = solidPlanOf(map);
  // A mark often overlaps what it stands on.
  const cellOf = (point: Point): number => {
    const at = indexAt(layout, point);
    return solid[at] ? at - columns : at;
  };
  const from = start ? cellOf(start) : -1;
  if (solid[from] !== 0 || !solid.includes(1)) return 0;
  const regions = regionsOf(inverseOf(solid), columns);
  let reached: Plan = solid.map((_, at) => Number(regions[at] === regions[from]));
  let ledgeShare = 1;
  if (view === 'side') {
    const ground = groundOf(map, solid);
    if (ground.landings[from] < 0) return 0;
    const { air } = reachOf(ground, ground.landings[from], LIKELY_JUMP);
    const ledges = reached.map((cell, at) => cell & solid[at + columns]);
    ledgeShare = areaOf(ledges, air) / areaOf(ledges);
    reached = air;
  }
  const sought = things.filter(({ object, layer }) =>
    SOUGHT.includes(senseOf(object) ?? layerSenses(layer)[0]),
  );
  const found = sought.filter(({ object }) => reached[cellOf(object)]);
  return (found.length + LEDGES_WORTH * ledgeShare) / (sought.length + LEDGES_WORTH);
}
