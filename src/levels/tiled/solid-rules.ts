import type { MapObject, MapTile, ObjectLayer, SceneMap, TileLayer } from '../../scene/map.js';
import { isCollisionLayer, type Layer } from './layers.js';

/** A layer as it was read, as it goes into the scene, and the different things in it. */
export type Candidate = {
  source: Layer;
  layer: TileLayer | ObjectLayer;
  items: (MapTile | MapObject)[];
  hasShapes: boolean;
};

type Finding = Pick<TileLayer, 'which' | 'reason'> | false;

const RULES: [SceneMap['rule'], (candidate: Candidate) => Finding][] = [
  [
    'property',
    ({ source, items }) => {
      if (source.mark) return { which: 'all', reason: 'the layer’s property' };
      if (isCollisionLayer(source)) return { which: 'all', reason: 'the layer’s name' };
      return items.some(({ solid }) => solid) && { which: 'marked', reason: 'what has a solid property' };
    },
  ],
  [
    'layer-name',
    ({ source }) =>
      source.names.some((name) => /^\s*(solids?|walls?|platforms?)\s*$/i.test(name)) && {
        which: 'all',
        reason: 'the layer’s name',
      },
  ],
  ['tile-shapes', ({ hasShapes }) => hasShapes && { which: 'shaped', reason: 'tiles with collision shapes' }],
];

/** Switches layers on by the first rule that finds anything, and returns that rule. */
export function applySolidRules(candidates: Candidate[]): SceneMap['rule'] {
  const open = candidates.filter(
    ({ source, items }) => source.mark !== false && items.some(({ solid }) => solid !== false),
  );
  const [rule = 'none', find] = RULES.find(([, test]) => open.some(test)) ?? [];
  for (const candidate of open) {
    const standsOut = candidate.items.some(({ type, solid }) => type && solid !== false);
    const finding =
      find?.(candidate) || (standsOut && { which: 'marked', reason: 'trees and one-way platforms' });
    if (finding) Object.assign(candidate.layer, { solid: true, ...finding });
  }
  return rule;
}
