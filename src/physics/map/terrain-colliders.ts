import type { Body as PlanckBody, World } from 'planck';
import { grow, type Rect } from '../../math/rect.js';
import { Cell, cellAt, type CellRange, cellsIn, columnAt, rowAt } from '../../tiles/grid.js';
import { type OutlineEdge, traceOutline } from '../../tiles/outline.js';
import type { Terrain } from '../../tiles/terrain.js';
import { SceneryKey } from '../engine/keys.js';
import { addShape } from '../fixtures.js';
import { ownSite, type Site } from '../site.js';
import type { Units } from '../units.js';
import { Scenery } from './scenery.js';
import { addEdges } from './tile-colliders.js';

/** Cells along a chunk's side. */
const CHUNK = 8;
export const TERRAIN_FRICTION = 0.6;
/** How often it is worth looking for chunks to drop. */
export const STEPS_BETWEEN_DROPS = 120;

/** Tile colliders, made chunk by chunk where bodies are, so that the map's area costs nothing. */
export class TerrainColliders {
  readonly chunks: Scenery;
  readonly #across: number;
  #down: number;

  constructor(
    world: World,
    private readonly units: Units,
    private readonly terrain: Terrain,
    private readonly site: Site = ownSite(world),
  ) {
    this.chunks = new Scenery(world, (chunk) => this.#build(chunk));
    this.#across = Math.ceil(terrain.grid.columns / CHUNK);
    // With no tiles there is nothing to cover, however far a body reaches.
    const isBare = terrain.grid.cells.every((cell) => cell === Cell.ground);
    this.#down = isBare ? 0 : Math.ceil(terrain.grid.rows / CHUNK);
  }

  /** Makes sure that all within `reach` pixels of a point is solid. */
  cover(x: number, y: number, reach: number): void {
    this.#eachChunk(x, y, reach, this.#need);
  }

  /** Drops the chunks in an area whose tiles have changed, and returns their numbers. */
  forget(area: Rect): number[] {
    const { grid, overhang } = this.terrain;
    this.#down = Math.ceil(grid.rows / CHUNK);
    const cells = cellsIn(grid, grow(area, overhang));
    const changed: number[] = [];
    for (let row = Math.floor(cells.top / CHUNK); row * CHUNK < cells.bottom; row++)
      for (let column = Math.floor(cells.left / CHUNK); column * CHUNK < cells.right; column++)
        changed.push(row * this.#across + column);
    for (const chunk of changed) this.chunks.drop(chunk);
    return changed;
  }

  /** Drops each chunk that none of the circles touches. */
  keepOnly(circles: Iterable<{ x: number; y: number; reach: number }>, slack: number): void {
    const needed = new Set<number>();
    for (const { x, y, reach } of circles) this.#eachChunk(x, y, reach + slack, (chunk) => needed.add(chunk));
    for (const chunk of this.chunks.parts.keys()) if (!needed.has(chunk)) this.chunks.drop(chunk);
  }

  /** Drops each chunk unless the area that its tiles can reach is needed. */
  keepWhere(isNeeded: (area: Rect) => boolean): void {
    const { grid, overhang } = this.terrain;
    const [width, height] = [CHUNK * grid.cellWidth, CHUNK * grid.cellHeight];
    for (const [chunk, body] of this.chunks.parts) {
      const x = grid.x + (chunk % this.#across) * width;
      const y = grid.y + Math.floor(chunk / this.#across) * height;
      if (!body || !isNeeded(grow({ x, y, width, height }, overhang))) this.chunks.drop(chunk);
    }
  }

  #eachChunk(x: number, y: number, reach: number, visit: (chunk: number) => void): void {
    const { grid, overhang } = this.terrain;
    const far = reach + overhang;
    const left = Math.max(Math.floor(columnAt(grid, x - far) / CHUNK), 0);
    const right = Math.min(Math.floor(columnAt(grid, x + far) / CHUNK), this.#across - 1);
    const bottom = Math.min(Math.floor(rowAt(grid, y + far) / CHUNK), this.#down - 1);
    for (let row = Math.max(Math.floor(rowAt(grid, y - far) / CHUNK), 0); row <= bottom; row++) {
      for (let column = left; column <= right; column++) visit(row * this.#across + column);
    }
  }

  readonly #need = (chunk: number): void => this.chunks.need(chunk);

  /** Open ground has no body. */
  #build(chunk: number): PlanckBody | undefined {
    if (chunk >= this.#across * this.#down) return undefined;
    const { grid } = this.terrain;
    const [left, top] = [(chunk % this.#across) * CHUNK, Math.floor(chunk / this.#across) * CHUNK];
    const range: CellRange = {
      left,
      top,
      right: Math.min(left + CHUNK, grid.columns),
      bottom: Math.min(top + CHUNK, grid.rows),
    };
    const outline = (cell: number): OutlineEdge[] =>
      traceOutline(grid, range, (column, row) => cellAt(grid, column, row) === cell);
    const walls = outline(Cell.wall);
    const trees = outline(Cell.tree);
    const tops = outline(Cell.platform).filter(({ from, to }) => to.x > from.x);
    const pieces = this.terrain.piecesIn(range);
    if (!(walls.length + trees.length + tops.length + pieces.length)) return undefined;

    const body = this.site.createGround(SceneryKey.ofChunk(chunk));
    const { units, site } = this;
    const friction = TERRAIN_FRICTION;
    site.fit(body, 'wall', (filter) => addEdges(body, units, walls, { ...filter, friction }));
    site.fit(body, 'tree', (filter) => addEdges(body, units, trees, { ...filter, friction }));
    site.fit(body, 'platform', (filter) => addEdges(body, units, tops, { ...filter, friction }));
    for (const { points, closed, oneWay } of pieces) {
      site.fit(body, oneWay ? 'platform' : 'wall', (filter) =>
        addShape(body, units, { type: closed ? 'polygon' : 'line', points }, { ...filter, friction }),
      );
    }
    return body;
  }
}
