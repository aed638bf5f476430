import type { GridLayout } from '../../tiles/grid.js';

/** A layer's cells as runs, so that the space between a world's levels costs nothing. */
export class SparseRows {
  /** By row. */
  readonly #runs: ({ from: number; to: number; tile: number }[] | undefined)[] = [];

  constructor(private readonly grid: GridLayout) {}

  /** What falls outside the grid is dropped. */
  fill(column: number, row: number, count: number, tile: number): void {
    const from = Math.max(column, 0);
    const to = Math.min(column + count, this.grid.columns);
    if (row < 0 || row >= this.grid.rows || from >= to) return;
    const runs = (this.#runs[row] ??= []);
    const last = runs.at(-1);
    if (last?.tile === tile && last.to === from) last.to = to;
    else runs.push({ from, to, tile });
  }

  /** In the form of a tile layer's `rows`. Of two runs that overlap, the one that starts first stays whole. */
  write(): string[] {
    const run = (tile: number, count: number): string[] =>
      count > 1 ? [`${tile}*${count}`] : count === 1 ? [`${tile}`] : [];
    return Array.from(this.#runs, (runs = []) => {
      let end = 0;
      const words: string[] = [];
      for (const { from, to, tile } of runs.sort((a, b) => a.from - b.from)) {
        words.push(...run(0, from - end), ...run(tile, to - Math.max(from, end)));
        end = Math.max(end, to);
      }
      return words.join(' ');
    });
  }
}
