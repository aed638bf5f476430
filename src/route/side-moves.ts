// What a player can do in side view.
import type { Point } from '../math/point.js';
import { GRACE } from '../physics/platformer.js';
import type { Input } from '../sim/input.js';
import { TICK } from '../sim/tick.js';
import type { SimWorld } from '../sim/world.js';
import { type Chart, indexAt, Mark } from './chart.js';
import { SOLID } from './flights.js';
import type { Guide } from './guide.js';
import { heroOf, ladderOf, press, runnerOf, stanceOf, strideOf, towards } from './hero.js';
import type { Move } from './pilot.js';

/** Ticks. */
const LONGEST_FLIGHT = 300;
const LONGEST_WALK = 60;
const SHORT_JUMP = 4;
/** Ticks for which a move may get nowhere. */
const PATIENCE = 6;

/** The way to press in each tick of a flight. */
type Steering = (world: SimWorld) => Point;

const steady =
  (x: number, y = 0): Steering =>
  () => ({ x, y });

/** Heads for a point, but keeps from under what it first has to rise past, and takes hold of a ladder there. */
function homing(chart: Chart, to: Point): Steering {
  const isLadder = chart.cells[indexAt(chart, to)] & Mark.ladder;
  return (world) => {
    const { x, y, vy, reach } = heroOf(world);
    const way = towards(world, x, to.x);
    const goal = indexAt(chart, { x: x + way * 0.75 * reach, y: to.y });
    let isUnder = false;
    for (let cell = indexAt(chart, { x: x + way * 0.75 * reach, y }); cell > goal; cell -= chart.columns)
      isUnder ||= !!(chart.cells[cell] & SOLID);
    return { x: isUnder && vy < 0 ? 0 : way, y: isLadder && Math.abs(to.x - x) < reach ? -1 : 0 };
  };
}

/** Until it lands, takes hold or is thrown. The jump key is down for at most `held` ticks of the rise. */
function* fly(world: SimWorld, steer: Steering, held: number): Generator<Input> {
  for (let tick = 0; tick < LONGEST_FLIGHT; tick++) {
    const { vy } = heroOf(world);
    const { x, y } = steer(world);
    yield press(x, y, tick < held && vy < 0 && runnerOf(world).jumpHeld);
    const stance = stanceOf(world);
    const isThrown = heroOf(world).vy < runnerOf(world).vy - world.scene.player.speed / 2;
    if (stance === 'ground' || stance === 'ladder' || isThrown) return;
  }
}

function* jump(world: SimWorld, steer: Steering, held = Infinity): Generator<Input> {
  if (runnerOf(world).jumpHeld || ladderOf(world)?.jumpHeld) yield press(0);
  yield press(steer(world).x, 0, true);
  yield* fly(world, steer, held);
}

/** In the last tick in which a jump still works. */
function* jumpLate(world: SimWorld, steer: Steering): Generator<Input> {
  while (runnerOf(world).sinceGround + 2 * TICK <= GRACE && !runnerOf(world).grounded)
    yield press(steer(world).x);
  yield* jump(world, steer);
}

/** It stops early on leaving the ground or the ladder. */
function* walk(world: SimWorld, x: number, y: number, ticks: number): Generator<Input> {
  for (let tick = 0; tick < ticks; tick++) {
    yield press(x, y);
    const stance = stanceOf(world);
    if (stance === 'edge' || stance === 'air') return;
  }
}

/** Walks and climbs as the guide says, up to its next jump. */
function* follow(world: SimWorld, guide: Guide): Generator<Input> {
  let stuck = 0;
  for (let tick = 0; tick < LONGEST_WALK && stuck < PATIENCE; tick++) {
    const lead = guide.lead(world);
    if (!lead || lead.by === 'jumping') return;
    const { x, y } = heroOf(world);
    const climb = lead.by === 'climbing' ? towards(world, y, lead.to.y) : 0;
    yield press(towards(world, x, lead.to.x), climb);
    const stance = stanceOf(world);
    if (stance === 'edge' || stance === 'air') return;
    const hero = heroOf(world);
    stuck = Math.abs(hero.x - x) + Math.abs(hero.y - y) < hero.reach / 100 ? stuck + 1 : 0;
  }
}

/** Gets down to a point with no jump: off the ledge, or through it. */
function* descend(world: SimWorld, chart: Chart, to: Point): Generator<Input> {
  for (let tick = 0; tick < LONGEST_WALK && stanceOf(world) === 'ground'; tick++) {
    const way = towards(world, heroOf(world).x, to.x);
    yield press(way, way ? 0 : 1);
  }
  yield* fly(world, homing(chart, to), 0);
}

/** Ways to get to a point, the likeliest first. */
function movesTo(world: SimWorld, chart: Chart, to: Point, doubt: number): Move[] {
  const steer = homing(chart, to);
  const stance = stanceOf(world);
  if (stance === 'air') return [{ doubt, play: (now) => fly(now, steer, Infinity) }];
  const hero = heroOf(world);
  const plays: Move['play'][] = [(now) => jump(now, steer)];
  if (stance === 'edge') plays.push((now) => jumpLate(now, steer));
  const drop = to.y - hero.y;
  if (drop > hero.reach)
    plays.splice(drop > Math.abs(to.x - hero.x) ? 0 : 1, 0, (now) => descend(now, chart, to));
  return plays.map((play, at) => ({ play, doubt: doubt + at / 10 }));
}

function movesInAir(world: SimWorld, ways: number[]): Move[] {
  const canCut = runnerOf(world).jumpSpeed > 0 && runnerOf(world).jumpHeld;
  const flight = (steer: Steering, held: number): Move => ({
    doubt: 1,
    yields: true,
    play: (now) => fly(now, steer, held),
  });
  return [
    ...[...ways, 0].map((way) => flight(steady(way), Infinity)),
    ...(canCut ? ways.map((way) => flight(steady(way), 0)) : []),
    ...(ladderOf(world) ? [flight(steady(0, -1), 0)] : []),
  ];
}

function movesAtEdge(world: SimWorld): Move[] {
  const way = Math.sign(runnerOf(world).ownX);
  return [
    { doubt: 0.3, play: (now) => jumpLate(now, steady(way)) },
    { doubt: 0.5, play: (now) => jump(now, steady(way)) },
    ...[way, 0, -way].map((x): Move => ({ doubt: 0.5, play: (now) => fly(now, steady(x), 0) })),
  ];
}

function movesOnFoot(world: SimWorld, chart: Chart, ways: number[]): Move[] {
  const stride = strideOf(world.scene);
  const { x, y, reach } = heroOf(world);
  const isOnLedge = [1, 1.5].some(
    (depth) => chart.cells[indexAt(chart, { x, y: y + depth * reach })] & Mark.ledge,
  );
  const climbs = ladderOf(world) ? [-1, 1] : isOnLedge ? [1] : [];
  return [
    ...ways.map((way, at): Move => ({ doubt: 0.3 + at / 5, play: (now) => walk(now, way, 0, stride) })),
    ...climbs.map((way): Move => ({ doubt: 0.5, play: (now) => walk(now, 0, way, 2 * stride) })),
    ...ways.map((way, at): Move => ({ doubt: 0.4 + at, play: (now) => jump(now, steady(way)) })),
    { doubt: 2, play: (now) => jump(now, steady(0)) },
    ...ways.map((way, at): Move => ({ doubt: 2 + at, play: (now) => jump(now, steady(way), SHORT_JUMP) })),
  ];
}

/** `lure` is something that is worth a try of its own. */
export function sideMoves(world: SimWorld, guide: Guide, lure: Point | undefined): Move[] {
  const { chart } = guide;
  const lead = guide.lead(world);
  const stance = stanceOf(world);
  const { x } = heroOf(world);
  const ways = ((lead?.to ?? lure)?.x ?? x) < x ? [-1, 1] : [1, -1];
  const moves =
    stance === 'air'
      ? movesInAir(world, ways)
      : stance === 'edge'
        ? movesAtEdge(world)
        : movesOnFoot(world, chart, ways);
  if (lead?.by === 'jumping') moves.push(...movesTo(world, chart, lead.to, 0));
  else if (lead) moves.push({ doubt: 0, play: (now) => follow(now, guide) });
  if (lure) moves.push(...movesTo(world, chart, lure, 0.6));
  return moves;
}
