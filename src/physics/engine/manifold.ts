import { ContactID, Manifold, type ManifoldPoint, Vec2 } from 'planck';

/** planck's kinds of manifold. */
export const [CIRCLES, FACE_OF_A, FACE_OF_B] = [0, 1, 2];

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
}
