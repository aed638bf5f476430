// The jump as seen from above: the body stays on the ground, and trees let it through.
import { about, type Actor, type Stage } from './stage.js';
import { TICK } from '../sim/tick.js';

/** Pixels. It absorbs the rounding in a sum of many steps. */
const GROUND = 1e-6;

/** Before the step. */
export function startJump(stage: Stage, player: Actor, pressed: boolean): void {
  const state = stage.playerState;
  if (pressed && !state.airborne) {
    state.airborne = true;
    state.jumpSpeed = stage.scene.player.jumpSpeed;
    state.safeX = player.body.x;
    state.safeY = player.body.y;
    stage.events.push({ type: 'jumped', ...about(player) });
  }
  if (state.airborne) stage.physics.trees.openAround(player.body);
}

/** After the step. */
export function continueJump(stage: Stage, player: Actor): void {
  const { playerState: state, physics } = stage;
  if (!state.airborne) return;
  state.jumpHeight += state.jumpSpeed * TICK;
  state.jumpSpeed -= stage.scene.player.jumpGravity * TICK;
  const inTree = physics.trees.overlaps(player.body);
  if (!inTree) {
    state.safeX = player.body.x;
    state.safeY = player.body.y;
  }
  if (state.jumpHeight > GROUND) return;

  state.airborne = false;
  state.jumpHeight = state.jumpSpeed = 0;
  physics.trees.closeAll();
  if (inTree) {
    physics.teleport(player.body, { x: state.safeX, y: state.safeY });
    stage.events.push({ type: 'returned', ...about(player) });
  }
  stage.events.push({ type: 'landed', ...about(player) });
}
