import type { Body, World } from 'planck';
import { FlingboxError } from '../../error.js';
import type { Point } from '../../math/point.js';
import { checkControls, checkUnits, checkUnlocked } from '../checks.js';
import { type DragPointer, Grips } from '../joints/grips.js';
import type { Units } from '../units.js';
import { attach } from './attached.js';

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
  checkUnlocked(world, 'create a dragger');
  checkUnits(units, 'create a dragger');
  if (typeof canGrab !== 'function')
    throw new FlingboxError('createDragger takes no options. Its third argument is the function canGrab');
  const grips = new Grips(world, units, canGrab);
  const attachment = attach(world, {
    name: 'the dragger',
    save: () => grips.save(),
    leave: () => grips.forget(),
  });
  return {
    bodyAt: (point) => grips.bodyAt(point),
    update(pointers, dt): void {
      for (const pointer of pointers)
        checkControls('dragger.update', pointer, ['id', 'x', 'y', 'body', 'velocity']);
      if (attachment.isAtWork()) grips.update(pointers, dt);
    },
    held: (id) => grips.held(id),
    cancel: () => grips.cancel(),
    destroy(): void {
      grips.destroy();
      attachment.detach();
    },
  };
}
