// Which layers are no art, and which go in front of the actors.
import type { MapLayer, MapTile, SceneMap } from '../../scene/map.js';
import { areaOf, type Plan, planOf } from './plan/plan.js';
import { MOST_SIGNS } from './solids/candidates.js';
import { type Guess, isOnlyArt, tileCounts } from './things.js';
import { layerSenses } from './words.js';

export type Show = NonNullable<MapLayer['show']>;

/** The commonest tile of the lowest layer of tiles, if it fills many more cells than the solids do. */
function floorTileOf(map: SceneMap, layers: MapLayer[], solids: Plan): MapTile | undefined {
  const bottom = layers.find((layer) => layer.type === 'tiles');
  const counts = bottom ? [...tileCounts(map, bottom)] : [];
  return counts.sort((a, b) => b[1] - a[1]).find(([, count]) => count > 1.5 * areaOf(solids))?.[0];
}

function isOnlyCollisions(map: SceneMap, layer: MapLayer): boolean {
  if (layer.type === 'image' || isOnlyArt(layer)) return false;
  if (!layerSenses(layer).includes('collision') && !/^meta$/i.test(layer.name)) return false;
  const others = map.layers.filter(
    (one) =>
      one.visible &&
      one !== layer &&
      one.origin !== 'backdrop' &&
      (one.origin === 'rules' || !layerSenses(one).includes('collision')),
  );
  const plan = planOf(map, [layer]);
  function isCoveredBy(layers: MapLayer[], leftOut?: MapTile): boolean {
    const art = planOf(map, layers, (_item, _layer, tile) => !!tile && tile !== leftOut);
    return areaOf(plan, art) > 0.5 * areaOf(plan);
  }
  const hasPicture = others.some(({ type }) => type === 'image');
  // Without the art, the shapes are all that shows where the ground is.
  if (layer.type === 'objects')
    return (
      !layer.objects.some(({ picture }) => picture) &&
      map.images.some(({ data }) => data) &&
      isCoveredBy(others)
    );
  const tiles = [...tileCounts(map, layer).keys()];
  const artImages = new Set(
    others.flatMap((one) =>
      one.type === 'tiles' ? [...tileCounts(map, one).keys()].map(({ image }) => image) : [],
    ),
  );
  const hasOwnImage = tiles.every(({ image }) => !artImages.has(image));
  const isNamedSo = /colli|colis|meta|block/i.test(layer.name);
  if (layer.opacity < 1 || (hasOwnImage && isNamedSo && tiles.length <= 4 * MOST_SIGNS))
    return hasPicture || isCoveredBy(others);
  // Over nothing but plain floor, its tiles are all that shows of the walls.
  return isNamedSo && tiles.length <= MOST_SIGNS && isCoveredBy(others, floorTileOf(map, others, plan));
}

/** Of an IntGrid's values and its rules' art, the LDtk reader shows only one. */
function whyInvisible(map: SceneMap, layer: MapLayer): string {
  const isItsArt = ({ origin, visible, name }: MapLayer): boolean =>
    origin === 'rules' && visible && layer.name.startsWith(`${name}/`);
  if (layer.origin === 'values' && map.layers.some(isItsArt)) return 'its rules’ tiles are drawn instead';
  const hasPicture = ({ image = -1 }: MapTile): boolean => !!map.images[image]?.data;
  const isBare =
    layer.type === 'tiles' &&
    layer.origin === 'rules' &&
    ![...tileCounts(map, layer).keys()].some(hasPicture);
  return isBare ? 'its picture is missing' : 'it is hidden in the file';
}

/** The solids must be guessed first. */
export function guessShow(map: SceneMap, layer: MapLayer): Guess<Show> {
  if (!layer.visible) return { value: 'hidden', reason: whyInvisible(map, layer) };
  if (isOnlyCollisions(map, layer))
    return { value: 'hidden', reason: 'it only marks collisions, and other layers cover it' };
  const senses = layerSenses(layer);
  const isSolid = layer.type !== 'image' && layer.solid && layer.which === 'all';
  const isNamedFront = senses.includes('front') || /\b(foreground|above)/i.test(layer.name);
  if (isNamedFront && !isSolid && layer !== map.layers[0]) {
    const plan = planOf(map, [layer]);
    // One that covers most of the map would hide the game.
    if (areaOf(plan) < plan.length / 2) return { value: 'front', reason: 'the layer’s name' };
  }
  return { value: 'shown', reason: 'it is shown in the file' };
}
