// Which layers are solid. What the author declared comes first, and names and shapes fill in what that leaves out.
import type { SceneMap } from '../../../scene/map.js';
import type { View } from '../../../scene/view.js';
import { planLayout } from '../plan/cells.js';
import { areaOf, solidPlanOf } from '../plan/plan.js';
import { layerSenses, meaningOf, type Sense } from '../words.js';
import { type Candidate, commonestOf, MOST_FILL, shareOf, switchOn } from './candidates.js';
import { blocksByProperty, guessItem, oneWayByProperty, solidByProperty } from './marks.js';

/** A layer of tiles is only the picture of other solids if they lie on this share of it. An outline covers little. */
const PICTURED = 0.15;

/** What a layer's names make of it. In a group of colliders anything is one, unless its own name says otherwise. */
function senseOfLayer({ layer }: Candidate, view: View): Sense | undefined {
  const senses = layerSenses(layer);
  const [own] = senses;
  if (senses.includes('back')) return 'back';
  const ownName = layer.name.replace(/^.*\//, '');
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
  const [commonest] = commonestOf(items);
  if (!commonest.solid) commonest.guessed ??= 'open';
}

type Weighed = Candidate & { sense?: Sense; isNamedSolid: boolean };

const IN_THE_WAY: Sense[] = ['collision', 'wall', 'ground', 'platform'];
const ZONE = /zone|area|region|interact/i;
const BY_NAME = 'the layer’s name';
const BY_SHAPES = 'tiles with collision shapes';
/** A layer with any other meaning is not made solid by its tiles' shapes or classes. */
const MAY_BE_SOLID: (Sense | undefined)[] = [undefined, 'ground', 'bulk', 'front', 'water'];

function shapedShare(map: SceneMap, one: Candidate): number {
  return shareOf(
    one,
    (item) => ('shapes' in item ? item : item.picture && map.tiles[item.picture.tile])?.shapes.length,
  );
}

function namedShare(one: Candidate): number {
  return shareOf(one, ({ guessed }) => guessed === 'solid');
}

function markDeclared(one: Weighed): void {
  if (solidByProperty(one.layer)) switchOn(one, 'all', 'the layer’s property');
  else if (one.sense === 'collision' && /coll?i[sd]/i.test(one.layer.name)) switchOn(one, 'all', BY_NAME);
  else if (shareOf(one, (item) => item.solid ?? blocksByProperty(item)))
    switchOn(one, 'marked', 'what has a solid property');
}

/** Where the walls are named one by one, anything else is no wall. Nor is a zone among unnamed ones. */
function openStrangers(one: Weighed): void {
  if (solidByProperty(one.layer)) return;
  const isNamedOneByOne = one.sense === 'collision' && namedShare(one) > 0.75;
  for (const item of one.items.keys()) {
    if (!('shape' in item) || item.solid || item.type) continue;
    const name = `${item.class ?? ''} ${item.name ?? ''}`.trim();
    const isWall = meaningOf(name).senses.some((sense) => IN_THE_WAY.includes(sense));
    if (!isWall && (isNamedOneByOne || ZONE.test(name))) item.guessed ??= 'open';
  }
}

/** `declared` is the area that properties and collision layers make solid. */
function markObjects(one: Weighed, declared: number): void {
  const { layer, sense, area, plan } = one;
  if (layer.type !== 'objects' || (layer.solid && layer.which === 'all')) return;
  // Pictures may be art, where the author marks what is solid. Plain shapes are there for nothing else.
  const isPictures = shareOf(one, (item) => 'picture' in item && item.picture) > 0.5;
  const isArt =
    isPictures && (layer.solid || sense === 'bulk' || (sense !== 'collision' && declared >= area / 2));
  if (one.isNamedSolid && !isArt && area < MOST_FILL * plan.length) switchOn(one, 'all', BY_NAME);
  else if (!layer.solid && sense !== 'back' && !(isPictures && declared) && namedShare(one))
    switchOn(one, 'marked', 'the names of its objects');
}

/** The layers of art, which are solid unless the solids found so far account for them. */
function markArt(map: SceneMap, all: Weighed[], declared: number): void {
  const found = solidPlanOf(map);
  const hasCollisionLayer = all.some(({ layer, sense }) => layer.solid && sense === 'collision');
  const weight = hasCollisionLayer ? areaOf(found) : declared;
  for (const one of all.filter(({ layer }) => !layer.solid)) {
    const { layer, sense, area, plan, isNamedSolid } = one;
    const isOutweighed = weight > 0 && weight >= area / 2 && sense !== 'platform' && sense !== 'oneWay';
    if (sense !== 'collision' && (isOutweighed || areaOf(plan, found) > PICTURED * area)) continue;
    if (!isNamedSolid && !MAY_BE_SOLID.includes(sense)) continue;
    const shaped = shapedShare(map, one);
    const isPartlyOpen =
      (sense === 'ground' || sense === 'bulk') && (area > MOST_FILL * plan.length || shaped > 0.5);
    if (layer.type === 'tiles' && isNamedSolid && !isPartlyOpen) switchOn(one, 'all', BY_NAME);
    else if (shaped) switchOn(one, 'shaped', BY_SHAPES);
    else if (namedShare(one)) switchOn(one, 'marked', 'the classes of its tiles');
  }
}

function markOneWay(map: SceneMap, all: Weighed[], view: View): void {
  const firm = all.reduce(
    (sum, { layer, sense, area }) => sum + (layer.solid && sense !== 'platform' ? area : 0),
    0,
  );
  for (const one of all) {
    const { layer, sense, area } = one;
    const isLedges =
      view === 'side' && sense === 'platform' && firm > area && isThin(one, planLayout(map).columns);
    if (oneWayByProperty(layer) || sense === 'oneWay') {
      layer.oneWay = true;
      if (!layer.solid) switchOn(one, 'all', 'the layer’s one-way name or property');
    } else if (layer.solid && isLedges) {
      layer.oneWay = true;
      layer.reason = 'its name, as thin platforms beside other ground';
    } else if (!layer.solid && shareOf(one, ({ type, guessed }) => type ?? guessed === 'platform')) {
      switchOn(one, 'marked', 'trees and one-way platforms');
    }
  }
}

/** Writes the guess for one view into the map's layers, tiles and objects, in place of any earlier one. */
export function markSolids(map: SceneMap, candidates: Candidate[], view: View): void {
  const solidSenses = ['collision', 'wall', 'platform', 'oneWay', view === 'side' ? 'ground' : 'bulk'];
  const all = candidates.map((one): Weighed => {
    const sense = senseOfLayer(one, view);
    return { ...one, sense, isNamedSolid: solidSenses.includes(sense ?? '') };
  });
  for (const { layer, items } of all) {
    Object.assign(layer, { solid: false, which: 'all', reason: '', oneWay: undefined });
    for (const item of items.keys()) item.guessed = guessItem(item, view);
  }
  const solid = (): Weighed[] => all.filter(({ layer }) => layer.solid);

  for (const one of all) markDeclared(one);
  const isDeclared = solid().length > 0;
  const declared = areaOf(solidPlanOf(map));
  for (const one of all) markObjects(one, declared);
  markArt(map, all, declared);
  // With nothing else to go by, shapes count even in a layer that is named as scenery.
  if (!solid().length) for (const one of all) if (shapedShare(map, one)) switchOn(one, 'shaped', BY_SHAPES);

  const isNamed = solid().some(({ layer }) => layer.which !== 'shaped');
  map.rule = isDeclared ? 'property' : isNamed ? 'layer-name' : solid().length ? 'tile-shapes' : 'none';
  for (const one of solid().filter(({ layer }) => layer.which === 'all')) {
    openCommonest(one);
    openStrangers(one);
  }
  markOneWay(map, all, view);
}
