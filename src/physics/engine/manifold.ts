import { ContactID, Manifold, type ManifoldPoint, Vec2 } from 'planck';

/** planck's kinds of manifold. */
export const CIRCLES = 0;
export const FACE_OF_A = 1;
export const FACE_OF_B = 2;

/**
 * A contact keeps its manifold as one run of numbers, where planck's is two dozen objects that lie all over memory:
 * `[type, normal x, y, face x, y]`, and then `[x, y, normal impulse, tangent impulse, id]` for each point.
 */
export type PackedManifold = number[];
/** Where the first point starts, and how far apart points are. */
export const POINT = 5;

/** Of fractions from the first, which V8 then keeps in place. */
export function createPackedManifold(): PackedManifold {
  return [NaN, NaN, NaN, NaN, NaN, NaN, NaN, NaN, NaN, NaN, NaN, NaN, NaN, NaN, NaN];
}

/** A base class with the methods of one of planck's, and none of the fields that its constructor makes. */
export function methodsOf<T extends object>(type: { prototype: T }): new () => T {
  function Base(): void {}
  Base.prototype = type.prototype;
  return Base as unknown as new () => T;
}

class FlatPoint {
  readonly localPoint = new Vec2();
  normalImpulse = NaN;
  tangentImpulse = NaN;
  /** Only its `key` is kept up. */
  readonly id = new ContactID();
}

/**
 * planck's holds `{ x, y }` literals. All those in a program share one layout in V8, and once any has held something
 * other than numbers, each write of a number allocates.
 */
export class FlatManifold extends methodsOf<Omit<Manifold, 'type'>>(Manifold) {
  type = CIRCLES;
  override pointCount = 0;
  override localNormal = new Vec2();
  override localPoint = new Vec2();
  /** Those past `pointCount` mean nothing. */
  override points = [new FlatPoint(), new FlatPoint()] as unknown as ManifoldPoint[];

  /** Writes over one that had `oldCount` points. A point between the same features as before keeps its impulses. */
  packInto(packed: PackedManifold, oldCount: number): void {
    const second = 2 * POINT;
    const firstId = oldCount > 0 ? packed[POINT + 4] : NaN;
    const secondId = oldCount > 1 ? packed[second + 4] : NaN;
    const firstNormal = packed[POINT + 2];
    const firstTangent = packed[POINT + 3];
    packed[0] = this.type;
    packed[1] = this.localNormal.x;
    packed[2] = this.localNormal.y;
    packed[3] = this.localPoint.x;
    packed[4] = this.localPoint.y;
    for (let index = 0, at = POINT; index < this.pointCount; index++, at += POINT) {
      const { localPoint, id } = this.points[index];
      packed[at] = localPoint.x;
      packed[at + 1] = localPoint.y;
      packed[at + 2] = id.key === firstId ? firstNormal : id.key === secondId ? packed[second + 2] : 0;
      packed[at + 3] = id.key === firstId ? firstTangent : id.key === secondId ? packed[second + 3] : 0;
      packed[at + 4] = id.key;
    }
  }

  unpack(packed: PackedManifold, pointCount: number): this {
    this.pointCount = pointCount;
    if (!pointCount) return this;
    this.type = packed[0] | 0;
    this.localNormal.setNum(packed[1], packed[2]);
    this.localPoint.setNum(packed[3], packed[4]);
    for (let index = 0, at = POINT; index < pointCount; index++, at += POINT) {
      const point = this.points[index];
      point.localPoint.x = packed[at];
      point.localPoint.y = packed[at + 1];
      point.normalImpulse = packed[at + 2];
      point.tangentImpulse = packed[at + 3];
      point.id.key = packed[at + 4] | 0;
    }
    return this;
  }
}
