import type { Body } from 'planck';

/** Up to this many bodies are summed again for each that asks, so that no result depends on who asked first. */
const SMALL_GROUP = 64;

/**
 * The mass that a pull on this body has to move: its own, and that of all that is joined to it.
 * Calls that share `known` sum a large group only once.
 */
export function joinedMass(body: Body, known = new Map<Body, number>()): number {
  let mass = known.get(body);
  if (mass !== undefined) return mass;
  const joined = new Set([body]);
  mass = 0;
  for (const member of joined) {
    mass += member.getMass();
    for (let edge = member.getJointList(); edge; edge = edge.next)
      if (edge.other?.isDynamic()) joined.add(edge.other);
  }
  if (joined.size > SMALL_GROUP) for (const member of joined) known.set(member, mass);
  return mass;
}
