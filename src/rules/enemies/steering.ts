// What enemies do in either view: face the player, bite it when near, and keep apart.
import { length, type Point } from '../../math/point.js';
import type { Body } from '../../physics/body.js';
import type { Actor } from '../../sim/actor.js';
import { TICK } from '../../sim/tick.js';
import type { SimWorld } from '../../sim/world.js';
import { setFlying } from '../flight.js';
import { hurtPlayer, playerIn } from '../player/player.js';
import { keepApart, type Walker } from './crowd.js';
import { huntingIn } from './hunt.js';

export type Hunter = Walker & { actor: Actor };

/** How enemies get about in one view. */
type Gait = {
  /** px/s that it does not owe to gravity. */
  speedOf(body: Body): number;
  /** Sets the velocity that the hunter wants. */
  approach(world: SimWorld, hunter: Hunter, prey: Point): void;
  /** Acts on that, once it has given way to others. */
  walk(world: SimWorld, hunter: Hunter): void;
};

/** Walking enemies keep this many radii between their centres. */
const SPACING = 2.15;
/** Two bodies are as good as touching at this many times the sum of their radii. */
const TOUCHING = 1.01;

/** Where the player is, while there is any reason to go there. */
export function preyIn(world: SimWorld): Point | undefined {
  const player = playerIn(world);
  return player?.hp && huntingIn(world) >= 0 ? { x: player.body.x, y: player.body.y } : undefined;
}

function canBite({ scene, physics }: SimWorld, from: Point, to: Point): boolean {
  const { rangeX, rangeY, radius, speed } = scene.enemy;
  const [dx, dy] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  // Whatever its range, it stops where one more step would shove the player.
  const touching = (radius + scene.player.radius) * TOUCHING + speed * TICK;
  const isNear = (dx < rangeX && dy < rangeY) || length(dx, dy) < touching;
  return isNear && !physics.queries.isBlocked(from, to);
}

export function steerEnemies(world: SimWorld, gait: Gait): void {
  const { scene } = world;
  const { speed, radius, damage } = scene.enemy;
  const player = playerIn(world);
  const target = player && { x: player.body.x, y: player.body.y };
  const prey = preyIn(world);
  // No walk or shove is this fast, so something has knocked the enemy flying.
  const knocked = Math.max(speed, radius) + scene.player.speed / 2;
  const hunters: Hunter[] = [];
  let biting = 0;

  for (const actor of world.bodies.moving.ofKind('enemy')) {
    const { body } = actor;
    const { x, y } = body;
    const id = world.aliasOf(body.id);
    const dx = target ? target.x - x : 0;
    if (dx) actor.heading = dx < 0 ? Math.PI : 0;
    if (gait.speedOf(body) > knocked) setFlying(world, actor, true);
    if (actor.flying) continue;
    const rank = target ? length(dx, target.y - y) : 0;
    const hunter = { actor, id, x, y, group: 0, rank, vx: 0, vy: 0 };
    hunters.push(hunter);
    if (!prey) continue;
    if (canBite(world, hunter, prey)) biting++;
    else gait.approach(world, hunter, prey);
  }

  if (hunters.length) keepApart(hunters, radius * SPACING, Math.max(speed, radius));
  for (const hunter of hunters) gait.walk(world, hunter);
  hurtPlayer(world, biting * damage * TICK);
}
