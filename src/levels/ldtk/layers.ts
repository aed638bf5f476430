// Joins each layer's instances through the open levels.
import type { Point } from '../../math/point.js';
import type { MapLayer } from '../../scene/map.js';
import type { Definitions } from './definitions.js';
import type { PlacedLevel } from './parts.js';
import type { WorldLayer } from './reading.js';
import { shareIn } from './values.js';

/** From the bottom up. LDtk lists the top layer first. */
export function worldLayersOf(levels: PlacedLevel[], definitions: Definitions): WorldLayer[] {
  const layers = new Map<unknown, WorldLayer>();
  for (const level of levels) {
    for (const item of level.item.list('layerInstances', 'layer').reverse()) {
      const uid = item.fields.layerDefUid;
      const name = item.text('__identifier').slice(0, 100) || 'Layer';
      const layer = layers.get(uid ?? name) ?? {
        name,
        definition: definitions.layers.get(uid),
        instances: [],
      };
      layers.set(uid ?? name, layer);
      const corner = {
        x: level.x + item.number('__pxTotalOffsetX', 0),
        y: level.y + item.number('__pxTotalOffsetY', 0),
      };
      layer.instances.push({ item, level, corner, step: item.count('__gridSize', 1, undefined, 4096) });
    }
  }
  return [...layers.values()];
}

/** Each level shows or hides a layer for itself. */
export function lookOf({ instances }: WorldLayer): Pick<MapLayer, 'visible' | 'opacity' | 'hiddenIn'> {
  const hiddenIn = instances
    .filter(({ item }) => !item.flag('visible', true))
    .map(({ level: { x, y, width, height } }) => ({ x, y, width, height }));
  const visible = hiddenIn.length < instances.length;
  const opacity = shareIn(instances[0].item, '__opacity', 1);
  return { visible, opacity, ...(visible && hiddenIn.length > 0 && { hiddenIn }) };
}

/** LDtk shifts a layer about the middle of each level, and a map has only one such middle. */
export function parallaxOf(
  { name, definition }: WorldLayer,
  levelCount: number,
  warnings: Set<string>,
): Point | undefined {
  const x = definition?.number('parallaxFactorX', 0) ?? 0;
  const y = definition?.number('parallaxFactorY', 0) ?? 0;
  if (!x && !y) return undefined;
  if (levelCount > 1) {
    warnings.add(`The parallax of the layer "${name}" shows only while one level is open by itself.`);
    return undefined;
  }
  if (definition?.flag('parallaxScaling'))
    warnings.add(`The parallax scaling of the layer "${name}" is not supported: it is drawn at full size.`);
  return { x: 1 - x, y: 1 - y };
}
