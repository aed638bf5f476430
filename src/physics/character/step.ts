// One step of a character in side view, and the two ways of moving that its modes are made of.
import { approach, clamp, clampBetween } from '../../math/point.js';
import { TICK_TRAVEL } from '../../scene/solver-limits.js';
import type { Controller, ControllerState, Ladder, Water } from './controller.js';
import { type Move, moveInAir, moveOnFloor } from './footing.js';
import { brake } from './momentum.js';
import type { Stride } from './stride.js';
import type { Surface } from './surfaces.js';
import { BRAKING } from './tuning.js';

export type Step = Controller & {
  stride: Stride;
  dt: number;
  /** px/s² on this body. */
  gravity: number;
  move: number;
  moveY: number;
  jump: boolean;
  /** Whether a press of the jump key still waits for its jump. */
  wantsJump: boolean;
  dash: boolean;
  facing: number;
  dead: boolean;
  ladders: readonly Ladder[];
  water: Water | undefined;
  /** What it stands on. Between two steep faces it is grounded with neither. */
  floor: Surface | undefined;
  ladderTop: Ladder | undefined;
  /** The vertical velocity that it keeps if nothing holds it. */
  freeVy: number;
  jumped: boolean;
};

/** If the character is in this mode for the step, it sets `state.mode` and returns the move. */
export type ModeStep = (step: Step) => Move | undefined;

/**
 * The sideways speed for this step, on top of what carries the character: its run towards `target`, plus its momentum.
 * `control` and `grip` are the shares of its acceleration and of the braking that apply. Momentum tends to `drift`.
 */
export function steer(step: Step, target: number, control: number, grip: number, drift = 0): number {
  const { units, settings, state, dt } = step;
  // Momentum that planck's cap has hidden would only make a slide last longer.
  const most = units.toPixels(60 * TICK_TRAVEL);
  state.momentumX = clamp(state.momentumX, -most, most);
  const momentum = brake(state, drift, grip * units.toPixels(BRAKING) * dt);
  if (state.isSetX) return state.setX - state.carryX;
  if (control) state.runX = approach(state.runX, target, (settings.acceleration ?? Infinity) * control * dt);
  return state.runX + momentum;
}

/** Speed that a wall has stopped is gone. A run is kept up against what can give way. */
function loseToWalls(state: ControllerState, move: Move, wanted: number): Move {
  if (move.along === wanted) return move;
  state.momentumX = clampBetween(move.along - state.runX, 0, state.momentumX);
  if (!move.leans) state.runX = clampBetween(move.along - state.momentumX, 0, state.runX);
  return move;
}

export function onFloor({ stride, state, gravity, dt }: Step, floor: Surface, wanted: number): Move {
  return loseToWalls(state, moveOnFloor(stride, state, floor, wanted, { x: 0, y: gravity * dt }), wanted);
}

/** `vy` is the vertical velocity that the step is to have, gravity included. */
export function inAir({ stride, state }: Step, vy: number, wanted: number): Move {
  return loseToWalls(state, moveInAir(stride, state, state.isSetY ? state.setY : vy, wanted), wanted);
}
