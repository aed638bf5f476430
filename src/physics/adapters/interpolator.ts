import type { Body, World } from 'planck';
import { lerp } from '../../math/point.js';
import type { Pose } from '../../math/pose.js';
import { checkUnits, checkUnlocked } from '../checks.js';
import type { Units } from '../units.js';
import { attach } from './attached.js';

export type Interpolator = {
  /** Where to draw a body, in pixels: at the start of the last step for a share of 0, and at its end for 1. */
  poseOf(body: Body, share: number): Pose;
  destroy(): void;
};

/** Poses in metres, before and after a step. */
type Move = { from: Pose; to: Pose };

const MOVE_BYTES = 200;

function presentPose(body: Body): Pose {
  const { x, y } = body.getPosition();
  return { x, y, angle: body.getAngle() };
}

function isSame(a: Pose, b: Pose): boolean {
  return a.x === b.x && a.y === b.y && a.angle === b.angle;
}

/** Notes how every body moves in each step, so that it can be drawn in between. */
export function createInterpolator(world: World, units: Units): Interpolator {
  checkUnlocked(world, 'create an interpolator');
  checkUnits(units, 'create an interpolator');
  const starts = new Map<Body, Pose>();
  /** Replaced in each step, so that saves share it. */
  let moves = new Map<Body, Move>();

  function noteStarts(): void {
    starts.clear();
    for (let body = world.getBodyList(); body; body = body.getNext())
      if (!body.isStatic()) starts.set(body, presentPose(body));
  }

  function noteMoves(dt: number): void {
    if (!dt) return;
    moves = new Map();
    for (const [body, from] of starts) {
      const to = presentPose(body);
      if (!isSame(from, to)) moves.set(body, { from, to });
    }
  }

  const attachment = attach(world, {
    name: 'the interpolator',
    listeners: { 'pre-step': noteStarts, 'post-step': noteMoves },
    save() {
      const saved = moves;
      return { bytes: MOVE_BYTES * saved.size, restore: () => (moves = saved) };
    },
  });
  return {
    poseOf(body, share): Pose {
      const now = presentPose(body);
      const move = attachment.isAtWork() && moves.get(body);
      // A body that has been put somewhere else since the step must not be seen on its way there.
      const from = move && isSame(move.to, now) ? move.from : now;
      const place = { x: lerp(from.x, now.x, share), y: lerp(from.y, now.y, share) };
      return { ...units.toPixels(place), angle: lerp(from.angle, now.angle, share) };
    },
    destroy: () => void attachment.detach(),
  };
}
