// Finds what is pinched between two solids. Neither gives way, so planck would leave it deep inside them.
import type { Body, Contact } from 'planck';
import { type Point, scale } from '../../math/point.js';
import { dot } from '../character/surfaces.js';
import { isPressing } from './measures.js';

/** What presses on `body`. `normal` points at it, and `depth` is the overlap in metres. */
export type Pressure = { contact: Contact; body: Body; other: Body; normal: Point; depth: number };

/** Two pressures are opposed if the cosine between them is below this. */
const OPPOSED = -0.5;
/** Bodies. A longer row between two solids buckles by itself. */
const LONGEST_ROW = 6;

export function pressuresOn(body: Body): Pressure[] {
  const pressures: Pressure[] = [];
  for (let edge = body.getContactList(); edge; edge = edge.next ?? null) {
    const { contact, other } = edge;
    const manifold = isPressing(contact) && contact.getWorldManifold(null);
    if (!other || !manifold) continue;
    const normal = scale(manifold.normal, contact.getFixtureA().getBody() === body ? -1 : 1);
    const depth = -Math.min(...manifold.separations.slice(0, manifold.pointCount));
    pressures.push({ contact, body, other, normal, depth });
  }
  return pressures;
}

/** A quick test that nearly every body fails: it touches a solid that moves, or two that do not. */
function mayBePinched(body: Body): boolean {
  let fixed = 0;
  for (let edge = body.getContactList(); edge; edge = edge.next ?? null) {
    if (edge.other?.isDynamic() || !isPressing(edge.contact)) continue;
    if (edge.other?.isKinematic() || ++fixed > 1) return true;
  }
  return false;
}

/** The pressures that resist a push along `way`, from body to body, if they end on a solid within `most` bodies. */
function resistance(body: Body, way: Point, most: number): Pressure[] | undefined {
  const opposed = pressuresOn(body).filter(({ normal }) => dot(normal, way) < OPPOSED);
  const solid = opposed.filter(({ other }) => !other.isDynamic()).sort((a, b) => b.depth - a.depth)[0];
  if (solid) return [solid];
  for (const pressure of most > 1 ? opposed : []) {
    const rest = resistance(pressure.other, way, most - 1);
    if (rest) return [pressure, ...rest];
  }
  return undefined;
}

/**
 * The row of pressures from a solid, through this body and perhaps others, to a second solid, if any overlap in it is
 * deeper than `depth` metres. Only a solid that moves can pinch several bodies.
 */
export function pinchOf(body: Body, depth: number): Pressure[] | undefined {
  if (!mayBePinched(body)) return undefined;
  for (const first of pressuresOn(body)) {
    if (first.other.isDynamic()) continue;
    const rest = resistance(body, first.normal, first.other.isKinematic() ? LONGEST_ROW : 1);
    if (rest && [first, ...rest].some((pressure) => pressure.depth > depth)) return [first, ...rest];
  }
  return undefined;
}
