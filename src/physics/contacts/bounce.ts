// planck adds a step's gravity before it works out a bounce, so a lively ball gains that much each time and never rests.
import { type Contact, Settings } from 'planck';
import { sweepOf } from '../body.js';
import { Category, isIn } from '../filters.js';

/** Below this a bounce dies out at any gravity, since planck's threshold is then at least 1.5 steps' fall. */
const LIVELY = 1 / 3;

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
  const gain = sign * normal.y * fall * prop.getBody().getGravityScale();
  // A body that has been swept to its time of impact stands at the start of its sweep, and gains nothing.
  const { c, c0 } = sweepOf(prop.getBody());
  const isSwept = c.x === c0.x && c.y === c0.y;
  contact.setRestitution(
    isSwept || gain <= 0 || closing <= 0 ? bounce : (bounce * closing) / (closing + gain),
  );
}
