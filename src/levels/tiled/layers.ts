import { add, type Point } from '../../math/point.js';
import type { Item } from './item.js';
import type { Data } from './marks.js';

/** A layer with what its groups pass down. `names` runs from the outermost group to the layer itself. */
export type Layer = {
  item: Item;
  names: string[];
  offset: Point;
  visible: boolean;
  opacity: number;
  data: Data;
  parallax: Point;
};

const TOP = {
  names: [],
  offset: { x: 0, y: 0 },
  visible: true,
  opacity: 1,
  data: {},
  parallax: { x: 1, y: 1 },
};

/** In drawing order, without the groups. */
export function flattenLayers(parent: Item, above: Omit<Layer, 'item'> = TOP): Layer[] {
  return parent.list('layers', 'layer').flatMap((item) => {
    const layer = {
      item,
      names: [...above.names, item.text('name')],
      offset: add(above.offset, { x: item.number('offsetx', 0), y: item.number('offsety', 0) }),
      visible: above.visible && item.flag('visible', true),
      opacity: above.opacity * Math.min(Math.max(item.number('opacity', 1), 0), 1),
      data: { ...above.data, ...item.data() },
      parallax: {
        x: above.parallax.x * item.number('parallaxx', 1),
        y: above.parallax.y * item.number('parallaxy', 1),
      },
    };
    return item.text('type') === 'group' ? flattenLayers(item, layer) : [layer];
  });
}
