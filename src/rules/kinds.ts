// What the body of each kind of actor is like.
import type { Point } from '../math/point.js';
import { Category, filterWithout } from '../physics/filters.js';
import type { BodySpec } from '../physics/body-spec.js';
import { CHARACTER_DENSITY, specOfProp } from '../physics/scene-bodies.js';
import { shapeOf } from '../scene/parts.js';
import type { Settings } from '../scene/settings.js';
import type { Actor, Motion, Origin } from '../sim/actor.js';
import type { SimWorld } from '../sim/world.js';
import { Starts } from './starts.js';

const PLAYER = 16;
const WALKING_ENEMY = 32;
const FLYING_ENEMY = 64;

/** Walking enemies keep apart by steering, which costs far less than contacts between them. */
export const ENEMY_FILTERS = {
  walking: filterWithout(WALKING_ENEMY, WALKING_ENEMY),
  flying: filterWithout(FLYING_ENEMY),
};

/** Densities are in kg/m². */
const KINDS = {
  player: { density: CHARACTER_DENSITY.player, filter: filterWithout(PLAYER, Category.probe) },
  enemy: { density: CHARACTER_DENSITY.enemy, filter: ENEMY_FILTERS.walking },
  bullet: { density: 1, filter: filterWithout(Category.probe, Category.probe), fast: true, gravityScale: 0 },
} satisfies Record<string, Partial<BodySpec>>;

export function specOf(origin: Origin, settings: Settings, { x, y, angle, vx, vy, spin }: Motion): BodySpec {
  if (origin.kind === 'prop') return { ...specOfProp(origin, settings), x, y, angle, vx, vy, spin };
  const { id, kind } = origin;
  const shape = shapeOf(origin, settings);
  // With no friction, characters slide along walls at full speed.
  return {
    ...KINDS[kind],
    ...(origin.kind !== 'bullet' && { gravityScale: origin.gravityScale }),
    id,
    type: 'dynamic',
    shape,
    upright: true,
    alwaysSwept: true,
    x,
    y,
    angle: 0,
    vx,
    vy,
  };
}

export function startingHp(origin: Origin, settings: Settings): number {
  return origin.kind === 'player' || origin.kind === 'enemy' ? (origin.hp ?? settings[origin.kind].hp) : 0;
}

/** Where an actor begins. The player and enemies come out of anything solid that they are put in. */
export function startOf(world: SimWorld, origin: Origin): Point {
  if (origin.kind !== 'player' && origin.kind !== 'enemy') return { x: origin.x, y: origin.y };
  return world.use(Starts).placeFor(origin, world.scene[origin.kind].radius);
}

export function addActor(world: SimWorld, origin: Origin, motion: Motion = origin): Actor {
  const { bodies, scene } = world;
  const start = motion === origin ? { ...motion, ...startOf(world, origin) } : motion;
  return bodies.addActor(origin, specOf(origin, scene, start), startingHp(origin, scene), motion.angle);
}
