// The moves that are tried in side view.
import type { Point } from '../../math/point.js';
import type { Input } from '../../rules/input.js';
import type { GameWorld } from '../../rules/world.js';
import { nearestOf, placedBodies } from '../bodies.js';
import type { Guide } from '../navigation/guide.js';
import { indexAt, Mark, type NavGrid } from '../navigation/nav-grid.js';
import {
  controllerOf,
  isAfoot,
  isAtLadder,
  feetOf,
  playerSettings,
  press,
  stanceOf,
  ticksPerPlace,
  towards,
} from '../player.js';
import type { Button } from '../policies/buttons.js';
import { LONGEST_WALK, type Move, stroll, untilStuck } from '../policies/policy.js';
import type { Subgoal } from '../policies/subgoals.js';
import { buttonMoves, type Landing, leapsTo } from './leaps.js';
import { liftMove } from './lifts.js';
import {
  descend,
  fly,
  jump,
  jumpLate,
  steady,
  type Steering,
  steerRound,
  steerTo,
  walk,
} from './maneuvers.js';

/** Ticks for which the key is held. */
const SHORT_JUMP = 4;
/** In the player's radii. */
const STOMP_RANGE = 12;

/** Walks and climbs as the guide says, up to its next jump or lift. */
function follow(world: GameWorld, guide: Guide): Iterable<Input> {
  const { nav } = guide;
  return stroll(world, LONGEST_WALK, () => {
    const hint = isAfoot(world) && guide.hint(world);
    if (!hint || hint.by === 'jumping' || nav.lifts.has(indexAt(nav, hint.to))) return undefined;
    const { x, y } = feetOf(world);
    return press(towards(world, x, hint.to.x), hint.by === 'climbing' ? towards(world, y, hint.to.y) : 0);
  });
}

/** Keeps under, or beside, what moves. */
function chase(world: GameWorld, subgoal: Subgoal): Iterable<Input> {
  return stroll(world, LONGEST_WALK, () => {
    const to = isAfoot(world) && subgoal.at(world);
    return to ? press(towards(world, feetOf(world).x, to.x)) : undefined;
  });
}

/** Ways to get to a point through the air, the likeliest first. */
function movesTo(world: GameWorld, nav: NavGrid, to: Point, buttons: Button[], penalty: number): Move[] {
  const steer = steerTo(nav, to);
  const stance = stanceOf(world);
  const player = feetOf(world);
  const plays: Move['play'][] = [(now) => (stance === 'air' ? fly : jump)(now, steer)];
  if (stance === 'edge') plays.push((now) => jumpLate(now, steer));
  const drop = to.y - player.y;
  const isSteep = drop > Math.abs(to.x - player.x);
  plays.unshift(...leapsTo(world, nav, () => to, buttons));
  if (drop > player.radius && stance !== 'air')
    plays.splice(isSteep ? 0 : 1, 0, (now) => descend(now, nav, to));
  return plays.map((play, at) => ({ play, penalty: penalty + at / 10 }));
}

/** On to the head of the nearest enemy, wherever that goes. */
function stomps(world: GameWorld, nav: NavGrid, buttons: Button[]): Move[] {
  const feet = feetOf(world);
  const enemies = playerSettings(world).stomp ? world.characters.enemies.map(({ body }) => body.id) : [];
  const enemy = nearestOf(placedBodies(world, enemies), feet, STOMP_RANGE * feet.radius);
  if (!enemy) return [];
  const head: Landing = (now) => {
    const { x, y } = now.bodies.bodyWithId(enemy.id) ?? enemy;
    return { x, y: y - enemy.area.height / 2 - feet.radius };
  };
  const steer: Steering = (now) => steerTo(nav, head(now))(now);
  const plain: Move['play'] = (now) => (stanceOf(now) === 'air' ? fly : jump)(now, steer);
  return [{ penalty: 0.2, holdsFire: true, play: leapsTo(world, nav, head, buttons).at(0) ?? plain }];
}

function movesInAir(world: GameWorld, ways: number[]): Move[] {
  const canCut = controllerOf(world).jumpSpeed > 0 && controllerOf(world).jumpHeld;
  const flight = (steer: Steering, held?: number): Move => ({
    penalty: 1,
    endsOnKnownFlight: true,
    play: (now) => fly(now, steer, held),
  });
  return [
    ...[...ways, 0].map((way) => flight(steady(way))),
    ...(canCut ? ways.map((way) => flight(steady(way), 0)) : []),
    ...(isAtLadder(world) ? [flight(steady(0, -1), 0)] : []),
  ];
}

function movesAtEdge(world: GameWorld): Move[] {
  const way = Math.sign(controllerOf(world).ownX);
  const { radius } = feetOf(world);
  return [
    { penalty: 0.3, play: (now) => jumpLate(now, steady(way)) },
    { penalty: 0.5, play: (now) => jump(now, steady(way)) },
    ...[way, 0].map((x): Move => ({ penalty: 0.5, play: (now) => fly(now, steady(x)) })),
    { penalty: 1, play: (now) => fly(now, steerRound(now, way, radius)) },
    { penalty: 1, play: (now) => jump(now, steerRound(now, way, radius / 2)) },
  ];
}

function movesOnFoot(world: GameWorld, nav: NavGrid, ways: number[]): Move[] {
  const stride = ticksPerPlace(world);
  const { x, y, radius } = feetOf(world);
  const isOnLedge = [1, 1.5].some(
    (depth) => nav.cells[indexAt(nav, { x, y: y + depth * radius })] & Mark.ledge,
  );
  const rare = (penalty: number, play: Move['play']): Move => ({
    penalty,
    play,
    isRare: true,
    endsOnKnownFlight: true,
  });
  const climbs = isAtLadder(world) || stanceOf(world) === 'water' ? [-1, 1] : isOnLedge ? [1] : [];
  return [
    ...ways.map((way, at): Move => ({
      penalty: 0.3 + at / 5,
      play: (now) => walk(now, steady(way), stride),
    })),
    ...climbs.map((way): Move => ({ penalty: 0.5, play: (now) => walk(now, steady(0, way), 2 * stride) })),
    ...ways.map((way, at): Move => ({ penalty: 0.4 + at, play: (now) => jump(now, steady(way)) })),
    rare(2, (now) => jump(now, steady(0))),
    ...ways.map((way, at) => rare(2 + at, (now) => jump(now, steady(way), SHORT_JUMP))),
  ];
}

function guidedMoves(world: GameWorld, guide: Guide, buttons: Button[]): Move[] {
  const { nav } = guide;
  const hint = guide.hint(world);
  if (!hint) return [];
  const lift = nav.lifts.get(indexAt(nav, hint.to));
  if (lift && isAfoot(world)) return [liftMove(world, guide, lift)];
  if (hint.by === 'jumping' || !isAfoot(world)) return movesTo(world, nav, hint.to, buttons, 0);
  return [{ penalty: 0, play: (now) => untilStuck(now, follow(now, guide)) }];
}

export function sideMoves(
  world: GameWorld,
  guide: Guide,
  subgoal: Subgoal | undefined,
  buttons: Button[],
): Move[] {
  const { nav } = guide;
  const { x } = feetOf(world);
  const subgoalPoint = subgoal?.at(world);
  const heading = guide.hint(world)?.to ?? subgoalPoint;
  const ways = heading && heading.x < x ? [-1, 1] : [1, -1];
  const moves = guidedMoves(world, guide, buttons);
  if (isAfoot(world)) moves.push(...movesOnFoot(world, nav, ways));
  else moves.push(...(stanceOf(world) === 'edge' ? movesAtEdge(world) : movesInAir(world, ways)));
  moves.push(...buttonMoves(world, ways, buttons), ...stomps(world, nav, buttons));
  if (subgoalPoint) moves.push(...movesTo(world, nav, subgoalPoint, buttons, 0.6));
  if (subgoal?.isMoving && isAfoot(world)) moves.push({ penalty: 0.1, play: (now) => chase(now, subgoal) });
  return moves;
}
