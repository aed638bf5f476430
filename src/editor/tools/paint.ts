import { distance, lerp, type Point } from '../../math/point.js';
import { boundsOf } from '../../math/rect.js';
import type { Scene } from '../../scene/scene.js';
import { paintedGridOf } from '../../terrain/terrain.js';
import { STANDARD_TILE } from '../../scene/layout.js';
import { writeRow } from '../../scene/tiles.js';
import { cellsIn, forEachCell, type Grid } from '../../tiles/grid.js';
import type { Tool } from '../editor.js';

export type PaintMode = 'brush' | 'rectangle' | 'fill';

/** A copy of the scene's grid to paint on. It writes out only the rows that changed. */
class Canvas {
  readonly grid: Grid;
  readonly #changedRows = new Set<number>();

  constructor(private scene: Scene) {
    this.grid = paintedGridOf(scene);
  }

  set(index: number, cell: number): void {
    if (this.grid.cells[index] !== cell) this.#changedRows.add(Math.floor(index / this.grid.columns));
    this.grid.cells[index] = cell;
  }

  fillBetween(a: Point, b: Point, cell: number): void {
    forEachCell(cellsIn(this.grid, boundsOf([a, b])), (column, row) =>
      this.set(row * this.grid.columns + column, cell),
    );
  }

  flood(point: Point, cell: number): void {
    const { cells, columns } = this.grid;
    const open: number[] = [];
    forEachCell(cellsIn(this.grid, boundsOf([point])), (column, row) => open.push(row * columns + column));
    const old = cells[open[0]];
    for (let at = open.pop(); at !== undefined && old !== cell; at = open.pop()) {
      if (cells[at] !== old) continue;
      this.set(at, cell);
      open.push(at - columns, at + columns, at % columns ? at - 1 : -1, (at + 1) % columns ? at + 1 : -1);
    }
  }

  result(): Scene {
    if (!this.#changedRows.size) return this.scene;
    const { cells, columns, rows: count } = this.grid;
    const { size = STANDARD_TILE, rows: old = [] } = this.scene.tiles ?? {};
    const rows = Array.from({ length: count }, (_, row) =>
      this.#changedRows.has(row)
        ? writeRow(cells.subarray(row * columns, (row + 1) * columns))
        : (old[row] ?? ''),
    );
    this.#changedRows.clear();
    return (this.scene = { ...this.scene, tiles: { size, rows } });
  }
}

export function paintTool(cell: number, mode: PaintMode): Tool {
  return (editor, start) => {
    const { scene } = editor;
    let canvas = new Canvas(scene);
    let last: Point = start;
    const move = (pointer: Point): void => {
      if (mode === 'rectangle') (canvas = new Canvas(scene)).fillBetween(start, pointer, cell);
      // A quick stroke leaves no gaps between its events.
      const dabs =
        mode === 'brush'
          ? Math.min(Math.ceil((3 * distance(last, pointer)) / canvas.grid.cellWidth), 20_000) + 1
          : 0;
      for (let at = 1; at <= dabs; at++) {
        const dab = { x: lerp(last.x, pointer.x, at / dabs), y: lerp(last.y, pointer.y, at / dabs) };
        canvas.fillBetween(dab, dab, cell);
      }
      last = pointer;
      editor.change(canvas.result());
    };
    if (mode === 'fill') canvas.flood(start, cell);
    move(start);
    return { move };
  };
}
