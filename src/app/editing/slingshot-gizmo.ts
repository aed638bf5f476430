import { arcOf, launchVelocity } from '../../editor/slingshot.js';
import type { Point } from '../../math/point.js';
import { dot, stroke } from '../../render/art/brush.js';
import { INK } from '../../render/art/palette.js';
import { drawTether } from '../../render/overlay/boundary.js';
import type { Gesture, ScreenPointer } from '../../runtime/controls/pointers.js';
import { isSlingshotGame } from '../../runtime/handling.js';
import type { Origin } from '../../sim/actor.js';
import { poseAt } from '../../sim/snapshot.js';
import type { App } from '../app.js';
import type { Gizmo } from '../stage/gizmo.js';

const ARC_TICKS = 100;

export function slingshotGizmo(app: App, isActive: () => boolean): Gizmo {
  const { session, rig, follower } = app.runtime;
  const { pointerInput } = app.runtime.controls;
  let pull: { origin: Origin; pointer: ScreenPointer } | undefined;
  const aimOf = ({ origin, pointer }: NonNullable<typeof pull>): [Point, Point] | undefined => {
    const pose = poseAt(session.moment, origin.id);
    return pose && [pose, launchVelocity(pose, rig.worldAt(pointer), session.scene)];
  };
  const shotAt = (pointer: ScreenPointer): Origin | undefined => {
    const origin = pointerInput.grabbable(pointer, true);
    // Throwing the targets themselves would be no game.
    return isSlingshotGame(session.scene) && origin?.kind === 'prop' && origin.acts ? undefined : origin;
  };
  return {
    cursor(pointer): string | undefined {
      if (!isActive()) return undefined;
      if (pull) return 'grabbing';
      return shotAt(pointer) ? 'grab' : 'default';
    },
    press(pointer): Gesture | undefined {
      const origin = isActive() && shotAt(pointer);
      if (!origin) return undefined;
      const mine = (pull = { origin, pointer });
      return {
        move: (next) => (mine.pointer = next),
        end(_, cancelled): void {
          const velocity = aimOf(mine)?.[1];
          pull = undefined;
          if (cancelled || !velocity || mine.pointer === pointer) return;
          session.resume();
          app.runtime.send({
            launch: [{ entity: origin.id, vx: Math.round(velocity.x), vy: Math.round(velocity.y) }],
          });
          follower.takeUp(origin.id);
        },
      };
    },
    draw(brush, { camera }): void {
      const aim = pull && aimOf(pull);
      if (!pull || !aim) return;
      drawTether(brush, camera.worldToScreen(aim[0]), camera.worldToScreen(rig.worldAt(pull.pointer)));
      const arc = arcOf(
        ...aim,
        session.scene,
        pull.origin.kind === 'prop' ? pull.origin.damping : 1,
        ARC_TICKS,
        pull.origin.kind === 'bullet' ? 0 : pull.origin.gravityScale,
      );
      arc.forEach((point, tick) => {
        if (tick % 3 !== 2) return;
        const { x, y } = camera.worldToScreen(point);
        dot(brush, '#fff', x, y, 4.5 - (2.5 * tick) / ARC_TICKS);
        stroke(brush, `${INK}90`, 1.5);
      });
    },
  };
}
