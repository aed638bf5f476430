import type { SavedPart } from '../../../saved-part.js';
import { jointKeys } from '../keys.js';
import { Changed, type EngineBody, type EngineFixture } from '../parts.js';
import type { EngineWorld } from '../world.js';

const fixturesOf = (body: EngineBody): EngineFixture[] => [
  ...new Set(body.proxies.map(({ fixture }) => fixture)),
];

/** Which bodies, fixtures and joints a world has. A restore brings back the same objects. */
export function saveMembers(world: EngineWorld): SavedPart {
  const joints = new Set(world.joints.values());
  const bodies = new Map([...world.bodies.values()].map((body) => [body, fixturesOf(body)]));
  const materials = [...bodies.values()].flat().map((fixture) => ({
    fixture,
    density: fixture.getDensity(),
    fields: { m_restitution: fixture.getRestitution(), m_isSensor: fixture.m_isSensor },
  }));
  const { x, y } = world.getGravity();
  function restore(): void {
    world.setGravity({ x, y });
    for (const joint of world.joints.values()) if (!joints.has(joint)) world.destroyJoint(joint);
    for (const body of world.bodies.values()) if (!bodies.has(body)) world.destroyBody(body);
    for (const [body, fixtures] of bodies) {
      if (body.m_destroyed) {
        body.m_destroyed = false;
        world.bodies.set(body.key, body);
        world._addBody(body);
        world.setAwakeFlag(body, body.moves);
        world.noteChange(body, Changed.all);
      }
      const now = fixturesOf(body);
      if (now.length === fixtures.length && now[0] === fixtures[0]) continue;
      for (const fixture of now.reverse()) body.destroyFixture(fixture);
      for (const fixture of fixtures) body._addFixture(Object.assign(fixture, { m_body: body }));
    }
    for (const { fixture, density, fields } of materials) {
      Object.assign(fixture, fields);
      if (density === fixture.getDensity()) continue;
      fixture.setDensity(density);
      fixture.m_body.resetMassData();
    }
    for (const joint of joints) {
      jointKeys.set(joint, joint.key);
      if (!world.joints.has(joint.key)) world.createJoint(joint);
    }
  }
  return { bytes: 600 * bodies.size, restore };
}
