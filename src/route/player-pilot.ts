// Plays a scene that has a player, from above or from the side.
import { distance, type Point } from '../math/point.js';
import { centerOf } from '../math/rect.js';
import { playerIn } from '../rules/player/player.js';
import { wordOf } from '../scene/act-data.js';
import { viewOf } from '../scene/view.js';
import type { Input } from '../sim/input.js';
import { TICKS_PER_SECOND } from '../sim/tick.js';
import { isLabelled } from '../scene/words.js';
import type { SimWorld } from '../sim/world.js';
import { aboveGuide } from './above-guide.js';
import { aboveMoves } from './above-moves.js';
import type { Coverage } from './coverage.js';
import type { Guide } from './guide.js';
import { heroOf, placeSizeOf, press, stanceOf } from './hero.js';
import { hold, type Move, type Pilot } from './pilot.js';
import { defending, shootingMoves } from './shooting.js';
import { sideGuide } from './side-guide.js';
import { sideMoves } from './side-moves.js';
import type { Stages } from './stages.js';
import type { Target } from './target.js';
import { gapTo, idsActing, nearestOf, propsActing, type Thing, thingsWithIds } from './things.js';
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
/** Ticks. A game's rules may do anything at any time, so the long wait is tried once, at the start. */
const WAIT = { short: 30, long: 60 * TICKS_PER_SECOND };
/** How many times longer pushing something takes than walking. */
const PUSHING = 4;

export class PlayerPilot implements Pilot {
  readonly #guides = new Map<string, Guide>();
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
    const pushing = this.#pushingLeft(world);
    if (pushing !== undefined) return pushing / speed;
    const guide = this.#guideFor(world);
    const lead = guide.lead(world);
    if (lead) return lead.seconds;
    const nearest = nearestOf(this.#wanted(world), hero);
    return guide.longest + (nearest ? gapTo(nearest, hero) / speed : 0);
  }

  moves(world: SimWorld): Move[] {
    const { stages, visits, actions } = this.parts;
    const guide = this.#guideFor(world);
    const lure = this.#lureIn(world);
    const isKnown = (now: SimWorld, point: Point): boolean =>
      !stages.surroundingsOf(now, point).length &&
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

  #lureIn(world: SimWorld): Point | undefined {
    const range = LURE_RANGE[viewOf(world.scene)] * placeSizeOf(world.scene);
    const pickups = this.parts.hasRules ? thingsWithIds(world, idsActing(world, 'pickup')) : [];
    const things = [...this.#wanted(world), ...pickups, ...this.parts.coverage.sought(world)];
    const nearest = nearestOf(things, heroOf(world), range);
    return nearest && centerOf(nearest.area);
  }

  /** In pixels of walking, if every goal is one that another body has to reach. */
  #pushingLeft(world: SimWorld): number | undefined {
    const goals = this.parts.target.to === undefined ? propsActing(world, 'goal') : [];
    const hero = heroOf(world);
    let least: number | undefined;
    for (const goal of goals) {
      const ids = world.bodies.find(wordOf(goal, 'by'));
      if (!wordOf(goal, 'by') || ids.includes(hero.id)) return undefined;
      for (const load of thingsWithIds(world, ids))
        least = Math.min(least ?? Infinity, distance(hero, load) + PUSHING * distance(load, goal));
    }
    return least;
  }

  #waits(world: SimWorld): Move[] {
    const { stages, hasRules } = this.parts;
    const sight = (now: SimWorld): string =>
      [stages.stageOf(now), ...stages.surroundingsOf(now, heroOf(now))].join();
    function* waitForChange(now: SimWorld, most: number): Generator<Input> {
      const before = sight(now);
      for (let waited = 0; waited < most && sight(now) === before; waited += 6) yield* hold(press(0), 6);
    }
    const near = new Set(stages.surroundingsOf(world, heroOf(world)).map((text) => parseInt(text)));
    const movers = [...near].flatMap((id) => world.bodies.actors.get(id) ?? []);
    const hasLift = movers.some(({ origin }) => origin.kind === 'prop' && origin.path?.speed);
    const waits: Move[] = [];
    if (hasLift || movers.some(({ body }) => body.awake && (body.vx || body.vy || body.spin)))
      waits.push({ doubt: 0.05, play: (now) => waitForChange(now, hasLift ? WAIT.long : WAIT.short) });
    if (hasRules && !world.state.tick) waits.push({ doubt: 5, play: (now) => waitForChange(now, WAIT.long) });
    return waits;
  }
}
