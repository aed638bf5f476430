import { limitLength } from '../math/point.js';
import { atan2 } from '../math/trig.js';
import { isSideView } from '../scene/view.js';
import { shoot } from './bullets.js';
import type { Controls } from './controls.js';
import { continueJump, startJump } from './jump.js';
import { runAndJump } from './platforming.js';
import { about, type PlayerState, type Stage } from './stage.js';

/** Pixels. An aim nearer to the player's centre than this has no direction. */
const OWN_CENTER = 1e-6;

/** Ticks. */
const LONG_AGO = 1000;

export function createPlayerState(): PlayerState {
  return {
    jumpHeight: 0,
    jumpSpeed: 0,
    airborne: false,
    jumpHeld: false,
    safeX: 0,
    safeY: 0,
    sinceGround: LONG_AGO,
    sincePress: LONG_AGO,
    reload: 0,
  };
}

/** Before the step. */
export function controlPlayer(stage: Stage, controls: Controls): void {
  const { player, playerState: state, scene } = stage;
  if (!player) return;
  const { body } = player;
  const { move = { x: 0, y: 0 }, aim, fire = false, jump = false } = player.hp > 0 ? controls : {};
  const pressed = jump && !state.jumpHeld;
  state.jumpHeld = jump;
  if (move.x || move.y) stage.hunting = Math.max(stage.hunting, 0);

  if (!isSideView(scene)) {
    const direction = limitLength(move, 1);
    if (!player.flying) body.setVelocity(direction.x * scene.player.speed, direction.y * scene.player.speed);
    startJump(stage, player, pressed);
  } else if (!player.flying) runAndJump(stage, player, move, jump, pressed);

  const aimsAtSelf = !!aim && Math.abs(aim.x - body.x) < OWN_CENTER && Math.abs(aim.y - body.y) < OWN_CENTER;
  if (aim && !aimsAtSelf) player.heading = atan2(aim.y - body.y, aim.x - body.x);
  // With no pointer to aim by, a runner faces the way it runs.
  else if (!aim && move.x && isSideView(scene)) player.heading = move.x < 0 ? Math.PI : 0;
  if (state.reload > 0) state.reload--;
  if (fire && !aimsAtSelf && state.reload === 0) shoot(stage, player);
}

/** After the step. */
export function settlePlayer(stage: Stage): void {
  if (stage.player && !isSideView(stage.scene)) continueJump(stage, stage.player);
}

/** Health this small is only the rounding left by many small bites. */
const NO_HEALTH = 1e-6;

export function hurtPlayer(stage: Stage, damage: number): void {
  const { player } = stage;
  if (!player || player.hp === 0 || damage === 0 || stage.scene.peaceful) return;
  player.hp = player.hp - damage < NO_HEALTH ? 0 : player.hp - damage;
  stage.events.push({ type: 'hurt', ...about(player) });
  if (player.hp === 0) stage.events.push({ type: 'died', kind: 'player', ...about(player) });
}
