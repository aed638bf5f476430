// Plays a scene that has a player, from above or from the side.
import type { Point } from '../math/point.js';
import { playerIn } from '../rules/player/player.js';
import { viewOf } from '../scene/view.js';
import type { Input } from '../sim/input.js';
import { isLabelled } from '../scene/words.js';
import type { SimWorld } from '../sim/world.js';
import { aboveGuide } from './above-guide.js';
import { aboveMoves } from './above-moves.js';
import type { Coverage } from './coverage.js';
import type { Guide } from './guide.js';
import { heroOf, placeSizeOf, press, stanceOf } from './hero.js';
import { type Errand, errandIn, lengthOf, type Lure, lureOf, pushing } from './lures.js';
import { hold, LONGEST_WAIT, type Move, type Pilot } from './pilot.js';
import { defending, shootingMoves } from './shooting.js';
import { sideGuide } from './side-guide.js';
import { sideMoves } from './side-moves.js';
import type { Stages } from './stages.js';
import type { Target } from './target.js';
import { gapTo, idsActing, nearestOf, type Thing, thingsWithIds } from './things.js';
import { meansOf, type Visits } from './visits.js';

type Parts = {
  target: Target;
  stages: Stages;
  visits: Visits;
  coverage: Coverage;
  hasRules: boolean;
  actions: readonly string[];
};

/** Once the charts have this many cells between them, or are this many, a new layout makes do with the last one. */
const MOST_CHARTED = { cells: 6_000_000, charts: 64 };
/** In places: how near something has to be for a move of its own. */
const LURE_RANGE = { above: 3, side: 8 };
/** Ticks: for a loose body to move on, and for a game's rules to bring something new. */
const WAIT = { loose: 30, rules: 300 };
/** Ticks between two looks at the world, while waiting. */
const GLANCE = 6;

export class PlayerPilot implements Pilot {
  readonly #guides = new Map<string, Guide>();
  readonly #waitedIn = new Set<string>();
  #lastGuide?: Guide;

  constructor(private readonly parts: Parts) {}

  hero: Pilot['hero'] = (world) => playerIn(world)?.body;

  place(world: SimWorld, { x, y }: Point = heroOf(world)): string {
    const { scene } = world;
    const stance = stanceOf(world);
    const size = placeSizeOf(scene) * (stance === 'air' ? 2 : 1);
    const place = `${stance} ${Math.floor((x - scene.bounds.x) / size)} ${Math.floor((y - scene.bounds.y) / size)}`;
    const { vx, vy } = heroOf(world);
    if (stance !== 'air') return stance === 'edge' ? `${place} ${Math.sign(vx)}` : place;
    const jumpSpeed = Math.sqrt(2 * scene.gravity * Math.max(scene.player.jumpHeight, size));
    return `${place} ${Math.min(Math.floor((2 * vy) / jumpSpeed), 0)}`;
  }

  estimate(world: SimWorld): number {
    const hero = heroOf(world);
    const speed = Math.max(world.scene.player.speed, 1);
    const errand = this.#errandIn(world);
    if (errand) return lengthOf(world, errand) / speed;
    const guide = this.#guideFor(world);
    const lead = guide.lead(world);
    if (lead) return lead.seconds;
    const nearest = nearestOf(this.#wanted(world), hero);
    return guide.longest + (nearest ? gapTo(nearest, hero) / speed : 0);
  }

  moves(world: SimWorld, isSeeking: boolean): Move[] {
    const { stages, visits, actions } = this.parts;
    const guide = { ...this.#guideFor(world), ...(!isSeeking && { lead: () => undefined }) };
    const lure = this.#lureIn(world);
    const isKnown = (now: SimWorld, point: Point): boolean =>
      !stages.moversNear(now, point).length &&
      visits.has(`${stages.stageOf(now)}|${this.place(now, point)}`, meansOf(now));
    const moves =
      viewOf(world.scene) === 'side'
        ? sideMoves(world, guide, lure)
        : aboveMoves(world, guide, lure, isKnown);
    if (stanceOf(world) !== 'edge' && stanceOf(world) !== 'air')
      moves.push(...this.#waits(world), ...shootingMoves(world));
    for (const action of actions)
      moves.push({ doubt: 0.2, play: () => [{ actions: { [action]: true } }, press(0)] });
    return moves
      .sort((a, b) => a.doubt - b.doubt)
      .map((move) => ({ ...move, play: (now) => defending(now, move.play(now)) }));
  }

  #guideFor(world: SimWorld): Guide {
    const layout = `${viewOf(world.scene)} ${this.parts.stages.layoutOf(world)}`;
    const known = this.#guides.get(layout);
    if (known) return known;
    const last = this.#lastGuide;
    const { size } = this.#guides;
    if (last && (size >= MOST_CHARTED.charts || size * last.chart.cells.length > MOST_CHARTED.cells))
      return last;
    const guide = (viewOf(world.scene) === 'side' ? sideGuide : aboveGuide)(world, this.parts.target);
    this.#guides.set(layout, guide);
    return (this.#lastGuide = guide);
  }

  /** The target's things. Where only a game's rules know how to win, it is whatever they are likely to care about. */
  #wanted(world: SimWorld): Thing[] {
    const things = this.parts.target.thingsIn(world);
    if (things.length || !this.parts.hasRules) return things;
    const moving = [...world.bodies.actors.values()].filter(
      ({ origin }) => origin.kind === 'enemy' || (origin.kind === 'prop' && isLabelled(origin)),
    );
    return thingsWithIds(world, [...idsActing(world, 'pickup'), ...moving.map(({ body }) => body.id)]);
  }

  #errandIn(world: SimWorld): Errand | undefined {
    return this.parts.target.to === undefined ? errandIn(world) : undefined;
  }

  #lureIn(world: SimWorld): Lure | undefined {
    const errand = this.#errandIn(world);
    if (errand) return pushing(errand);
    const hero = heroOf(world);
    const range = LURE_RANGE[viewOf(world.scene)] * placeSizeOf(world.scene);
    const wanted = this.#wanted(world);
    const pickups = this.parts.hasRules ? thingsWithIds(world, idsActing(world, 'pickup')) : [];
    const moving = wanted.filter(({ id }) => world.bodies.actors.has(id));
    const nearest =
      nearestOf([...wanted, ...pickups, ...this.parts.coverage.sought(world)], hero, range) ??
      nearestOf(moving, hero);
    return nearest && lureOf(world, nearest);
  }

  #waits(world: SimWorld): Move[] {
    const { stages, hasRules } = this.parts;
    const sight = (now: SimWorld): string =>
      JSON.stringify([stages.stageOf(now), stages.surroundingsOf(now, heroOf(now))]);
    const waitForChange = (doubt: number, most: number): Move => ({
      doubt,
      *play(now): Generator<Input> {
        const before = sight(now);
        for (let waited = 0; waited < most && sight(now) === before; waited += GLANCE)
          yield* hold(press(0), GLANCE);
      },
    });
    const movers = stages.moversNear(world, heroOf(world));
    const waits: Move[] = [];
    if (movers.some(({ origin }) => origin.kind === 'prop' && origin.path?.speed))
      waits.push(waitForChange(0.2, LONGEST_WAIT));
    else if (movers.some(({ body }) => body.awake && (body.vx || body.vy || body.spin)))
      waits.push(waitForChange(0.2, WAIT.loose));
    if (!hasRules) return waits;
    // A game's rules may do anything at any time. That is waited for once in each stage, and longest at the start.
    const waitOnce = (now: SimWorld): Iterable<Input> => {
      const stage = stages.stageOf(now);
      if (this.#waitedIn.has(stage)) return [];
      this.#waitedIn.add(stage);
      return waitForChange(0, WAIT.rules).play(now);
    };
    waits.push({ doubt: this.#wanted(world).length ? 2 : 0, play: waitOnce });
    if (!world.state.tick) waits.push(waitForChange(5, LONGEST_WAIT));
    return waits;
  }
}
