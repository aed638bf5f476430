// Short forms of the canvas calls that all the art is made of.
import { outlinesOf, type Shape } from '../../geometry/shape.js';
import type { Point } from '../../math/point.js';

export type Brush = CanvasRenderingContext2D;

export function createBrush(width: number, height: number): Brush {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  // Kept in main memory, the art outlives a lost graphics context.
  const brush = canvas.getContext('2d', { willReadFrequently: true });
  if (!brush) throw new Error('the browser gave no 2D canvas');
  return brush;
}

export function fill(brush: Brush, color: string): void {
  brush.fillStyle = color;
  brush.fill();
}

export function stroke(brush: Brush, color: string, width: number, dash: number[] = []): void {
  brush.strokeStyle = color;
  brush.lineWidth = width;
  brush.lineJoin = brush.lineCap = 'round';
  brush.setLineDash(dash);
  brush.stroke();
}

export function oval(brush: Brush, x: number, y: number, radiusX: number, radiusY = radiusX): void {
  brush.beginPath();
  brush.ellipse(x, y, Math.max(radiusX, 0), Math.max(radiusY, 0), 0, 0, 2 * Math.PI);
}

export function dot(
  brush: Brush,
  color: string,
  x: number,
  y: number,
  radiusX: number,
  radiusY = radiusX,
): void {
  oval(brush, x, y, radiusX, radiusY);
  fill(brush, color);
}

export function box(
  brush: Brush,
  x: number,
  y: number,
  width: number,
  height: number,
  rounding: number | number[] = 0,
): void {
  brush.beginPath();
  brush.roundRect(x, y, width, height, rounding);
}

function extendPath(brush: Brush, points: readonly Point[], closed: boolean): void {
  points.forEach(({ x, y }, at) => (at ? brush.lineTo(x, y) : brush.moveTo(x, y)));
  if (closed) brush.closePath();
}

export function path(brush: Brush, points: readonly Point[], closed = false): void {
  brush.beginPath();
  extendPath(brush, points, closed);
}

/** `x1, y1, x2, y2, ...` */
export function line(brush: Brush, ...numbers: number[]): void {
  brush.beginPath();
  for (let at = 0; at < numbers.length; at += 2) brush.lineTo(numbers[at], numbers[at + 1]);
}

export function traceShape(brush: Brush, shape: Shape): void {
  if (shape.type === 'circle') return oval(brush, 0, 0, shape.radius);
  brush.beginPath();
  for (const outline of outlinesOf(shape)) extendPath(brush, outline, shape.type !== 'line');
}

export function label(brush: Brush, text: string, { x, y }: Point, color: string, size = 12): void {
  brush.font = `600 ${size}px Inter, system-ui, sans-serif`;
  brush.textAlign = 'center';
  brush.textBaseline = 'middle';
  brush.fillStyle = color;
  brush.fillText(text, x, y);
}
