import { distance, length, type Point } from '../../math/point.js';
import { TICK } from '../../sim/tick.js';
import type { CoreRule, SimWorld } from '../../sim/world.js';
import { hop, safePlaceOf } from '../player/hop.js';
import { Navigator } from './navigator.js';
import { type Hunter, preyIn, steerEnemies } from './steering.js';

/** Ranks those who follow the route field behind all who see the player, and those who wait behind them. */
const ROUTED = 4e15;
const WAITING = 8e15;

function findWay(world: SimWorld, navigator: Navigator, hunter: Hunter, prey: Point): void {
  let goal: Point | undefined = prey;
  if (!navigator.seesWay(hunter, world.state.tick)) {
    const waypoint = (goal = navigator.waypointFrom(hunter));
    hunter.group = waypoint ? ROUTED - waypoint.score : WAITING;
  }
  if (!goal) return;
  hunter.rank = distance(hunter, goal);
  const share = Math.min(world.scene.enemy.speed / (hunter.rank || 1), 1 / TICK);
  hunter.vx = (goal.x - hunter.x) * share;
  hunter.vy = (goal.y - hunter.y) * share;
  navigator.watchForWedge(hunter, world.state.tick);
}

/** Enemies as seen from above. They go straight if the way is clear, and otherwise by a shared route field. */
export const chase: CoreRule = {
  name: 'chase',
  before(world): void {
    if (!world.bodies.moving.ofKind('enemy').size) return;
    const navigator = world.use(Navigator);
    const player = preyIn(world);
    // Over a grove no way leads to the player, so they make for where it would be put back.
    if (player) navigator.aimAt(safePlaceOf(world.stateOf(hop)) ?? player);
    steerEnemies(world, {
      speedOf: (body) => length(body.vx, body.vy),
      approach: (_, hunter, prey) => findWay(world, navigator, hunter, prey),
      walk: (_, { actor, vx, vy }) => actor.body.setVelocity(vx, vy),
    });
  },
  after(world, _, events): void {
    for (const event of events)
      if (event.type === 'died') world.use(Navigator).forget(world.aliasOf(event.id));
  },
};
