import { checkOutlines } from './check-body.js';
import { readRuns } from './map-cells.js';
import { MAX_LAYER_CELLS, type SceneMap } from './map.js';
import { DataError, type Path } from '../error.js';

export function checkIndex(
  index: number | undefined,
  list: readonly unknown[] | undefined,
  path: Path,
): void {
  if (index !== undefined && index >= (list?.length ?? 0))
    throw new DataError(path, `the map has no such entry: ${index}`);
}

/** What the schema cannot see: that rows can be read, and that every index leads somewhere. */
export function checkMap({ layers, tiles, images, columns, rows }: SceneMap): void {
  if (layers.filter(({ type }) => type === 'tiles').length * columns * rows > 16 * MAX_LAYER_CELLS) {
    throw new DataError(['map', 'layers'], 'too many tile layers for a map of this size');
  }
  tiles.forEach(({ image, shapes, slope, patches }, at) => {
    patches?.forEach((patch) => checkIndex(patch.image, images, ['map', 'tiles', at, 'patches']));
    checkIndex(image, images, ['map', 'tiles', at, 'image']);
    const parts = shapes.filter(({ closed }) => closed).map(({ points }) => points);
    checkOutlines({ type: 'compound', parts }, ['map', 'tiles', at, 'shapes']);
    if (slope) checkOutlines({ type: 'polygon', points: slope }, ['map', 'tiles', at, 'slope']);
  });
  layers.forEach((layer, at) => {
    const path = ['map', 'layers', at];
    if (layer.type === 'image') return checkIndex(layer.image, images, [...path, 'image']);
    if (layer.type === 'objects') {
      return layer.objects.forEach(({ shape, picture }, object) => {
        checkOutlines(shape, [...path, 'objects', object, 'shape']);
        checkIndex(picture?.tile, tiles, [...path, 'objects', object, 'picture']);
      });
    }
    if (layer.rows.length > rows) throw new DataError([...path, 'rows'], `the map has only ${rows} rows`);
    layer.rows.forEach((text, row) => {
      let highest = 0;
      const length = readRuns(text, (tile) => (highest = Math.max(highest, tile)));
      if (length < 0 || length > columns || highest > tiles.length) {
        throw new DataError(
          [...path, 'rows', row],
          `must list at most ${columns} tiles from 0 to ${tiles.length}, such as "0*4 1 2"`,
        );
      }
    });
  });
}
