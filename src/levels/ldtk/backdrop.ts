// The levels' background colours and pictures, as one layer under the rest.
import { centerOf } from '../../math/rect.js';
import type { MapObject, MapTile, ObjectLayer } from '../../scene/map.js';
import { tileOf } from './palette.js';
import type { PlacedLevel } from './parts.js';
import { clip, repeatPicture } from './patches.js';
import { NOT_SOLID, type Reading } from './reading.js';
import { colorIn, numbersOf, shareIn } from './values.js';

function pictureOf({ item, width, height }: PlacedLevel, { definitions }: Reading): MapTile | undefined {
  const position = item.child('__bgPos');
  const image = position && definitions.image(item.text('bgRelPath'));
  if (!position || image === undefined) return undefined;
  const [x, y] = numbersOf(position, 'topLeftPx', 2);
  const [scaleX, scaleY] = numbersOf(position, 'scale', 2);
  const [left, top, cropWidth, cropHeight] = numbersOf(position, 'cropRect', 4);
  if (Math.min(cropWidth, cropHeight, scaleX, scaleY) <= 0) return undefined;
  const crop: MapTile['crop'] = [left, top, cropWidth, cropHeight];
  const size = { width, height };
  const once = { image, crop, flip: 0, x, y, width: cropWidth * scaleX, height: cropHeight * scaleY };
  const pivot = ['bgPivotX', 'bgPivotY'].map((key) => shareIn(item, key, 0.5));
  const patches =
    item.text('bgPos') === 'Repeat'
      ? repeatPicture(image, crop, size, pivot)
      : (clip(once, { x: 0, y: 0, ...size }) ?? []);
  return { ...tileOf([patches].flat(), size), color: colorIn(item, '__bgColor') };
}

export function readBackdrop(levels: PlacedLevel[], reading: Reading): ObjectLayer {
  const objectOf = (tile: MapTile, level: PlacedLevel): MapObject => {
    const size = { width: level.width, height: level.height };
    const picture = { tile: reading.palette.use(tile, level.item), ...size };
    return { ...centerOf(level), angle: 0, shape: { type: 'box', ...size }, picture, solid: false };
  };
  const objects = levels.flatMap((level) => {
    const color = colorIn(level.item, '__bgColor');
    const tiles = [color ? { ...tileOf([], level), color } : undefined, pictureOf(level, reading)];
    return tiles.flatMap((tile) => (tile ? objectOf(tile, level) : []));
  });
  return {
    type: 'objects',
    name: 'Level backgrounds',
    origin: 'backdrop',
    visible: true,
    opacity: 1,
    ...NOT_SOLID,
    objects,
  };
}
