// What is drawn over the picture, and the cursor.
import { toWorld } from '../math/pose.js';
import type { Brush } from '../render/art/brush.js';
import { drawBoundary, drawRing, drawTether } from '../render/overlay/boundary.js';
import { drawDebug } from '../render/overlay/debug.js';
import { playerOf, poseAt } from '../sim/snapshot.js';
import type { Shot } from './director.js';
import type { Game } from './game.js';

export function drawGuides(brush: Brush, { camera, pushed }: Shot, game: Game): void {
  const { session, director, shows, hands } = game;
  const { moment } = session;
  if (shows.debug) drawDebug(brush, camera, session.simulation.debugView(camera.view));
  if (shows.guides) drawBoundary(brush, camera.boundary, pushed);
  const followsPlayer = director.followed.length === 1 && director.followed[0] === playerOf(moment.now)?.id;
  if (shows.guides && director.subject && director.followed.length === 1 && !followsPlayer) {
    const { width, height } = director.subject;
    drawRing(
      brush,
      camera.worldToScreen(director.subject),
      (Math.max(width, height) / 2) * camera.zoom + 9,
      '#fff',
    );
  }
  for (const hold of hands.holds) {
    const pose = poseAt(moment, hold.entity);
    if (!pose) continue;
    drawTether(
      brush,
      camera.worldToScreen(toWorld(pose, hold.anchor)),
      camera.worldToScreen(director.worldAt(hold.spot)),
    );
  }
}

export function cursorOf({ hands, pointers, choosingTarget, session }: Game): string {
  if (choosingTarget) return 'pointer';
  if (hands.holds.size) return 'grabbing';
  if (pointers.hover && !pointers.busy && hands.grabbable(pointers.hover, pointers.hover.shift))
    return 'grab';
  return playerOf(session.moment.now) ? 'crosshair' : 'default';
}
