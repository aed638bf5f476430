import { distance, length, type Point } from '../../math/point.js';
import { TICK } from '../../sim/tick.js';
import type { CoreRule, SimWorld } from '../../sim/world.js';
import { Routes } from '../../terrain/routes/routes.js';
import { hop, safePlaceOf } from '../player/hop.js';
import { type Hunter, steerEnemies } from './steering.js';

/** Ranks those who wait behind all who have a way. */
const WAITING = 1;

class WorldRoutes extends Routes {
  constructor({ scene, physics }: SimWorld) {
    super(scene, physics.terrain);
  }
}

function findWay(world: SimWorld, routes: Routes, hunter: Hunter, goal: Point): void {
  const { radius, speed } = world.scene.enemy;
  const way = routes.find(hunter, radius, goal);
  if (!way) return void (hunter.group = WAITING);
  const { toward, rank } = way;
  const share = Math.min(speed / (distance(hunter, toward) || 1), 1 / TICK);
  hunter.rank = rank;
  hunter.vx = (toward.x - hunter.x) * share;
  hunter.vy = (toward.y - hunter.y) * share;
}

/** Top-down enemies. They go straight if the way is clear, and otherwise by a shared flow field. */
export const chase: CoreRule = {
  name: 'chase',
  before(world): void {
    if (!world.bodies.moving.ofKind('enemy').size) return;
    const routes = world.use(WorldRoutes);
    // Over a grove no way leads to the player, so they make for where it would be put back.
    const safePlace = safePlaceOf(world.stateOf(hop));
    steerEnemies(world, {
      speedOf: (body) => length(body.vx, body.vy),
      approach: (_, hunter, prey) => findWay(world, routes, hunter, safePlace ?? prey),
      walk: (_, { actor, vx, vy }) => actor.body.setVelocity(vx, vy),
    });
  },
};
