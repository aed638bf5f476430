import type { Point } from '../../math/point.js';
import type { Body } from '../../physics/body.js';
import { type HopState, restingHop } from '../../physics/character/hop.js';
import {
  type Controller,
  type ControllerState,
  forgetMotion,
  startingState,
} from '../../physics/character/controller.js';
import { isPlatform } from '../../physics/contacts/one-way.js';
import type { Units } from '../../physics/units.js';
import type { SceneCharacter } from '../../scene/body.js';
import type { CharacterSettings } from '../../scene/settings.js';
import type { Actor } from '../../sim/actor.js';

/** What drives a character in one tick. Whatever is left out is not held. */
export type Controls = {
  /** A direction, at most 1 long. */
  move?: Point;
  jump?: boolean;
  dash?: boolean;
  /** A point in world pixels, to face and to shoot at. */
  aim?: Point;
  fire?: boolean;
};

/** All that a character remembers. It is flat, so that it is quick to compare and to copy. */
export type CharacterState = ControllerState &
  HopState & {
    hp: number;
    /** Seconds for which nothing can hurt it. */
    invulnerableTime: number;
    /** Radians: where it faces. */
    heading: number;
    /** Ticks until it can shoot again. */
    reload: number;
    /** A player's, from 0. An enemy has -1. */
    slot: number;
  };

/** A question about a character's way, and the answer: where to head for, and about how far it is to go. */
export class Way {
  version = -1;
  readonly from = { x: NaN, y: NaN };
  readonly goal = { x: NaN, y: NaN };
  readonly toward = { x: NaN, y: NaN };
  reach = NaN;
  /** Infinite if there is no way. */
  rank = NaN;
}

/** Adding 0 turns -0 into 0, as a recording would. */
export function copyPoint(to: Point, { x, y }: Point): Point {
  to.x = x + 0;
  to.y = y + 0;
  return to;
}

export function facingOf(heading: number): 'left' | 'right' {
  return Math.abs(heading) > Math.PI / 2 ? 'left' : 'right';
}

export function startingCharacter(
  origin: Pick<SceneCharacter, 'hp' | 'angle'>,
  fullHp: number,
  slot: number,
): CharacterState {
  const hp = origin.hp ?? fullHp;
  return {
    ...startingState(),
    ...restingHop(),
    mode: hp ? 'idle' : 'dead',
    hp,
    invulnerableTime: 0,
    heading: origin.angle,
    reload: 0,
    slot,
  };
}

/** A state as it is stored. Most of a state is at rest most of the time, and a row leaves that out. */
export type CharacterRow = Partial<CharacterState> & Pick<CharacterState, 'hp' | 'heading' | 'slot'>;

/** No number equals NaN, so every row has those three. */
const AT_REST = { ...startingCharacter({ angle: NaN }, NaN, NaN), mode: 'idle' } as const;
const VALUES_AT_REST = Object.values(AT_REST);

export function rowOf(state: CharacterState): CharacterRow {
  const row: Record<string, unknown> = {};
  let at = 0;
  for (const name in state) {
    const value = state[name as keyof CharacterState];
    if (value !== VALUES_AT_REST[at++]) row[name] = value;
  }
  return row as CharacterRow;
}

export function stateOfRow(row: CharacterRow): CharacterState {
  return { ...AT_REST, ...row };
}

/** A player or an enemy: a body with its own settings, controls and state. */
export class Character {
  /** They last for one tick. These objects are written in place, since new ones for a crowd would keep the collector busy. */
  readonly controls: Controls = { move: undefined, jump: false, dash: false, aim: undefined, fire: false };
  readonly #move = { x: NaN, y: NaN };
  readonly #aim = { x: NaN, y: NaN };
  /** A cache: the values of its state when that was last stored. */
  stored?: unknown[];
  /** A cache: the last question about its way, and the answer. */
  readonly lastWay = new Way();
  #controller?: Controller;

  constructor(
    readonly actor: Actor,
    readonly state: CharacterState,
    private readonly settingsOf: (origin: SceneCharacter) => CharacterSettings,
  ) {}

  get origin(): SceneCharacter {
    return this.actor.origin as SceneCharacter;
  }

  get body(): Body {
    return this.actor.body;
  }

  get isPlayer(): boolean {
    return this.state.slot >= 0;
  }

  get settings(): CharacterSettings {
    return this.settingsOf(this.origin);
  }

  /** Sets the controls that are given. */
  drive({ move, jump, dash, aim, fire }: Controls): void {
    const { controls } = this;
    if (move) controls.move = copyPoint(this.#move, move);
    if (aim) controls.aim = copyPoint(this.#aim, aim);
    controls.jump = jump ?? controls.jump;
    controls.dash = dash ?? controls.dash;
    controls.fire = fire ?? controls.fire;
  }

  releaseControls(): void {
    const { controls } = this;
    controls.move = controls.aim = undefined;
    controls.jump = controls.dash = controls.fire = false;
  }

  controllerIn(units: Units): Controller {
    const { settings, state } = this;
    const body = this.body.raw;
    if (this.#controller?.settings !== settings || this.#controller.body !== body)
      this.#controller = { units, body, settings, state, isOneWay: isPlatform };
    return this.#controller;
  }

  /** For one that something else has moved or stopped. A top-down hop goes on. */
  forgetMotion(): void {
    const { airborne, jumpSpeed } = this.state;
    forgetMotion(this.state);
    if (airborne) this.state.jumpSpeed = jumpSpeed;
  }
}
