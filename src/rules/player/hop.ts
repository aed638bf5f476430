import type { Point } from '../../math/point.js';
import { about, type Actor } from '../../sim/actor.js';
import { TICK } from '../../sim/tick.js';
import type { CoreRule, SimWorld } from '../../sim/world.js';
import { controlsOf, playerIn } from './player.js';

export type HopState = {
  /** Pixels above the ground. It lifts only the drawing. */
  jumpHeight: number;
  /** px/s, upwards. */
  jumpSpeed: number;
  airborne: boolean;
  jumpHeld: boolean;
  /** The last place clear of every tree. */
  safeX: number;
  safeY: number;
};

/** Pixels. It absorbs the rounding in a sum of many steps. */
const GROUND = 1e-6;

/** Where a player in the air would be put back. */
export function safePlaceOf(state: HopState | undefined): Point | undefined {
  return state?.airborne ? { x: state.safeX, y: state.safeY } : undefined;
}

function markSafe(state: HopState, { body }: Actor): void {
  state.safeX = body.x;
  state.safeY = body.y;
}

function land(world: SimWorld, state: HopState, player: Actor, isInTree: boolean): void {
  state.airborne = false;
  state.jumpHeight = state.jumpSpeed = 0;
  world.physics.trees.closeAll();
  if (isInTree) {
    world.physics.teleport(player.body, { x: state.safeX, y: state.safeY });
    world.report({ type: 'returned', ...about(player) });
  }
  world.report({ type: 'landed', ...about(player) });
}

/** The jump as seen from above: the body stays on the ground, and trees let it through. */
export const hop: CoreRule<HopState> = {
  name: 'hop',
  start: () => ({ jumpHeight: 0, jumpSpeed: 0, airborne: false, jumpHeld: false, safeX: 0, safeY: 0 }),
  before(world, state, input): void {
    const player = playerIn(world);
    if (!player) return;
    const { jump } = controlsOf(player, input);
    if (jump && !state.jumpHeld && !state.airborne) {
      state.airborne = true;
      state.jumpSpeed = world.scene.player.jumpSpeed;
      markSafe(state, player);
      world.report({ type: 'jumped', ...about(player) });
    }
    state.jumpHeld = jump;
    if (state.airborne) world.physics.trees.openAround(player.body);
  },
  after(world, state): void {
    const player = playerIn(world);
    if (!player || !state.airborne) return;
    state.jumpHeight += state.jumpSpeed * TICK;
    state.jumpSpeed -= world.scene.player.jumpGravity * TICK;
    const isInTree = world.physics.trees.overlaps(player.body);
    if (!isInTree) markSafe(state, player);
    if (state.jumpHeight <= GROUND) land(world, state, player, isInTree);
  },
};
