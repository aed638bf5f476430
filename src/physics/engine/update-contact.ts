import { testOverlap } from 'planck';
import { FlatManifold } from './manifold.js';
import { collide } from './narrow-phase.js';
import type { EngineContact } from './parts.js';

const found = new FlatManifold();

/** Returns whether it has any points. */
function renewManifold(contact: EngineContact): boolean {
  collide(found, contact.a, contact.bodyA.m_xf, contact.b, contact.bodyB.m_xf);
  if (found.pointCount) found.packInto(contact.manifold, contact.pointCount);
  return (contact.pointCount = found.pointCount) > 0;
}

/** Brings a contact up to date with its bodies, and tells the world's listeners. `pre-solve` gets no old manifold. */
export function updateContact(contact: EngineContact): void {
  const { a, b, bodyA, bodyB, hasSensor, m_touchingFlag: wasTouching } = contact;
  if (hasSensor) contact.pointCount = 0;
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
