import { testOverlap } from 'planck';
import type { EngineContact } from './parts.js';

/** Finds the manifold anew. A point between the same features as before keeps its impulses, for a warm start. */
function renewManifold(contact: EngineContact): boolean {
  const manifold = contact.m_manifold;
  const { points, pointCount: oldCount } = manifold;
  const firstKey = points[0].id.key;
  const secondKey = points[1].id.key;
  const { normalImpulse: firstNormal, tangentImpulse: firstTangent } = points[0];
  const { normalImpulse: secondNormal, tangentImpulse: secondTangent } = points[1];
  contact.evaluate(manifold, contact.bodyA.m_xf, contact.bodyB.m_xf);
  for (let at = 0; at < manifold.pointCount; at++) {
    const point = points[at];
    const wasFirst = oldCount > 0 && point.id.key === firstKey;
    const wasSecond = oldCount > 1 && point.id.key === secondKey;
    point.normalImpulse = wasFirst ? firstNormal : wasSecond ? secondNormal : 0;
    point.tangentImpulse = wasFirst ? firstTangent : wasSecond ? secondTangent : 0;
  }
  return manifold.pointCount > 0;
}

/** Brings a contact up to date with its bodies, and tells the world's listeners. `pre-solve` gets no old manifold. */
export function updateContact(contact: EngineContact): void {
  const { a, b, bodyA, bodyB, hasSensor, m_touchingFlag: wasTouching } = contact;
  if (hasSensor) contact.m_manifold.pointCount = 0;
  const isTouching = hasSensor
    ? testOverlap(a.shape, 0, b.shape, 0, bodyA.m_xf, bodyB.m_xf)
    : renewManifold(contact);
  contact.m_enabledFlag = true;
  contact.m_touchingFlag = isTouching;
  if (isTouching !== wasTouching) {
    if (!hasSensor) {
      bodyA.setAwake(true);
      bodyB.setAwake(true);
    }
    bodyA.m_world.publish(isTouching ? 'begin-contact' : 'end-contact', contact);
  }
  if (isTouching && !hasSensor) bodyA.m_world.publish('pre-solve', contact);
}
