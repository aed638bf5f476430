// The part of a map that is judged, and its layers' cells there.
import { clamp } from '../../../math/point.js';
import { readRuns } from '../../../scene/map-cells.js';
import type { SceneMap, TileLayer } from '../../../scene/map.js';
import { columnAt, type GridLayout } from '../../../tiles/grid.js';

/** A map with more cells is judged by one strip, which keeps its full height so that sky and ground both show. */
const MAX_WHOLE_CELLS = 512 * 512;
const STRIP = { cells: 32_768, leastColumns: 32 };
/** Of each layer, to find where the map has something to judge. */
const SAMPLED_ROWS = 64;

/** `first` is its first column in the map. */
type Layout = GridLayout & { first: number };

/** The first column of the leftmost strip that has at least half the detail of the busiest. */
function busyStrip(map: SceneMap, width: number): number {
  const details = new Array<number>(Math.ceil(map.columns / width)).fill(0);
  const count = (column: number): void =>
    void details[clamp(Math.floor(column / width), 0, details.length - 1)]++;
  for (const layer of map.layers) {
    if (layer.type === 'objects') for (const { x } of layer.objects) count(columnAt(map, x));
    if (layer.type !== 'tiles') continue;
    const rows = layer.rows.filter((text) => text);
    for (let row = 0; row < rows.length; row += Math.ceil(rows.length / SAMPLED_ROWS))
      readRuns(rows[row], (_, from) => count(from));
  }
  const most = Math.max(...details);
  return Math.min(width * details.findIndex((detail) => detail >= most / 2), map.columns - width);
}

const layouts = new WeakMap<SceneMap, Layout>();

export function planLayout(map: SceneMap): Layout {
  const known = layouts.get(map);
  if (known) return known;
  const { y, rows, cellWidth, cellHeight } = map;
  const isWhole = map.columns * rows <= MAX_WHOLE_CELLS;
  const columns = isWhole ? map.columns : Math.max(Math.floor(STRIP.cells / rows), STRIP.leastColumns);
  const first = isWhole ? 0 : busyStrip(map, columns);
  const layout = { x: map.x + first * cellWidth, y, columns, rows, cellWidth, cellHeight, first };
  layouts.set(map, layout);
  return layout;
}

/** Rows are never changed in place, and a layer is drawn into many plans. */
const unpacked = new WeakMap<Layout, Map<string[], Uint16Array>>();

/** Row by row, the layer's tile numbers within the plan. */
export function planCells(map: SceneMap, layer: TileLayer): Uint16Array {
  const layout = planLayout(map);
  const byRows = unpacked.get(layout) ?? new Map<string[], Uint16Array>();
  const known = byRows.get(layer.rows);
  if (known) return known;
  const { columns, rows, first } = layout;
  const cells = new Uint16Array(columns * rows);
  layer.rows.forEach((text, row) =>
    // A run is at least a cell long, so the later ones lie past the plan.
    readRuns(
      columns < map.columns ? text.split(' ', first + columns).join(' ') : text,
      (number, from, to) => {
        for (let column = Math.max(from - first, 0); column < Math.min(to - first, columns); column++)
          cells[row * columns + column] = number;
      },
    ),
  );
  unpacked.set(layout, byRows.set(layer.rows, cells));
  return cells;
}
