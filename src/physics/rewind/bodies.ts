import type { JointEdge, RawBody, RawFixture, RawWorld } from './insides.js';
import type { Ledger } from './ledger.js';

const BODY_NUMBERS = 27;
const FIXTURE_NUMBERS = 3;
const Flag = { awake: 1, autoSleep: 2, bullet: 4, fixedRotation: 8, active: 16, island: 32 };

function copyMotion(ledger: Ledger, body: RawBody): void {
  const { m_xf: transform, m_sweep: sweep } = body;
  ledger.point(transform.p);
  transform.q.s = ledger.number(transform.q.s);
  transform.q.c = ledger.number(transform.q.c);
  ledger.point(sweep.c);
  ledger.point(sweep.c0);
  sweep.a = ledger.number(sweep.a);
  sweep.a0 = ledger.number(sweep.a0);
  sweep.alpha0 = ledger.number(sweep.alpha0);
  ledger.point(body.m_linearVelocity);
  body.m_angularVelocity = ledger.number(body.m_angularVelocity);
  body.m_sleepTime = ledger.number(body.m_sleepTime);
}

function copyMassAndForces(ledger: Ledger, body: RawBody): void {
  ledger.point(body.m_sweep.localCenter);
  body.m_mass = ledger.number(body.m_mass);
  body.m_invMass = ledger.number(body.m_invMass);
  body.m_I = ledger.number(body.m_I);
  body.m_invI = ledger.number(body.m_invI);
  ledger.point(body.m_force);
  body.m_torque = ledger.number(body.m_torque);
  body.m_linearDamping = ledger.number(body.m_linearDamping);
  body.m_angularDamping = ledger.number(body.m_angularDamping);
  body.m_gravityScale = ledger.number(body.m_gravityScale);
}

function copyMaterial(ledger: Ledger, fixture: RawFixture): void {
  fixture.m_friction = ledger.number(fixture.m_friction);
  fixture.m_restitution = ledger.number(fixture.m_restitution);
  fixture.m_density = ledger.number(fixture.m_density);
}

function flagsOf(body: RawBody): number {
  return (
    (body.m_awakeFlag ? Flag.awake : 0) |
    (body.m_autoSleepFlag ? Flag.autoSleep : 0) |
    (body.m_bulletFlag ? Flag.bullet : 0) |
    (body.m_fixedRotationFlag ? Flag.fixedRotation : 0) |
    (body.m_activeFlag ? Flag.active : 0) |
    (body.m_islandFlag ? Flag.island : 0)
  );
}

function setFlags(body: RawBody, flags: number): void {
  body.m_awakeFlag = !!(flags & Flag.awake);
  body.m_autoSleepFlag = !!(flags & Flag.autoSleep);
  body.m_bulletFlag = !!(flags & Flag.bullet);
  body.m_fixedRotationFlag = !!(flags & Flag.fixedRotation);
  body.m_activeFlag = !!(flags & Flag.active);
  body.m_islandFlag = !!(flags & Flag.island);
}

function saveFixtures(ledger: Ledger, body: RawBody): void {
  ledger.write(body.m_fixtureList);
  for (let fixture = body.m_fixtureList; fixture; fixture = fixture.m_next) {
    ledger.reserve(FIXTURE_NUMBERS);
    copyMaterial(ledger, fixture);
    ledger.write(fixture.m_isSensor);
    ledger.write(fixture.m_filterGroupIndex);
    ledger.write(fixture.m_filterCategoryBits);
    ledger.write(fixture.m_filterMaskBits);
    ledger.write(fixture.m_proxyCount);
    ledger.write(fixture.m_next);
  }
}

function restoreFixtures(ledger: Ledger, body: RawBody): void {
  body.m_fixtureList = ledger.read<RawFixture | null>();
  for (let fixture = body.m_fixtureList; fixture; fixture = fixture.m_next) {
    fixture.m_body = body;
    copyMaterial(ledger, fixture);
    fixture.m_isSensor = ledger.read();
    fixture.m_filterGroupIndex = ledger.read();
    fixture.m_filterCategoryBits = ledger.read();
    fixture.m_filterMaskBits = ledger.read();
    fixture.m_proxyCount = ledger.read();
    fixture.m_next = ledger.read<RawFixture | null>();
  }
}

export function saveBodies(ledger: Ledger, world: RawWorld): void {
  for (let body = world.m_bodyList; body; body = body.m_next) {
    ledger.reserve(BODY_NUMBERS);
    copyMotion(ledger, body);
    copyMassAndForces(ledger, body);
    ledger.write(flagsOf(body));
    ledger.write(body.m_type);
    ledger.write(body.m_jointList);
    ledger.write(body.m_next);
    saveFixtures(ledger, body);
  }
}

/** Leaves every body and fixture as a destroyed one. Those that are not in the save stay so. */
export function detachBodies(world: RawWorld): void {
  for (let body = world.m_bodyList, nextBody; body; body = nextBody) {
    for (let fixture = body.m_fixtureList, next; fixture; fixture = next) {
      next = fixture.m_next;
      fixture.m_body = fixture.m_next = null;
      fixture.m_proxyCount = 0;
    }
    nextBody = body.m_next;
    body.m_prev = body.m_next = null;
    body.m_fixtureList = body.m_jointList = body.m_contactList = null;
    body.m_destroyed = true;
  }
}

/** The world already has the head of its list back, and each body brings the link to the next. */
export function restoreBodies(ledger: Ledger, world: RawWorld): void {
  let previous: RawBody | null = null;
  for (let body = world.m_bodyList; body; body = body.m_next) {
    copyMotion(ledger, body);
    copyMassAndForces(ledger, body);
    setFlags(body, ledger.read());
    body.m_type = ledger.read();
    body.m_jointList = ledger.read<JointEdge | null>();
    body.m_next = ledger.read<RawBody | null>();
    body.m_prev = previous;
    body.m_destroyed = false;
    restoreFixtures(ledger, body);
    previous = body;
  }
}
