import { FlingboxError } from '../error.js';
import type { Point } from '../math/point.js';
import type { Body } from '../physics/body.js';
import { outcomeIn } from '../rules/ending.js';
import type { Scene } from '../scene/scene.js';
import { unitOf } from '../scene/settings.js';
import type { GameWorld } from '../rules/world.js';
import { DOT, gapFrom, idsActing, placedBodies, type PlacedBody, placeShape } from './bodies.js';

/** Pixels at the standard scale. Solid things rest about this far apart. */
const TOUCHING = 0.5;

/** Where a route has to lead: to what goes by a word, to a point, or else to a win. */
export class Target {
  /** Whether there has ever been something to head for. A rule may add it late. */
  hasAppeared = false;
  #fixed?: { scene: Scene; placed: PlacedBody[] };
  /** Of all that has gone by the word, since a pickup is gone by the end of the tick in which it is touched. */
  readonly #ids = new Set<number>();

  constructor(readonly to: string | Point | undefined) {
    const isPoint = typeof to === 'object' && Number.isFinite(to?.x) && Number.isFinite(to.y);
    if (to !== undefined && typeof to !== 'string' && !isPoint)
      throw new FlingboxError('to must be a name, a tag, or a point with a finite x and y');
  }

  /** The refusal for a scene in which it never appears. */
  get absence(): FlingboxError {
    return new FlingboxError(
      typeof this.to === 'string'
        ? `nothing in this scene has the name or tag ${JSON.stringify(this.to)}`
        : 'this scene has nothing to win by: no body acts as a goal or a target. Give one the act goal, in a map by a property "acts", or say where the route should lead',
    );
  }

  bodiesIn(world: GameWorld): PlacedBody[] {
    const { to } = this;
    const { scene, bodies } = world;
    const moves = (id: number): boolean => bodies.actors.has(id);
    if (this.#fixed?.scene !== scene) {
      const ids = this.#idsIn(world).filter((id) => !moves(id));
      const point = typeof to === 'object' ? [{ id: 0, ...placeShape(DOT, { ...to, angle: 0 }) }] : [];
      this.#fixed = { scene, placed: [...point, ...this.#noted(placedBodies(world, ids))] };
    }
    if (typeof to === 'object') return this.#fixed.placed;
    const words = to === undefined ? ['goal', 'target'] : [to];
    if (!words.some((word) => bodies.find(word).some(moves))) return this.#fixed.placed;
    return [...this.#fixed.placed, ...this.#noted(placedBodies(world, this.#idsIn(world).filter(moves)))];
  }

  includes(id: number): boolean {
    return this.#ids.has(id);
  }

  /** Call it after each tick. `agent` is the body that has to get there. */
  isMet(world: GameWorld, agent: Body | undefined): boolean {
    if (this.to === undefined) return outcomeIn(world) === 'won';
    if (!agent || outcomeIn(world) === 'lost') return false;
    if (gapFrom(world, agent, this.bodiesIn(world), TOUCHING * unitOf(world.scene)) < Infinity) return true;
    return world.events.some((event) => {
      const ids =
        event.type === 'entered' ? [event.sensor, event.id] : event.type === 'collided' ? event.ids : [];
      return ids.includes(agent.id) && ids.some((id) => this.#ids.has(id));
    });
  }

  #idsIn(world: GameWorld): number[] {
    if (typeof this.to === 'string') return world.bodies.findAll(this.to);
    return this.to ? [] : [...idsActing(world, 'goal'), ...idsActing(world, 'target')];
  }

  #noted(placed: PlacedBody[]): PlacedBody[] {
    for (const { id } of placed) this.#ids.add(id);
    this.hasAppeared ||= placed.length > 0 || typeof this.to === 'object';
    return placed;
  }
}
