// Cutting pictures to cells, and fitting them to entities.
import type { Rect, Size } from '../../math/rect.js';
import type { Patch } from '../../scene/map.js';

/** Pixels: the least that a scene allows. */
const THINNEST = 0.01;

/** What of `patch` lies in `box`, placed from the box's corner. */
export function clip(patch: Patch, box: Rect): Patch | undefined {
  const left = Math.max(box.x - patch.x, 0);
  const top = Math.max(box.y - patch.y, 0);
  const width = Math.min(box.x + box.width - patch.x, patch.width) - left;
  const height = Math.min(box.y + box.height - patch.y, patch.height) - top;
  const scale = { x: patch.crop[2] / patch.width, y: patch.crop[3] / patch.height };
  const crop: Patch['crop'] = [
    patch.crop[0] + scale.x * (patch.flip & 1 ? patch.width - left - width : left),
    patch.crop[1] + scale.y * (patch.flip & 2 ? patch.height - top - height : top),
    scale.x * width,
    scale.y * height,
  ];
  if (Math.min(width, height, crop[2], crop[3]) < THINNEST) return undefined;
  return { ...patch, crop, x: patch.x + left - box.x, y: patch.y + top - box.y, width, height };
}

/** Along one axis: `size` pixels of the picture, repeated at their own size over `length` pixels from `to`. */
type Span = { from: number; size: number; to: number; length: number };

/** The borders stay at the ends, and the middle repeats between them. */
function slicesOf(source: number, target: number, before: number, after: number): Span[] {
  const [first, last] = [Math.min(before, target), Math.min(after, target)];
  return [
    { from: 0, size: first, to: 0, length: first },
    { from: before, size: source - before - after, to: before, length: target - before - after },
    { from: source - last, size: last, to: target - last, length: last },
  ];
}

/** One whole copy lies at the pivot, so the first may be cut. */
function repeatsOf(source: number, target: number, pivot: number): Span[] {
  const lead = (Math.max(target - source, 0) * pivot) % source;
  return [
    { from: source - lead, size: lead, to: 0, length: lead },
    { from: 0, size: source, to: lead, length: target - lead },
  ];
}

function patchesOf(image: number, [left, top]: Patch['crop'], columns: Span[], rows: Span[]): Patch[] {
  const shows = ({ size, length }: Span): boolean => Math.min(size, length) >= THINNEST;
  return rows.filter(shows).flatMap((row) =>
    columns.filter(shows).map((column): Patch => {
      const [width, height] = [column.length, row.length];
      const part = [Math.min(column.size, width), Math.min(row.size, height)] as const;
      const crop: Patch['crop'] = [left + column.from, top + row.from, ...part];
      const repeat = width > column.size || height > row.size;
      return { image, crop, flip: 0, x: column.to, y: row.to, width, height, ...(repeat && { repeat }) };
    }),
  );
}

/** Fills an area with copies of a picture, from its top left corner or lined up with a pivot. */
export function repeatPicture(image: number, crop: Patch['crop'], size: Size, pivot = [0, 0]): Patch[] {
  const columns = repeatsOf(crop[2], size.width, pivot[0]);
  return patchesOf(image, crop, columns, repeatsOf(crop[3], size.height, pivot[1]));
}

/** `borders` are the top, right, bottom and left of a nine-slice picture. */
type Fit = { mode: string; pivot: number[]; borders: number[] };

/** An entity's picture by its `tileRenderMode`, from the entity's top left corner. Only `FullSizeUncropped` sticks out. */
export function fitPicture(image: number, crop: Patch['crop'], size: Size, fit: Fit): Patch[] {
  const [, , cropWidth, cropHeight] = crop;
  const box = { x: 0, y: 0, ...size };
  const stretched = { image, crop, flip: 0, ...box };
  if (fit.mode === 'Stretch') return [stretched];
  if (fit.mode === 'Repeat') return repeatPicture(image, crop, size);
  if (fit.mode === 'NineSlice') {
    const [above, after, below, before] = fit.borders;
    const columns = slicesOf(cropWidth, size.width, before, after);
    return patchesOf(image, crop, columns, slicesOf(cropHeight, size.height, above, below));
  }
  const ratios = [size.width / cropWidth, size.height / cropHeight];
  const isFullSize = /^(FullSize|Crop)/.test(fit.mode);
  const scale = isFullSize ? 1 : fit.mode === 'Cover' ? Math.max(...ratios) : Math.min(...ratios);
  const [width, height] = [cropWidth * scale, cropHeight * scale];
  // The picture's pivot lies on the entity's, so that is the part that cropping keeps.
  const [x, y] = [(size.width - width) * fit.pivot[0], (size.height - height) * fit.pivot[1]];
  const whole = { ...stretched, x, y, width, height };
  const shown = fit.mode === 'FullSizeUncropped' ? whole : clip(whole, box);
  return shown ? [shown] : [];
}
