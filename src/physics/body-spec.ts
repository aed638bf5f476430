// From a description in pixels to a planck body, and from one description to another in place.
import type { Body as PlanckBody, FixtureOpt, World } from 'planck';
import { reachOf, type Shape } from '../geometry/shape.js';
import type { Pose } from '../math/pose.js';
import { Body } from './body.js';
import { type Filter, filterOptions, FILTERS } from './filters.js';
import { addShape } from './fixtures.js';
import type { FixtureRole, Site } from './site.js';
import type { Units } from './units.js';

/** In pixels and seconds. What is left out is 0 or false. */
export type BodySpec = Pose & {
  id: number;
  type: 'dynamic' | 'kinematic' | 'static' | 'platform' | 'tree';
  shape: Shape;
  /** For a dynamic body that is no plain prop. */
  filter?: Filter;
  /** Whether it is swept against walls however slowly it moves. */
  alwaysSwept?: boolean;
  /** As `Body.setFast`. */
  fast?: boolean;
  /** 1 if left out. */
  gravityScale?: number;
  vx?: number;
  vy?: number;
  spin?: number;
  density?: number;
  friction?: number;
  bounce?: number;
  damping?: number;
  sensor?: boolean;
  upright?: boolean;
  /** For a kinematic body. */
  oneWay?: boolean;
};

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
  const body = new Body(spec.id, raw, units, spec.angle);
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

/** Gives a body another shape, surface or damping where it is. Returns whether any of them differed. */
export function changeBody(body: Body, units: Units, before: BodySpec, after: BodySpec): boolean {
  const { raw } = body;
  const differ = (...keys: (keyof BodySpec)[]): boolean =>
    keys.some(
      (key) => before[key] !== after[key] && JSON.stringify(before[key]) !== JSON.stringify(after[key]),
    );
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
