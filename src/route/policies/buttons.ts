// What a player can press, beyond running and jumping off the ground. The search need not know what a press does.
import { add, type Point, scale } from '../../math/point.js';
import { dashOf } from '../../physics/character/tuning.js';
import type { Input } from '../../rules/input.js';
import type { GameWorld } from '../../rules/world.js';
import { hasRule } from '../../scene/parts.js';
import { MOVE_SETTINGS } from '../../scene/settings.js';
import { viewOf } from '../../scene/view.js';
import { controllerOf, feetOf, isAfoot, playerSettings, press } from '../player.js';
import { type Game, LONGEST_WAIT } from './policy.js';

export type Button = {
  name: string;
  /** Whether only a game's rules know what it does. */
  isOwn: boolean;
  /** One press, with the move keys held that way. */
  tap: (world: GameWorld, way: Point) => Iterable<Input>;
  /** The same input with the button down, if holding it may do something. */
  held?: (world: GameWorld, input: Input) => Input;
};

/** In the player's radii: how far along the move keys a game's own button is aimed. */
const AIM = 8;

export const JUMP: Button = {
  name: 'jump',
  isOwn: false,
  *tap(world, { x }) {
    if (controllerOf(world).jumpHeld) yield press(x);
    yield press(x, 0, true);
  },
};

const DASH: Button = {
  name: 'dash',
  isOwn: false,
  *tap(world, { x, y }) {
    for (let tick = 0; tick < LONGEST_WAIT && controllerOf(world).dashCooldown && isAfoot(world); tick++)
      yield press(0);
    yield { ...press(x, y), dash: true };
  },
};

function ownButton(name: string, down: Input): Button {
  function held(world: GameWorld, input: Input): Input {
    const { move } = input;
    if (input.aim || !move || (!move.x && !move.y)) return { ...input, ...down };
    const feet = feetOf(world);
    const { x, y } = add(feet, scale(move, AIM * feet.radius));
    // Adding 0 turns -0 into 0, as a recording would.
    return { ...input, ...down, aim: { x: Math.round(x) + 0, y: Math.round(y) + 0 } };
  }
  // Letting go of the jump key would cut a jump short.
  const tap: Button['tap'] = (world, { x, y }) => [held(world, press(x, y, controllerOf(world).jumpHeld))];
  return { name, isOwn: true, held, tap };
}

/** Pixels. It is 0 for a player that cannot dash. */
export function dashLengthOf(world: GameWorld): number {
  const { dash } = playerSettings(world);
  return dash ? dashOf(world.physics.units, dash).distance : 0;
}

/** Whether a press has put the player in a mode that has to run its course. */
export function isBusy(world: GameWorld): boolean {
  return controllerOf(world).mode === 'dash';
}

/** Any setting of a move, and any rule, may give the jump key a use in the air. */
export function buttonsOf(world: GameWorld, { hasRules, actions, moves }: Game): Button[] {
  const settings = playerSettings(world);
  const buttons: Button[] = [];
  if (viewOf(world.scene) === 'side') {
    if (hasRules) buttons.push({ ...JUMP, held: (_, input) => ({ ...input, jump: true }) });
    else if (MOVE_SETTINGS.some((name) => settings[name])) buttons.push(JUMP);
  }
  if (settings.dash) buttons.push(DASH);
  if (hasRules && !hasRule(world.scene, 'gun')) buttons.push(ownButton('fire', { fire: true }));
  for (const action of actions) buttons.push(ownButton(`action ${action}`, { actions: { [action]: true } }));
  return [...buttons, ...moves.map((inputs, at) => ({ name: `move ${at}`, isOwn: true, tap: () => inputs }))];
}
