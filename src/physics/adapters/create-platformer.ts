// The platformer, for a body in a caller's world.
import type { Body, Fixture, World } from 'planck';
import { FlingboxError } from '../../error.js';
import { checkOptions } from '../../options.js';
import { saveAll } from '../../saved-part.js';
import { dropStance, letDrop, saveStance } from '../character/character-contacts.js';
import { type Character, drive, noteVelocity, startingState, suspend } from '../character/platformer.js';
import {
  checkControls,
  PLAYER_SETTINGS,
  checkIsIn,
  checkNotNegative,
  checkUnits,
  checkUnlocked,
  isDestroyed,
} from '../checks.js';
import type { Units } from '../units.js';
import { attach, saveRecord } from './attached.js';
import { roles } from './marks.js';

export type PlatformerSettings = {
  /** px/s. */
  speed?: number;
  /** Pixels, with the key held. */
  jumpHeight?: number;
  /** Tells platforms that a listener of yours lets the body through, so that it does not stop short of their sides. */
  isOneWay?: (fixture: Fixture) => boolean;
};

export type PlatformerControls = {
  /** From -1 (left) to 1 (right). */
  move?: number;
  /** Whether the key is down. */
  jump?: boolean;
  /** Falls through a level's one-way platforms. */
  drop?: boolean;
};

export type Platformer = {
  readonly grounded: boolean;
  /** Call it once before each `world.step(dt)`. */
  update(controls: PlatformerControls, dt: number): { jumped: boolean; landed: boolean };
  /** Leaves the body to plain physics again. */
  destroy(): void;
};

const SETTINGS = ['isOneWay', ...PLAYER_SETTINGS];

/** Makes a dynamic body with a fixed rotation run and jump. Settings may be changed between steps. */
export function createPlatformer(
  world: World,
  units: Units,
  body: Body,
  given: PlatformerSettings = {},
): Platformer {
  checkUnlocked(world, 'create a platformer');
  checkUnits(units, 'create a platformer');
  checkIsIn(world, body, 'create a platformer');
  if (!body.isDynamic() || !body.isFixedRotation())
    throw new FlingboxError('a platformer needs a dynamic body with fixedRotation: true');
  const state = startingState();
  const isOneWay = (fixture: Fixture): boolean =>
    roles.get(fixture) === 'platform' || !!given.isOneWay?.(fixture);

  function characterNow(): Character {
    checkOptions<Record<string, unknown>>('createPlatformer', given, SETTINGS);
    const { speed = 240, jumpHeight = 210 } = given;
    checkNotNegative(speed, 'speed');
    checkNotNegative(jumpHeight, 'jumpHeight');
    return { units, body, settings: { speed, jumpHeight, isOneWay }, state };
  }

  noteVelocity(characterNow());
  const attachment = attach(world, {
    name: 'the platformer',
    save: () => saveAll([saveRecord(state), saveStance(body)]),
    leave(): void {
      state.grounded = false;
      dropStance(world, body);
    },
  });
  return {
    get grounded(): boolean {
      return state.grounded;
    },
    update(controls, dt) {
      checkUnlocked(world, 'update a platformer');
      checkControls('platformer.update', controls, ['move', 'jump', 'drop']);
      checkNotNegative(dt, 'dt');
      if (!Number.isFinite(controls.move ?? 0))
        throw new FlingboxError(`move must be a number from -1 to 1, not ${String(controls.move)}`);
      const idle = { jumped: false, landed: false };
      if (!attachment.isAtWork() || isDestroyed(body)) return idle;
      // A game may make its hero kinematic for a while, as on a ladder or in a cutscene.
      if (!body.isDynamic() || !body.isActive()) {
        suspend(characterNow(), !!controls.jump);
        return idle;
      }
      const done = drive(characterNow(), controls, dt);
      if (controls.drop) letDrop(body);
      return done;
    },
    destroy(): void {
      checkUnlocked(world, 'destroy a platformer');
      attachment.detach();
    },
  };
}
