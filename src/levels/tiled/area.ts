// The part of the world that a map takes up.
import { shapeBounds } from '../../geometry/shape.js';
import { add, type Point } from '../../math/point.js';
import { boundsOf, cornersOf, type Rect, type Size } from '../../math/rect.js';
import { MAX_CELLS } from '../../scene/fields.js';
import type { MapObject, ObjectLayer } from '../../scene/map.js';
import { senseOf } from '../guess/words.js';
import { holdsColliders, propertiesOf } from '../properties.js';
import { type Block, checkSize, usedCorners } from './cells.js';
import type { ReadImage } from './images.js';
import type { Item } from '../item.js';
import type { Layer } from './layers.js';
import type { Warnings } from './warnings.js';

/** Cells of sky above an infinite map, which otherwise ends at its highest tile. */
const HEADROOM = 6;

/** What was read of a layer. It has cells, objects or an image. */
export type Content = { source: Layer; blocks: Block[]; layer: ObjectLayer; image?: ReadImage };

/** Those of its image or its tile objects, in pixels. */
function pictureCornersOf({ source: { item, offset }, layer, image }: Content): Point[] {
  if (image) {
    const size = image.size ?? { width: item.number('imagewidth', 0), height: item.number('imageheight', 0) };
    return size.width && size.height ? cornersOf({ ...offset, ...size }) : [];
  }
  return layer.objects.flatMap(({ picture, ...pose }) =>
    picture
      ? cornersOf(shapeBounds({ type: 'box', width: picture.width, height: picture.height }, pose))
      : [],
  );
}

/** In cells. An infinite map's `width` and `height` are not its bounds. */
export function areaOf(map: Item, contents: Content[], cell: Size, warnings: Warnings): Rect {
  if (!map.flag('infinite'))
    return { x: 0, y: 0, width: map.count('width', 1), height: map.count('height', 1) };
  const tiles = contents.flatMap(({ blocks, source: { offset } }) =>
    // The area holds a layer's cells, and also the place that its offset moves them to.
    blocks
      .flatMap(usedCorners)
      .flatMap((corner) => [
        corner,
        ...[Math.floor, Math.ceil].map((round) =>
          add(corner, { x: round(offset.x / cell.width), y: round(offset.y / cell.height) }),
        ),
      ]),
  );
  const matters = (object: MapObject, layer: ObjectLayer): boolean =>
    !tiles.length ||
    ['player', 'start', 'enemy'].includes(senseOf(object) ?? '') ||
    ['bodytype', 'acts'].some((name) => propertiesOf(object).has(name)) ||
    !!object.solid ||
    !!object.type ||
    holdsColliders(layer);
  const objects = contents
    .flatMap(({ layer }) => layer.objects.filter((object) => matters(object, layer)))
    .flatMap((object) => (object.point ? [object] : cornersOf(shapeBounds(object.shape, object))))
    .map(({ x, y }) => ({ x: x / cell.width, y: y / cell.height }))
    .flatMap(({ x, y }) => [
      { x: Math.floor(x) - 1, y: Math.floor(y) - 1 },
      { x: Math.ceil(x) + 1, y: Math.ceil(y) + 1 },
    ]);
  const pictures = contents
    .flatMap(pictureCornersOf)
    .flatMap(({ x, y }) =>
      [Math.floor, Math.ceil].map((round) => ({ x: round(x / cell.width), y: round(y / cell.height) })),
    );
  const around = (corners: Point[]): Rect =>
    corners.length ? boundsOf(corners) : { x: 0, y: 0, width: 16, height: 16 };
  let used = around([...tiles, ...objects, ...pictures]);
  if (Math.max(used.width, used.height) > MAX_CELLS) {
    used = around([...tiles, ...objects]);
    warnings.add('Pictures far from the tiles are cut off', `a map can span ${MAX_CELLS} cells`);
  }
  checkSize(map, used.width, used.height);
  const sky = Math.min(HEADROOM, MAX_CELLS - used.height);
  return { ...used, y: used.y - sky, height: used.height + sky };
}
