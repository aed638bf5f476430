import { edgesOf } from '../../geometry/shape.js';
import { add, distance, type Point, subtract } from '../../math/point.js';
import { toWorld } from '../../math/pose.js';
import { boundsOf } from '../../math/rect.js';
import type { PhysicsWorld } from '../../physics/physics-world.js';
import type { SimWorld } from '../../sim/world.js';
import { obstaclesOf } from '../../terrain/terrain.js';
import { refine } from '../../tiles/fine-grid.js';
import { Cell, cellsIn, forEachCell, type Grid } from '../../tiles/grid.js';
import { Passages } from '../../tiles/passages.js';
import { RouteField, type Waypoint } from '../../tiles/route-field.js';
import { isLineOpen } from '../../tiles/sight.js';
import type { Piece } from '../../tiles/terrain.js';

/** The share of an enemy's radius that must fit past things. The rest it makes up by sliding. */
const SQUEEZE = 0.85;
/** Ticks between an enemy's looks at whether the way is clear. They take turns, to spread the cost. */
const LOOK_EVERY = 12;
/** Cells. Further off than this, an enemy goes by the route field without looking. */
const LONGEST_LOOK = 128;
/** Routes follow true outlines on a finer grid only up to these sizes, since that is prepared in one tick. */
const FINE = { cells: 40_000, edges: 5000 };

/** Finds the way for enemies that are seen from above. */
export class Navigator {
  readonly #obstacles;
  readonly #clearance: number;
  /** Made when the first enemy finds its way blocked. */
  #field?: RouteField;
  #survey?: { pieces: Piece[]; sight: Grid };
  readonly #hasMap: boolean;
  #goal: Point = { x: 0, y: 0 };

  /** By id: whether the straight way was clear when that enemy last looked. */
  readonly #looks = new Map<number, boolean>();
  readonly #physics: PhysicsWorld;

  constructor({ scene, physics }: SimWorld) {
    this.#physics = physics;
    this.#obstacles = obstaclesOf(scene);
    this.#hasMap = !!scene.map;
    this.#clearance = scene.enemy.radius * SQUEEZE;
  }

  /** Call once a tick. */
  aimAt(goal: Point): void {
    this.#goal = goal;
    this.#field?.update(goal);
  }

  /** Whether an enemy believes the straight way to be clear. */
  seesWay(enemy: Point & { id: number }, tick: number): boolean {
    const seen = this.#looks.get(enemy.id);
    if (seen !== undefined && (tick + enemy.id) % LOOK_EVERY !== 0) return seen;
    const isClear = this.#isWayClear(enemy);
    this.#looks.set(enemy.id, isClear);
    return isClear;
  }

  forget(id: number): void {
    this.#looks.delete(id);
  }

  /** Whether a whole enemy can walk straight to the goal. */
  #isWayClear(from: Point): boolean {
    const grid = this.#surveyed().sight;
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
    const onlyWholeCells = !this.#obstacles.length && !this.#hasMap;
    return onlyWholeCells || lines.every(([start, end]) => !this.#physics.isBlocked(start, end));
  }

  waypointFrom(point: Point): Waypoint | undefined {
    if (!this.#field) {
      this.#field = new RouteField(this.#passages(), (from, to) => !this.#physics.isBlocked(from, to));
      this.#field.update(this.#goal);
    }
    return this.#field.waypointFrom(point);
  }

  /** The tiles' own shapes, and a grid that also marks the cells which they stick out into. */
  #surveyed(): { pieces: Piece[]; sight: Grid } {
    if (this.#survey) return this.#survey;
    const { terrain } = this.#physics;
    const { grid } = terrain;
    const whole = { left: 0, top: 0, right: grid.columns, bottom: grid.rows };
    const pieces = grid.cells.length <= FINE.cells ? terrain.piecesIn(whole) : [];
    if (!pieces.length || !terrain.overhang) return (this.#survey = { pieces, sight: grid });
    const cells = grid.cells.slice();
    for (const { points } of pieces) {
      forEachCell(cellsIn(grid, boundsOf(points)), (column, row) => {
        cells[row * grid.columns + column] ||= Cell.shaped;
      });
    }
    return (this.#survey = { pieces, sight: { ...grid, cells } });
  }

  #passages(): Passages {
    const { grid } = this.#physics.terrain;
    const ofBodies = this.#obstacles.flatMap((body) =>
      edgesOf(body.shape).map(([a, b]): [Point, Point] => [toWorld(body, a), toWorld(body, b)]),
    );
    const ofTiles = this.#surveyed().pieces.flatMap(({ points, closed }) =>
      edgesOf({ type: closed ? 'polygon' : 'line', points }),
    );
    const edges = [...ofBodies, ...ofTiles];
    return edges.length && edges.length <= FINE.edges && grid.cells.length <= FINE.cells
      ? new Passages(refine(grid), edges, this.#clearance)
      : new Passages(grid, ofBodies, this.#clearance);
  }
}
