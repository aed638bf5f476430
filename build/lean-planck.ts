// Takes work out of the bundled planck's step that has no effect on its results.
import { applyPatches, type Patch } from './syntax.js';

const CUTS: Patch[] = [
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
  // A search of the tree ends with its stack empty, or nearly.
  [
    'release: function(stack) { stack.length = 0; }',
    'release: function(stack) { while (stack.length) stack.pop(); }',
  ],
  // Only leaves are ever looked up by id. Listing the other nodes, which come and go all the time, makes the list a hash table.
  ['node.id = ++this.m_lastProxyId; this.m_nodes[node.id] = node;', 'node.id = ++this.m_lastProxyId;'],
  ['node.userData = userData; node.height = 0;', '$& this.m_nodes[node.id] = node;'],
  ['delete this.m_nodes[node.id];', 'if (this.m_nodes[node.id]) $&'],
  // A search reads its own box again at each node, and works out all four gaps before it tests one.
  [
    'while (stack.length > 0) { var node = stack.pop(); if (node == null) { continue; } if (AABB.testOverlap(node.aabb, aabb)) {',
    `var left = aabb.lowerBound.x, top = aabb.lowerBound.y, right = aabb.upperBound.x, bottom = aabb.upperBound.y;
    while (stack.length > 0) {
      var node = stack.pop();
      if (node == null) continue;
      var low = node.aabb.lowerBound, high = node.aabb.upperBound;
      if (!((left > high.x) | (top > high.y) | (low.x > right) | (low.y > bottom))) {`,
  ],
  // So does a ray, which also makes three vectors for each node that it visits.
  [
    'if (AABB.testOverlap(node.aabb, segmentAABB) === false) { continue; } var c2 = node.aabb.getCenter(); var h = node.aabb.getExtents(); var separation = math_abs$8(Vec2.dot(v3, Vec2.sub(p1, c2))) - Vec2.dot(abs_v, h);',
    `var low = node.aabb.lowerBound, high = node.aabb.upperBound, least = segmentAABB.lowerBound, most = segmentAABB.upperBound;
    if ((least.x > high.x) | (least.y > high.y) | (low.x > most.x) | (low.y > most.y)) continue;
    var across = v3.x * (p1.x - (low.x + high.x) * 0.5) + v3.y * (p1.y - (low.y + high.y) * 0.5);
    var separation = Math.abs(across) - (abs_v.x * ((high.x - low.x) * 0.5) + abs_v.y * ((high.y - low.y) * 0.5));`,
  ],
  // The search for the axis that parts two polygons works in shared vectors, and repeats a product for each corner.
  [
    'rotVec2(n$1, xf$1.q, n1s[i]); transformVec2(v1, xf$1, v1s[i]); var si = Infinity; for (var j = 0; j < count2; ++j) { var sij = dotVec2(n$1, v2s[j]) - dotVec2(n$1, v1);',
    `var cos = xf$1.q.c, sin = xf$1.q.s, face = n1s[i], corner = v1s[i];
    var nx = cos * face.x - sin * face.y, ny = sin * face.x + cos * face.y;
    var offset = nx * (cos * corner.x - sin * corner.y + xf$1.p.x) + ny * (sin * corner.x + cos * corner.y + xf$1.p.y);
    var si = Infinity;
    for (var j = 0; j < count2; ++j) {
      var sij = nx * v2s[j].x + ny * v2s[j].y - offset;`,
  ],
  // A search for an impact resizes these lists each time, though it reads only as many entries as their counts say.
  ['this.indexA.length = 0; this.indexB.length = 0;', ''],
  ['proxy.m_vertices.length = 1;', ''],
  ['proxy.m_vertices.length = 2;', ''],
  ['proxy.m_vertices.length = this.m_count;', ''],
  // Nothing reads how long a search for an impact took.
  ['var now = function() { return Date.now(); };', 'var now = function() { return 0; };'],
  ['var diff = function(time) { return Date.now() - time; };', 'var diff = function() { return 0; };'],
  // With no listener, this only fetches every contact from memory once more.
  ['postSolveIsland = function() {', '$& if (!this.m_world._listeners?.["post-solve"]?.length) return;'],
];

export function cutIdleWork(code: string): string {
  return applyPatches(code, CUTS);
}
