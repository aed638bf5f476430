// Takes work out of the bundled planck's step that has no effect on its results.
import { replaceOnce } from './syntax.js';

/** planck's text, with any spacing, and what takes its place. */
const CUTS: [string, string][] = [
  // Warm starting needs only each old point's key and impulses, and Flingbox's listeners never read the old manifold.
  [
    'oldManifold.recycle(); oldManifold.set(this.m_manifold); this.m_manifold.recycle();',
    `for (var old = 0; old < this.m_manifold.pointCount; ++old) {
      var from = this.m_manifold.points[old], to = oldManifold.points[old];
      to.id.key = from.id.key;
      to.normalImpulse = from.normalImpulse;
      to.tangentImpulse = from.tangentImpulse;
    }
    oldManifold.pointCount = this.m_manifold.pointCount;`,
  ],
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
