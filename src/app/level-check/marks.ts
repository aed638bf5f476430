// The rings around what a check has not reached.
import type { Camera } from '../../camera/camera.js';
import type { Point } from '../../math/point.js';
import { contains, grow } from '../../math/rect.js';
import { box, type Brush, dot, fill, label, line, oval, stroke } from '../../render/art/brush.js';
import { COLORS, INK } from '../../render/art/palette.js';
import type { Findings } from './check.js';

/** Screen pixels. */
const LEAST_RADIUS = 9;
const BADGE_RADIUS = 7;

/** Where the search came nearest, if it fell short of a win. */
export function nearMissOf({ recording, nearest }: Findings): Point | undefined {
  return !recording && nearest?.distance ? nearest : undefined;
}

function drawMiss(brush: Brush, { x, y }: Point, radius: number): void {
  oval(brush, x, y, radius);
  stroke(brush, INK, 6);
  stroke(brush, COLORS.coral, 3);
  const badge = { x: x + radius * Math.SQRT1_2, y: y - radius * Math.SQRT1_2 };
  dot(brush, INK, badge.x, badge.y, BADGE_RADIUS + 1.5);
  dot(brush, COLORS.coral, badge.x, badge.y, BADGE_RADIUS);
  for (const slant of [-3, 3]) {
    line(brush, badge.x - 3, badge.y - slant, badge.x + 3, badge.y + slant);
    stroke(brush, INK, 2);
  }
}

function drawNearMiss(brush: Brush, { x, y }: Point, radius: number): void {
  oval(brush, x, y, radius);
  stroke(brush, INK, 5);
  stroke(brush, '#fff', 2, [4, 5]);
  box(brush, x - 45, y + radius + 5, 90, 20, 7);
  fill(brush, INK);
  label(brush, 'Nearest try', { x, y: y + radius + 15.5 }, '#fff');
}

/** While the search goes on, what it has yet to reach has only a faint ring. `playerRadius` is in world pixels. */
export function drawMarks(brush: Brush, camera: Camera, findings: Findings, playerRadius: number): void {
  const radius = Math.max(playerRadius * camera.zoom, LEAST_RADIUS);
  const view = grow(camera.view, (2 * radius) / camera.zoom);
  const isSearching = findings.phase === 'searching';
  const nearMiss = !isSearching && nearMissOf(findings);
  if (nearMiss) drawNearMiss(brush, camera.worldToScreen(nearMiss), radius);
  for (const prize of findings.missed.filter((one) => contains(view, one))) {
    const { x, y } = camera.worldToScreen(prize);
    if (isSearching) {
      oval(brush, x, y, 1.3 * radius);
      stroke(brush, `${INK}a0`, 2, [3, 5]);
    } else drawMiss(brush, { x, y }, 1.3 * radius);
  }
}
