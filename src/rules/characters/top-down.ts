// Characters in top-down view: walking, dashing, swimming, and hopping over trees.
import {
  add,
  approachPoint,
  clampBetween,
  length,
  limitLength,
  type Point,
  scale,
} from '../../math/point.js';
import { rotate } from '../../math/pose.js';
import { countDown, type Mode, type Water } from '../../physics/character/controller.js';
import { fly, safePlaceIn, takeOff } from '../../physics/character/hop.js';
import { spendDash, startDash } from '../../physics/character/modes/dash.js';
import { acceptTopDownVelocity, markVelocity, spendSetTime } from '../../physics/character/momentum.js';
import { BRAKING, SWIMMING_SPEED } from '../../physics/character/tuning.js';
import { about } from '../../sim/actor.js';
import { TICK } from '../../sim/tick.js';
import { isHeld } from '../hands.js';
import { fling } from '../knockback.js';
import type { GameWorld } from '../world.js';
import type { Character } from './character.js';
import type { Gait } from './gait.js';
import { beltIn, hasZones, waterIn, zonesNear } from './surroundings.js';

const STILL = { x: 0, y: 0 };

/** What carries a character along: water, or a belt with its velocity. */
type Floor = { water?: Water; belt?: Point };

function floorUnder(world: GameWorld, character: Character): Floor | undefined {
  const zones = zonesNear(world, character);
  const [water, belt] = [waterIn(world, zones, character), beltIn(world, zones, character)];
  return water || belt ? { water, belt } : undefined;
}

/** px/s: the velocity that its controls ask for. */
function stepOf({ controls: { move }, settings: { speed } }: Character): Point {
  if (!move) return STILL;
  const { x, y } = limitLength(move, 1);
  return { x: x * speed, y: y * speed };
}

const hasInertia = ({ settings }: Character): boolean =>
  settings.acceleration !== undefined || settings.airControl === 0;

/** Its own velocity in the coming tick, if it wants `step`. */
function runOf({ state, settings }: Character, step: Point): Point {
  const target = state.knockbackTime ? STILL : step;
  const control = state.airborne ? (settings.airControl ?? 1) : 1;
  if (settings.acceleration === undefined && control) return target;
  const most = control && (settings.acceleration ?? Infinity) * control * TICK;
  return approachPoint({ x: state.runX, y: state.runY }, target, most);
}

/** The velocity that it is about to have. What a rule set in the last tick is left out, so that a rule can build on this. */
export function plannedVelocityOf(character: Character): Point {
  const { state, body, actor } = character;
  if (actor.flung || state.setTime) return { x: body.vx, y: body.vy };
  if (state.dashTime) return { x: state.dashX, y: state.dashY };
  const run = runOf(character, stepOf(character));
  return state.isMarked ? run : add(run, { x: state.momentumX, y: state.momentumY });
}

function dash(world: GameWorld, character: Character): void {
  const { state, controls, body } = character;
  const controller = character.controllerIn(world.physics.units);
  const { x, y } = controls.move ?? STILL;
  const way = x || y ? scale({ x, y }, 1 / length(x, y)) : rotate({ x: 1, y: 0 }, state.heading);
  if (controls.dash && !state.knockbackTime && !state.setTime) startDash(controller, way);
  if (!state.dashTime) return;
  const share = spendDash(controller, TICK);
  body.setVelocity(state.dashX * share, state.dashY * share);
}

function walk(world: GameWorld, character: Character, step: Point, { water, belt }: Floor = {}): void {
  const flow = water?.flow ?? belt;
  const { state, body, controls } = character;
  let velocity = runOf(character, water ? scale(step, SWIMMING_SPEED) : step);
  const drifts = !!(state.momentumX || state.momentumY || flow);
  ({ x: state.runX, y: state.runY } = drifts || hasInertia(character) ? velocity : STILL);
  if (drifts) {
    const momentum = { x: state.momentumX, y: state.momentumY };
    const left = approachPoint(momentum, flow ?? STILL, world.physics.units.toPixels(BRAKING) * TICK);
    velocity = add(velocity, flow ? left : momentum);
    state.momentumX = left.x;
    state.momentumY = left.y;
  }
  body.setVelocity(state.isSetX ? state.setX : velocity.x, state.isSetY ? state.setY : velocity.y);
  const isRunning = controls.move?.x || controls.move?.y || state.runX || state.runY;
  state.mode = state.knockbackTime ? 'knockback' : water ? 'swim' : isRunning ? 'run' : 'idle';
}

function obey(world: GameWorld, character: Character, step: Point, floor: Floor | undefined): void {
  const { state, controls, actor } = character;
  const { setTime } = state;
  state.dashCooldown = countDown(state.dashCooldown, TICK);
  if (actor.flung) character.forgetMotion();
  else walk(world, character, step, floor);
  if (!actor.flung && (controls.dash || state.dashTime)) dash(world, character);
  state.dashHeld = !!controls.dash;
  state.knockbackTime = countDown(state.knockbackTime, TICK);
  // A flung character forgets all else, but a rule may go on setting its velocity.
  state.setTime = setTime;
  spendSetTime(state, TICK);
}

/** Whether `obey` would only give it its step. That is so for nearly all of a crowd, which is much quicker without it. */
function onlyWalks(character: Character): boolean {
  const { state, controls, actor } = character;
  if (actor.flung || controls.dash || state.dashHeld || state.isMarked || hasInertia(character)) return false;
  const timers = state.setTime + state.dashTime + state.dashCooldown + state.knockbackTime;
  return !(timers || state.momentumX || state.momentumY || state.runX || state.runY);
}

function hop(world: GameWorld, character: Character): void {
  const { state, body, controls } = character;
  if (takeOff(state, !!controls.jump && !state.knockbackTime, character.settings.jumpSpeed, body))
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

/** Speed that a wall has stopped is gone. */
function loseToWalls({ state, body: { vx, vy } }: Character): void {
  state.momentumX = clampBetween(vx - state.runX, 0, state.momentumX);
  state.momentumY = clampBetween(vy - state.runY, 0, state.momentumY);
  state.runX = clampBetween(vx - state.momentumX, 0, state.runX);
  state.runY = clampBetween(vy - state.momentumY, 0, state.runY);
}

/** A character that a throw leaves faster than it can walk is flung, and out of control until it is slow again. */
function noteThrow(world: GameWorld, { actor, body, settings }: Character): void {
  if (length(body.vx, body.vy) > settings.speed) fling(world, actor);
}

const OWN_MODES: readonly Mode[] = ['dash', 'knockback'];

export const TOP_DOWN: Gait = {
  stepOf,
  knockOf: ({ body, state }) =>
    state.mode === 'dash' || state.setTime ? 0 : length(body.vx - state.momentumX, body.vy - state.momentumY),
  move(world, characters, steps): void {
    const mayBeCarried = hasZones(world);
    characters.forEach((character, at) => {
      const { state, body, controls } = character;
      hop(world, character);
      const floor = mayBeCarried && !state.airborne ? floorUnder(world, character) : undefined;
      if (floor || !onlyWalks(character)) return obey(world, character, steps[at], floor);
      body.setVelocity(steps[at].x, steps[at].y);
      state.mode = controls.move?.x || controls.move?.y ? 'run' : 'idle';
    });
  },
  settle(world, character): void {
    const { state } = character;
    if (state.momentumX || state.momentumY || state.runX || state.runY) loseToWalls(character);
    if (state.isMarked) markVelocity(character.controllerIn(world.physics.units));
    if (state.airborne) comeDown(world, character);
    if (state.airborne && !OWN_MODES.includes(state.mode)) state.mode = state.jumpSpeed > 0 ? 'jump' : 'fall';
  },
  setVelocity(world, character, velocity, isBefore): void {
    const { state, body, actor } = character;
    const { isMarked } = state;
    ({ x: state.vx, y: state.vy } = isBefore ? plannedVelocityOf(character) : { x: body.vx, y: body.vy });
    if (!hasInertia(character)) ({ x: state.runX, y: state.runY } = runOf(character, stepOf(character)));
    const isNew = velocity.x !== state.vx || velocity.y !== state.vy;
    acceptTopDownVelocity(character.controllerIn(world.physics.units), velocity, TICK);
    body.setVelocity(velocity.x, velocity.y);
    // Before the physics it takes the place of the character's own step, and of no more than that.
    if (isBefore) state.isSetX = state.isSetY = true;
    else if (!isMarked) noteThrow(world, character);
    // What a rule sets in every tick is exact, which a flung body's damping would spoil.
    else if (isNew && !isHeld(world.state, body.id)) world.bodies.setFlung(actor, false);
  },
  push(world, character, impulse, isBefore): void {
    const { state, body } = character;
    const change = scale(impulse, 1 / body.raw.getMass());
    const planned = plannedVelocityOf(character);
    if (isBefore) body.setVelocity(planned.x, planned.y);
    body.push(impulse);
    state.momentumX += change.x;
    state.momentumY += change.y;
    state.setX += change.x;
    state.setY += change.y;
    if (!state.dashTime) noteThrow(world, character);
  },
};
