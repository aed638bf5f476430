// What the player's rules share.
import type { Point } from '../../math/point.js';
import { about, type Actor } from '../../sim/actor.js';
import type { CheckedInput } from '../../sim/input.js';
import type { SimWorld } from '../../sim/world.js';

type Controls = { move: Point; aim?: Point; fire: boolean; jump: boolean };

/** Health this small is only the rounding left by many small bites. */
const NO_HEALTH = 1e-6;

export function playerIn({ bodies }: SimWorld): Actor | undefined {
  return bodies.moving.ofKind('player').values().next().value;
}

/** A dead player obeys nothing. */
export function controlsOf(player: Actor, input: CheckedInput): Controls {
  const { move = { x: 0, y: 0 }, aim, fire = false, jump = false } = player.hp > 0 ? input : {};
  return { move, aim, fire, jump };
}

export function hurtPlayer(world: SimWorld, damage: number): void {
  const player = playerIn(world);
  if (!player || player.hp === 0 || damage === 0 || world.scene.peaceful) return;
  player.hp = player.hp - damage < NO_HEALTH ? 0 : player.hp - damage;
  world.report({ type: 'hurt', ...about(player) });
  if (player.hp === 0) world.report({ type: 'died', kind: 'player', ...about(player) });
}
