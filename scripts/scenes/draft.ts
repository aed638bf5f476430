import type { Point } from '../../src/math/point.js';
import { createScene } from '../../src/scene/parse.js';
import type { Scene, SceneSource } from '../../src/scene/scene.js';
import type { OwnSettings } from '../../src/scene/settings.js';
import { writeRow } from '../../src/scene/tiles.js';

type BodySource = NonNullable<SceneSource['bodies']>[number];
type PropSource = Partial<Extract<BodySource, { kind: 'prop' }>>;

export const TILE = 64;

export function tileCenter(column: number, row: number): Point {
  return { x: (column + 0.5) * TILE, y: (row + 0.5) * TILE };
}

/** A scene under construction. Each method that adds something returns its id. */
export class Draft {
  readonly cells: Uint8Array;
  readonly #bodies: BodySource[] = [];
  readonly #spawners: NonNullable<SceneSource['spawners']> = [];
  #ids = 0;

  constructor(
    readonly columns: number,
    readonly rows: number,
  ) {
    this.cells = new Uint8Array(columns * rows);
  }

  nextId(): number {
    return ++this.#ids;
  }

  cellAt(column: number, row: number): number {
    return this.cells[row * this.columns + column];
  }

  fill(cell: number, left: number, top: number, width = 1, height = 1): void {
    for (let row = top; row < top + height; row++) {
      this.cells.fill(cell, row * this.columns + left, row * this.columns + left + width);
    }
  }

  frame(cell: number, left: number, top: number, width: number, height: number): void {
    for (const row of [top, top + height - 1]) this.fill(cell, left, row, width, 1);
    for (const column of [left, left + width - 1]) this.fill(cell, column, top, 1, height);
  }

  character(kind: 'player' | 'enemy', at: Point, settings?: OwnSettings): number {
    this.#bodies.push({ id: this.nextId(), kind, ...at, ...(settings && { settings }) });
    return this.#ids;
  }

  prop(shape: NonNullable<PropSource['shape']>, x: number, y: number, more: PropSource = {}): number {
    const round = (value: number): number => Math.round(value * 100) / 100;
    this.#bodies.push({ id: this.nextId(), kind: 'prop', shape, x: round(x), y: round(y), ...more });
    return this.#ids;
  }

  ball(x: number, y: number, radius: number, more: PropSource = {}): number {
    return this.prop({ type: 'circle', radius }, x, y, { bounce: 0.6, ...more });
  }

  box(x: number, y: number, width: number, height: number, more: PropSource = {}): number {
    return this.prop({ type: 'box', width, height }, x, y, more);
  }

  spawner(at: Point, every: number, limit: number): void {
    this.#spawners.push({ id: this.nextId(), ...at, every, limit });
  }

  finish(settings: Omit<SceneSource, 'version' | 'bounds'>): Scene {
    const { columns, cells } = this;
    const rows = Array.from({ length: this.rows }, (_, row) =>
      writeRow(cells.subarray(row * columns, (row + 1) * columns)),
    );
    const bounds = { x: 0, y: 0, width: columns * TILE, height: this.rows * TILE };
    return createScene({
      bounds,
      tiles: { size: TILE, rows },
      bodies: this.#bodies,
      spawners: this.#spawners,
      ...settings,
    });
  }
}
