import { restoreFields, saveFields } from './fields.js';
import type { RawJoint, RawWorld } from './insides.js';
import type { Ledger } from './ledger.js';

/** The user's own, the list edges, and what every step works out anew before it reads it. */
const LEFT_OUT = new Set([
  ...['m_userData', 'm_edgeA', 'm_edgeB', 'm_mass', 'm_linearMass', 'm_K'],
  ...['m_r', 'm_localCenter', 'm_invMass', 'm_invI'].flatMap((name) => [`${name}A`, `${name}B`]),
]);
const LINKS = ['prev', 'next'];

const isState = (key: string): boolean => key.startsWith('m_') && !LEFT_OUT.has(key);

/** A gear reads the solver's notes on two further bodies, which are old ones if those are not in its island. */
function gearNotesOf({ m_bodyC: c, m_bodyD: d }: RawJoint): object[] {
  return c && d ? [c.c_position, c.c_velocity, d.c_position, d.c_velocity] : [];
}

export function saveJoints(ledger: Ledger, world: RawWorld): void {
  for (let joint = world.m_jointList; joint; joint = joint.m_next) {
    saveFields(ledger, joint, Object.keys(joint).filter(isState));
    saveFields(ledger, joint.m_edgeA, LINKS);
    saveFields(ledger, joint.m_edgeB, LINKS);
    for (const notes of gearNotesOf(joint)) saveFields(ledger, notes);
  }
}

/** Leaves every joint linked to nothing, so that one which does not come back cannot damage the lists. */
export function detachJoints(world: RawWorld): void {
  for (let joint = world.m_jointList, next; joint; joint = next) {
    next = joint.m_next;
    joint.m_prev = joint.m_next = null;
    joint.m_edgeA.prev = joint.m_edgeA.next = null;
    joint.m_edgeB.prev = joint.m_edgeB.next = null;
  }
}

/** The world already has the head of its list back, and each joint brings the link to the next. */
export function restoreJoints(ledger: Ledger, world: RawWorld): void {
  for (let joint = world.m_jointList; joint; joint = joint.m_next) {
    restoreFields(ledger, joint);
    restoreFields(ledger, joint.m_edgeA);
    restoreFields(ledger, joint.m_edgeB);
    for (const notes of gearNotesOf(joint)) restoreFields(ledger, notes);
  }
}
