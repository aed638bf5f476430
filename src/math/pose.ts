import { add, type Point, subtract } from './point.js';
import { cos, sin } from './trig.js';

/** A place and a turn. Angles are radians, clockwise on screen. */
export type Pose = Point & { angle: number };

export function rotate({ x, y }: Point, angle: number): Point {
  const [c, s] = [cos(angle), sin(angle)];
  return { x: x * c - y * s, y: x * s + y * c };
}

export function toWorld(pose: Pose, local: Point): Point {
  return add(pose, rotate(local, pose.angle));
}

export function toLocal(pose: Pose, world: Point): Point {
  return rotate(subtract(world, pose), -pose.angle);
}
