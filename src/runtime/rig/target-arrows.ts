import { clamp, distance, type Point } from '../../math/point.js';
import { contains } from '../../math/rect.js';
import { type Brush, dot, fill, label, line, stroke } from '../../render/art/brush.js';
import { COLORS, INK } from '../../render/art/palette.js';
import type { Pane } from '../../render/world-renderer.js';
import { targetsLeftIn } from '../../rules/readings.js';
import { type Moment, poseAt } from '../../rules/snapshot.js';

/** Screen pixels: a badge's radius, its distance from the pane's edge, and how near two must be to share one. */
const BADGE = { radius: 13, inset: 28, merge: 60 };

/** At the pane's edge, an arrow towards the targets that are out of sight, with their number. */
export function pointToTargets(brush: Brush, { camera, area }: Pane, moment: Moment): void {
  const { radius, inset, merge } = BADGE;
  const badges: { at: Point; target: Point; count: number }[] = [];
  for (const { id } of targetsLeftIn(moment.now)) {
    const pose = poseAt(moment, id);
    if (!pose || contains(camera.view, pose)) continue;
    const target = camera.worldToScreen(pose);
    const at = {
      x: clamp(target.x, inset, area.width - inset),
      y: clamp(target.y, inset, area.height - inset),
    };
    const near = badges.find((badge) => distance(badge.at, at) < merge);
    if (near) near.count++;
    else badges.push({ at, target, count: 1 });
  }
  for (const { at, target, count } of badges) {
    brush.save();
    brush.translate(at.x, at.y);
    brush.rotate(Math.atan2(target.y - at.y, target.x - at.x));
    line(brush, 7, -11, radius + 11, 0, 7, 11);
    fill(brush, INK);
    brush.restore();
    dot(brush, COLORS.coral, at.x, at.y, radius);
    stroke(brush, INK, 2.5);
    label(brush, String(count), at, INK, 14);
  }
}
