import type { Point } from '../math/point.js';
import type { Body } from '../physics/body.js';
import type { GameWorld } from '../rules/world.js';
import { gapFrom, placedBodies, type PlacedBody, propsActing } from './bodies.js';
import { placeSizeOf } from './player.js';
import type { Target } from './target.js';

const OBJECTIVES = ['pickup', 'key', 'goal'] as const;

/** A pickup, key or goal, where the scene has it. */
export type Objective = Point & { id: number; acts: (typeof OBJECTIVES)[number]; name: string };

/** What the search has got to, over all its tries. */
export class Coverage {
  readonly cellSize: number;
  /** The middles of the cells, in the order in which they were first entered. */
  readonly reached: Point[] = [];
  /** Where the agent was nearest to the target, and the gap between the two. */
  nearest?: Point & { distance: number };
  readonly #cells = new Set<string>();
  readonly #missed = new Map<number, Objective>();

  /** `seeksAll` is whether pickups are worth a detour. */
  constructor(
    start: GameWorld,
    private readonly target: Target,
    private readonly seeksAll: boolean,
  ) {
    this.cellSize = placeSizeOf(start);
    for (const acts of OBJECTIVES)
      for (const { id, name, x, y } of propsActing(start, acts))
        this.#missed.set(id, { id, acts, name, x, y });
  }

  get missed(): Objective[] {
    return [...this.#missed.values()];
  }

  /** What no try has touched yet, and is worth one. */
  sought(world: GameWorld): PlacedBody[] {
    const objectives = this.missed.filter(({ acts }) => this.seeksAll || acts === 'key');
    return placedBodies(
      world,
      objectives.map(({ id }) => id),
    );
  }

  /** Call it after each tick. */
  note(world: GameWorld, agent: Body | undefined): void {
    for (const event of world.events)
      if ('id' in event && OBJECTIVES.some((act) => act === event.type)) this.#missed.delete(event.id ?? 0);
    if (!agent) return;
    const { x, y } = agent;
    this.#enter(world, { x, y });
    const distance = gapFrom(world, agent, this.target.bodiesIn(world), this.nearest?.distance ?? Infinity);
    if (distance < Infinity) this.nearest = { x, y, distance };
  }

  #enter({ scene: { bounds } }: GameWorld, point: Point): void {
    const size = this.cellSize;
    const column = Math.floor((point.x - bounds.x) / size);
    const row = Math.floor((point.y - bounds.y) / size);
    const key = `${column} ${row}`;
    if (this.#cells.has(key)) return;
    this.#cells.add(key);
    this.reached.push({ x: bounds.x + (column + 0.5) * size, y: bounds.y + (row + 0.5) * size });
  }
}
