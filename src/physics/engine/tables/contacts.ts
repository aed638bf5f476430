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
 * the manifold follows: `[type, normal x, y, face x, y]`, and `[x, y, normal impulse, tangent impulse, id]` for each point.
 */
export function rowOfContact(contact: EngineContact): Row {
  const { a, b, m_friction: friction, m_restitution: restitution, m_tangentSpeed: speed } = contact;
  const { pointCount, type, localNormal: normal, localPoint: face, points } = contact.m_manifold;
  const flags =
    (contact.m_enabledFlag ? Flag.enabled : 0) |
    (contact.m_touchingFlag ? Flag.touching : 0) |
    (contact.m_filterFlag ? Flag.filter : 0);
  // Whole literals are several times as quick as pushing.
  if (!pointCount) return [a.body.key, a.index, b.body.key, b.index, flags, friction, restitution, speed];
  const first = points[0];
  const second = points[1];
  // prettier-ignore
  return pointCount === 1
    ? [
        a.body.key, a.index, b.body.key, b.index, flags, friction, restitution, speed,
        type, normal.x, normal.y, face.x, face.y,
        first.localPoint.x, first.localPoint.y, first.normalImpulse, first.tangentImpulse, first.id.key,
      ]
    : [
        a.body.key, a.index, b.body.key, b.index, flags, friction, restitution, speed,
        type, normal.x, normal.y, face.x, face.y,
        first.localPoint.x, first.localPoint.y, first.normalImpulse, first.tangentImpulse, first.id.key,
        second.localPoint.x, second.localPoint.y, second.normalImpulse, second.tangentImpulse, second.id.key,
      ];
}

function setManifold({ m_manifold: manifold }: EngineContact, row: Row): void {
  manifold.pointCount = row.length === PAIR ? 0 : row.length === PAIR + FACE + POINT ? 1 : 2;
  if (!manifold.pointCount) return;
  manifold.type = Math.min(row[PAIR] & 3, FACE_OF_B);
  manifold.localNormal.x = row[PAIR + 1];
  manifold.localNormal.y = row[PAIR + 2];
  manifold.localPoint.x = row[PAIR + 3];
  manifold.localPoint.y = row[PAIR + 4];
  for (let index = 0; index < manifold.pointCount; index++) {
    const point = manifold.points[index];
    const at = PAIR + FACE + POINT * index;
    point.localPoint.x = row[at];
    point.localPoint.y = row[at + 1];
    point.normalImpulse = row[at + 2];
    point.tangentImpulse = row[at + 3];
    point.id.key = row[at + 4] | 0;
  }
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
