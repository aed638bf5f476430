// Where a map's layers are drawn.
import type { Point } from '../math/point.js';
import { contains } from '../math/rect.js';
import type { MapLayer } from './map.js';

export function isShown({ show, visible }: MapLayer): boolean {
  return show ? show !== 'hidden' : visible;
}

/** Whether the level at a point hides a layer that others show. The user's choice to show it beats that. */
export function isHiddenAt({ show, hiddenIn }: Pick<MapLayer, 'show' | 'hiddenIn'>, point: Point): boolean {
  return show !== 'shown' && !!hiddenIn?.some((level) => contains(level, point));
}
