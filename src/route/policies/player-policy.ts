// Plays a scene that has a player, from above or from the side.
import { launchSpeed } from '../../math/ballistics.js';
import type { Point } from '../../math/point.js';
import type { Body } from '../../physics/body.js';
import { viewOf } from '../../scene/view.js';
import { isLabelled } from '../../scene/words.js';
import type { Input } from '../../rules/input.js';
import type { GameWorld } from '../../rules/world.js';
import { aboveGuide } from '../above/guide.js';
import { aboveMoves } from '../above/moves.js';
import { gapTo, idsActing, nearestOf, placedBodies, type PlacedBody } from '../bodies.js';
import type { Coverage } from '../coverage.js';
import type { Guide } from '../navigation/guide.js';
import type { Phases } from '../phases.js';
import { isAfoot, placeSizeOf, playerBodyOf, press, stanceOf, playerIn } from '../player.js';
import { sideGuide } from '../side/guide.js';
import { sideMoves } from '../side/moves.js';
import type { Target } from '../target.js';
import { resourcesOf, type Visits } from '../visits.js';
import { hold, LONGEST_WAIT, type Move, type Policy } from './policy.js';
import { defending, shootingMoves } from './shooting.js';
import { lengthOf, pushing, type PushTask, pushTaskIn, type Subgoal, subgoalAt } from './subgoals.js';

type Parts = {
  target: Target;
  phases: Phases;
  visits: Visits;
  coverage: Coverage;
  hasRules: boolean;
  actions: readonly string[];
};

/** Once the grids have this many cells between them, or are this many, a new layout makes do with the last one. */
const MOST_GRIDS = { cells: 6_000_000, count: 64 };
/** In places: how near something has to be for a move of its own. */
const SUBGOAL_RANGE = { above: 3, side: 8 };
/** Ticks: for a loose body to move on, and for a game's rules to bring something new. */
const WAIT = { loose: 30, rules: 300 };
/** Ticks between two looks at the world, while waiting. */
const CHECK_EVERY = 6;

export class PlayerPolicy implements Policy {
  readonly #guides = new Map<string, Guide>();
  readonly #waitedIn = new Set<string>();
  #lastGuide?: Guide;

  constructor(private readonly parts: Parts) {}

  agent(world: GameWorld): Body | undefined {
    return playerIn(world)?.body;
  }

  place(world: GameWorld, { x, y }: Point = playerBodyOf(world)): string {
    const { scene } = world;
    const stance = stanceOf(world);
    const size = placeSizeOf(scene) * (stance === 'air' ? 2 : 1);
    const column = Math.floor((x - scene.bounds.x) / size);
    const row = Math.floor((y - scene.bounds.y) / size);
    const place = `${stance} ${column} ${row}`;
    const { vx, vy } = playerBodyOf(world);
    if (stance !== 'air') return stance === 'edge' ? `${place} ${Math.sign(vx)}` : place;
    // A rise counts by halves of a jump's speed, and all falls are alike.
    const jumpSpeed = launchSpeed(scene.gravity, Math.max(scene.player.jumpHeight, size));
    return `${place} ${Math.min(Math.floor((2 * vy) / jumpSpeed), 0)}`;
  }

  estimate(world: GameWorld): number {
    const player = playerBodyOf(world);
    const speed = Math.max(world.scene.player.speed, 1);
    const task = this.#pushTaskIn(world);
    if (task) return lengthOf(world, task) / speed;
    const guide = this.#guideFor(world);
    const hint = guide.hint(world);
    if (hint) return hint.seconds;
    const nearest = nearestOf(this.#wanted(world), player);
    return guide.longest + (nearest ? gapTo(nearest, player) / speed : 0);
  }

  moves(world: GameWorld, isSeeking: boolean): Move[] {
    const { phases, visits, actions } = this.parts;
    const guide = { ...this.#guideFor(world), ...(!isSeeking && { hint: () => undefined }) };
    const subgoal = this.#subgoalIn(world);
    const isKnown = (now: GameWorld, point: Point): boolean =>
      !phases.moversNear(now, point).length &&
      visits.has(`${phases.phaseOf(now)}|${this.place(now, point)}`, resourcesOf(now));
    const moves =
      viewOf(world.scene) === 'side'
        ? sideMoves(world, guide, subgoal)
        : aboveMoves(world, guide, subgoal, isKnown);
    if (isAfoot(world)) moves.push(...this.#waits(world), ...shootingMoves(world));
    for (const action of actions)
      moves.push({ penalty: 0.2, play: () => [{ actions: { [action]: true } }, press(0)] });
    return moves
      .sort((a, b) => a.penalty - b.penalty)
      .map((move) => ({ ...move, play: (now) => defending(now, this.parts.target, move.play(now)) }));
  }

  #guideFor(world: GameWorld): Guide {
    const layout = `${viewOf(world.scene)} ${this.parts.phases.layoutOf(world)}`;
    const known = this.#guides.get(layout);
    if (known) return known;
    const last = this.#lastGuide;
    const { size } = this.#guides;
    if (last && (size >= MOST_GRIDS.count || size * last.nav.cells.length > MOST_GRIDS.cells)) return last;
    const guide = (viewOf(world.scene) === 'side' ? sideGuide : aboveGuide)(world, this.parts.target);
    this.#guides.set(layout, guide);
    this.#lastGuide = guide;
    return guide;
  }

  /** The target's bodies. Where only a game's rules know how to win, it is whatever they are likely to care about. */
  #wanted(world: GameWorld): PlacedBody[] {
    const targets = this.parts.target.bodiesIn(world);
    if (targets.length || !this.parts.hasRules) return targets;
    const moving = world.bodies.moving.all.filter(
      ({ origin }) => origin.kind === 'enemy' || (origin.kind === 'prop' && isLabelled(origin)),
    );
    return placedBodies(world, [...idsActing(world, 'pickup'), ...moving.map(({ body }) => body.id)]);
  }

  #pushTaskIn(world: GameWorld): PushTask | undefined {
    return this.parts.target.to === undefined ? pushTaskIn(world) : undefined;
  }

  #subgoalIn(world: GameWorld): Subgoal | undefined {
    const task = this.#pushTaskIn(world);
    if (task) return pushing(task);
    const player = playerBodyOf(world);
    const range = SUBGOAL_RANGE[viewOf(world.scene)] * placeSizeOf(world.scene);
    const wanted = this.#wanted(world);
    const pickups = this.parts.hasRules ? placedBodies(world, idsActing(world, 'pickup')) : [];
    const moving = wanted.filter(({ id }) => world.bodies.actors.has(id));
    const nearest =
      nearestOf([...wanted, ...pickups, ...this.parts.coverage.sought(world)], player, range) ??
      nearestOf(moving, player);
    return nearest && subgoalAt(world, nearest);
  }

  #waits(world: GameWorld): Move[] {
    const { phases, hasRules } = this.parts;
    const situation = (now: GameWorld): string =>
      JSON.stringify([phases.phaseOf(now), phases.surroundingsOf(now, playerBodyOf(now))]);
    const waitForChange = (penalty: number, most: number): Move => ({
      penalty,
      *play(now): Generator<Input> {
        const before = situation(now);
        for (let waited = 0; waited < most && situation(now) === before; waited += CHECK_EVERY)
          yield* hold(press(0), CHECK_EVERY);
      },
    });
    const movers = phases.moversNear(world, playerBodyOf(world));
    const waits: Move[] = [];
    if (movers.some(({ origin }) => origin.kind === 'prop' && origin.path?.speed))
      waits.push(waitForChange(0.2, LONGEST_WAIT));
    else if (movers.some(({ body }) => body.awake && (body.vx || body.vy || body.spin)))
      waits.push(waitForChange(0.2, WAIT.loose));
    if (!hasRules) return waits;
    // A game's rules may do anything at any time. That is waited for once in each phase, and longest at the start.
    const waitOnce = (now: GameWorld): Iterable<Input> => {
      const phase = phases.phaseOf(now);
      if (this.#waitedIn.has(phase)) return [];
      this.#waitedIn.add(phase);
      return waitForChange(0, WAIT.rules).play(now);
    };
    waits.push({ penalty: this.#wanted(world).length ? 2 : 0, play: waitOnce });
    if (!world.state.tick) waits.push(waitForChange(5, LONGEST_WAIT));
    return waits;
  }
}
