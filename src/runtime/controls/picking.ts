import { distanceToShape, reachOf } from '../../geometry/shape.js';
import { length, type Point } from '../../math/point.js';
import { toLocal } from '../../math/pose.js';
import { jumpHeightOf } from '../../rules/readings.js';
import { isFixed, shapeOf } from '../../scene/parts.js';
import type { Origin } from '../../sim/actor.js';
import { Slot, type Moment, poseAt, STRIDE } from '../../sim/snapshot.js';
import { TICK } from '../../sim/tick.js';

/** The actor drawn nearest to a world point, if it is within `slack` pixels. The topmost wins a tie. */
export function pickActor(
  moment: Moment,
  point: Point,
  slack: number,
  accept: (origin: Origin) => boolean,
): Origin | undefined {
  const { cast, scene, values } = moment.now;
  let picked: Origin | undefined;
  let least = slack;
  cast.origins.forEach((origin, index) => {
    if (origin.kind === 'bullet') return;
    const shape = shapeOf(origin, scene);
    const at = index * STRIDE;
    const lift = origin.kind === 'player' ? jumpHeightOf(moment.now) : 0;
    const travel = length(values[at + Slot.vx], values[at + Slot.vy]) * TICK;
    const apart = length(values[at + Slot.x] - point.x, values[at + Slot.y] - lift - point.y);
    const pose = apart <= reachOf(shape) + slack + 2 * travel && poseAt(moment, origin.id);
    if (!pose) return;
    const gap = distanceToShape(shape, toLocal({ ...pose, y: pose.y - lift }, point));
    if (gap <= least && accept(origin)) {
      picked = origin;
      least = gap;
    }
  });
  return picked;
}

/** The id of any body at a world point. An actor wins over the fixed bodies behind it. */
export function pickBody(moment: Moment, point: Point, slack: number): number | undefined {
  const fixed = moment.now.scene.bodies.filter(isFixed);
  const picked =
    pickActor(moment, point, slack, () => true) ??
    fixed.findLast((body) => distanceToShape(body.shape, toLocal(body, point)) <= slack);
  return picked?.id;
}
