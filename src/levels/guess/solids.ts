// Which layers are solid. What the author declared comes first, and names and shapes fill in what that leaves out.
import type { MapObject, MapTile, ObjectLayer, SceneMap, TileLayer } from '../../scene/map.js';
import { areaOf, type Plan, planLayout, planOf, solidPlanOf } from './plan.js';
import { guessItem, oneWayByProperty, solidByProperty, type View } from './solid-marks.js';
import { isOnlyArt, tileCounts } from './things.js';
import { layerSenses, meaningOf, type Sense } from './words.js';

/** A layer that holds something that could be solid. `items` has how often each is used. */
export type Candidate = {
  layer: TileLayer | ObjectLayer;
  items: Map<MapTile | MapObject, number>;
  plan: Plan;
  area: number;
};

/** A layer that fills more of the map than this is a floor or a backdrop. */
export const MOST_FILL = 0.8;
/** A layer of tiles is only the picture of other solids if they lie on this share of it. An outline covers little. */
const PICTURED = 0.15;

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
function shareOf({ items }: Candidate, test: (item: MapTile | MapObject) => unknown): number {
  let passed = 0;
  let total = 0;
  for (const [item, count] of items) {
    total += count;
    if (test(item)) passed += count;
  }
  return passed / total;
}

/** What a layer's names make of it. In a group of colliders anything is one, unless its own name says otherwise. */
function senseOfLayer({ layer }: Candidate, map: SceneMap, view: View): Sense | undefined {
  const senses = layerSenses(layer);
  const [own] = senses;
  if (senses.includes('back')) return 'back';
  const group = layer.name.replace(/[^/]*$/, '');
  const ownName = layer.name.slice(group.length);
  // Beside "Colliders/Solid", an unnamed "Colliders/2" is something else.
  const hasSolidSibling = (): boolean =>
    map.layers.some(
      ({ name }) => name.startsWith(group) && meaningOf(name.slice(group.length)).sense === 'collision',
    );
  if (group && /^\d+$/.test(ownName) && hasSolidSibling()) return 'other';
  const isFloor = view === 'above' && /floor|ground|grass|sand/i.test(ownName);
  const isMaterial =
    own === 'wall' ||
    own === 'bulk' ||
    (own === 'ground' && !isFloor) ||
    (own === 'water' && view === 'above');
  return isMaterial
    ? (senses.slice(1).find((sense) => sense === 'collision' || sense === 'wall') ?? own)
    : own;
}

function isThin({ plan, area }: Candidate, columns: number): boolean {
  return areaOf(plan.subarray(columns), plan) < area / 4;
}

/** Where walls and open ground share a layer that fills the map, the commonest tile is the open ground. */
function openCommonest({ layer, items, plan, area }: Candidate): void {
  if (layer.type !== 'tiles' || area < plan.length || items.size < 2) return;
  const [commonest] = [...items].reduce((best, one) => (one[1] > best[1] ? one : best));
  if (!commonest.solid) commonest.guessed ??= 'open';
}

/** Writes the guess for one view into the map's layers, tiles and objects, in place of any earlier one. */
export function markSolids(map: SceneMap, candidates: Candidate[], view: View): void {
  const senses = new Map(candidates.map((one) => [one, senseOfLayer(one, map, view)]));
  const hasShapes = (item: MapTile | MapObject): unknown =>
    ('shapes' in item ? item : item.picture && map.tiles[item.picture.tile])?.shapes.length;
  const open = (): Candidate[] => candidates.filter(({ layer }) => !layer.solid);
  map.rule = 'none';
  const found = (rule: SceneMap['rule'], one: Candidate, which: TileLayer['which'], reason: string): void => {
    if (map.rule === 'none') map.rule = rule;
    switchOn(one, which, reason);
  };
  for (const { layer, items } of candidates) {
    Object.assign(layer, { solid: false, which: 'all', reason: '', oneWay: undefined });
    for (const item of items.keys()) item.guessed = guessItem(item, view);
  }

  for (const one of candidates) {
    if (solidByProperty(one.layer)) found('property', one, 'all', 'the layer’s property');
    else if (senses.get(one) === 'collision' && /colli|colis/i.test(one.layer.name))
      found('property', one, 'all', 'the layer’s name');
    else if (shareOf(one, (item) => item.solid ?? solidByProperty(item)))
      found('property', one, 'marked', 'what has a solid property');
  }
  const declared = areaOf(solidPlanOf(map));

  const namedSolid: (Sense | undefined)[] = [
    'collision',
    'wall',
    'platform',
    'oneWay',
    view === 'side' ? 'ground' : 'bulk',
  ];
  for (const one of candidates.filter(
    ({ layer }) => layer.type === 'objects' && !(layer.solid && layer.which === 'all'),
  )) {
    const sense = senses.get(one);
    const isPictures = shareOf(one, (item) => 'picture' in item && item.picture) > 0.5;
    // Pictures may be art, where the author marks what is solid. Plain shapes are there for nothing else.
    const isArt = isPictures && (one.layer.solid || declared >= one.area / 2 || sense === 'bulk');
    // Where the walls are named one by one, what has another name is no wall.
    const isMixed =
      shareOf(one, ({ guessed }) => guessed === 'solid') > 0.5 &&
      !shareOf(one, (item) => !item.class && !(item as MapObject).name);
    if (namedSolid.includes(sense) && !isArt && !isMixed && one.area < MOST_FILL * one.plan.length)
      found('layer-name', one, 'all', 'the layer’s name');
    else if (
      !one.layer.solid &&
      sense !== 'back' &&
      !(isPictures && declared) &&
      shareOf(one, ({ guessed }) => guessed === 'solid')
    )
      found('layer-name', one, 'marked', 'the names of its objects');
  }

  const drawn = solidPlanOf(map);
  const drawnArea = areaOf(drawn);
  const hasCollisionLayer = candidates.some((one) => one.layer.solid && senses.get(one) === 'collision');
  for (const one of open()) {
    const sense = senses.get(one);
    const isLedge = sense === 'platform' || sense === 'oneWay';
    const isOutweighed =
      drawnArea > 0 && (declared >= one.area / 2 || (hasCollisionLayer && drawnArea >= one.area / 2));
    const isPicture = areaOf(one.plan, drawn) > PICTURED * one.area;
    if (sense !== 'collision' && (isPicture || (isOutweighed && !isLedge))) continue;
    const shaped = shareOf(one, hasShapes);
    const isFloor =
      (sense === 'ground' || sense === 'bulk') && (one.area > MOST_FILL * one.plan.length || shaped > 0.5);
    const isScenery =
      sense && !namedSolid.includes(sense) && !['ground', 'bulk', 'front', 'water'].includes(sense);
    if (one.layer.type === 'tiles' && namedSolid.includes(sense) && !isFloor)
      found('layer-name', one, 'all', 'the layer’s name');
    else if (shaped && !isScenery) switchOn(one, 'shaped', 'tiles with collision shapes');
    else if (!isScenery && shareOf(one, ({ guessed }) => guessed === 'solid'))
      found('layer-name', one, 'marked', 'the classes of its tiles');
  }
  if (!candidates.some(({ layer }) => layer.solid))
    for (const one of candidates)
      if (shareOf(one, hasShapes)) switchOn(one, 'shaped', 'tiles with collision shapes');
  if (map.rule === 'none' && candidates.some(({ layer }) => layer.solid)) map.rule = 'tile-shapes';

  const { columns } = planLayout(map);
  const firmArea = candidates.reduce(
    (sum, one) => sum + (one.layer.solid && senses.get(one) !== 'platform' ? one.area : 0),
    0,
  );
  for (const one of candidates) {
    const { layer } = one;
    if (layer.solid && layer.which === 'all') openCommonest(one);
    if (oneWayByProperty(layer) || senses.get(one) === 'oneWay') {
      layer.oneWay = true;
      if (!layer.solid) switchOn(one, 'all', 'the layer’s one-way name or property');
    } else if (
      layer.solid &&
      view === 'side' &&
      senses.get(one) === 'platform' &&
      firmArea > one.area &&
      isThin(one, columns)
    ) {
      layer.oneWay = true;
      layer.reason = 'its name, as thin platforms beside other ground';
    } else if (!layer.solid && shareOf(one, ({ type, guessed }) => type ?? guessed === 'platform')) {
      switchOn(one, 'marked', 'trees and one-way platforms');
    }
  }
}
