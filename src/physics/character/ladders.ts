// Where a character is on ladders. Their tops bear it like one-way platforms, though they have no fixture.
import { intersects, type Rect } from '../../math/rect.js';
import type { Ladder } from './controller.js';
import { boundsOf } from './clearance.js';
import type { Step } from './step.js';
import { TOUCH } from './stride.js';
import { PUSHED } from './tuning.js';

/** Metres. Feet stay this far above a ladder's top, so that they clear the skin of a floor that is level with it. */
const CLEARANCE = 0.0101;

function spans(ladder: Ladder, { x, width }: Rect): boolean {
  return ladder.x < x + width && x < ladder.x + ladder.width;
}

/** Pixels from the character's feet down to where they would stand on this ladder. */
export function dropTo({ units, body }: Step, ladder: Ladder): number {
  const { y, height } = boundsOf(units, body);
  return ladder.y - units.toPixels(CLEARANCE) - y - height;
}

/** The ladders that are in line with the character, and that no other continues upwards. */
export function ladderTops({ units, body, ladders }: Step): Ladder[] {
  const bounds = boundsOf(units, body);
  const touch = units.toPixels(TOUCH);
  const inLine = ladders.filter((ladder) => spans(ladder, bounds));
  return inLine.filter(({ y }) => !inLine.some((one) => one.y < y - touch && one.y + one.height > y - touch));
}

/** The ladder that the character is in front of, or could enter from its top. */
export function ladderAt({ units, body, ladders }: Step): Ladder | undefined {
  const bounds = boundsOf(units, body);
  bounds.height += 2 * units.toPixels(TOUCH);
  return ladders.find((ladder) => intersects(ladder, bounds));
}

/** Makes a ladder's top the character's footing, if its feet are there. `wasHeld` is whether it stood or climbed. */
export function standOnLadder(step: Step, wasHeld: boolean): void {
  const { units, state, stride, moveY } = step;
  if (moveY > PUSHED) return;
  const touch = units.toPixels(TOUCH);
  const top = ladderTops(step).find(
    (ladder) => Math.abs(dropTo(step, ladder)) <= touch && (wasHeld || stride.velocity.y >= (ladder.vy ?? 0)),
  );
  if (!top) return;
  step.ladderTop = top;
  state.grounded = true;
  state.floorX = state.carryX = top.vx ?? 0;
  state.carryY = top.vy ?? 0;
}

/** Shortens a step's fall so that it ends on a ladder's top, where it would pass one. */
export function landOnLadder(step: Step, vy: number): number {
  if (step.moveY > PUSHED) return vy;
  for (const ladder of ladderTops(step)) {
    const drop = dropTo(step, ladder);
    if (drop >= 0) vy = Math.min(vy, drop / step.dt + (ladder.vy ?? 0));
  }
  return vy;
}
