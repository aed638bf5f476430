// Shapes with no name, in a layer whose name says nothing. Most are colliders, drawn over the art.
import { shapeBounds } from '../../../geometry/shape.js';
import type { MapObject, MapTile, SceneMap } from '../../../scene/map.js';
import { areaOf, solidPlanOf } from '../plan/plan.js';
import { layerSenses } from '../words.js';
import { type Candidate, shareOf, switchOn } from './candidates.js';

const FEWEST_SHAPES = 3;
/** Up to this many shapes, none longer than `cells`, mark where things are put. */
const PLACES = { most: 40, cells: 2 };

function isPlain(item: MapTile | MapObject): item is MapObject {
  return 'shape' in item && !item.picture && !item.name && !item.class && !item.data;
}

function holdsColliders(map: SceneMap, one: Candidate): boolean {
  const shapes = [...one.items.keys()].filter(isPlain);
  const isLong = (object: MapObject): boolean => {
    const { width, height } = shapeBounds(object.shape, object);
    return width > PLACES.cells * map.cellWidth || height > PLACES.cells * map.cellHeight;
  };
  return (
    shapes.length >= FEWEST_SHAPES &&
    shareOf(one, isPlain) > 0.5 &&
    (shapes.length > PLACES.most || shapes.some(isLong))
  );
}

/**
 * Returns whether any of the `open` layers holds colliders. Where the map `hasSolids` already, they count only if those
 * are tiles that go by their layers' names, and the shapes trace them. The tiles are then art.
 */
export function markPlainShapes(
  map: SceneMap,
  candidates: Candidate[],
  open: Candidate[],
  hasSolids: boolean,
): boolean {
  let drawn = open.filter((one) => holdsColliders(map, one));
  if (hasSolids && drawn.length) {
    const art = candidates.filter(({ layer }) => layer.solid);
    const isArt = ({ layer }: Candidate): boolean =>
      layer.type === 'tiles' && layer.which === 'all' && !layerSenses(layer).includes('collision');
    if (map.rule !== 'layer-name' || !art.every(isArt)) return false;
    const solid = solidPlanOf(map);
    drawn = drawn.filter(({ plan, area }) => areaOf(plan, solid) > Math.max(area, areaOf(solid)) / 3);
    if (drawn.length)
      for (const { layer } of art) Object.assign(layer, { solid: false, reason: '', oneWay: undefined });
  }
  for (const one of drawn) {
    const isMixed = shareOf(one, isPlain) < 1;
    if (isMixed) for (const item of one.items.keys()) if (isPlain(item)) item.guessed = 'solid';
    switchOn(one, isMixed ? 'marked' : 'all', 'its plain, unnamed shapes');
  }
  return drawn.length > 0;
}
