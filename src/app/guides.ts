// What is drawn over the picture, and the cursor.
import { toWorld } from '../math/pose.js';
import { box, type Brush, fill, label, stroke } from '../render/art/brush.js';
import { INK } from '../render/art/palette.js';
import { drawBoundary, drawRing, drawTether } from '../render/overlay/boundary.js';
import { drawJoints } from '../render/overlay/joints.js';
import { drawDebug } from '../render/overlay/debug.js';
import { playerOf } from '../rules/readings.js';
import { poseAt } from '../sim/snapshot.js';
import type { Shot } from './director.js';
import type { Game } from './game.js';

function drawPaneTitle(brush: Brush, shot: Shot, { director }: Game): void {
  const { camera, area } = shot;
  const mode = camera.boundary.width || camera.boundary.height ? 'Inner boundary' : 'Centered';
  const title = (shot !== director.shots[0] && director.rival?.title) || mode;
  box(brush, 0, 0, area.width, area.height);
  stroke(brush, INK, 4);
  box(brush, area.width / 2 - 86, area.height - 40, 172, 28, 9);
  fill(brush, `${INK}ec`);
  label(brush, title, { x: area.width / 2, y: area.height - 26 }, '#fff', 13);
}

export function drawGuides(brush: Brush, shot: Shot, game: Game): void {
  const { camera, pushed } = shot;
  const { session, director, shows, hands } = game;
  const { moment } = session;
  drawJoints(brush, camera, moment);
  if (shows.debug && !session.editing && moment.now.tick === session.simulation.tick)
    drawDebug(brush, camera, session.simulation.debugView(camera.view));
  if (shows.guides && !session.editing) drawBoundary(brush, camera.boundary, pushed);
  const playerId = playerOf(moment.now)?.id;
  for (const target of director.targets.filter(
    (_, at) => shows.guides && director.followed[at] !== playerId,
  )) {
    drawRing(
      brush,
      camera.worldToScreen(target),
      (Math.max(target.width, target.height) / 2) * camera.zoom + 9,
      '#fff',
    );
  }
  for (const layer of game.layers) layer.draw?.(brush, shot);
  if (director.rival) drawPaneTitle(brush, shot, game);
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

export function cursorOf({ hands, pointers, choosingTarget, session, panning, layers }: Game): string {
  if (choosingTarget) return 'pointer';
  if (panning.active) return 'move';
  if (hands.holds.size) return 'grabbing';
  const { hover } = pointers;
  const claimed = hover && layers.map((layer) => layer.cursor?.(hover)).find((cursor) => cursor);
  if (claimed) return claimed;
  if (hover && !pointers.busy && hands.grabbable(hover, hover.shift)) return 'grab';
  return playerOf(session.moment.now) ? 'crosshair' : 'default';
}
