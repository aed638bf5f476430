import type { Constraint } from './records.js';

/** Applies the impulses that the last step ended with. */
export function warmStart(contacts: Constraint[], count: number): void {
  for (let index = 0; index < count; index++) {
    const contact = contacts[index];
    const { a, b, normalX, normalY } = contact;
    for (let at = 0; at < contact.solvedCount; at++) {
      const point = at ? contact.second : contact.first;
      const px = point.normalImpulse * normalX + point.tangentImpulse * normalY;
      const py = point.normalImpulse * normalY - point.tangentImpulse * normalX;
      a.push(-px, -py, point.armAY * px - point.armAX * py);
      b.push(px, py, point.armBX * py - point.armBY * px);
    }
  }
}

/** Friction at each point, and then both normal impulses together. It is one function so that all stays in registers. */
export function correctVelocities(contacts: Constraint[], count: number): void {
  for (let index = 0; index < count; index++) {
    const contact = contacts[index];
    const { a, b, first, second, solvedCount } = contact;
    const { normalX, normalY } = contact;
    const { invMass: invMassA, invInertia: invInertiaA } = a;
    const { invMass: invMassB, invInertia: invInertiaB } = b;
    let { vx: vxA, vy: vyA, spin: spinA } = a;
    let { vx: vxB, vy: vyB, spin: spinB } = b;

    for (let at = 0; at < solvedCount; at++) {
      const point = at ? second : first;
      const { armAX, armAY, armBX, armBY, tangentImpulse } = point;
      const sliding =
        (vxB - spinB * armBY - vxA + spinA * armAY) * normalY -
        (vyB + spinB * armBX - vyA - spinA * armAX) * normalX;
      const most = contact.friction * point.normalImpulse;
      const wanted = tangentImpulse - point.tangentMass * (sliding - contact.tangentSpeed);
      const total = wanted < -most ? -most : wanted > most ? most : wanted;
      const px = (total - tangentImpulse) * normalY;
      const py = (total - tangentImpulse) * -normalX;
      point.tangentImpulse = total;
      vxA -= invMassA * px;
      vyA -= invMassA * py;
      spinA -= invInertiaA * (armAX * py - armAY * px);
      vxB += invMassB * px;
      vyB += invMassB * py;
      spinB += invInertiaB * (armBX * py - armBY * px);
    }

    const parting1 =
      (vxB - spinB * first.armBY - vxA + spinA * first.armAY) * normalX +
      (vyB + spinB * first.armBX - vyA - spinA * first.armAX) * normalY -
      first.bounceSpeed;
    if (solvedCount === 1) {
      const total = Math.max(first.normalImpulse - first.normalMass * parting1, 0);
      const px = (total - first.normalImpulse) * normalX;
      const py = (total - first.normalImpulse) * normalY;
      first.normalImpulse = total;
      vxA -= invMassA * px;
      vyA -= invMassA * py;
      spinA -= invInertiaA * (first.armAX * py - first.armAY * px);
      vxB += invMassB * px;
      vyB += invMassB * py;
      spinB += invInertiaB * (first.armBX * py - first.armBY * px);
    } else {
      const parting2 =
        (vxB - spinB * second.armBY - vxA + spinA * second.armAY) * normalX +
        (vyB + spinB * second.armBX - vyA - spinA * second.armAX) * normalY -
        second.bounceSpeed;
      // How fast each point would part with no normal impulse at all.
      const free1 = parting1 - (contact.k11 * first.normalImpulse + contact.k12 * second.normalImpulse);
      const free2 = parting2 - (contact.k12 * first.normalImpulse + contact.k22 * second.normalImpulse);
      // The first case that holds: both points push, the first alone, the second alone, or neither.
      let total1 = -(contact.mass11 * free1 + contact.mass12 * free2);
      let total2 = -(contact.mass12 * free1 + contact.mass22 * free2);
      let holds = total1 >= 0 && total2 >= 0;
      if (!holds) {
        total1 = -first.normalMass * free1;
        total2 = 0;
        holds = total1 >= 0 && contact.k12 * total1 + free2 >= 0;
      }
      if (!holds) {
        total1 = 0;
        total2 = -second.normalMass * free2;
        holds = total2 >= 0 && contact.k12 * total2 + free1 >= 0;
      }
      if (!holds) {
        total2 = 0;
        holds = free1 >= 0 && free2 >= 0;
      }
      if (holds) {
        const px1 = (total1 - first.normalImpulse) * normalX;
        const py1 = (total1 - first.normalImpulse) * normalY;
        const px2 = (total2 - second.normalImpulse) * normalX;
        const py2 = (total2 - second.normalImpulse) * normalY;
        first.normalImpulse = total1;
        second.normalImpulse = total2;
        vxA = -invMassA * px1 - invMassA * px2 + vxA;
        vyA = -invMassA * py1 - invMassA * py2 + vyA;
        spinA -=
          invInertiaA * (first.armAX * py1 - first.armAY * px1 + (second.armAX * py2 - second.armAY * px2));
        vxB = invMassB * px1 + invMassB * px2 + vxB;
        vyB = invMassB * py1 + invMassB * py2 + vyB;
        spinB +=
          invInertiaB * (first.armBX * py1 - first.armBY * px1 + (second.armBX * py2 - second.armBY * px2));
      }
    }
    a.vx = vxA;
    a.vy = vyA;
    a.spin = spinA;
    b.vx = vxB;
    b.vy = vyB;
    b.spin = spinB;
  }
}
