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
import { isLineOpen } from '../../tiles/sight.js';
import type { Piece } from '../../tiles/terrain.js';

/** The share of an enemy's radius that must fit past things. The rest it makes up by sliding. */
const SQUEEZE = 0.85;
/** Routes follow true outlines on a finer grid only up to these sizes, since that is prepared in one tick. */
const FINE = { cells: 40_000, edges: 5000 };

/** The quick view of a map, which goes by its cells. It suits an enemy that is no wider than one. */
export class TileSurvey {
  readonly #obstacles;
  readonly #clearance: number;
  readonly #hasMap: boolean;
  readonly #physics: PhysicsWorld;
  #survey?: { pieces: Piece[]; sight: Grid };
  #passages?: Passages;
  #isExact?: boolean;

  constructor({ scene, physics }: SimWorld) {
    this.#physics = physics;
    this.#obstacles = obstaclesOf(scene);
    this.#hasMap = !!scene.map;
    this.#clearance = scene.enemy.radius * SQUEEZE;
  }

  /** Whether all that is solid is whole cells, so that the passages miss no way. */
  get isExact(): boolean {
    return (this.#isExact ??=
      !this.#obstacles.length && !this.#physics.terrain.grid.cells.includes(Cell.shaped));
  }

  get passages(): Passages {
    return (this.#passages ??= this.#findPassages());
  }

  /** Whether a whole enemy can walk straight there. */
  isWayClear(from: Point, to: Point): boolean {
    const grid = this.#surveyed().sight;
    const apart = distance(from, to);
    const share = apart && this.#clearance / apart;
    const side = { x: (from.y - to.y) * share, y: (to.x - from.x) * share };
    const lines = [
      [add(from, side), add(to, side)],
      [subtract(from, side), subtract(to, side)],
      [from, to],
    ];
    if (!lines.every(([start, end]) => isLineOpen(grid, start, end))) return false;
    const onlyWholeCells = !this.#obstacles.length && !this.#hasMap;
    return onlyWholeCells || lines.every(([start, end]) => !this.#physics.queries.isBlocked(start, end));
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

  #findPassages(): Passages {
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
