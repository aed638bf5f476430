import type { Rect } from '../math/rect.js';

/** Of a part of a picture. */
export function pixelsOf(image: CanvasImageSource, { x, y, width, height }: Rect): ImageData {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const brush = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  brush.drawImage(image, -x, -y);
  return brush.getImageData(0, 0, width, height);
}
