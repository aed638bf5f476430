// Running and jumping in side view, by the controller that `flingbox/physics` offers too.
import { clamp } from '../../math/point.js';
import { drive, suspend } from '../../physics/character/platformer.js';
import { isPlatform } from '../../physics/contacts/one-way.js';
import { about } from '../../sim/actor.js';
import type { GameWorld } from '../world.js';
import type { Character } from './character.js';
import type { Gait } from './gait.js';
import { hasGroundAhead } from './path-to.js';

/** px/s. An enemy that its neighbours push does not step off a ledge for them, and cannot give way in the air. */
function paceOf(world: GameWorld, character: Character, step: number): number {
  const own = SIDE_VIEW.stepOf(character).x;
  if (!step || step * own > 0) return step;
  return character.state.grounded && hasGroundAhead(world, character.body, Math.sign(step)) ? step : 0;
}

function run(world: GameWorld, character: Character, pace: number, dt: number): void {
  const { body, state, controls, isPlayer } = character;
  const { jump = false } = controls;
  const speed = Math.max(character.settings.speed, Math.abs(pace));
  const settings = { speed, jumpHeight: character.settings.jumpHeight, isOneWay: isPlatform };
  const runner = { units: world.physics.units, body: body.raw, settings, state };
  if (character.actor.flung) return suspend(runner, jump);
  const { landed, jumped } = drive(
    runner,
    { move: isPlayer ? controls.move?.x : pace && pace / speed, jump },
    dt,
  );
  if (landed && isPlayer) world.report({ type: 'landed', ...about(character) });
  if (jumped) world.report({ type: 'jumped', ...about(character) });
}

export const SIDE_VIEW: Gait = {
  stepOf: ({ controls, settings }) => ({ x: clamp(controls.move?.x ?? 0, -1, 1) * settings.speed, y: 0 }),
  knockOf: ({ body, state: { floorX } }) =>
    Math.abs(body.vx - clamp(body.vx, Math.min(floorX, 0), Math.max(floorX, 0))),
  move(world, characters, steps): void {
    const paces = characters.map((character, at) => paceOf(world, character, steps[at].x));
    for (const {
      body,
      actor,
      controls: { move },
    } of characters) {
      body.dropsThrough = !actor.flung && !!move && move.y > 0.5 && Math.abs(move.x) < 0.5;
      // A sleeping body's contacts are not looked at again.
      if (body.dropsThrough) body.raw.setAwake(true);
    }
    world.physics.beforeEachStep((dt) =>
      characters.forEach((character, at) => run(world, character, paces[at], dt)),
    );
  },
  settle(_, { state, body, controls }) {
    if (state.grounded) return controls.move?.x ? 'run' : 'idle';
    return body.vy < 0 ? 'jump' : 'fall';
  },
};
