import { countUp } from '../controller.js';
import type { Move } from '../footing.js';
import type { Step } from '../step.js';
import { isSeamHigh, TOUCH } from '../stride.js';
import { isUpright, isWalkable, type Surface } from '../surfaces.js';
import { COYOTE_TIME, WALL_LEAN } from '../tuning.js';
import { fly } from './fall.js';

/** On the ground a wall is whatever stops a run. In the air it is upright, and no character or lighter thing. */
function isWall(
  { units, body, state, floor }: Step,
  { normal, point, gap, oneWay, dynamic, fixture }: Surface,
): boolean {
  if (oneWay || gap > units.toPixels(TOUCH)) return false;
  if (state.grounded)
    return (
      !isWalkable(normal) && Math.abs(normal.x) > WALL_LEAN && !(floor && isSeamHigh(units, floor, point))
    );
  if (Math.abs(normal.y) > WALL_LEAN) return false;
  return !dynamic || (!isUpright(fixture.getBody()) && fixture.getBody().getMass() >= body.getMass());
}

/** Notes the side on which the character touches a wall. Between two, it is the one that it presses on. */
export function feelWalls(step: Step): void {
  const { settings, state, stride, move, dt } = step;
  state.wall = 0;
  for (const surface of stride.surfaces)
    if (state.wall * move <= 0 && isWall(step, surface)) state.wall = -Math.sign(surface.normal.x);
  // In the first moment of a wall jump it still touches the wall that it has left.
  if (state.wall && !state.grounded && state.wall !== -state.wallJumpWay) {
    state.lastWall = state.wall;
    state.sinceWall = 0;
  } else state.sinceWall = countUp(state.sinceWall, dt, settings.coyoteTime ?? COYOTE_TIME);
}

/** Falling while it presses on a wall. */
export function slide(step: Step): Move | undefined {
  const { settings, state, move, freeVy, gravity, dt } = step;
  if (settings.wallSlide === undefined || state.wall * move <= 0 || freeVy + gravity * dt <= 0)
    return undefined;
  const next = fly(step, freeVy, settings.wallSlide);
  state.mode = 'slide';
  return next;
}
