import { clamp } from '../../../math/point.js';
import { centerOf } from '../../../math/rect.js';
import { type Ladder, leaveGround, refill } from '../controller.js';
import type { Move } from '../footing.js';
import { dropTo, ladderAt, ladderTops } from '../ladders.js';
import { inAir, steer, type Step } from '../step.js';
import { TOUCH } from '../stride.js';
import { CLIMBING_SPEED, PUSHED } from '../tuning.js';

/** Whether the character is over a ladder, and only the rim of the hole that it leads down keeps it from going in. */
function isOnRim({ units, body, floor }: Step, ladder: Ladder): boolean {
  const { x } = centerOf(ladder);
  if (!floor || floor.oneWay || Math.abs(units.toPixels(body.getPosition().x) - x) > ladder.width / 2)
    return false;
  const touch = units.toPixels(TOUCH);
  return (
    Math.abs(floor.point.x - x) > ladder.width / 2 - touch && floor.point.y < ladder.y + ladder.height - touch
  );
}

/** On a ladder. Up or down takes hold, and the ground, its top, its side or a jump ends the climb. */
export function climb(step: Step): Move | undefined {
  const { units, body, settings, state, move, moveY, dt } = step;
  if (!step.ladders.length || step.ladderTop || state.isSetY) return undefined;
  // A jump that is still rising does not take hold again at once.
  const takesHold = Math.abs(moveY) > PUSHED && !(step.jump && step.freeVy < 0);
  const ladder = state.mode === 'climb' || takesHold ? ladderAt(step) : undefined;
  if (!ladder) return undefined;
  const entersHole = moveY > PUSHED && !move && isOnRim(step, ladder);
  if (state.grounded && moveY >= 0 && !entersHole) return undefined;
  // Pixels down to the top that is next above its feet. With none, it is over the ladder and can only go down.
  const top = Math.max(
    ...ladderTops(step)
      .map((one) => dropTo(step, one))
      .filter((drop) => drop < 0),
  );
  if (top === -Infinity && moveY <= PUSHED) return undefined;

  leaveGround(state);
  refill(state);
  state.mode = 'climb';
  state.jumpSpeed = 0;
  state.carryX = ladder.vx ?? 0;
  state.carryY = ladder.vy ?? 0;
  const speed = CLIMBING_SPEED * settings.speed;
  const vy = state.carryY + Math.max(moveY * speed, top / dt);
  const toMiddle = (centerOf(ladder).x - units.toPixels(body.getPosition().x)) / dt;
  const target = entersHole ? clamp(toMiddle, -speed, speed) : move * settings.speed;
  return inAir(step, vy, steer(step, target, 1, 1));
}
