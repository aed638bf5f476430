// A body's four rows, each by its key. Scenery has none.
import type { EngineBody } from '../parts.js';
import { checkRow, type Row } from './rows.js';

/** `[x, y, angle, vx, vy, spin, asleep]`, of the body's origin but the centre of mass's velocity. `asleep` is 0 or 1. */
export function motionOf(body: EngineBody): Row {
  const { m_xf: transform, m_linearVelocity: velocity } = body;
  const asleep = body.isAwake() ? 0 : 1;
  return [
    transform.p.x,
    transform.p.y,
    body.m_sweep.a,
    velocity.x,
    velocity.y,
    body.m_angularVelocity,
    asleep,
  ];
}

export function setMotion(body: EngineBody, row: Row): void {
  checkRow(row, "a body's motion", 7);
  body.m_xf.p.x = row[0];
  body.m_xf.p.y = row[1];
  body.m_sweep.a = row[2];
  if (!body.moves) return;
  body.m_linearVelocity.x = row[3];
  body.m_linearVelocity.y = row[4];
  body.m_angularVelocity = row[5];
  if (body.m_awakeFlag !== !row[6]) body.m_world.setAwakeFlag(body, !row[6]);
}

const EXACT = 7;

/**
 * `[seconds at rest, x, y, angle]`, where the last three are the centre of mass's at the start of its last move. An awake
 * body starts a new move before that is read, so it has only `[seconds at rest, whether it has moved]`, which seldom changes.
 * Then `[centre x, centre y, sine, cosine, force x, force y, torque]`, unless the motion gives those to the last bit.
 */
export function sweepOf(body: EngineBody): Row {
  const { m_sweep: sweep, m_force: force, m_torque: torque } = body;
  const { p, q } = body.m_xf;
  const { c, c0, localCenter: arm } = sweep;
  const rotation = body.packed.rotation.turnTo(sweep.a);
  const isTurnKnown = q.s === rotation.s && q.c === rotation.c;
  const isCenterKnown = c.x === q.c * arm.x - q.s * arm.y + p.x && c.y === q.s * arm.x + q.c * arm.y + p.y;
  const row = body.m_awakeFlag
    ? [body.m_sleepTime, c0.x === c.x && c0.y === c.y ? 0 : 1]
    : [body.m_sleepTime, c0.x, c0.y, sweep.a0];
  if (!isTurnKnown || !isCenterKnown || force.x || force.y || torque)
    row.push(c.x, c.y, q.s, q.c, force.x, force.y, torque);
  return row;
}

export function checkSweep(row: Row): void {
  checkRow(row, "a body's sweep", 2, 4, 2 + EXACT, 4 + EXACT);
}

/** The motion is already back. With no row, the body is as if it had just been put there. */
export function setSweep(body: EngineBody, row: Row = [0, 0]): void {
  const { m_sweep: sweep, m_force: force } = body;
  const { p, q } = body.m_xf;
  const { c, c0, localCenter: arm } = sweep;
  if (row.length > EXACT) {
    [c.x, c.y, q.s, q.c, force.x, force.y, body.m_torque] = row.slice(-EXACT);
  } else {
    ({ s: q.s, c: q.c } = body.packed.rotation.turnTo(sweep.a));
    c.x = q.c * arm.x - q.s * arm.y + p.x;
    c.y = q.s * arm.x + q.c * arm.y + p.y;
    force.x = force.y = body.m_torque = 0;
  }
  body.m_sleepTime = row[0];
  const hasStart = row.length % EXACT === 4;
  c0.x = hasStart ? row[1] : row[1] && body.m_awakeFlag ? NaN : c.x;
  c0.y = hasStart ? row[2] : c.y;
  sweep.a0 = hasStart ? row[3] : sweep.a;
}

/** `[left, top, right, bottom]` of each proxy's fat box. */
export function boxesOf({ proxies }: EngineBody): Row {
  if (proxies.length === 1) return [proxies[0].left, proxies[0].top, proxies[0].right, proxies[0].bottom];
  const row: number[] = [];
  for (const { left, top, right, bottom } of proxies) row.push(left, top, right, bottom);
  return row;
}

export function setBoxes(body: EngineBody, row: Row): void {
  checkRow(row, "a body's boxes", 4 * body.proxies.length);
  for (const proxy of body.proxies) {
    const at = 4 * proxy.index;
    proxy.left = row[at];
    proxy.top = row[at + 1];
    proxy.right = row[at + 2];
    proxy.bottom = row[at + 3];
    body.m_world.pairs.relocate(proxy);
  }
}

/**
 * What rules change in a body as it runs: `[bullet, linear damping, angular damping, gravity scale]`, and then
 * `[friction, group, category, mask]` for each fixture, newest first.
 */
export function tuningOf(body: EngineBody): Row {
  const row = [
    Number(body.isBullet()),
    body.getLinearDamping(),
    body.getAngularDamping(),
    body.getGravityScale(),
  ];
  for (let fixture = body.m_fixtureList; fixture; fixture = fixture.m_next)
    row.push(
      fixture.getFriction(),
      fixture.m_filterGroupIndex,
      fixture.m_filterCategoryBits,
      fixture.m_filterMaskBits,
    );
  return row;
}

export function setTuning(body: EngineBody, row: Row): void {
  checkRow(row, "a body's tuning", tuningOf(body).length);
  body.setBullet(!!row[0]);
  body.setLinearDamping(row[1]);
  body.setAngularDamping(row[2]);
  body.setGravityScale(row[3]);
  for (let fixture = body.m_fixtureList, at = 4; fixture; fixture = fixture.m_next, at += 4) {
    fixture.setFriction(row[at]);
    fixture.m_filterGroupIndex = row[at + 1] | 0;
    fixture.m_filterCategoryBits = row[at + 2] | 0;
    fixture.m_filterMaskBits = row[at + 3] | 0;
  }
}
