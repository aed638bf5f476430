// Where the player starts in a map that does not say.
import type { Point } from '../../math/point.js';
import type { SceneMap } from '../../scene/map.js';
import type { View } from '../../scene/view.js';
import { gridPoint } from '../../tiles/grid.js';
import type { Thing } from './things.js';
import { planLayout } from './plan/cells.js';
import {
  areaOf,
  drawObjects,
  enclosedBy,
  indexAt,
  inverseOf,
  type Plan,
  planOf,
  regionsOf,
  solidPlanOf,
} from './plan/plan.js';
import { layerSenses, senseOf } from './words.js';

/** What the walls enclose, unless that is only the hollow of a pillar or two. */
function roomsOf(solid: Plan, columns: number): Plan | undefined {
  const rooms = enclosedBy(solid, columns);
  return areaOf(rooms) > areaOf(solid) / 2 ? rooms : undefined;
}

/** On painted floor or on ground, in the largest region that can be walked. Undefined if the map shows none. */
export function openStart(map: SceneMap, view: View, things: Thing[]): Point | undefined {
  const layout = planLayout(map);
  const { columns, rows } = layout;
  const solid = solidPlanOf(map);
  const floors = map.layers.filter((layer) => layer.type === 'tiles' && layer.visible);
  const named = floors.filter((layer) => layerSenses(layer)[0] === 'ground');
  const unsafe = planOf(map, map.layers, (item, layer) => {
    const sense = senseOf(item) ?? layerSenses(layer)[0];
    return sense === 'hazard' || sense === 'goal' || (sense === 'water' && view === 'side');
  });
  drawObjects(
    unsafe,
    layout,
    things.flatMap(({ object }) => (object.guessed === 'marker' ? [object] : [])),
  );
  const free = inverseOf(solid);
  const painted =
    view === 'above'
      ? [named, floors].map((layers) => planOf(map, layers)).find((plan) => areaOf(plan, free) >= 9)
      : undefined;
  const inside = view === 'above' ? (painted ?? roomsOf(solid, columns)) : undefined;
  const open = inside ? free.map((cell, at) => cell & inside[at]) : free;
  const regions = regionsOf(open, columns);
  const canStand = (at: number): boolean =>
    !!open[at] &&
    !unsafe[at] &&
    (view === 'above' || (!!solid[at + columns] && !unsafe[at + columns] && !!open[at - columns]));

  const places = new Map<number, number[]>();
  regions.forEach((region, at) => {
    if (!canStand(at)) return;
    if (!places.has(region)) places.set(region, []);
    places.get(region)?.push(at);
  });
  // The void around a level can be larger than the level, but it holds nothing.
  const thingCounts = new Map<number, number>();
  for (const { object } of things) {
    const region = regions[indexAt(layout, object)];
    thingCounts.set(region, (thingCounts.get(region) ?? 0) + 1);
  }
  const worth = ([region, cells]: [number, number[]]): number =>
    cells.length * (1 + (thingCounts.get(region) ?? 0));
  const cells = [...places].sort((a, b) => worth(b) - worth(a)).at(0)?.[1];
  if (!cells) return undefined;

  const mean = (along: (at: number) => number): number =>
    cells.reduce((sum, at) => sum + along(at), 0) / cells.length;
  const rowOf = (at: number): number => Math.floor(at / columns);
  const middle = { column: mean((at) => at % columns), row: mean(rowOf) };
  const closedSides = (at: number): number =>
    [-1, 1, -columns, columns].filter((step) => !open[at + step]).length;
  // From the side: the first ground from the left, off the map's very edge. From above: near the middle, clear of walls.
  const cost = (at: number): number =>
    view === 'side'
      ? ((at + columns - 1) % columns) + (3 * (rows - rowOf(at))) / rows + (closedSides(at) > 2 ? columns : 0)
      : Math.abs((at % columns) - middle.column) + Math.abs(rowOf(at) - middle.row) + 3 * closedSides(at);
  const best = cells.reduce((a, b) => (cost(b) < cost(a) ? b : a));
  return gridPoint(layout, (best % columns) + 0.5, rowOf(best) + 0.5);
}
