import type { Origin } from '../../sim/actor.js';
import { arcOf, launchVelocity } from '../../editor/slingshot.js';
import type { Point } from '../../math/point.js';
import { dot, stroke } from '../../render/art/brush.js';
import { INK } from '../../render/art/palette.js';
import { drawTether } from '../../render/overlay/boundary.js';
import { poseAt } from '../../sim/snapshot.js';
import type { Game, Layer } from '../game.js';
import type { Gesture, Spot } from '../pointers.js';

const ARC_TICKS = 100;

export function slingshotLayer(game: Game, isActive: () => boolean): Layer {
  const { session, director, hands } = game;
  let pull: { origin: Origin; spot: Spot } | undefined;
  const aimOf = ({ origin, spot }: NonNullable<typeof pull>): [Point, Point] | undefined => {
    const pose = poseAt(session.moment, origin.id);
    return pose && [pose, launchVelocity(pose, director.worldAt(spot), session.scene)];
  };
  return {
    cursor: (spot) =>
      isActive() ? (pull ? 'grabbing' : hands.grabbable(spot, true) ? 'grab' : 'default') : undefined,
    press(spot): Gesture | undefined {
      const origin = isActive() && hands.grabbable(spot, true);
      if (!origin) return undefined;
      const mine = (pull = { origin, spot });
      return {
        move: (next) => (mine.spot = next),
        end(_, cancelled): void {
          const velocity = aimOf(mine)?.[1];
          pull = undefined;
          if (cancelled || !velocity || mine.spot === spot) return;
          session.paused = false;
          game.send({
            launch: [{ entity: origin.id, vx: Math.round(velocity.x), vy: Math.round(velocity.y) }],
          });
          director.follow([origin.id]);
        },
      };
    },
    draw(brush, { camera }): void {
      const aim = pull && aimOf(pull);
      if (!pull || !aim) return;
      drawTether(brush, camera.worldToScreen(aim[0]), camera.worldToScreen(director.worldAt(pull.spot)));
      const arc = arcOf(
        ...aim,
        session.scene,
        pull.origin.kind === 'prop' ? pull.origin.damping : 1,
        ARC_TICKS,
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
