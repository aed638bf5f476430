import type { Point } from '../../math/point.js';
import { about, type Actor } from '../../sim/actor.js';
import { TICK } from '../../sim/tick.js';
import type { CoreRule, SimWorld } from '../../sim/world.js';
import { facesSteepSlope, groundOf, hasGroundBelow, walkOn } from '../footing.js';
import { controlsOf, playerIn } from './player.js';

/** `jumpSpeed` is the px/s at which the present jump began, while it rises. The others count ticks. */
type RunState = { jumpSpeed: number; jumpHeld: boolean; sinceGround: number; sincePress: number };

/** Ticks. */
const LONG_AGO = 1000;
/** Ticks after leaving a ledge in which a jump still works, and before landing in which a press still counts. */
const GRACE = 6;
/** Letting go of the key while rising keeps this share of the speed. */
const JUMP_CUT = 0.4;
/** Radii below its centre within which the player sticks to ground that drops away. */
const STICK_DEPTH = 1.7;

function runAndJump(world: SimWorld, state: RunState, player: Actor, move: Point, jump: boolean): void {
  const { scene } = world;
  const pressed = jump && !state.jumpHeld;
  const { body } = player;
  const touches = body.touches();
  const wanted = Math.max(Math.min(move.x, 1), -1) * scene.player.speed;
  const speed = facesSteepSlope(touches, wanted) ? 0 : wanted;
  body.dropsThrough = move.y > 0.5 && Math.abs(move.x) < 0.5;
  // Contacts are a tick old, so just after a jump the ground still seems to be there.
  if (state.jumpSpeed && body.vy >= 0) state.jumpSpeed = 0;
  const ground = state.jumpSpeed ? undefined : groundOf(touches, Math.sign(wanted));
  const justLeft = !ground && !state.jumpSpeed && state.sinceGround < GRACE;
  if (ground && state.sinceGround > GRACE) world.report({ type: 'landed', ...about(player) });
  state.sinceGround = ground ? 0 : Math.min(state.sinceGround + 1, GRACE + 1);
  state.sincePress = pressed ? 0 : Math.min(state.sincePress + 1, GRACE + 1);

  if (state.sincePress <= GRACE && state.sinceGround <= GRACE) {
    // The half tick of gravity makes up for the solver's steps, so that the jump reaches its height.
    state.jumpSpeed = Math.sqrt(2 * scene.gravity * scene.player.jumpHeight) + (scene.gravity * TICK) / 2;
    state.sincePress = state.sinceGround = GRACE + 1;
    body.setVelocity(speed, -state.jumpSpeed);
    world.report({ type: 'jumped', ...about(player) });
  } else if (ground) {
    walkOn(world, body, ground, speed);
    // A sleeping body's contacts are not looked at again, and only a speed wakes it.
    if (body.dropsThrough && !body.awake) body.setVelocity(0, scene.gravity * TICK);
  } else if (justLeft) {
    const sticks = !body.dropsThrough && hasGroundBelow(world, body, 0, STICK_DEPTH);
    body.setVelocity(speed, Math.max(body.vy, sticks ? Math.abs(speed) : 0));
  } else {
    const rise = jump || !state.jumpSpeed ? Infinity : state.jumpSpeed * JUMP_CUT;
    body.setVelocity(speed, Math.max(body.vy, -rise));
  }
}

/** The player in side view: running, and jumping for real. */
export const running: CoreRule<RunState> = {
  name: 'running',
  start: () => ({ jumpSpeed: 0, jumpHeld: false, sinceGround: LONG_AGO, sincePress: LONG_AGO }),
  before(world, state, input): void {
    const player = playerIn(world);
    if (!player) return;
    const { move, aim, jump } = controlsOf(player, input);
    if (!player.flying) runAndJump(world, state, player, move, jump);
    state.jumpHeld = jump;
    // With no pointer to aim by, a runner faces the way it runs.
    if (!aim && move.x) player.heading = move.x < 0 ? Math.PI : 0;
  },
};
