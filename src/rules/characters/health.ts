import { length, type Point, scale } from '../../math/point.js';
import { rotate } from '../../math/pose.js';
import { knock } from '../../physics/character/modes/knockback.js';
import { viewOf } from '../../scene/view.js';
import { about } from '../../sim/actor.js';
import { drop } from '../../sim/edits.js';
import { doneBy } from '../events.js';
import type { GameWorld } from '../world.js';
import { type Character, facingOf } from './character.js';
import { raiseAlarm } from './sleep.js';

/** Health this small is only the rounding left by many small bites. */
const NO_HEALTH = 1e-6;

/** Away from a point, or else backwards. In side view it is level. */
function knockBack(world: GameWorld, character: Character, speed: number, from: Point | undefined): void {
  const { body, state } = character;
  const isLevel = viewOf(world.settings) === 'side';
  const away = from && { x: body.x - from.x, y: isLevel ? 0 : body.y - from.y };
  const backwards = isLevel
    ? { x: facingOf(state.heading) === 'left' ? 1 : -1, y: 0 }
    : rotate({ x: -1, y: 0 }, state.heading);
  const way = away?.x || away?.y ? away : backwards;
  knock(character.controllerIn(world.physics.units), scale(way, speed / length(way.x, way.y)));
}

/** A dead player stays in the world, and a dead enemy goes. `by` is the id of what hurt it, and `from` where the blow came from. */
export function hurt(
  world: GameWorld,
  character: Character,
  damage: number,
  by?: number,
  from?: Point,
): void {
  const { state, isPlayer, origin } = character;
  if (state.invulnerableTime || (isPlayer && (!state.hp || !damage || world.settings.peaceful))) return;
  state.hp = state.hp - damage < NO_HEALTH ? 0 : state.hp - damage;
  const facts = { ...about(character), ...doneBy(by) };
  if (isPlayer) world.report({ type: 'hurt', ...facts });
  // An enemy that simply drops dead, as off the map, warns nobody.
  else if (state.hp || by !== undefined) raiseAlarm(world);
  if (state.hp) {
    const { invulnerable = 0, knockback } = character.settings;
    const source = by === undefined ? by : (world.bodies.actors.get(by)?.body ?? world.bodies.originOf(by));
    state.invulnerableTime = invulnerable;
    if (knockback) knockBack(world, character, knockback, from ?? source);
    return;
  }
  state.mode = 'dead';
  world.report({ type: 'died', kind: origin.kind, ...facts });
  if (!isPlayer) drop(world, origin.id);
}

/** Up to full health. It brings a dead player back. */
export function heal({ state, settings }: Character, gain: number): void {
  state.hp = Math.max(Math.min(state.hp + gain, settings.hp), state.hp);
  if (state.hp && state.mode === 'dead') state.mode = 'idle';
}
