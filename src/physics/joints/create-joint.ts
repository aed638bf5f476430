import {
  type Body,
  DistanceJoint,
  type Joint,
  PrismaticJoint,
  RevoluteJoint,
  RopeJoint,
  WeldJoint,
  WheelJoint,
} from 'planck';
import { rotate } from '../../math/pose.js';
import type { SceneJoint } from '../../scene/joint.js';
import { isSpan } from '../../scene/parts.js';
import { TURN } from '../body.js';
import type { Units } from '../units.js';

/** Radians by which a joint under strain may have passed its limits. */
const STRAIN = 0.5;

/** The whole turns to take off an angle, which looks the same without them, to bring it between two limits. */
function turnsPast(angle: number, lower: number, upper: number): number {
  if (angle > lower - STRAIN && angle < upper + STRAIN) return 0;
  return Math.round((angle - (lower + upper) / 2) / TURN);
}

/** `lostTurns` is how many whole turns planck's angle between the two bodies falls short of the true one. */
export function createJoint(
  spec: SceneJoint,
  units: Units,
  bodyA: Body,
  bodyB: Body,
  lostTurns: number,
): Joint {
  const { limits, dampingRatio, frequency: frequencyHz } = spec;
  const [localAnchorA, localAnchorB] = [units.toMeters(spec.anchorA), units.toMeters(spec.anchorB)];
  const common = { bodyA, bodyB, localAnchorA, localAnchorB, collideConnected: isSpan(spec) };
  const [lower, upper] = [limits?.lower ?? 0, limits?.upper ?? 0].sort((a, b) => a - b);
  const localAxisA = rotate({ x: 1, y: 0 }, spec.axis);
  const length = units.toMeters(spec.length);
  const enableLimit = !!limits;
  const turned = bodyB.getAngle() - bodyA.getAngle() + TURN * lostTurns - spec.angle;
  const surplus = spec.type === 'hinge' ? turnsPast(turned, lower, upper) : turnsPast(turned, 0, 0);
  const referenceAngle = spec.angle + TURN * (surplus - lostTurns);
  switch (spec.type) {
    case 'hinge':
      return new RevoluteJoint({
        ...common,
        referenceAngle,
        enableLimit,
        lowerAngle: lower,
        upperAngle: upper,
      });
    case 'slider':
      return new PrismaticJoint({
        ...common,
        referenceAngle,
        localAxisA,
        enableLimit,
        lowerTranslation: units.toMeters(lower),
        upperTranslation: units.toMeters(upper),
      });
    case 'spring':
      return new DistanceJoint({ ...common, length, frequencyHz, dampingRatio });
    case 'rope':
      return new RopeJoint({ ...common, maxLength: length });
    case 'weld':
      return new WeldJoint({ ...common, referenceAngle });
    case 'wheel':
      // At 0 Hz planck makes a spring rigid, but lets a wheel slide freely.
      if (frequencyHz === 0) return new RevoluteJoint(common);
      return new WheelJoint({ ...common, localAxisA, frequencyHz, dampingRatio });
  }
}
