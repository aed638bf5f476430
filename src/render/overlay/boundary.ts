import type { Point } from '../../math/point.js';
import { cornersOf, type Rect } from '../../math/rect.js';
import { type Brush, line, oval, path, stroke } from '../art/brush.js';
import { COLORS, INK } from '../art/palette.js';

/** `lit` says for the top, right, bottom and left edge how brightly it shows as pushed, from 0 to 1. */
export function drawBoundary(brush: Brush, boundary: Rect, lit: readonly number[]): void {
  const corners = cornersOf(boundary);
  if (!boundary.width && !boundary.height) return drawCrosshair(brush, boundary);
  path(brush, corners, true);
  stroke(brush, `${INK}90`, 4.5, [7, 9]);
  stroke(brush, '#fff', 2, [7, 9]);
  corners.forEach((corner, edge) => {
    if (lit[edge] <= 0) return;
    brush.globalAlpha = lit[edge];
    path(brush, [corner, corners[(edge + 1) % 4]]);
    stroke(brush, `${COLORS.amber}55`, 12);
    stroke(brush, '#ffa41f', 3.5);
    brush.globalAlpha = 1;
  });
}

function drawCrosshair(brush: Brush, { x, y }: Point): void {
  for (const [dx, dy] of [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ]) {
    line(brush, x + dx * 48, y + dy * 48, x + dx * 62, y + dy * 62);
    stroke(brush, `${INK}66`, 4);
    stroke(brush, '#ffffffd0', 2);
  }
}

/** A dashed ring, as round the body that the camera follows. */
export function drawRing(brush: Brush, { x, y }: Point, radius: number, color: string): void {
  oval(brush, x, y, radius);
  stroke(brush, `${INK}50`, 4, [5, 8]);
  stroke(brush, color, 2, [5, 8]);
}

/** The band from a held body to the pointer. */
export function drawTether(brush: Brush, from: Point, to: Point): void {
  path(brush, [from, to]);
  stroke(brush, `${INK}70`, 5);
  stroke(brush, COLORS.cream, 2.5);
  oval(brush, to.x, to.y, 6);
  stroke(brush, `${INK}70`, 5);
  stroke(brush, COLORS.cream, 2.5);
}
