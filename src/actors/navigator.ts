import { edgesOf } from '../geometry/shape.js';
import { add, distance, type Point, subtract } from '../math/point.js';
import { toWorld } from '../math/pose.js';
import type { PhysicsWorld } from '../physics/physics-world.js';
import type { Scene } from '../scene/scene.js';
import { obstaclesOf } from '../scene/terrain.js';
import { Passages } from '../tiles/passages.js';
import { RouteField, type Waypoint } from '../tiles/route-field.js';
import { isLineOpen } from '../tiles/sight.js';

/** The share of an enemy's radius that must fit past things. The rest it makes up by sliding. */
const SQUEEZE = 0.85;
/** Cells. Further off than this, an enemy goes by the route field without looking. */
const LONGEST_LOOK = 128;

/** Finds the way for enemies that are seen from above. */
export class Navigator {
  readonly #obstacles;
  readonly #clearance: number;
  /** Made when the first enemy finds its way blocked. */
  #field?: RouteField;
  #goal: Point = { x: 0, y: 0 };

  constructor(
    scene: Scene,
    private readonly physics: PhysicsWorld,
  ) {
    this.#obstacles = obstaclesOf(scene);
    this.#clearance = scene.enemy.radius * SQUEEZE;
  }

  /** Call once a tick. */
  aimAt(goal: Point): void {
    this.#goal = goal;
    this.#field?.update(goal);
  }

  /** Whether a whole enemy can walk straight to the goal. */
  isWayClear(from: Point): boolean {
    const { grid } = this.physics.terrain;
    const to = this.#goal;
    const apart = distance(from, to);
    if (apart > LONGEST_LOOK * grid.cellWidth) return false;
    const share = apart && this.#clearance / apart;
    const side = { x: (from.y - to.y) * share, y: (to.x - from.x) * share };
    const lines = [
      [add(from, side), add(to, side)],
      [subtract(from, side), subtract(to, side)],
      [from, to],
    ];
    if (!lines.every(([start, end]) => isLineOpen(grid, start, end))) return false;
    return !this.#obstacles.length || lines.every(([start, end]) => !this.physics.isBlocked(start, end));
  }

  waypointFrom(point: Point): Waypoint | undefined {
    if (!this.#field) {
      const edges = this.#obstacles.flatMap((body) =>
        edgesOf(body.shape).map(([a, b]): [Point, Point] => [toWorld(body, a), toWorld(body, b)]),
      );
      const passages = new Passages(this.physics.terrain.grid, edges, this.#clearance);
      this.#field = new RouteField(passages, (from, to) => !this.physics.isBlocked(from, to));
      this.#field.update(this.#goal);
    }
    return this.#field.waypointFrom(point);
  }
}
