// A contact's row, by its key, which gives the order in which contacts were made.
import { FACE_OF_B } from '../manifold.js';
import { EngineContact } from '../parts.js';
import { EDGE } from '../piece.js';
import type { EngineWorld } from '../world.js';
import { checkRow, proxyAt, refuse, type Row } from './rows.js';

const Flag = { enabled: 1, touching: 2, filter: 4 };
const [PAIR, FACE, POINT] = [8, 5, 5];

/**
 * `[body A, its proxy, body B, its proxy, flags, friction, restitution, tangent speed]`. If the two press on each other,
 * the packed manifold follows.
 */
export function rowOfContact(contact: EngineContact): Row {
  const { a, b, m_friction: friction, m_restitution: restitution, m_tangentSpeed: speed } = contact;
  const { pointCount, manifold: m } = contact;
  const flags =
    (contact.m_enabledFlag ? Flag.enabled : 0) |
    (contact.m_touchingFlag ? Flag.touching : 0) |
    (contact.m_filterFlag ? Flag.filter : 0);
  // Whole literals are several times as quick as pushing.
  if (!pointCount) return [a.body.key, a.index, b.body.key, b.index, flags, friction, restitution, speed];
  // prettier-ignore
  return pointCount === 1
    ? [
        a.body.key, a.index, b.body.key, b.index, flags, friction, restitution, speed,
        m[0], m[1], m[2], m[3], m[4], m[5], m[6], m[7], m[8], m[9],
      ]
    : [
        a.body.key, a.index, b.body.key, b.index, flags, friction, restitution, speed,
        m[0], m[1], m[2], m[3], m[4], m[5], m[6], m[7], m[8], m[9], m[10], m[11], m[12], m[13], m[14],
      ];
}

function setManifold(contact: EngineContact, row: Row): void {
  const { manifold } = contact;
  contact.pointCount = row.length === PAIR ? 0 : row.length === PAIR + FACE + POINT ? 1 : 2;
  for (let at = PAIR; at < row.length; at++) manifold[at - PAIR] = row[at];
  manifold[0] = Math.min(manifold[0] & 3, FACE_OF_B);
}

/** It wakes no body and tells no listener. */
export function setContact(world: EngineWorld, key: number, row: Row | undefined): void {
  let contact = world.contacts.get(key);
  if (!row) return contact && world.unlink(contact);
  checkRow(row, 'a contact', PAIR, PAIR + FACE + POINT, PAIR + FACE + 2 * POINT);
  const a = proxyAt(world, row[0], row[1]);
  const b = proxyAt(world, row[2], row[3]);
  if (contact?.a !== a || contact.b !== b) {
    if (
      a.body === b.body ||
      a.kind > b.kind ||
      b.kind === EDGE ||
      !(a.body.isDynamic() || b.body.isDynamic())
    )
      refuse(`bodies ${row[0]} and ${row[2]} cannot have such a contact`);
    if (contact) world.unlink(contact);
    world.link((contact = new EngineContact(key, a, b)));
  }
  contact.m_enabledFlag = !!(row[4] & Flag.enabled);
  contact.m_touchingFlag = !!(row[4] & Flag.touching);
  contact.m_filterFlag = !!(row[4] & Flag.filter);
  contact.m_friction = row[5];
  contact.m_restitution = row[6];
  contact.m_tangentSpeed = row[7];
  setManifold(contact, row);
  if (contact.m_filterFlag) world.noteContact(contact);
}
