import { distanceToShape, reachOf } from '../../geometry/shape.js';
import { length, type Point } from '../../math/point.js';
import { toLocal } from '../../math/pose.js';
import { isFixed, shapeOf } from '../../scene/parts.js';
import type { Origin } from '../../scene/origin.js';
import { Field, type Moment, poseAt, valueAt } from '../../rules/snapshot.js';
import { TICK } from '../../sim/tick.js';

/** The actor drawn nearest to a world point, if it is within `slack` pixels. The topmost wins a tie. */
export function pickActor(
  moment: Moment,
  point: Point,
  slack: number,
  accept: (origin: Origin) => boolean,
): Origin | undefined {
  const { cast, scene } = moment.now;
  let picked: Origin | undefined;
  let least = slack;
  cast.forEach((origin, index) => {
    if (origin.kind === 'bullet') return;
    const shape = shapeOf(origin, scene);
    const value = (field: number): number => valueAt(moment.now, index, field);
    const lift = origin.kind === 'prop' ? 0 : value(Field.lift);
    const travel = length(value(Field.vx), value(Field.vy)) * TICK;
    const apart = length(value(Field.x) - point.x, value(Field.y) - lift - point.y);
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
