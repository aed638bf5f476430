// The moves that are tried in side view.
import type { Point } from '../math/point.js';
import type { Input } from '../sim/input.js';
import type { SimWorld } from '../sim/world.js';
import { type Chart, indexAt, Mark } from './chart.js';
import {
  descend,
  fly,
  homing,
  hooking,
  isAfoot,
  jump,
  jumpLate,
  steady,
  type Steering,
  walk,
} from './footwork.js';
import type { Guide } from './guide.js';
import { heroOf, ladderOf, press, runnerOf, stanceOf, strideOf, towards } from './hero.js';
import { liftMove } from './lifts.js';
import type { Lure } from './lures.js';
import { LONGEST_WALK, type Move, untilStuck } from './pilot.js';

/** Ticks for which the key is held. */
const SHORT_JUMP = 4;

/** Walks and climbs as the guide says, up to its next jump or lift. */
function* follow(world: SimWorld, guide: Guide): Generator<Input> {
  const { chart } = guide;
  for (let tick = 0; tick < LONGEST_WALK && isAfoot(world); tick++) {
    const lead = guide.lead(world);
    if (!lead || lead.by === 'jumping' || chart.lifts.has(indexAt(chart, lead.to))) return;
    const { x, y } = heroOf(world);
    yield press(towards(world, x, lead.to.x), lead.by === 'climbing' ? towards(world, y, lead.to.y) : 0);
  }
}

/** Keeps under, or beside, what moves. */
function* chase(world: SimWorld, lure: Lure): Generator<Input> {
  for (let tick = 0; tick < LONGEST_WALK && isAfoot(world); tick++) {
    const to = lure.at(world);
    if (!to) return;
    yield press(towards(world, heroOf(world).x, to.x));
  }
}

/** Ways to get to a point through the air, the likeliest first. */
function movesTo(world: SimWorld, chart: Chart, to: Point, doubt: number): Move[] {
  const steer = homing(chart, to);
  const stance = stanceOf(world);
  if (stance === 'air') return [{ doubt, play: (now) => fly(now, steer) }];
  const hero = heroOf(world);
  const plays: Move['play'][] = [(now) => jump(now, steer)];
  if (stance === 'edge') plays.push((now) => jumpLate(now, steer));
  const drop = to.y - hero.y;
  const isSteep = drop > Math.abs(to.x - hero.x);
  if (drop > hero.reach) plays.splice(isSteep ? 0 : 1, 0, (now) => descend(now, chart, to));
  return plays.map((play, at) => ({ play, doubt: doubt + at / 10 }));
}

function movesInAir(world: SimWorld, ways: number[]): Move[] {
  const canCut = runnerOf(world).jumpSpeed > 0 && runnerOf(world).jumpHeld;
  const flight = (steer: Steering, held?: number): Move => ({
    doubt: 1,
    yields: true,
    play: (now) => fly(now, steer, held),
  });
  return [
    ...[...ways, 0].map((way) => flight(steady(way))),
    ...(canCut ? ways.map((way) => flight(steady(way), 0)) : []),
    ...(ladderOf(world) ? [flight(steady(0, -1), 0)] : []),
  ];
}

function movesAtEdge(world: SimWorld): Move[] {
  const way = Math.sign(runnerOf(world).ownX);
  const { reach } = heroOf(world);
  return [
    { doubt: 0.3, play: (now) => jumpLate(now, steady(way)) },
    { doubt: 0.5, play: (now) => jump(now, steady(way)) },
    ...[way, 0].map((x): Move => ({ doubt: 0.5, play: (now) => fly(now, steady(x)) })),
    { doubt: 1, play: (now) => fly(now, hooking(now, way, reach)) },
    { doubt: 1, play: (now) => jump(now, hooking(now, way, reach / 2)) },
  ];
}

function movesOnFoot(world: SimWorld, chart: Chart, ways: number[]): Move[] {
  const stride = strideOf(world.scene);
  const { x, y, reach } = heroOf(world);
  const isOnLedge = [1, 1.5].some(
    (depth) => chart.cells[indexAt(chart, { x, y: y + depth * reach })] & Mark.ledge,
  );
  const rare = (doubt: number, play: Move['play']): Move => ({ doubt, play, isRare: true, yields: true });
  const climbs = ladderOf(world) ? [-1, 1] : isOnLedge ? [1] : [];
  return [
    ...ways.map((way, at): Move => ({ doubt: 0.3 + at / 5, play: (now) => walk(now, steady(way), stride) })),
    ...climbs.map((way): Move => ({ doubt: 0.5, play: (now) => walk(now, steady(0, way), 2 * stride) })),
    ...ways.map((way, at): Move => ({ doubt: 0.4 + at, play: (now) => jump(now, steady(way)) })),
    rare(2, (now) => jump(now, steady(0))),
    ...ways.map((way, at) => rare(2 + at, (now) => jump(now, steady(way), SHORT_JUMP))),
  ];
}

function guidedMoves(world: SimWorld, guide: Guide): Move[] {
  const { chart } = guide;
  const lead = guide.lead(world);
  if (!lead) return [];
  const lift = chart.lifts.get(indexAt(chart, lead.to));
  if (lift && isAfoot(world)) return [liftMove(world, guide, lift)];
  if (lead.by === 'jumping' || !isAfoot(world)) return movesTo(world, chart, lead.to, 0);
  return [{ doubt: 0, play: (now) => untilStuck(now, follow(now, guide)) }];
}

export function sideMoves(world: SimWorld, guide: Guide, lure: Lure | undefined): Move[] {
  const { chart } = guide;
  const { x } = heroOf(world);
  const luredTo = lure?.at(world);
  const ways = ((guide.lead(world)?.to ?? luredTo)?.x ?? x) < x ? [-1, 1] : [1, -1];
  const moves = guidedMoves(world, guide);
  if (isAfoot(world)) moves.push(...movesOnFoot(world, chart, ways));
  else moves.push(...(stanceOf(world) === 'air' ? movesInAir(world, ways) : movesAtEdge(world)));
  if (luredTo) moves.push(...movesTo(world, chart, luredTo, 0.6));
  if (lure?.isMoving && isAfoot(world)) moves.push({ doubt: 0.1, play: (now) => chase(now, lure) });
  return moves;
}
