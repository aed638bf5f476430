import { clamp } from '../../math/point.js';
import type { Item } from '../item.js';

/** Tiled writes `#RRGGBB` or `#AARRGGBB`, and in places leaves out the `#`. */
export function colorOf(text: string): { color: string; opacity: number } | undefined {
  const found = /^#?([0-9a-f]{2})?([0-9a-f]{6})$/i.exec(text);
  return found ? { color: `#${found[2]}`, opacity: parseInt(found.at(1) ?? 'ff', 16) / 255 } : undefined;
}

/** One colour seen through another. Undefined stands for white, which changes nothing. */
export function multiplied(a = '#ffffff', b = '#ffffff'): string | undefined {
  const channel = (color: string, at: number): number => parseInt(color.slice(at, at + 2), 16);
  const digits = [1, 3, 5]
    .map((at) =>
      Math.round((channel(a, at) * channel(b, at)) / 255)
        .toString(16)
        .padStart(2, '0'),
    )
    .join('');
  return digits === 'ffffff' ? undefined : `#${digits}`;
}

export function opacityOf(item: Item): number {
  return clamp(item.number('opacity', 1), 0, 1);
}
