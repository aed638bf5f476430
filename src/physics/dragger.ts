import type { Body, World } from 'planck';
import type { Point } from '../math/point.js';
import { type DragPointer, Grips } from './grips.js';
import type { Units } from './units.js';

export type Dragger = {
  /** The dynamic body at a point in world pixels. */
  bodyAt(point: Point): Body | undefined;
  /** Call before each step of `dt` seconds. A new id grabs, and a missing id lets go and flings. */
  update(pointers: readonly DragPointer[], dt: number): void;
  /** What a pointer holds. */
  held(id: number): Body | undefined;
  /** Lets go of everything without flinging it, as on losing focus. */
  cancel(): void;
  /** Also removes the dragger's own body from the world. */
  destroy(): void;
};

/** Drag and fling for any number of pointers. `canGrab` limits which dynamic bodies they find. */
export function createDragger(
  world: World,
  units: Units,
  canGrab: (body: Body) => boolean = () => true,
): Dragger {
  const grips = new Grips(world, units, canGrab);
  return {
    bodyAt: (point) => grips.bodyAt(point),
    update: (pointers, dt) => grips.update(pointers, dt),
    held: (id) => grips.held(id),
    cancel: () => grips.cancel(),
    destroy: () => grips.destroy(),
  };
}
