import { hasRule } from '../../scene/parts.js';
import { distance, type Point } from '../../math/point.js';
import { centerOf } from '../../math/rect.js';
import type { Input } from '../../rules/input.js';
import type { GameWorld } from '../../rules/world.js';
import { idsActing, nearestOf, placedBodies } from '../bodies.js';
import { playerBodyOf } from '../player.js';
import type { Target } from '../target.js';
import type { Move } from './policy.js';

/** In the player's radii. */
const RANGE = { enemy: 8, breakable: 12 };
/** Ticks of fire at something that may break. */
const BURST = 30;

function enemyInSight(world: GameWorld, target: Target): Point | undefined {
  const player = playerBodyOf(world);
  let nearest: Point | undefined;
  let least = RANGE.enemy * player.reach;
  for (const { body } of world.bodies.moving.ofKind('enemy')) {
    const gap = distance(body, player) - body.reach;
    if (gap >= least || target.includes(body.id) || world.physics.queries.isBlocked(player, body)) continue;
    // Adding 0 turns -0 into 0, as a recording would.
    nearest = { x: Math.round(body.x) + 0, y: Math.round(body.y) + 0 };
    least = gap;
  }
  return nearest;
}

/** The same inputs, with fire at any enemy that comes near, unless the route is to lead to it. */
export function* defending(world: GameWorld, target: Target, inputs: Iterable<Input>): Generator<Input> {
  for (const input of inputs) {
    const aim =
      !input.fire &&
      hasRule(world.scene, 'gun') &&
      world.scene.bullet.damage > 0 &&
      enemyInSight(world, target);
    yield aim ? { ...input, aim, fire: true } : input;
  }
}

/** A burst at the nearest target, and one at the nearest breakable. */
export function shootingMoves(world: GameWorld): Move[] {
  const player = playerBodyOf(world);
  return (['target', 'breakable'] as const).flatMap((act) => {
    const nearby = nearestOf(
      placedBodies(world, idsActing(world, act)),
      player,
      RANGE.breakable * player.reach,
    );
    if (!nearby) return [];
    const input = { aim: centerOf(nearby.area), fire: true };
    function* play(now: GameWorld): Generator<Input> {
      for (let tick = 0; tick < BURST && nearby && now.bodies.originOf(nearby.id); tick++) yield input;
    }
    return { penalty: act === 'target' ? 0 : 1, play };
  });
}
