import {
  type Body as PlanckBody,
  DistanceJoint,
  type Joint,
  PrismaticJoint,
  RevoluteJoint,
  RopeJoint,
  WeldJoint,
  WheelJoint,
  type World,
} from 'planck';
import { rotate } from '../math/pose.js';
import { isSpan, type SceneJoint } from '../scene/joint.js';
import type { Body } from './body.js';
import { joinedMass } from './dragger.js';
import type { Units } from './units.js';

/** Runs a motor at a share of its speed, from -1 to 1. */
export type Throttle = (share: number) => void;

/** The share of its power with which an idle wheel brakes. Other motors hold with all of it. */
const WHEEL_DRAG = 0.15;

function createJoint(spec: SceneJoint, units: Units, bodyA: PlanckBody, bodyB: PlanckBody): Joint {
  const { limits, dampingRatio, frequency: frequencyHz, angle: referenceAngle } = spec;
  const [localAnchorA, localAnchorB] = [units.toMeters(spec.anchorA), units.toMeters(spec.anchorB)];
  const common = { bodyA, bodyB, localAnchorA, localAnchorB, collideConnected: isSpan(spec) };
  const [lower, upper] = [limits?.lower ?? 0, limits?.upper ?? 0].sort((a, b) => a - b);
  const [localAxisA, length, enableLimit] = [
    rotate({ x: 1, y: 0 }, spec.axis),
    units.toMeters(spec.length),
    !!limits,
  ];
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
      return new WheelJoint({ ...common, localAxisA, frequencyHz, dampingRatio });
  }
}

/** Returns a throttle if the joint has a motor. */
export function addJoint(
  world: World,
  units: Units,
  spec: SceneJoint,
  a: PlanckBody,
  b: Body,
): Throttle | undefined {
  const joint = createJoint(spec, units, a, b.raw);
  world.createJoint(joint);
  const { motor } = spec;
  if (
    !motor ||
    !(joint instanceof RevoluteJoint || joint instanceof PrismaticJoint || joint instanceof WheelJoint)
  )
    return undefined;
  joint.enableMotor(true);
  let last: number | undefined;
  return (share) => {
    // Setting a motor wakes its bodies, so a parked machine is left alone.
    if (share === last) return;
    last = share;
    const force = joinedMass(b.raw.isDynamic() ? b.raw : a) * units.toMeters(motor.power);
    if (joint instanceof PrismaticJoint) {
      joint.setMaxMotorForce(force);
      joint.setMotorSpeed(units.toMeters(motor.speed * share));
    } else {
      joint.setMaxMotorTorque(
        force * units.toMeters(b.reach) * (spec.type === 'wheel' && !share ? WHEEL_DRAG : 1),
      );
      joint.setMotorSpeed(motor.speed * share);
    }
  };
}
