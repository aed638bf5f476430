// planck adds a step's gravity before it works out a bounce, so a lively ball gains that much each time and never rests.
import { type Contact, Settings } from 'planck';
import { sweepOf } from '../body.js';
import { Category, isIn } from '../filters.js';

/** Below this a bounce dies out at any gravity, since planck's threshold is then at least 1.5 steps' fall. */
const LIVELY = 1 / 3;
/** Metres of overlap that planck leaves when it has swept a body. */
const KEPT_OVERLAP = 0.0075;

/** Call from pre-solve. `fall` is the m/s that gravity adds in this step. */
export function correctBounce(contact: Contact, fall: number): void {
  const a = contact.getFixtureA();
  const b = contact.getFixtureB();
  const bounce = Math.max(a.getRestitution(), b.getRestitution());
  // Gravity changes nothing between two bodies that both fall.
  if (bounce <= LIVELY || a.getBody().isDynamic() === b.getBody().isDynamic()) return;
  const isA = a.getBody().isDynamic();
  const [prop, ground] = isA ? [a, b] : [b, a];
  const manifold = contact.getWorldManifold(null);
  if (!manifold || !isIn(prop, Category.prop) || fall <= (1 - bounce) * Settings.velocityThreshold) return;

  const { normal, points } = manifold;
  const own = prop.getBody().getLinearVelocityFromWorldPoint(points[0]);
  const other = ground.getBody().getLinearVelocityFromWorldPoint(points[0]);
  const sign = isA ? 1 : -1;
  const closing = sign * ((own.x - other.x) * normal.x + (own.y - other.y) * normal.y);
  const share = sign * normal.y * prop.getBody().getGravityScale();
  const gain = share * fall;
  if (gain <= 0 || closing <= 0) return contact.setRestitution(bounce);
  // A body that has been swept to its time of impact stands at the start of its sweep, and has had the step's gravity.
  const { c, c0, alpha0 } = sweepOf(prop.getBody());
  const isSwept = c.x === c0.x && c.y === c0.y;
  // A swept bounce is out by less than `gain`, which matters only where it loses little more than that.
  if (isSwept && (1 - bounce) * closing > 2 * gain) return contact.setRestitution(bounce);
  const speed = isSwept ? closing : closing + gain;
  // A step's velocity is the true one at its middle. This is what gravity adds between then and the impact.
  const late = gain * ((isSwept ? alpha0 : 0) - 0.5);
  const rebound = bounce * (speed + late);
  // A step that sweeps lifts a body out of an overlap for nothing, so the bounce pays for that height.
  const world = prop.getBody().getWorld();
  const depth = world.getContinuousPhysics() ? Math.max(-manifold.separations[0] - KEPT_OVERLAP, 0) : 0;
  const paid = Math.sqrt(Math.max(rebound * rebound - 2 * share * world.getGravity().y * depth, 0));
  contact.setRestitution(Math.max((paid + late) / speed, 0));
}
