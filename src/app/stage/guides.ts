// What the sandbox draws over the picture.
import type { Camera } from '../../camera/camera.js';
import { box, type Brush, fill, label, stroke } from '../../render/art/brush.js';
import { INK } from '../../render/art/palette.js';
import { drawBoundary, drawRing } from '../../render/overlay/boundary.js';
import { drawDebug } from '../../render/overlay/debug.js';
import { isSlingshotGame } from '../../runtime/handling.js';
import type { CameraRig, RigPane } from '../../runtime/rig/camera-rig.js';
import type { Runtime } from '../../runtime/runtime.js';
import type { App } from '../app.js';

function drawPaneTitle(brush: Brush, pane: RigPane, rig: CameraRig): void {
  const { camera, area } = pane;
  const mode = camera.boundary.width || camera.boundary.height ? 'Inner boundary' : 'Centered';
  const title = (pane !== rig.panes[0] && rig.comparison?.title) || mode;
  box(brush, 0, 0, area.width, area.height);
  stroke(brush, INK, 4);
  // The lower of two panes has the touch controls at its foot.
  const y = area.y > 0 ? 26 : area.height - 26;
  box(brush, area.width / 2 - 86, y - 14, 172, 28, 9);
  fill(brush, `${INK}ec`);
  label(brush, title, { x: area.width / 2, y }, '#fff', 13);
}

/** Around each followed body but the player, or the shot of a slingshot game. */
function drawTargetRings(brush: Brush, camera: Camera, { follower, session }: Runtime): void {
  if (isSlingshotGame(session.scene)) return;
  follower.targets.forEach((target, at) => {
    if (session.players.some(({ origin }) => origin.id === follower.followed[at])) return;
    const radius = (Math.max(target.width, target.height) / 2) * camera.zoom + 9;
    drawRing(brush, camera.worldToScreen(target), radius, '#fff');
  });
}

export function drawGuides(brush: Brush, pane: RigPane, { runtime, shows, gizmos }: App): void {
  const { camera, pushed } = pane;
  const { session, rig } = runtime;
  if (shows.debug && !session.isEditing && session.moment.now.tick === session.simulation.tick)
    drawDebug(brush, camera, session.simulation.debugView(camera.view));
  if (shows.guides && !session.isEditing) drawBoundary(brush, camera.boundary, pushed);
  if (shows.guides) drawTargetRings(brush, camera, runtime);
  for (const gizmo of gizmos) gizmo.draw?.(brush, pane);
  if (rig.comparison) drawPaneTitle(brush, pane, rig);
}
