// An IntGrid layer becomes one tile layer for each of its values, so that each can be solid, shown or act by itself.
import { cornersOf } from '../../math/rect.js';
import type { MapTile, TileLayer } from '../../scene/map.js';
import type { Item } from '../item.js';
import { shiftOf } from './grid.js';
import { lookOf } from './layers.js';
import { tileOf } from './palette.js';
import { type Instance, NOT_SOLID, type Reading, type WorldLayer } from './reading.js';
import { SparseRows } from './sparse-rows.js';
import { colorIn } from './values.js';

const UNDEFINED_COLOR = '#808080';

function valuesOf({ item, level, step }: Instance): { values: unknown[]; columns: number } {
  const values = item.fields.intGridCsv;
  if (!Array.isArray(values))
    throw item.refuse(
      'intGridCsv is missing. If the project is older than LDtk 0.8, save it with a newer one',
    );
  const columns = item.count('__cWid', 1, Math.ceil(level.width / step));
  const rows = item.count('__cHei', 1, Math.ceil(level.height / step));
  // An empty list is an empty layer.
  if (values.length && values.length !== columns * rows)
    throw item.refuse(`intGridCsv has ${values.length} values, but the layer is ${columns} x ${rows} cells`);
  return { values, columns };
}

export function readIntGrid(layer: WorldLayer, reading: Reading): TileLayer[] {
  const { grid, palette } = reading;
  const cell = grid.cellWidth;
  const shift = shiftOf(layer, grid);
  const defined = new Map<number, Item>(
    // The earliest files number their values by their order.
    layer.definition?.list('intGridValues', 'value').map((one, at) => [one.number('value', at + 1), one]),
  );
  const nameOf = (value: number): string | undefined =>
    defined.get(value)?.text('identifier').slice(0, 99) || undefined;
  const filled = new Map<number, SparseRows>();

  for (const instance of layer.instances) {
    const { item, level, corner, step } = instance;
    const { values, columns } = valuesOf(instance);
    const span = Math.max(Math.round(step / cell), 1);
    const offset = { x: corner.x - grid.x - shift.x, y: corner.y - grid.y - shift.y };
    const first = { column: Math.round(offset.x / cell), row: Math.round(offset.y / cell) };
    // A level can give the layer an offset of its own, which its tiles then carry.
    const box = {
      x: offset.x - first.column * cell,
      y: offset.y - first.row * cell,
      width: cell,
      height: cell,
    };
    // An offset, or a grid that does not divide the level, can put cells past its edge and into the next level.
    const within = {
      left: Math.floor((level.x - corner.x) / cell),
      top: Math.floor((level.y - corner.y) / cell),
      right: Math.ceil((level.x + level.width - corner.x) / cell),
      bottom: Math.ceil((level.y + level.height - corner.y) / cell),
    };
    const numbers = new Map<number, number>();
    const numberOf = (value: number): number => {
      const tile: MapTile = {
        ...tileOf([], box),
        ...box,
        shapes: box.x || box.y ? [{ points: cornersOf(box), closed: true, oneWay: false }] : [],
        color: colorIn(defined.get(value), 'color') ?? UNDEFINED_COLOR,
        class: nameOf(value),
        data: { value },
      };
      const number = palette.use(tile, item) + 1;
      numbers.set(value, number);
      return number;
    };
    values.forEach((value, at) => {
      if (value === 0) return;
      const [column, row] = [at % columns, Math.floor(at / columns)];
      if (typeof value !== 'number' || !Number.isInteger(value) || value < 0)
        throw item.refuse(
          `the value at column ${column}, row ${row} must be a whole number of 0 or more, not ${JSON.stringify(value).slice(0, 40)}`,
        );
      reading.source.tiles++;
      reading.reserve(span * span);
      const cells = filled.get(value) ?? new SparseRows(grid);
      filled.set(value, cells);
      const number = numbers.get(value) ?? numberOf(value);
      const [left, right] = [
        Math.max(column * span, within.left),
        Math.min((column + 1) * span, within.right),
      ];
      const [top, bottom] = [Math.max(row * span, within.top), Math.min((row + 1) * span, within.bottom)];
      for (let down = top; down < bottom; down++)
        cells.fill(first.column + left, first.row + down, right - left, number);
    });
  }

  const groups = layer.definition?.list('intGridValuesGroups', 'group') ?? [];
  const groupOf = (value: number): Item | undefined =>
    groups.find(({ fields }) => fields.uid === defined.get(value)?.fields.groupUid);
  return [...filled]
    .sort(([a], [b]) => a - b)
    .map(([value, cells]) => ({
      type: 'tiles',
      name: `${layer.name}/${nameOf(value) ?? value}`,
      class: groupOf(value)?.text('identifier').slice(0, 200) || undefined,
      origin: 'values',
      ...lookOf(layer),
      ...NOT_SOLID,
      ...shift,
      rows: cells.write(),
    }));
}
