import { distance, type Point } from '../../math/point.js';
import type { Rect } from '../../math/rect.js';
import { forEachCell } from '../../tiles/grid.js';
import { Block, SIDES } from './block.js';
import { BLOCK, type Change, type OccupancyGrid } from './occupancy-grid.js';

/** A node of the block that owns its cell, with its place. */
export type Spot = Point & { block: Block; node: number };

/** All the blocks of an occupancy grid, each made on first use. */
export class Blocks {
  /** How many nodes are kept. */
  size = 0;
  readonly #blocks = new Map<number, Block>();

  constructor(readonly grid: OccupancyGrid) {}

  /** The one that owns a cell. */
  at(column: number, row: number): Block {
    const key = this.grid.keyOf(column, row);
    let block = this.#blocks.get(key);
    if (block) return block;
    block = new Block(this.grid, column - (column % BLOCK), row - (row % BLOCK));
    this.#blocks.set(key, block);
    this.size += block.xs.length;
    return block;
  }

  beside(block: Block, side: number): Block | undefined {
    const { columns, rows } = this.grid.layout;
    const column = block.column + SIDES[side].x * BLOCK;
    const row = block.row + SIDES[side].y * BLOCK;
    return column < 0 || row < 0 || column >= columns || row >= rows ? undefined : this.at(column, row);
  }

  /** Forgets and returns the blocks that a change in the area bears on. */
  drop(area: Rect, what: Change): Block[] {
    const cells = this.grid.drop(area, what);
    const shared = { ...cells, left: Math.max(cells.left - 1, 0), top: Math.max(cells.top - 1, 0) };
    return this.grid.keysIn(shared).flatMap((key) => {
      const block = this.#blocks.get(key);
      this.#blocks.delete(key);
      this.size -= block?.xs.length ?? 0;
      return block ?? [];
    });
  }

  /** Those with room in the cells up to `reach` from a point's, nearest first. */
  spotsAround(point: Point, reach: number): Spot[] {
    const { columns, rows } = this.grid.layout;
    const { x, y } = this.grid.cellOf(point);
    const [left, top] = [Math.max(x - reach, 0), Math.max(y - reach, 0)];
    const [right, bottom] = [Math.min(x + reach + 1, columns), Math.min(y + reach + 1, rows)];
    const spots: Spot[] = [];
    forEachCell({ left, top, right, bottom }, (column, row) => {
      const block = this.at(column, row);
      for (let node = block.firstNodeIn(column, row); node < block.firstNodeIn(column + 1, row); node++)
        if (block.regions[node]) spots.push({ x: block.xs[node], y: block.ys[node], block, node });
    });
    return spots.sort((a, b) => distance(a, point) - distance(b, point));
  }

  /** Where a walker joins the graph. In the mouth of too narrow a door, the nearest place may be on the far side. */
  spotFor(point: Point): Spot | undefined {
    const { grid } = this;
    const { layout, split } = grid;
    const { x: column, y: row } = grid.cellOf(point);
    const block = this.at(column, row);
    let node = block.firstNodeIn(column, row);
    const count = block.firstNodeIn(column + 1, row) - node;
    if (count === 1) return { x: block.xs[node], y: block.ys[node], block, node };
    const isReached = (spot: Point): boolean => grid.isClear(point, spot, grid.leaning);
    const across = Math.floor(((point.x - layout.x) / layout.cellWidth - column) * split);
    const down = Math.floor(((point.y - layout.y) / layout.cellHeight - row) * split);
    node += down * split + across;
    if (count && Math.min(across, down) >= 0 && Math.max(across, down) < split && block.regions[node]) {
      const spot = { x: block.xs[node], y: block.ys[node], block, node };
      if (isReached(spot)) return spot;
    }
    return this.spotsAround(point, 1).find(isReached);
  }
}
