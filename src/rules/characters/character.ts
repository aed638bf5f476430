import type { Point } from '../../math/point.js';
import type { Body } from '../../physics/body.js';
import { type HopState, restingHop } from '../../physics/character/hop.js';
import { type PlatformerState, startingState } from '../../physics/character/platformer.js';
import type { SceneCharacter } from '../../scene/body.js';
import type { CharacterSettings } from '../../scene/settings.js';
import type { Actor } from '../../sim/actor.js';

export const MODES = [
  'idle',
  'run',
  'jump',
  'fall',
  'climb',
  'slide',
  'dash',
  'swim',
  'knockback',
  'dead',
] as const;
/** A character is in exactly one. */
export type Mode = (typeof MODES)[number];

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
export type CharacterState = PlatformerState &
  HopState & {
    mode: Mode;
    hp: number;
    /** Radians: where it faces. */
    heading: number;
    /** Ticks until it can shoot again. */
    reload: number;
    /** A player's, from 0. An enemy has -1. */
    slot: number;
  };

export type Way = { toward: Point; rank: number };

export const NO_CONTROLS: Controls = {};

export function startingCharacter(origin: SceneCharacter, fullHp: number, slot: number): CharacterState {
  const hp = origin.hp ?? fullHp;
  return {
    ...startingState(),
    ...restingHop(),
    mode: hp ? 'idle' : 'dead',
    hp,
    heading: origin.angle,
    reload: 0,
    slot,
  };
}

/** A player or an enemy: a body with its own settings, controls and state. */
export class Character {
  /** These two last for one tick. */
  controls = NO_CONTROLS;
  /** Top-down: whether a rule has set its velocity, in place of its own step. */
  isOverridden = false;
  /** A cache: the last question about its way, and the answer. */
  lastWay?: Record<'version' | 'x' | 'y' | 'reach' | 'goalX' | 'goalY', number> & { way?: Way };

  constructor(
    readonly actor: Actor,
    public state: CharacterState,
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
}
