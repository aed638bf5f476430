// Characters in side view, by the controller that `flingbox/physics` offers too.
import { clamp, clampBetween } from '../../math/point.js';
import type { Orders } from '../../physics/character/controller.js';
import { acceptVelocity } from '../../physics/character/momentum.js';
import { drive, suspend } from '../../physics/character/platformer.js';
import { PUSHED } from '../../physics/character/tuning.js';
import type { SceneProp } from '../../scene/body.js';
import { about } from '../../sim/actor.js';
import { TICK } from '../../sim/tick.js';
import type { GameWorld } from '../world.js';
import { type Character, facingOf } from './character.js';
import type { Gait } from './gait.js';
import { hasGroundAhead } from './path-to.js';
import { hasZones, laddersIn, waterIn, zonesNear } from './surroundings.js';

/** px/s. An enemy that its neighbours push does not step off a ledge for them, and cannot give way in the air. */
function paceOf(world: GameWorld, character: Character, step: number): number {
  const own = SIDE_VIEW.stepOf(character).x;
  if (!step || step * own > 0) return step;
  return character.state.grounded && hasGroundAhead(world, character, Math.sign(step)) ? step : 0;
}

function run(
  world: GameWorld,
  character: Character,
  pace: number,
  zones: readonly SceneProp[] | undefined,
  dt: number,
): void {
  const { state, controls, isPlayer } = character;
  let controller = character.controllerIn(world.physics.units);
  // Making room for others can take more than its own speed.
  if (Math.abs(pace) > controller.settings.speed)
    controller = { ...controller, settings: { ...controller.settings, speed: Math.abs(pace) } };
  const orders: Orders = {
    move: isPlayer ? controls.move?.x : pace && pace / controller.settings.speed,
    moveY: controls.move?.y,
    jump: controls.jump,
    dash: controls.dash,
    facing: facingOf(state.heading) === 'left' ? -1 : 1,
    dead: !state.hp,
    ladders: zones && laddersIn(world, zones),
    water: zones && waterIn(world, zones, character),
  };
  if (character.actor.flung) return suspend(controller, orders);
  const { landed, jumped } = drive(controller, orders, dt);
  if (landed && isPlayer) world.report({ type: 'landed', ...about(character) });
  if (jumped) world.report({ type: 'jumped', ...about(character) });
}

export const SIDE_VIEW: Gait = {
  stepOf: ({ controls, settings }) => ({ x: clamp(controls.move?.x ?? 0, -1, 1) * settings.speed, y: 0 }),
  knockOf({ state: { vx, floorX, momentumX, mode, swinging } }): number {
    return mode === 'dash' || swinging ? 0 : Math.abs(vx - clampBetween(vx, 0, floorX + momentumX));
  },
  move(world, characters, steps): void {
    const paces = characters.map((character, at) => paceOf(world, character, steps[at].x));
    const zones = hasZones(world) ? characters.map((character) => zonesNear(world, character)) : [];
    for (const { body, actor, controls } of characters) {
      const { move } = controls;
      body.dropsThrough = !actor.flung && !!move && move.y > PUSHED && Math.abs(move.x) < PUSHED;
      // A sleeping body's contacts are not looked at again.
      if (body.dropsThrough) body.raw.setAwake(true);
    }
    world.physics.beforeEachStep((dt) =>
      characters.forEach((character, at) => run(world, character, paces[at], zones.at(at), dt)),
    );
  },
  // The physics stops a body that it takes out of a wall, and that is no push.
  settle(_, { state, body }): void {
    state.vx = body.vx;
    state.vy = body.vy;
  },
  setVelocity(world, character, velocity): void {
    acceptVelocity(character.controllerIn(world.physics.units), velocity, TICK);
    character.body.setVelocity(velocity.x, velocity.y);
  },
  // The controller finds the change in the velocity by itself.
  push: (_, { body }, impulse) => body.push(impulse),
};
