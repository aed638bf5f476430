// Cutting pictures to cells, and fitting them to entities.
import type { Rect, Size } from '../../math/rect.js';
import { MAX_PATCHES, type Patch } from '../../scene/map.js';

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

/** A stretch of the picture along one axis, drawn at its own size at `to`. */
type Span = { from: number; to: number; length: number };

/** The borders stay at the ends, and the middle repeats between them. */
function spansOf(source: number, target: number, before: number, after: number): Span[] {
  const spans: Span[] = [{ from: 0, to: 0, length: Math.min(before, target) }];
  const middle = source - before - after;
  for (let to = before; middle > 0 && to < target - after && spans.length <= MAX_PATCHES; to += middle)
    spans.push({ from: before, to, length: Math.min(middle, target - after - to) });
  const last = Math.min(after, target);
  spans.push({ from: source - last, to: target - last, length: last });
  return spans.filter(({ length }) => length >= THINNEST);
}

/** `borders` are the top, right, bottom and left of a nine-slice picture. */
type Fit = { mode: string; pivot: number[]; borders: number[] };

/** An entity's picture by its `tileRenderMode`, from the entity's top left corner. Only `FullSizeUncropped` sticks out. */
export function fitPicture(image: number, crop: Patch['crop'], size: Size, fit: Fit): Patch[] {
  const [left, top, cropWidth, cropHeight] = crop;
  const box = { x: 0, y: 0, ...size };
  const stretched = { image, crop, flip: 0, ...box };
  if (fit.mode === 'Stretch') return [stretched];
  if (fit.mode === 'Repeat' || fit.mode === 'NineSlice') {
    const [above, after, below, before] = fit.mode === 'Repeat' ? [0, 0, 0, 0] : fit.borders;
    const columns = spansOf(cropWidth, size.width, before, after);
    const rows = spansOf(cropHeight, size.height, above, below);
    if (columns.length * rows.length > MAX_PATCHES) return [stretched];
    return rows.flatMap((row) =>
      columns.map((column): Patch => {
        const part: Patch['crop'] = [left + column.from, top + row.from, column.length, row.length];
        return { ...stretched, crop: part, x: column.to, y: row.to, width: part[2], height: part[3] };
      }),
    );
  }
  const ratios = [size.width / cropWidth, size.height / cropHeight];
  const isFullSize = /^(FullSize|Crop)/.test(fit.mode);
  const scale = isFullSize ? 1 : fit.mode === 'Cover' ? Math.max(...ratios) : Math.min(...ratios);
  const [width, height] = [cropWidth * scale, cropHeight * scale];
  // What is cropped keeps its top left corner. The rest hangs from the pivot.
  const isCropped = fit.mode !== 'FullSizeUncropped';
  const start = (spare: number, pivot: number): number => (isCropped ? Math.max(spare, 0) : spare) * pivot;
  const x = start(size.width - width, fit.pivot[0]);
  const y = start(size.height - height, fit.pivot[1]);
  const whole = { ...stretched, x, y, width, height };
  const shown = isCropped ? clip(whole, box) : whole;
  return shown ? [shown] : [];
}
