// Walking and hopping in top-down view. A character starts and stops at once.
import { length, limitLength, type Point } from '../../math/point.js';
import { fly, safePlaceIn, takeOff } from '../../physics/character/hop.js';
import { about } from '../../sim/actor.js';
import { TICK } from '../../sim/tick.js';
import type { GameWorld } from '../world.js';
import type { Character } from './character.js';
import type { Gait } from './gait.js';

const STILL = { x: 0, y: 0 };

/** px/s: the velocity that its controls ask for. */
export function stepOf({ controls: { move }, settings: { speed } }: Character): Point {
  if (!move) return STILL;
  const { x, y } = limitLength(move, 1);
  return { x: x * speed, y: y * speed };
}

function hop(world: GameWorld, character: Character): void {
  const { state, body, controls } = character;
  if (takeOff(state, !!controls.jump, character.settings.jumpSpeed, body))
    world.report({ type: 'jumped', ...about(character) });
  body.hops = state.airborne;
}

/** The body stays on the ground, and trees let it through. If it comes down in one, it goes back to its last clear place. */
function comeDown(world: GameWorld, character: Character): void {
  const { state, body } = character;
  const isInTree = world.physics.queries.isInTree(body);
  if (!fly(state, character.settings.jumpGravity, TICK, isInTree ? undefined : body)) return;
  if (isInTree) {
    world.physics.teleport(body, safePlaceIn(state));
    world.report({ type: 'returned', ...about(character) });
  }
  world.report({ type: 'landed', ...about(character) });
}

export const TOP_DOWN: Gait = {
  stepOf,
  knockOf: ({ body }) => length(body.vx, body.vy),
  move(world, characters, steps): void {
    characters.forEach((character, at) => {
      if (!character.actor.flung && !character.isOverridden)
        character.body.setVelocity(steps[at].x, steps[at].y);
      hop(world, character);
    });
  },
  settle(world, character) {
    const { state, controls } = character;
    if (state.airborne) comeDown(world, character);
    if (state.airborne) return state.jumpSpeed > 0 ? 'jump' : 'fall';
    return controls.move?.x || controls.move?.y ? 'run' : 'idle';
  },
};
