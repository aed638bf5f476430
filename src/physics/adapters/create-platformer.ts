// The platformer, for a body in a caller's world.
import type { Body, Fixture, World } from 'planck';
import { FlingboxError } from '../../error.js';
import type { Point } from '../../math/point.js';
import { checkOptions } from '../../options.js';
import { saveAll } from '../../saved-part.js';
import { dropStance, letDrop, saveStance } from '../character/character-contacts.js';
import {
  type Controller,
  type Mode,
  type Ladder,
  sideOf,
  startingState,
  type Water,
} from '../character/controller.js';
import { acceptVelocity, noteVelocity } from '../character/momentum.js';
import { drive, suspend } from '../character/platformer.js';
import type { MoveSettings } from '../character/tuning.js';
import {
  checkControls,
  PLAYER_SETTINGS,
  checkIsIn,
  checkNotNegative,
  checkPoint,
  checkPositive,
  NUMERIC_MOVES,
  checkUnits,
  checkUnlocked,
  isDestroyed,
} from '../checks.js';
import type { Units } from '../units.js';
import { attach, saveRecord } from './attached.js';
import { roles } from './marks.js';

export type PlatformerSettings = MoveSettings & {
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
  /** From -1 (up) to 1 (down), on ladders and in water. */
  moveY?: number;
  /** Whether the key is down. */
  jump?: boolean;
  dash?: boolean;
  /** Falls through a level's one-way platforms. */
  drop?: boolean;
  /** The ladders that are near, or all of them. */
  ladders?: readonly Ladder[];
  /** The water that it is in. */
  water?: Water;
};

export type Platformer = {
  readonly grounded: boolean;
  readonly mode: Mode;
  /** The side on which it touches a wall. */
  readonly wall: 'left' | 'right' | undefined;
  /** Call it once before each `world.step(dt)`. */
  update(controls: PlatformerControls, dt: number): { jumped: boolean; landed: boolean };
  /** Leaves the body to plain physics again. */
  destroy(): void;
};

const SETTINGS = ['isOneWay', ...PLAYER_SETTINGS];
const CONTROLS = ['move', 'moveY', 'jump', 'dash', 'drop', 'ladders', 'water'] as const;

function checkSettings(given: PlatformerSettings): void {
  checkOptions<Record<string, unknown>>('createPlatformer', given, SETTINGS);
  for (const name of NUMERIC_MOVES) if (given[name] !== undefined) checkNotNegative(given[name], name);
  if (given.dash === undefined) return;
  checkOptions('createPlatformer: dash', given.dash, ['distance', 'time', 'cooldown']);
  const { distance = 0, time = 1, cooldown = 0 } = given.dash;
  checkNotNegative(distance, 'dash.distance');
  checkPositive(time, 'dash.time');
  checkNotNegative(cooldown, 'dash.cooldown');
}

function checkOrders(controls: PlatformerControls): void {
  checkControls('platformer.update', controls, CONTROLS);
  for (const name of ['move', 'moveY'] as const)
    if (!Number.isFinite(controls[name] ?? 0))
      throw new FlingboxError(`${name} must be a number from -1 to 1, not ${String(controls[name])}`);
  const { ladders = [], water } = controls;
  const isLadder = (one?: Ladder): boolean =>
    !!one && [one.x, one.y, one.width, one.height, one.vx ?? 0, one.vy ?? 0].every(Number.isFinite);
  if (!Array.isArray(ladders) || !ladders.every(isLadder))
    throw new FlingboxError('ladders must be a list of rectangles, each with x, y, width and height');
  if (water && !Number.isFinite(water.depth))
    throw new FlingboxError(`water.depth must be a number, not ${String(water.depth)}`);
  if (water?.flow) checkPoint(water.flow, 'water.flow');
}

/** Newtons on a body for the coming step. planck has no public way to them. */
function forceOn(body: Body): Point {
  return (body as unknown as { m_force: Point }).m_force;
}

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

  function controllerNow(): Controller {
    checkSettings(given);
    const { speed = 240, jumpHeight = 210 } = given;
    return { units, body, settings: { ...given, speed, jumpHeight }, state, isOneWay };
  }

  noteVelocity(controllerNow());
  // Only the call tells a velocity that the game has set from an impulse that it has added.
  const setLinearVelocity = body.setLinearVelocity.bind(body);
  let isDriving = false;
  body.setLinearVelocity = (velocity): void => {
    if (!isDriving) acceptVelocity({ units, body, state }, units.toPixels(velocity), 0);
    setLinearVelocity(velocity);
  };
  const attachment = attach(world, {
    name: 'the platformer',
    listeners: {
      'pre-step'(dt): void {
        if (body.isDynamic()) state.momentumX += units.toPixels(forceOn(body).x / body.getMass()) * dt;
      },
    },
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
    get mode(): Mode {
      return state.mode;
    },
    get wall(): 'left' | 'right' | undefined {
      return sideOf(state.wall);
    },
    update(controls, dt) {
      checkUnlocked(world, 'update a platformer');
      checkOrders(controls);
      checkNotNegative(dt, 'dt');
      const idle = { jumped: false, landed: false };
      if (!attachment.isAtWork() || isDestroyed(body)) return idle;
      const controller = controllerNow();
      // The game's record of keys may hold fields of its own.
      const { move, moveY, jump, dash, ladders, water } = controls;
      // A game may make its hero kinematic for a while, as in a cutscene.
      if (!body.isDynamic() || !body.isActive()) {
        suspend(controller, { jump, dash });
        return idle;
      }
      isDriving = true;
      const done = drive(controller, { move, moveY, jump, dash, ladders, water }, dt);
      isDriving = false;
      if (controls.drop) letDrop(body);
      return done;
    },
    destroy(): void {
      checkUnlocked(world, 'destroy a platformer');
      attachment.detach();
    },
  };
}
