import { add, type Point } from '../../math/point.js';
import type { Item } from './item.js';
import { isOneWay, solidMark } from './marks.js';

/** A layer with what its groups pass down. `names` runs from the outermost group to the layer itself. */
export type Layer = {
  item: Item;
  names: string[];
  offset: Point;
  visible: boolean;
  opacity: number;
  mark?: boolean;
  oneWay: boolean;
  scrolls: boolean;
};

const TOP = { names: [], offset: { x: 0, y: 0 }, visible: true, opacity: 1, oneWay: false, scrolls: false };

/** In drawing order, without the groups. */
export function flattenLayers(parent: Item, above: Omit<Layer, 'item'> = TOP): Layer[] {
  return parent.list('layers', 'layer').flatMap((item) => {
    const properties = item.properties();
    const marks = [above.mark, solidMark(properties)];
    const layer = {
      item,
      names: [...above.names, item.text('name')],
      offset: add(above.offset, { x: item.number('offsetx', 0), y: item.number('offsety', 0) }),
      visible: above.visible && item.flag('visible', true),
      opacity: above.opacity * Math.min(Math.max(item.number('opacity', 1), 0), 1),
      mark: marks.includes(false) ? false : marks.includes(true) || undefined,
      oneWay: above.oneWay || isOneWay('', properties),
      scrolls: above.scrolls || item.number('parallaxx', 1) !== 1,
    };
    return item.text('type') === 'group' ? flattenLayers(item, layer) : [layer];
  });
}

export function isCollisionLayer({ names }: Layer): boolean {
  return names.some((name) => /collision|collider/i.test(name));
}
