import type { Point } from '../../math/point.js';
import { fly, type HopState, restingHop, safePlaceIn, takeOff } from '../../physics/character/hop.js';
import { about, type Actor } from '../../sim/actor.js';
import { TICK } from '../../sim/tick.js';
import type { CoreRule, SimWorld } from '../../sim/world.js';
import { controlsOf, playerIn } from './player.js';

/** Where a player in the air would be put back. */
export function safePlaceOf(state: HopState | undefined): Point | undefined {
  return state?.airborne ? safePlaceIn(state) : undefined;
}

function land(world: SimWorld, state: HopState, player: Actor, isInTree: boolean): void {
  if (isInTree) {
    world.physics.teleport(player.body, safePlaceIn(state));
    world.report({ type: 'returned', ...about(player) });
  }
  world.report({ type: 'landed', ...about(player) });
}

/** The jump as seen from above: the body stays on the ground, and trees let it through. */
export const hop: CoreRule<HopState> = {
  name: 'hop',
  start: restingHop,
  before(world, state, input): void {
    const player = playerIn(world);
    if (!player) return;
    const { jump } = controlsOf(player, input);
    if (takeOff(state, jump, world.scene.player.jumpSpeed, player.body))
      world.report({ type: 'jumped', ...about(player) });
    player.body.hops = state.airborne;
  },
  after(world, state): void {
    const player = playerIn(world);
    if (!player || !state.airborne) return;
    const isInTree = world.physics.queries.isInTree(player.body);
    if (fly(state, world.scene.player.jumpGravity, TICK, isInTree ? undefined : player.body))
      land(world, state, player, isInTree);
  },
};
