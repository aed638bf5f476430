import * as z from 'zod/mini';
import { between, coordinate, id, label, point, setting } from './fields.js';

export const MAX_JOINTS = 10_000;
export const JOINT_TYPES = ['hinge', 'slider', 'spring', 'rope', 'weld', 'wheel'] as const;

const motorSchema = z.strictObject({
  /** Radians a second, clockwise. For a slider, px/s. */
  speed: setting(6, -100_000, 100_000),
  /** px/s²: how hard it can speed up all that is joined to it. */
  power: setting(900, 0, 1e6),
  /** It runs always, or by the move keys of one axis. */
  keys: z._default(z.enum(['always', 'left-right', 'up-down']), 'always'),
});

export const jointSchema = z.strictObject({
  id,
  type: z.enum(JOINT_TYPES),
  /** Left out, `b` is joined to the world. */
  a: z.optional(id),
  b: id,
  /** Each about its own body's position, or for the world in world pixels. */
  anchorA: point,
  anchorB: point,
  /** The angle of `b` minus that of `a` at rest. A hinge's limits count from it. */
  angle: setting(0, -1e9, 1e9),
  /** The way that a slider or a wheel's suspension runs, in radians about `a`. */
  axis: setting(0, -1e9, 1e9),
  /** Pixels: a spring's length at rest, or a rope's longest. */
  length: setting(100, 0.01, 1e8),
  /** Hz: the stiffness of a spring or a suspension. */
  frequency: setting(4, 0, 30),
  /** 0 bounces on for ever, and 1 not at all. */
  dampingRatio: setting(0.7, 0, 10),
  /** Radians for a hinge, and pixels for a slider. */
  limits: z.optional(z.strictObject({ lower: coordinate, upper: coordinate })),
  motor: z.optional(motorSchema),
  name: z.optional(label),
  /** kg px/s². It breaks under a greater force. */
  breakForce: z.optional(between(0, 1e15)),
});

/** In a running game, a joint can also hang on one of a map's objects, whose ids are past a scene's. */
export const liveJointSchema = z.strictObject({ ...jointSchema.shape, a: z.optional(z.int()), b: z.int() });

export type JointSource = z.input<typeof jointSchema>;
export type SceneJoint = z.output<typeof jointSchema>;
