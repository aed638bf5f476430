// A first visit, led without words: a hand shows a fling, and after the user's own the camera's buttons beckon.
import { prefersReducedMotion } from '../../dom/media.js';
import { add, clamp, distance, type Point } from '../../math/point.js';
import { type Brush, oval, path, stroke } from '../../render/art/brush.js';
import { INK } from '../../render/art/palette.js';
import type { RigPane } from '../../runtime/rig/camera-rig.js';
import { type Moment, poseAt } from '../../rules/snapshot.js';
import { iconPath } from '../../ui/icons.js';
import type { App } from '../app.js';

/** Seconds into each showing at which the hand starts to sweep, lets go, and is gone. */
const TIMES = { sweeps: 0.7, letsGo: 1.2, ends: 2 };
/** Screen pixels at a zoom of 1. */
const SWEEP = 125;

function nearestBall(moment: Moment, to: Point): Point | undefined {
  return moment.now.cast
    .filter((origin) => origin.kind === 'prop' && origin.shape.type === 'circle')
    .flatMap(({ id }) => poseAt(moment, id) ?? [])
    .sort((a, b) => distance(a, to) - distance(b, to))
    .at(0);
}

function drawHand(brush: Brush, start: Point, sweep: number, time: number): void {
  const share = (from: number, to: number): number => clamp((time - from) / (to - from), 0, 1);
  const swept = share(TIMES.sweeps, TIMES.letsGo);
  const at = add(start, { x: sweep * swept * swept, y: 0 });
  brush.save();
  brush.globalAlpha = 1 - share(0, TIMES.sweeps);
  oval(brush, start.x, start.y, 24 + 30 * share(0, TIMES.sweeps));
  stroke(brush, '#fff', 4);
  brush.globalAlpha = share(0, 0.2) - share(TIMES.letsGo + 0.2, TIMES.ends - 0.2);
  path(brush, [start, at]);
  stroke(brush, '#fff', 7, [0.1, 15]);
  brush.translate(at.x - 22, at.y - 10);
  brush.scale(2.2, 2.2);
  const hand = iconPath('hand');
  brush.fillStyle = '#fff';
  brush.fill(hand);
  Object.assign(brush, { strokeStyle: INK, lineWidth: 1.1 });
  brush.setLineDash([]);
  brush.stroke(hand);
  brush.restore();
}

/** It shows only in a built-in scene whose enemies still sleep, and only until a body is first held. */
export function addWelcome({ runtime, doc, toolbox, gizmos, shell }: App): void {
  const { session, follower, controls } = runtime;
  let hasHeld = false;
  const isWaiting = (): boolean =>
    !hasHeld && !!doc.builtIn && toolbox.tool === 'hand' && session.isLive && session.moment.now.hunting < 0;
  gizmos.push({
    draw(brush: Brush, { camera, area }: RigPane): void {
      const ball = isWaiting() && nearestBall(session.moment, camera.center);
      if (!ball) return;
      const start = camera.worldToScreen(ball);
      const sweep = clamp(area.width - start.x - 30, 0, SWEEP * camera.zoom);
      drawHand(brush, start, sweep, prefersReducedMotion() ? TIMES.letsGo : follower.time % TIMES.ends);
    },
  });
  shell.watch(() => {
    const isHolding = controls.pointerInput.holds.length > 0;
    hasHeld ||= isHolding || follower.isTakenOver(session.moment.now.tick);
    if (hasHeld && !isHolding) shell.bar.classList.toggle('fb-has-flung', true);
  });
}
