// The jump over trees, for a body in a caller's world.
import type { Body, Contact, Fixture, World } from 'planck';
import type { Point } from '../../math/point.js';
import { checkOptions } from '../../options.js';
import { fly, RESTING_DEPTH, restingHop, safePlaceIn, takeOff } from '../character/hop.js';
import { measure } from '../character/surfaces.js';
import {
  checkControls,
  checkIsIn,
  checkNotNegative,
  checkPositive,
  checkUnits,
  checkUnlocked,
  isDestroyed,
  PLAYER_SETTINGS,
} from '../checks.js';
import type { Units } from '../units.js';
import { attach, saveRecord } from './attached.js';
import { roles, type Tiles, tilesOf } from './marks.js';

export type HopperSettings = {
  /** px/s at which a jump starts to rise. */
  jumpSpeed?: number;
  /** px/s² that pull it back down. */
  jumpGravity?: number;
  /** Fixtures of your own that can be jumped over. A level's trees always can. */
  isTree?: (fixture: Fixture) => boolean;
};

export type Hopper = {
  /** Pixels above the ground, to lift the sprite by. */
  readonly height: number;
  readonly airborne: boolean;
  /** Call it before each step. `landed` and `returned` tell of the step before. */
  update(controls: { jump?: boolean }): { jumped: boolean; landed: boolean; returned: boolean };
  destroy(): void;
};

const SETTINGS = ['isTree', ...PLAYER_SETTINGS];

function otherSideOf(contact: Contact, body: Body): Fixture | undefined {
  const [a, b] = [contact.getFixtureA(), contact.getFixtureB()];
  return a.getBody() === body ? b : b.getBody() === body ? a : undefined;
}

/**
 * Lets a body that is seen from above jump. In the air, trees are to it as sensors are, and they go on stopping all
 * else. If it comes down in one, it goes back to its last clear place. Settings may be changed between steps.
 */
export function createHopper(world: World, units: Units, body: Body, given: HopperSettings = {}): Hopper {
  checkUnlocked(world, 'create a hopper');
  checkUnits(units, 'create a hopper');
  checkIsIn(world, body, 'create a hopper');
  const state = {
    ...restingHop(),
    landed: false,
    returned: false,
    /** Those whose trees it has met in this jump. Inside a grove's outline it touches nothing, so it asks them. */
    groves: [] as readonly Tiles[],
  };
  const place = (): Point => units.toPixels(body.getPosition());
  const isTree = (fixture: Fixture): boolean => roles.get(fixture) === 'tree' || !!given.isTree?.(fixture);

  function settingsNow(): { jumpSpeed: number; jumpGravity: number } {
    checkOptions<Record<string, unknown>>('createHopper', given, SETTINGS);
    const { jumpSpeed = 500, jumpGravity = 1200 } = given;
    checkNotNegative(jumpSpeed, 'jumpSpeed');
    checkPositive(jumpGravity, 'jumpGravity');
    return { jumpSpeed, jumpGravity };
  }

  function letThrough(contact: Contact): void {
    const other = state.airborne && otherSideOf(contact, body);
    if (!other || !isTree(other)) return;
    contact.setEnabled(false);
    const tiles = tilesOf.get(other.getBody());
    if (tiles && !state.groves.includes(tiles)) state.groves = [...state.groves, tiles];
  }

  function isInTree(): boolean {
    for (let edge = body.getContactList(); edge; edge = edge.next ?? null) {
      const { contact } = edge;
      const other = otherSideOf(contact, body);
      const own = other === contact.getFixtureA() ? contact.getFixtureB() : contact.getFixtureA();
      if (!other || !isTree(other) || own.isSensor()) continue;
      const gap = measure(units, body, contact, { x: 0, y: 0 })?.gap ?? 0;
      if (units.toMeters(gap) < -RESTING_DEPTH) return true;
    }
    return state.groves.some((tiles) => tiles.isTreeAt(body.getWorldCenter()));
  }

  function afterStep(dt: number): void {
    if (!dt || !state.airborne || isDestroyed(body)) return;
    const isStuck = isInTree();
    if (!fly(state, settingsNow().jumpGravity, dt, isStuck ? undefined : place())) return;
    if (isStuck) body.setPosition(units.toMeters(safePlaceIn(state)));
    Object.assign(state, { landed: true, returned: isStuck, groves: [] });
  }

  settingsNow();
  const attachment = attach(world, {
    name: 'the hopper',
    listeners: { 'pre-solve': letThrough, 'post-step': afterStep },
    save: () => saveRecord(state),
  });
  return {
    get height(): number {
      return state.jumpHeight;
    },
    get airborne(): boolean {
      return state.airborne;
    },
    update(controls) {
      checkUnlocked(world, 'update a hopper');
      checkControls('hopper.update', controls, ['jump']);
      const { jump = false } = controls;
      const jumped = attachment.isAtWork() && takeOff(state, jump, settingsNow().jumpSpeed, place());
      const { landed, returned } = state;
      state.landed = state.returned = false;
      return { jumped, landed, returned };
    },
    destroy(): void {
      checkUnlocked(world, 'destroy a hopper');
      attachment.detach();
      Object.assign(state, restingHop());
    },
  };
}
