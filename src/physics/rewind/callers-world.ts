// Rewinds a world of the caller's planck, whose insides may not be those that Flingbox knows.
import type { World } from 'planck';
import { FlingboxError } from '../../error.js';
import {
  BODY_FLAGS,
  BODY_NUMBERS,
  CONTACT_FLAGS,
  CONTACT_NUMBERS,
  FEATURE_NUMBERS,
  FIXTURE_NUMBERS,
} from './insides.js';
import { contentOf, restoreKnownWorld, type SavedWorld, saveKnownWorld } from './world.js';

const under = (path: string, names: readonly string[]): string[] => names.map((name) => `${path}.${name}`);

/** Paths from the world. One that meets an empty list on its way has nothing to check. */
const EXPECTED = [
  ...['s_step.inv_dt0', 'm_gravity.x', 'm_stepComplete', 'm_newFixture', 'destroyContact'],
  ...['m_bodyCount', 'm_contactCount', 'm_broadPhase.m_moveBuffer.length'],
  ...under('m_broadPhase.m_tree', ['m_nodes', 'm_lastProxyId', 'allocateNode', 'freeNode']),
  ...under('m_broadPhase.m_tree.m_root', ['id', 'aabb.lowerBound.x', 'height', 'userData', 'child1']),
  ...under('m_bodyList', [...BODY_NUMBERS, ...BODY_FLAGS, 'm_type', 'm_xf.p.x', 'm_xf.q.s', 'm_next']),
  ...under('m_bodyList', ['m_linearVelocity.x', 'm_force.x', 'm_jointList', 'm_contactList']),
  ...under('m_bodyList.m_sweep', ['localCenter.x', 'c.x', 'c0.x', 'a', 'a0', 'alpha0']),
  ...under('m_bodyList.m_fixtureList', [...FIXTURE_NUMBERS, 'm_isSensor', 'm_proxies', 'm_body', 'm_next']),
  ...under('m_jointList', ['m_edgeA.next', 'm_edgeB.next', 'm_next']),
  ...under('m_contactList', [...CONTACT_NUMBERS, ...CONTACT_FLAGS, 'm_evaluateFcn', 'constructor.create']),
  ...under('m_contactList', ['m_fixtureA', 'm_fixtureB', 'm_nodeA.other', 'm_nodeB.other', 'm_prev']),
  ...under('m_contactList.m_manifold', ['pointCount', 'localNormal.x', 'points.0.normalImpulse']),
  ...under('m_contactList.m_manifold.points.0.id', FEATURE_NUMBERS),
].map((path) => path.split('.'));

function checkPath(world: World, path: string[], action: string): void {
  let part: unknown = world;
  for (let depth = 0; depth < path.length; depth++) {
    part = (part as Record<string, unknown>)[path[depth]];
    if (part === null && /List$|^m_root$/.test(path[depth])) return;
    if (part !== undefined && (part !== null || depth === path.length - 1)) continue;
    const missing = path.slice(0, depth + 1).join('.');
    throw new FlingboxError(
      `cannot ${action}: this planck has no world.${missing}, so its insides are not those of planck 1.4.2 to 1.5`,
    );
  }
}

/** Refuses a planck that keeps its state elsewhere, since a rewind of it would be silently wrong. */
function checkInsides(world: World, action: string): void {
  for (const path of EXPECTED) checkPath(world, path, action);
}

/** Notes all that decides how the world goes on, with the state of its levels and controllers, and changes nothing. */
export function saveWorld(world: World): SavedWorld {
  checkInsides(world, 'save the world');
  return saveKnownWorld(world);
}

/**
 * Puts the world back, so that it goes on bit for bit as it did. Bodies, fixtures and joints are the same
 * objects as at the save, and those made since leave the world. No listener fires.
 */
export function restoreWorld(world: World, saved: SavedWorld): void {
  if (contentOf(saved).world !== world)
    throw new FlingboxError('cannot restore the world: the save is of another world');
  checkInsides(world, 'restore the world');
  restoreKnownWorld(saved);
}
