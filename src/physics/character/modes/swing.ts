import type { Body } from 'planck';
import type { Move } from '../footing.js';
import { beyondRun } from '../momentum.js';
import type { Step } from '../step.js';
import { joinsAround } from '../stride.js';
import { SWING_PUMP } from '../tuning.js';

/** Whether joints tie a body to something fixed, or to more than its own mass. What it only carries does not count. */
function isAnchored(body: Body): boolean {
  const joined = new Set([body]);
  let mass = 0;
  for (const member of joined) {
    mass += member.getMass();
    if (!member.isDynamic() || mass > 2 * body.getMass()) return true;
    for (let edge = member.getJointList(); edge; edge = edge.next) if (edge.other) joined.add(edge.other);
  }
  return false;
}

/** Whether a joint may be what changed a character's velocity in the air. */
export function canSwing(body: Body): boolean {
  return !!body.getJointList() && isAnchored(body);
}

/** Whatever speed a swing has given the character is its own from then on. Call it before any mode. */
export function keepSwing({ body, settings, state, stride, move }: Step): void {
  state.carryX = 0;
  state.momentumX = beyondRun(stride.velocity.x, move * settings.speed);
  state.runX = stride.velocity.x - state.momentumX;
  state.swinging = canSwing(body);
}

/** A pendulum, which shows as `jump` and `fall`. Steering is only a small force, so it cannot hold a rope level. */
export function swing({ state, stride, move, freeVy, gravity, dt }: Step): Move | undefined {
  if (!state.swinging) return undefined;
  const x = state.isSetX ? state.setX : stride.velocity.x + move * SWING_PUMP * Math.abs(gravity) * dt;
  const y = state.isSetY ? state.setY : freeVy + state.owedFall + gravity * dt;
  state.mode = freeVy < 0 ? 'jump' : 'fall';
  state.ownX = x;
  state.ownY = state.jumpSpeed = 0;
  return { velocity: { x, y }, along: x, leans: false, ...joinsAround(stride) };
}
