import { add, type Point } from '../../math/point.js';
import { BLENDS, type MapLayer } from '../../scene/map.js';
import { colorOf, multiplied, opacityOf } from './colors.js';
import type { Item } from '../item.js';
import type { Data } from './marks.js';
import type { PropertyTypes } from './property-types.js';

/** A layer with what its groups pass down. `names` runs from the outermost group to the layer itself. */
export type Layer = {
  item: Item;
  names: string[];
  offset: Point;
  visible: boolean;
  opacity: number;
  tint?: string;
  blend?: MapLayer['blend'];
  className: string;
  data: Data;
  parallax: Point;
};

const TOP = {
  names: [],
  offset: { x: 0, y: 0 },
  visible: true,
  opacity: 1,
  className: '',
  data: {},
  parallax: { x: 1, y: 1 },
};

/** In drawing order, without the groups. */
export function flattenLayers(parent: Item, types: PropertyTypes, above: Omit<Layer, 'item'> = TOP): Layer[] {
  return parent.list('layers', 'layer').flatMap((item) => {
    const tint = colorOf(item.text('tintcolor'));
    // Before Tiled 0.15, an image layer was moved by its x and y.
    const shift = (axis: string): number =>
      item.number(`offset${axis}`, item.text('type') === 'imagelayer' ? item.number(axis, 0) : 0);
    const layer = {
      item,
      names: [...above.names, item.text('name')],
      offset: add(above.offset, { x: shift('x'), y: shift('y') }),
      visible: above.visible && item.flag('visible', true),
      opacity: above.opacity * opacityOf(item) * (tint?.opacity ?? 1),
      tint: multiplied(above.tint, tint?.color),
      blend: BLENDS.find((blend) => blend === item.text('mode')) ?? above.blend,
      className: item.text('class') || above.className,
      data: { ...above.data, ...types.defaultsOf(item.text('class'), 'layer'), ...types.dataOf(item) },
      parallax: {
        x: above.parallax.x * item.number('parallaxx', 1),
        y: above.parallax.y * item.number('parallaxy', 1),
      },
    };
    return item.text('type') === 'group' ? flattenLayers(item, types, layer) : [layer];
  });
}
