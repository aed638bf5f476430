// Takes work out of the bundled planck's step that has no effect on its results.
import { replaceOnce } from './syntax.js';

/** planck's text, with any spacing, and what takes its place. */
const CUTS: [string, string][] = [
  // planck blanks two manifolds and copies every slot, for each contact in each step. Only the points in use mean anything.
  [
    'oldManifold.recycle(); oldManifold.set(this.m_manifold); this.m_manifold.recycle();',
    `var last = this.m_manifold;
    oldManifold.type = last.type;
    oldManifold.pointCount = last.pointCount;
    oldManifold.localNormal.x = last.localNormal.x;
    oldManifold.localNormal.y = last.localNormal.y;
    oldManifold.localPoint.x = last.localPoint.x;
    oldManifold.localPoint.y = last.localPoint.y;
    for (var old = 0; old < last.pointCount; ++old) {
      var from = last.points[old], to = oldManifold.points[old];
      to.localPoint.x = from.localPoint.x;
      to.localPoint.y = from.localPoint.y;
      to.normalImpulse = from.normalImpulse;
      to.tangentImpulse = from.tangentImpulse;
      to.id.set(from.id);
    }
    last.type = ManifoldType.e_unset;
    last.pointCount = 0;
    last.localNormal.x = last.localNormal.y = last.localPoint.x = last.localPoint.y = 0;`,
  ],
  // Clearing forces visits every body, even those asleep. It is needed only once a force or a torque has been applied.
  ['this.m_clearForces = true;', '$& this.m_hasForces = false;'],
  ['this.m_force.add(force); this.m_torque +=', 'this.m_world.m_hasForces = true; $&'],
  ['this.m_force.add(force); }', 'this.m_world.m_hasForces = true; $&'],
  ['this.m_torque += torque;', 'this.m_world.m_hasForces = true; $&'],
  ['if (this.m_clearForces) {', 'if (this.m_clearForces && this.m_hasForces) { this.m_hasForces = false;'],
  // Setting a length to 0 frees the array's storage, and this runs for every body that touches nothing.
  [
    'this.m_stack.length = 0; this.m_bodies.length = 0; this.m_contacts.length = 0; this.m_joints.length = 0;',
    ['stack', 'bodies', 'contacts', 'joints']
      .map((list) => `while (this.m_${list}.length) this.m_${list}.pop();`)
      .join(' '),
  ],
  // After each impact planck searches every contact for the next, though only those of a bullet or a fixed body
  // can have one. This lists them once, last first. During the search contacts are only added, and at the front.
  [
    'while (true) { var minContact = null; var minAlpha = 1; for (var c_3 = world.m_contactList; c_3; c_3 = c_3.m_next) {',
    `var swept = [], listed = null;
    while (true) {
      var minContact = null, minAlpha = 1, added = [];
      for (var c_3 = world.m_contactList; c_3 !== listed; c_3 = c_3.m_next) {
        var one = c_3.m_fixtureA.m_body, two = c_3.m_fixtureB.m_body;
        if (one.isBullet() || two.isBullet() || !one.isDynamic() || !two.isDynamic()) added.push(c_3);
      }
      listed = world.m_contactList;
      while (added.length) swept.push(added.pop());
      for (var place = swept.length - 1; place >= 0; --place) {
        c_3 = swept[place];`,
  ],
];

export function cutIdleWork(code: string): string {
  return CUTS.reduce((patched, [known, lean]) => replaceOnce(patched, known, lean), code);
}
