// Plays a scene that has a player, from above or from the side.
import { launchSpeed } from '../../math/ballistics.js';
import type { Point } from '../../math/point.js';
import type { Body } from '../../physics/body.js';
import { spentMovesOf } from '../../physics/character/controller.js';
import { viewOf } from '../../scene/view.js';
import { isLabelled } from '../../scene/words.js';
import type { GameWorld } from '../../rules/world.js';
import { aboveGuide } from '../above/guide.js';
import { aboveMoves } from '../above/moves.js';
import { gapTo, idsActing, nearestOf, placedBodies, type PlacedBody } from '../bodies.js';
import type { Coverage } from '../coverage.js';
import type { Guide } from '../navigation/guide.js';
import type { Phases } from '../phases.js';
import {
  controllerOf,
  feetOf,
  isAfoot,
  placeSizeOf,
  playerIn,
  playerSettings,
  press,
  speedOf,
  stanceOf,
} from '../player.js';
import { sideGuide } from '../side/guide.js';
import { sideMoves } from '../side/moves.js';
import type { Target } from '../target.js';
import { resourcesOf, type Visits } from '../visits.js';
import type { Work } from '../work.js';
import { buttonsOf } from './buttons.js';
import { heldMoves } from './held-moves.js';
import type { Game, Move, Policy } from './policy.js';
import { defending, shootingMoves } from './shooting.js';
import {
  lengthOf,
  pushing,
  type PushTask,
  pushTaskIn,
  type Subgoal,
  subgoalAt,
  switchTaskIn,
} from './subgoals.js';
import { Waits } from './waits.js';

type Parts = {
  target: Target;
  phases: Phases;
  visits: Visits;
  coverage: Coverage;
  game: Game;
};

/** Once the grids have this many cells between them, or are this many, a new layout makes do with the last one. */
const MOST_GRIDS = { cells: 6_000_000, count: 64 };
/** In places: how near something has to be for a move of its own. */
const SUBGOAL_RANGE = { above: 3, side: 8 };

/** Roughly the speed that the keys cannot change at once. In side view it is finer, since a jump may need a run-up. */
function inertiaOf(world: GameWorld): string {
  const { runX, runY, momentumX, momentumY } = controllerOf(world);
  const { acceleration, airControl } = playerSettings(world);
  const kept = acceleration === undefined && (airControl !== 0 || isAfoot(world)) ? 0 : 1;
  const [x, y] = [momentumX + kept * runX, momentumY + kept * runY].map((part) => part / speedOf(world));
  return viewOf(world.scene) === 'side' ? `${Math.trunc(2 * x)}` : `${Math.round(x)},${Math.round(y)}`;
}

export class PlayerPolicy implements Policy {
  readonly #guides = new Map<string, Guide>();
  readonly #waits: Waits;
  /** For the world as it was last prepared. */
  #guide!: Guide;

  constructor(private readonly parts: Parts) {
    this.#waits = new Waits(parts.phases, (world) => !this.#hasVisited(world));
  }

  agent(world: GameWorld): Body | undefined {
    return playerIn(world)?.body;
  }

  place(world: GameWorld, { x, y }: Point = feetOf(world)): string {
    const { scene } = world;
    const stance = stanceOf(world);
    const size = placeSizeOf(world) * (stance === 'air' ? 2 : 1);
    const column = Math.floor((x - scene.bounds.x) / size);
    const row = Math.floor((y - scene.bounds.y) / size);
    const place = `${stance} ${column} ${row} ${inertiaOf(world)}`;
    if (isAfoot(world)) return place;
    const { vx, vy } = feetOf(world);
    if (stance === 'edge') return `${place} ${Math.sign(vx)} ${spentMovesOf(controllerOf(world))}`;
    // A rise counts by halves of a jump's speed, and all falls are alike.
    const jumpSpeed = launchSpeed(scene.gravity, Math.max(playerSettings(world).jumpHeight, size));
    return `${place} ${Math.min(Math.floor((2 * vy) / jumpSpeed), 0)} ${spentMovesOf(controllerOf(world))}`;
  }

  *prepare(world: GameWorld): Work {
    const { phases, target, game } = this.parts;
    const layout = `${viewOf(world.scene)} ${phases.layoutOf(world)}`;
    const { size } = this.#guides;
    const isFull =
      size >= MOST_GRIDS.count || (size && size * this.#guide.nav.cells.length > MOST_GRIDS.cells);
    if (!this.#guides.has(layout) && !isFull) {
      const isSide = viewOf(world.scene) === 'side';
      this.#guides.set(
        layout,
        yield* isSide ? sideGuide(world, target, game.hasRules) : aboveGuide(world, target),
      );
    }
    this.#guide = this.#guides.get(layout) ?? this.#guide;
  }

  estimate(world: GameWorld): number {
    const player = feetOf(world);
    const speed = speedOf(world);
    const task = this.#pushTaskIn(world);
    if (task) return lengthOf(world, task) / speed;
    const guide = this.#guide;
    const hint = guide.hint(world);
    if (hint) return hint.seconds;
    const weighting = switchTaskIn(world);
    if (weighting) return guide.longest + lengthOf(world, weighting) / speed;
    const nearest = nearestOf(this.#wanted(world), player);
    return guide.longest + (nearest ? gapTo(nearest, player) / speed : 0);
  }

  moves(world: GameWorld, isSeeking: boolean): Move[] {
    const { phases, target, game } = this.parts;
    const guide = { ...this.#guide, ...(!isSeeking && { hint: () => undefined }) };
    const subgoal = this.#subgoalIn(world);
    const buttons = buttonsOf(world, game);
    const isKnown = (now: GameWorld, point: Point): boolean =>
      !phases.moversNear(now, point).length && this.#hasVisited(now, point);
    const moves =
      viewOf(world.scene) === 'side'
        ? sideMoves(world, guide, subgoal, buttons)
        : aboveMoves(world, guide, subgoal, buttons, isKnown);
    moves.push(...heldMoves(world, moves, buttons, phases));
    for (const { isOwn, tap } of buttons)
      if (isOwn) moves.push({ penalty: 0.2, play: (now) => [...tap(now, { x: 0, y: 0 }), press(0)] });
    if (isAfoot(world)) moves.push(...this.#waits.forMovers(world), ...shootingMoves(world));
    if (isAfoot(world) && game.hasRules)
      moves.push(...this.#waits.forRules(world, this.#wanted(world).length > 0, isSeeking));
    return moves
      .sort((a, b) => a.penalty - b.penalty)
      .map((move) =>
        move.holdsFire ? move : { ...move, play: (now) => defending(now, target, move.play(now)) },
      );
  }

  #hasVisited(world: GameWorld, point?: Point): boolean {
    const { phases, visits } = this.parts;
    return visits.has(`${phases.phaseOf(world)}|${this.place(world, point)}`, resourcesOf(world));
  }

  /** The target's bodies. Where only a game's rules know how to win, it is whatever they are likely to care about. */
  #wanted(world: GameWorld): PlacedBody[] {
    const targets = this.parts.target.bodiesIn(world);
    if (targets.length || !this.parts.game.hasRules) return targets;
    const moving = world.bodies.moving.all.filter(
      ({ origin }) => origin.kind === 'enemy' || (origin.kind === 'prop' && isLabelled(origin)),
    );
    return placedBodies(world, [...idsActing(world, 'pickup'), ...moving.map(({ body }) => body.id)]);
  }

  #pushTaskIn(world: GameWorld): PushTask | undefined {
    return this.parts.target.to === undefined ? pushTaskIn(world) : undefined;
  }

  #subgoalIn(world: GameWorld): Subgoal | undefined {
    const task = this.#pushTaskIn(world) ?? (this.#guide.hint(world) ? undefined : switchTaskIn(world));
    if (task) return pushing(task);
    const player = feetOf(world);
    const range = SUBGOAL_RANGE[viewOf(world.scene)] * placeSizeOf(world);
    const wanted = this.#wanted(world);
    const pickups = this.parts.game.hasRules ? placedBodies(world, idsActing(world, 'pickup')) : [];
    const moving = wanted.filter(({ id }) => world.bodies.actors.has(id));
    const nearest =
      nearestOf([...wanted, ...pickups, ...this.parts.coverage.sought(world)], player, range) ??
      nearestOf(moving, player);
    return nearest && subgoalAt(world, nearest);
  }
}
