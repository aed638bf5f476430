import { cellReader, numbersOfRow, writeRuns } from '../scene/map-cells.js';
import type { MapLayer, SceneMap, TileLayer } from '../scene/map.js';
import { layoutOf } from '../scene/layout.js';
import type { Scene, SceneTiles } from '../scene/scene.js';
import { cellsOfRow, writeRow } from '../scene/tiles.js';
import { Cell, type GridLayout } from '../tiles/grid.js';

/** In place of the index of one of a map's layers: the scene's own `tiles`. */
export const OWN_LAYER = -1;

/** A cell of one layer. */
export type TilePlace = { layer: number; column: number; row: number };

function withRow(rows: readonly string[], at: number, text: string): string[] {
  const copy = rows.slice();
  while (copy.length < at) copy.push('');
  copy[at] = text;
  return copy;
}

/**
 * A scene's tiles while a run changes them. A value is a `Cell` in the scene's own rows, and in a map's layer a tile's
 * index plus 1. In both, 0 is none. `own` and `layers` are replaced by a change, and share what it leaves alone.
 */
export class LiveTiles {
  readonly layout: GridLayout;
  readonly map: SceneMap | undefined;
  own: SceneTiles | undefined;
  layers: readonly MapLayer[];
  /** By layer. */
  readonly #readers = new Map<number, ReturnType<typeof cellReader>>();

  constructor(private readonly base: Scene) {
    this.layout = layoutOf(base);
    this.map = base.map;
    this.own = base.tiles;
    this.layers = base.map?.layers ?? [];
  }

  /** A number for each place, for a table. */
  keyOf({ layer, column, row }: TilePlace): number {
    const { columns, rows } = this.layout;
    return ((layer - OWN_LAYER) * rows + row) * columns + column;
  }

  placeOf(key: number): TilePlace {
    const { columns, rows } = this.layout;
    const line = Math.floor(key / columns);
    return { layer: Math.floor(line / rows) + OWN_LAYER, column: key % columns, row: line % rows };
  }

  canHold(layer: number, value: unknown): boolean {
    const most =
      this.layers[layer]?.type === 'tiles' ? this.map?.tiles.length : layer === OWN_LAYER && Cell.platform;
    return typeof value === 'number' && Number.isInteger(value) && value >= 0 && !!most && value <= most;
  }

  /** A tile that became a body counts. */
  get({ layer, column, row }: TilePlace): number {
    const { columns } = this.layout;
    let read = this.#readers.get(layer);
    if (!read) {
      const source = this.layers[layer] as TileLayer;
      read =
        layer === OWN_LAYER
          ? cellReader(this.own ?? { rows: [] }, columns, cellsOfRow)
          : cellReader({ rows: source.fileRows ?? source.rows }, columns);
      this.#readers.set(layer, read);
    }
    return read(column, row);
  }

  /** With no value, the cell gets back what the scene gave it. */
  set({ layer, column, row }: TilePlace, value: number | undefined): void {
    const { columns, cellWidth } = this.layout;
    const [now, base] = [this.layers[layer], this.map?.layers[layer]];
    this.#readers.delete(layer);
    if (now?.type !== 'tiles' || base?.type !== 'tiles') {
      const { size, rows } = this.own ?? { size: cellWidth, rows: [] };
      const cells = cellsOfRow(rows[row] ?? '', columns);
      cells[column] = value ?? cellsOfRow(this.base.tiles?.rows[row] ?? '', columns)[column];
      this.own = { size, rows: withRow(rows, row, writeRow(cells)) };
      return;
    }
    const edited = (rows: string[], original: string[]): string[] => {
      const cells = numbersOfRow(rows[row] ?? '', columns);
      cells[column] = value ?? numbersOfRow(original[row] ?? '', columns)[column];
      return withRow(rows, row, writeRuns(cells));
    };
    const fileRows = now.fileRows && base.fileRows && { fileRows: edited(now.fileRows, base.fileRows) };
    this.layers = this.layers.with(layer, { ...now, rows: edited(now.rows, base.rows), ...fileRows });
  }
}
