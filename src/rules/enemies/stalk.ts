import type { Point } from '../../math/point.js';
import type { CoreRule, SimWorld } from '../../sim/world.js';
import { facesSteepSlope, groundOf, hasGroundBelow, walkOn } from '../footing.js';
import { type Hunter, steerEnemies } from './steering.js';

/** In radii: how far ahead, and how far down, an enemy feels for ground. It allows a slope of 45 degrees. */
const LEDGE = { ahead: 1, depth: 2.7 };

function approach({ scene }: SimWorld, hunter: Hunter, prey: Point): void {
  const { rangeX, radius, speed } = scene.enemy;
  const dx = prey.x - hunter.x;
  if (Math.abs(dx) > Math.min(rangeX, radius)) hunter.vx = Math.sign(dx) * speed;
}

function walk(world: SimWorld, { actor: { body }, vx }: Hunter): void {
  const touches = body.touches();
  const direction = Math.sign(vx);
  const ground = groundOf(touches, direction);
  if (!ground) return;
  const isSafe = direction && hasGroundBelow(world, body, direction * LEDGE.ahead, LEDGE.depth);
  walkOn(world, body, ground, isSafe && !facesSteepSlope(touches, direction) ? vx : 0);
}

/** Enemies in side view. They walk towards the player, and stop at ledges. */
export const stalk: CoreRule = {
  name: 'stalk',
  before: (world) => steerEnemies(world, { speedOf: (body) => Math.abs(body.vx), approach, walk }),
};
