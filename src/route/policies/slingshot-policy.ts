// Plays a scene that has no player: with the slingshot, and with the keys that drive motors.
import { distance, type Point, scale, subtract } from '../../math/point.js';
import { centerOf } from '../../math/rect.js';
import type { Body } from '../../physics/body.js';
import { allows, entityOf } from '../../rules/entity.js';
import { slingshot } from '../../rules/stock/slingshot.js';
import { arcOf, launchVelocity, pullFor } from '../../rules/slingshot.js';
import { wordOf } from '../../scene/act-data.js';
import { isKeyDriven } from '../../scene/parts.js';
import type { Actor } from '../../sim/actor.js';
import type { Input } from '../../rules/input.js';
import { TICKS_PER_SECOND } from '../../sim/tick.js';
import { type GameWorld, stateOf } from '../../rules/world.js';
import { gapTo, idsActing, nearestOf, propsActing } from '../bodies.js';
import { COMPASS, placeSizeOf, press, speedOf } from '../player.js';
import type { Target } from '../target.js';
import { type Game, hold, type Move, type Policy } from './policy.js';

/** Ticks from the release to the point that is aimed at: from a flat shot to a high lob. */
const FLIGHTS = [45, 100, 25, 70, 150, 12];
/** Ticks that a shot gets to do its work, once it has arrived. */
const AFTERMATH = 60;
/** Shares of a flight after which one of the game's own actions is tapped. */
const TAPS = [0.5, 0.9, 0.2];
const DRIVE = 30;
/** The most shots, and things to aim at, that are tried from one state. */
const MOST = 6;
/** Seconds that each target seems to need. */
const PER_TARGET = 20;

/** Those that a goal asks for, or else those tagged `shot`, or else all that the slingshot can take. */
export function shotsIn(world: GameWorld): Actor[] {
  const loose = [...world.bodies.moving.ofKind('prop')].filter(
    ({ origin }) => origin.kind === 'prop' && !origin.acts,
  );
  const named = (words: string[]): Actor[] => {
    const ids = words.flatMap((word) => world.bodies.find(word));
    return loose.filter(({ body }) => ids.includes(body.id));
  };
  const asked = named(propsActing(world, 'goal').map((goal) => wordOf(goal, 'by')));
  return [asked, named(['shot'])].find((some) => some.length) ?? loose;
}

/** The launch that brings a shot to a point in so many ticks, or as near as the slingshot's strength allows. */
function launchAt({ scene }: GameWorld, { origin, body }: Actor, to: Point, ticks: number): Point {
  const damping = origin.kind === 'prop' ? origin.damping : 0;
  const endOf = (launch: Point): Point =>
    arcOf(body.center, launch, scene, damping, ticks, body.raw.getGravityScale())[ticks - 1];
  const dropped = endOf({ x: 0, y: 0 });
  const wanted = scale(subtract(to, dropped), 1 / (endOf({ x: 1, y: 0 }).x - dropped.x));
  return launchVelocity(body, pullFor(body, wanted), scene);
}

/** `after` is in ticks. */
type Tap = { action: string; after: number };

function* wait(ticks: number, tap?: Tap): Generator<Input> {
  for (let tick = 0; tick < ticks; tick++)
    yield tick === tap?.after ? { actions: { [tap.action]: true } } : press(0);
}

function* shoot(world: GameWorld, shot: Actor, aim: Point, ticks: number, tap?: Tap): Generator<Input> {
  const { x, y } = launchAt(world, shot, aim, ticks);
  // Adding 0 turns -0 into 0, as a recording would.
  yield { launch: [{ entity: shot.body.id, vx: Math.round(x) + 0, vy: Math.round(y) + 0 }] };
  yield* wait(ticks + AFTERMATH, tap);
}

export class SlingshotPolicy implements Policy {
  constructor(
    private readonly target: Target,
    private readonly game: Game,
  ) {}

  /** Of the shots that move, the nearest to the target. */
  agent(world: GameWorld): Body | undefined {
    const shots = shotsIn(world);
    const flying = shots.filter((shot) => shot.flung);
    return (flying.length ? flying : shots)
      .map(({ body }) => ({ body, gap: this.#gapFrom(world, body) }))
      .sort((a, b) => a.gap - b.gap)
      .at(0)?.body;
  }

  place(world: GameWorld): string {
    const size = 2 * placeSizeOf(world);
    return shotsIn(world)
      .map(({ body }) => `${Math.floor(body.x / size)},${Math.floor(body.y / size)}`)
      .join(' ');
  }

  estimate(world: GameWorld): number {
    const targets = this.target.to === undefined ? idsActing(world, 'target').length : 0;
    // A shot that broke nothing is a step back.
    if (targets) return PER_TARGET * targets + world.state.tick / TICKS_PER_SECOND;
    const agent = this.agent(world);
    return agent ? this.#gapFrom(world, agent) / speedOf(world) : 0;
  }

  moves(world: GameWorld): Move[] {
    const moved = ({ origin, body }: Actor): number => Number(distance(origin, body) > body.reach);
    const shots = shotsIn(world)
      .filter(({ origin }) => !stateOf(world.state, slingshot)?.spent?.includes(origin.id))
      .filter((shot) => allows(this.game.grab, entityOf(world, shot)))
      .sort((a, b) => moved(a) - moved(b))
      .slice(0, MOST);
    const isDriven = world.scene.joints.some(isKeyDriven);
    const drives = isDriven ? COMPASS.filter(({ x, y }) => !x || !y) : [];
    const moves = drives.map(({ x, y }): Move => ({ penalty: 0, play: () => hold(press(x, y), DRIVE) }));
    shots.forEach((shot, shotAt) => {
      const aims = this.target.bodiesIn(world).map(({ area }) => centerOf(area));
      aims.sort((a, b) => distance(a, shot.body) - distance(b, shot.body));
      aims.slice(0, MOST).forEach((aim, aimAt) =>
        FLIGHTS.forEach((ticks, flightAt) => {
          const penalty = (shotAt + aimAt + flightAt) / 4;
          moves.push({ penalty, play: (now) => shoot(now, shot, aim, ticks) });
          for (const action of this.game.actions)
            TAPS.forEach((share, tapAt) => {
              const tap = { action, after: Math.round(share * ticks) };
              moves.push({
                penalty: penalty + (1 + tapAt) / 4,
                play: (now) => shoot(now, shot, aim, ticks, tap),
              });
            });
        }),
      );
    });
    for (const action of this.game.actions)
      moves.push({ penalty: 1, play: () => wait(AFTERMATH, { action, after: 0 }) });
    for (const inputs of this.game.moves)
      moves.push({ penalty: 0.5, play: () => [...inputs, ...wait(AFTERMATH)] });
    return [...moves, { penalty: 1, play: () => hold(press(0), 5 * AFTERMATH) }].sort(
      (a, b) => a.penalty - b.penalty,
    );
  }

  #gapFrom(world: GameWorld, point: Point): number {
    const nearest = nearestOf(this.target.bodiesIn(world), point);
    return nearest ? gapTo(nearest, point) : 0;
  }
}
