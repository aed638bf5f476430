import { clamp, type Point } from '../../math/point.js';
import type { Body } from '../../physics/body.js';
import { Category } from '../../physics/filters.js';
import { isPlatform } from '../../physics/contacts/one-way.js';
import { drive, type PlatformerState, startingState, suspend } from '../../physics/character/platformer.js';
import { isBlockedNear } from '../../physics/queries/rays.js';
import type { SavedPart } from '../../saved-part.js';
import type { Actor } from '../../sim/actor.js';
import type { CoreRule, SimWorld } from '../../sim/world.js';
import { type Hunter, steerEnemies } from './steering.js';

/** In radii: how far down an enemy feels for ground, one radius ahead. The deeper allows for the steepest slope. */
const DEPTH = { usual: 2.7, onSlope: 3.3 };
/** In radii. Ground that is further below an enemy's centre slopes by more than 30 degrees. */
const LEVEL_GROUND = 1.15;
const FOOTING = Category.wall | Category.tree | Category.platform | Category.prop;
const BYTES_PER_STATE = 250;

/** What each enemy's legs remember. As a rule's state, thousands of these would be hashed as text in every tick. */
class Stalkers {
  readonly #states = new WeakMap<Body, PlatformerState>();

  constructor(private readonly world: SimWorld) {}

  stateOf(body: Body): PlatformerState {
    let state = this.#states.get(body);
    if (!state) this.#states.set(body, (state = startingState()));
    return state;
  }

  save(): SavedPart {
    const saved = Array.from(this.world.bodies.moving.ofKind('enemy'), ({ body }) => ({
      body,
      state: { ...this.stateOf(body) },
    }));
    return {
      bytes: saved.length * BYTES_PER_STATE,
      restore: () => saved.forEach(({ body, state }) => this.#states.set(body, { ...state })),
    };
  }
}

export function isEnemyGrounded(world: SimWorld, { body }: Actor): boolean {
  return world.use(Stalkers).stateOf(body).grounded;
}

function approach({ scene }: SimWorld, hunter: Hunter, prey: Point): void {
  const { rangeX, radius, speed } = scene.enemy;
  const dx = prey.x - hunter.x;
  // On one floor, two balls touch when their centres are this far apart sideways.
  const touching = 2 * Math.sqrt(radius * scene.player.radius);
  if (Math.abs(dx) > Math.min(rangeX, radius, touching)) hunter.vx = Math.sign(dx) * speed;
}

function hasGroundAhead({ physics }: SimWorld, { x, y, reach, raw }: Body, direction: number): boolean {
  const feels = (ahead: number, depth: number): boolean => {
    const to = { x: x + ahead * reach, y: y + depth * reach };
    return isBlockedNear(raw, physics.units, to, FOOTING) || physics.queries.isBlocked({ x, y }, to, FOOTING);
  };
  if (feels(direction, DEPTH.usual)) return true;
  if (feels(0, LEVEL_GROUND)) return false;
  return feels(direction, DEPTH.onSlope);
}

/** Enemies in side view. They walk towards the player, and stop at ledges. */
export const stalk: CoreRule = {
  name: 'stalk',
  before(world): void {
    const { physics, scene } = world;
    const stalkers = world.use(Stalkers);
    const paces = new Map<Body, number>();
    steerEnemies(world, {
      approach,
      speedOf(body): number {
        // A ride is no knock.
        const { floorX } = stalkers.stateOf(body);
        return Math.abs(body.vx - clamp(body.vx, Math.min(floorX, 0), Math.max(floorX, 0)));
      },
      walk(_, { actor: { body }, vx }): void {
        if (vx && stalkers.stateOf(body).grounded && hasGroundAhead(world, body, Math.sign(vx)))
          paces.set(body, vx);
      },
    });
    physics.beforeEachStep((dt) => {
      for (const { body, flying } of world.bodies.moving.ofKind('enemy')) {
        const pace = paces.get(body) ?? 0;
        const speed = Math.max(scene.enemy.speed, Math.abs(pace));
        const settings = { speed, jumpHeight: 0, isOneWay: isPlatform };
        const character = { units: physics.units, body: body.raw, settings, state: stalkers.stateOf(body) };
        if (flying) suspend(character, false);
        else drive(character, { move: pace && pace / speed }, dt);
      }
    });
  },
};
