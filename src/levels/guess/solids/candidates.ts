import type { MapLayer, MapObject, MapTile, ObjectLayer, SceneMap, TileLayer } from '../../../scene/map.js';
import { areaOf, type Plan, planOf } from '../plan/plan.js';
import { isOnlyArt, tileCounts } from '../things.js';
import { solidByProperty } from './marks.js';

/** A layer that holds something that could be solid. `items` has how often each is used. */
export type Candidate = {
  layer: TileLayer | ObjectLayer;
  items: Map<MapTile | MapObject, number>;
  plan: Plan;
  area: number;
};

/** A layer that fills more of the map than this is a floor or a backdrop. */
export const MOST_FILL = 0.8;
/** A layer of collisions is painted with a few signs. With more kinds of tile it is the level's art too. */
export const MOST_SIGNS = 4;

export function candidatesOf(map: SceneMap): Candidate[] {
  return map.layers.flatMap((layer) => {
    if (layer.type === 'image' || isOnlyArt(layer) || solidByProperty(layer) === false) return [];
    const all: [MapTile | MapObject, number][] =
      layer.type === 'tiles'
        ? [...tileCounts(map, layer)]
        : layer.objects.filter(({ point }) => !point).map((one) => [one, 1]);
    const items = new Map(all.filter(([item]) => item.solid !== false && item.guessed !== 'marker'));
    if (!items.size) return [];
    const plan = planOf(map, [layer], (item) => items.has(item));
    return [{ layer, items, plan, area: areaOf(plan) }];
  });
}

export function switchOn({ layer }: Candidate, which: TileLayer['which'], reason: string): void {
  Object.assign(layer, { solid: true, which, reason });
}

/** The share of a layer's cells or objects that pass a test. */
export function shareOf({ items }: Candidate, test: (item: MapTile | MapObject) => unknown): number {
  let passed = 0;
  let total = 0;
  for (const [item, count] of items) {
    total += count;
    if (test(item)) passed += count;
  }
  return passed / total;
}

/** With its count. Of equals, the first. */
export function commonestOf(items: Candidate['items']): [MapTile | MapObject, number] {
  return [...items].reduce((best, one) => (one[1] > best[1] ? one : best));
}

export function layersOf(candidates: Candidate[]): MapLayer[] {
  return candidates.map(({ layer }) => layer);
}
