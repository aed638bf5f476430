import { type Body, type Fixture, Vec2, type World } from 'planck';
import type { Point } from '../../math/point.js';
import type { Rect } from '../../math/rect.js';
import type { OpenEdges } from '../../scene/view.js';
import { bodyOf } from '../body.js';
import { Category, isIn } from '../filters.js';
import type { Units } from '../units.js';

/** What something solid is. A wall, a tree or a one-way platform is a tile unless it has an id. A `body` is any other that moves. */
export type Solid = 'body' | 'wall' | 'tree' | 'platform' | 'edge';

/** A surface, and the way that it faces. Tiles and the map's edges have no `id`. */
export type Face = { id?: number; what: Solid; normal: Point };

/** A share of a ray's length. The search goes this far past a hit, so that it sees every hit that ties with it. */
const TIE = 1e-9;

export function solidOf(fixture: Fixture): Solid {
  if (isIn(fixture, Category.wall)) return 'wall';
  return isIn(fixture, Category.tree) ? 'tree' : isIn(fixture, Category.platform) ? 'platform' : 'body';
}

/** `normal` is copied. Adding 0 turns -0 into 0. */
export function faceOf(id: number | undefined, what: Solid, { x, y }: Point): Face {
  const normal = { x: x + 0, y: y + 0 };
  return id ? { id, what, normal } : { what, normal };
}

/** Bodies by id, then the rest. It is 0 only for faces that are alike. */
export function compareFaces(a: Face, b: Face): number {
  if (a.id !== b.id) return (a.id ?? Infinity) - (b.id ?? Infinity);
  if (a.what !== b.what) return a.what < b.what ? -1 : 1;
  return a.normal.y - b.normal.y || a.normal.x - b.normal.x;
}

/** Keeps the nearest hit of all that it is cast at, whatever the order in which it meets them. In pixels. */
export class Ray {
  face?: Face;
  /** How far along the line the hit is, from 0 to 1. */
  share = 1;

  constructor(
    private readonly units: Units,
    readonly from: Point,
    readonly to: Point,
    /** Whether any hit will do. It then counts as being at the start, which ends the search. */
    private readonly takesAny: boolean,
  ) {}

  castAt(world: World, accepts: (fixture: Fixture) => boolean): void {
    const { units, from, to } = this;
    if (this.takesAny && this.face) return;
    world.rayCast(units.toMeters(from), units.toMeters(to), (fixture, _, normal, share) => {
      if (share <= this.share && !fixture.isSensor() && accepts(fixture))
        this.#offer(share, faceOf(bodyOf(fixture.getBody())?.id, solidOf(fixture), normal));
      return this.takesAny && this.face ? 0 : Math.min(this.share + TIE, 1);
    });
  }

  /** An edge runs on past an open side of the map. */
  castAtEdges(bounds: Rect, open: OpenEdges): void {
    if (!open.left) this.#cross('x', bounds.x, bounds, open);
    if (!open.right) this.#cross('x', bounds.x + bounds.width, bounds, open);
    if (!open.top) this.#cross('y', bounds.y, bounds, open);
    if (!open.bottom) this.#cross('y', bounds.y + bounds.height, bounds, open);
  }

  pointAt(share: number): Point {
    const { from, to } = this;
    return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
  }

  /** The shares of the line between which it is in a rectangle. The first is the greater if it never is. */
  spanWithin({ x, y, width, height }: Rect): [number, number] {
    const { from, to } = this;
    // A line along a side of the rectangle gives 0 / 0, and counts as outside.
    const [left, right] = [(x - from.x) / (to.x - from.x), (x + width - from.x) / (to.x - from.x)];
    const [top, bottom] = [(y - from.y) / (to.y - from.y), (y + height - from.y) / (to.y - from.y)];
    const first = Math.max(Math.min(left, right), Math.min(top, bottom), 0);
    const last = Math.min(Math.max(left, right), Math.max(top, bottom), 1);
    return first <= last ? [first, last] : [1, 0];
  }

  #cross(axis: 'x' | 'y', line: number, { x, y, width, height }: Rect, open: OpenEdges): void {
    const { from, to } = this;
    const share = (line - from[axis]) / (to[axis] - from[axis]);
    if (!(share >= 0 && share <= this.share)) return;
    const at = this.pointAt(share);
    const isPastEnd =
      axis === 'x'
        ? (at.y < y - TIE && !open.top) || (at.y > y + height + TIE && !open.bottom)
        : (at.x < x - TIE && !open.left) || (at.x > x + width + TIE && !open.right);
    const side = Math.sign(from[axis] - to[axis]);
    const normal = axis === 'x' ? { x: side, y: 0 } : { x: 0, y: side };
    if (!isPastEnd) this.#offer(share, faceOf(undefined, 'edge', normal));
  }

  #offer(share: number, face: Face): void {
    if (this.face && share === this.share && compareFaces(this.face, face) <= 0) return;
    this.face = face;
    this.share = this.takesAny ? 0 : share;
  }
}

/** A short cut to `isBlocked` from a body's position, which tries only what it has contacts with. False proves nothing. */
export function isBlockedNear(body: Body, units: Units, to: Point, categories: number): boolean {
  const ray = { p1: body.getPosition(), p2: units.toMeters(to), maxFraction: 1 };
  const hit = { normal: new Vec2(), fraction: 0 };
  for (let edge = body.getContactList(); edge; edge = edge.next ?? null) {
    const { contact } = edge;
    const isA = contact.getFixtureA().getBody() !== body;
    const fixture = isA ? contact.getFixtureA() : contact.getFixtureB();
    const child = isA ? contact.getChildIndexA() : contact.getChildIndexB();
    if (!fixture.isSensor() && isIn(fixture, categories) && fixture.rayCast(hit, ray, child)) return true;
  }
  return false;
}
