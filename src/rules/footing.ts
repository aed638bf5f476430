// Standing and walking in side view, for the player and enemies alike.
import type { Body, Touch } from '../physics/body.js';
import { Category } from '../physics/filters.js';
import type { SimWorld } from '../sim/world.js';
import { TICK } from '../sim/tick.js';

/** Ground is what faces up by at least this much: slopes of up to 55 degrees. */
const FLAT_ENOUGH = 0.57;
/** What faces up by less than this is a wall. Between the two lie slopes too steep to climb. */
const UPRIGHT = 0.1;
const FOOTING = Category.wall | Category.tree | Category.platform | Category.prop;

/** The ground to walk on when heading in `direction`: of two, the one that rises ahead. */
export function groundOf(touches: Touch[], direction: number): Touch | undefined {
  const grounds = touches.filter(({ normal }) => -normal.y >= FLAT_ENOUGH);
  return grounds
    .sort((a, b) => (direction ? direction * (a.normal.x - b.normal.x) : a.normal.y - b.normal.y))
    .at(0);
}

/** Pushing on into a steep slope would ride up it. */
export function facesSteepSlope(touches: Touch[], direction: number): boolean {
  return touches.some(
    ({ normal }) => -normal.y > UPRIGHT && -normal.y < FLAT_ENOUGH && normal.x * direction < 0,
  );
}

/** Moves along the ground at `speed` px/s, and stands still on a slope without friction. */
export function walkOn(world: SimWorld, body: Body, { normal, velocity }: Touch, speed: number): void {
  // The step is about to add gravity, so its part along the slope is taken off first.
  const along = speed - world.scene.gravity * TICK * normal.x;
  body.setVelocity(velocity.x - normal.y * along, velocity.y + normal.x * along);
}

/** Whether there is something to stand on within `depth` radii below a point `ahead` radii to the side. */
export function hasGroundBelow(
  world: SimWorld,
  { x, y, reach }: Body,
  ahead: number,
  depth: number,
): boolean {
  const across = x + ahead * reach;
  return world.physics.isBlocked({ x, y }, { x: across, y: y + depth * reach }, FOOTING);
}
