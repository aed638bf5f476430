import type { PlayerInput } from '../../rules/input.js';
import { playersIn } from '../../rules/readings.js';
import { type Snapshot, valueOf } from '../../rules/snapshot.js';
import { canDash, handlingOf } from '../handling.js';
import { combine, mergePad, type Pad } from '../pads/pad.js';
import type { Keyboard } from './keyboard.js';

/** What the devices hold in one tick: all of them, or one person's. */
export type Held = Pick<PlayerInput, 'join' | 'leave'> & {
  /** Of the keys. */
  codes: string[];
  /** By index. */
  gamepads: Map<number, Pad>;
  touch?: Pad;
  pointer?: Pick<PlayerInput, 'aim' | 'fire' | 'grabs'>;
};

export function inputOf(
  held: Held,
  slot: number,
  now: Snapshot,
  keyboard: Pick<Keyboard, 'read'>,
): PlayerInput {
  const { codes, gamepads, touch = {}, pointer, ...once } = held;
  const { upJumps, aimsLevel } = handlingOf(now.scene);
  const { move, jump, fire, dash, actions } = keyboard.read(codes);
  // With no pointer to aim with, the keys aim as a stick does.
  const steers = !pointer && (move.x || move.y);
  const pad = [...gamepads.values(), touch].reduce(combine, { fire, dash, move: steers ? move : undefined });
  const keys = { move: pointer && move, actions, jump: jump || (upJumps && move.y < 0) };
  const origin = playersIn(now, [slot]).at(0)?.origin;
  const place = origin && { x: valueOf(now, origin.id, 'x'), y: valueOf(now, origin.id, 'y') };
  const input = mergePad({ ...keys, ...pointer, ...once }, pad, place, aimsLevel);
  // A game's own action of that name dashes too, since it takes the place of the touch button.
  const dashes = pad.dash || input.actions?.dash;
  return dashes && origin && canDash(now.scene, origin) ? { ...input, dash: true } : input;
}
