// From a description in pixels to a planck body, and from one description to another in place.
import type { Body as PlanckBody, FixtureOpt, World } from 'planck';
import { reachOf, type Shape } from '../geometry/shape.js';
import { Body, type BodySpec } from './body.js';
import { filterOptions, FILTERS } from './filters.js';
import { addShape } from './fixtures.js';
import type { FixtureRole, Site } from './site.js';
import type { Units } from './units.js';

export type { BodySpec };

const ROLES: Record<BodySpec['type'], FixtureRole> = {
  dynamic: 'prop',
  kinematic: 'prop',
  static: 'wall',
  platform: 'platform',
  tree: 'tree',
};

/** Pixels across, at its thinnest, or 0 where that is not known. */
function thicknessOf(shape: Shape): number {
  if (shape.type === 'circle') return 2 * shape.radius;
  return shape.type === 'box' ? Math.min(shape.width, shape.height) : 0;
}

function addFixtures(body: Body, units: Units, spec: BodySpec, site?: Site): void {
  const { shape, density, friction = 0, bounce: restitution, sensor: isSensor } = spec;
  const add = (filter: FixtureOpt): void =>
    addShape(body.raw, units, shape, { ...filter, density, friction, restitution, isSensor });
  if (site) site.fit(body.raw, ROLES[spec.type], add);
  else
    add(
      filterOptions(
        spec.filter ?? FILTERS[spec.type === 'kinematic' && spec.oneWay ? 'platform' : ROLES[spec.type]],
      ),
    );
  body.reach = reachOf(shape);
  body.thickness = spec.alwaysSwept ? 0 : thicknessOf(shape);
}

/** At a `site` in a caller's world, the filters are the site's and the user data stays free. */
export function createBody(world: World, units: Units, spec: BodySpec, site?: Site): Body {
  const { damping = 0 } = spec;
  const raw = world.createBody({
    type: spec.type === 'dynamic' || spec.type === 'kinematic' ? spec.type : 'static',
    position: units.toMeters(spec),
    angle: spec.angle,
    linearDamping: damping,
    angularDamping: damping,
    fixedRotation: spec.upright ?? false,
    bullet: spec.fast ?? false,
    gravityScale: spec.gravityScale ?? 1,
    ...{ key: spec.id },
  });
  const body = new Body(spec, raw, units);
  if (!site) raw.setUserData(body);
  addFixtures(body, units, spec, site);
  body.setVelocity(spec.vx ?? 0, spec.vy ?? 0);
  raw.setAngularVelocity(spec.upright ? 0 : (spec.spin ?? 0));
  return body;
}

function resurface(raw: PlanckBody, { density = 0, friction = 0, bounce = 0 }: BodySpec): void {
  for (let fixture = raw.getFixtureList(); fixture; fixture = fixture.getNext()) {
    fixture.setDensity(density);
    fixture.setFriction(friction);
    fixture.setRestitution(bounce);
  }
  raw.resetMassData();
  // A contact mixes its two surfaces only when it begins.
  for (let edge = raw.getContactList(); edge; edge = edge.next ?? null) {
    edge.contact.resetFriction();
    edge.contact.resetRestitution();
    edge.other?.setAwake(true);
  }
}

/** Whether `changeBody` can turn the one into the other. */
export function isSameKind(a: BodySpec, b: BodySpec): boolean {
  return a.type === b.type && !a.upright === !b.upright && !a.alwaysSwept === !b.alwaysSwept;
}

/** Gives a body another shape, surface or damping where it is. Returns whether any of them differed. */
export function changeBody(body: Body, units: Units, before: BodySpec, after: BodySpec): boolean {
  const { raw } = body;
  const differ = (...keys: (keyof BodySpec)[]): boolean =>
    keys.some(
      (key) => before[key] !== after[key] && JSON.stringify(before[key]) !== JSON.stringify(after[key]),
    );
  body.spec = after;
  if (!differ('shape', 'sensor', 'oneWay', 'density', 'friction', 'bounce', 'damping', 'gravityScale'))
    return false;
  if (differ('shape', 'sensor', 'oneWay')) {
    for (let fixture = raw.getFixtureList(); fixture; fixture = raw.getFixtureList())
      raw.destroyFixture(fixture);
    addFixtures(body, units, after);
  } else if (differ('density', 'friction', 'bounce')) resurface(raw, after);
  raw.setLinearDamping(after.damping ?? 0);
  raw.setAngularDamping(after.damping ?? 0);
  raw.setGravityScale(after.gravityScale ?? 1);
  if (differ('shape', 'sensor', 'density', 'friction', 'gravityScale')) raw.setAwake(true);
  return true;
}
