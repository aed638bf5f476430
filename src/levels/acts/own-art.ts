// Whether a map has art of its own for a thing that acts. If not, the stock art shows it.
import { add, type Point } from '../../math/point.js';
import { cellReader, readRuns } from '../../scene/map-cells.js';
import { isHiddenAt, isShown } from '../../scene/map-shown.js';
import type { MapTile, SceneMap, TileLayer } from '../../scene/map.js';
import { columnAt, rowAt } from '../../tiles/grid.js';

/** A tile that fills more than this share of the map is its sky or its floor. */
const BACKDROP = 0.15;

/** A tile that is also at all the points `beside` is only the wall or the floor behind the thing. */
type PaintTest = (point: Point, beside?: Point[]) => boolean;

export function hasPicture({ images }: SceneMap, tile: MapTile): boolean {
  return [tile, ...(tile.patches ?? [])].some(({ image }) => image !== undefined && images[image]?.data);
}

function finderIn(map: SceneMap, layer: TileLayer): PaintTest {
  const counts = new Uint32Array(map.tiles.length + 1);
  for (const text of layer.rows) readRuns(text, (number, from, to) => (counts[number] += to - from));
  const read = cellReader(layer, map.columns);
  const grid = { ...map, ...add(map, layer) };
  const numberAt = ({ x, y }: Point): number => read(columnAt(grid, x), rowAt(grid, y));
  return (point, beside) => {
    const number = numberAt(point);
    const isBackdrop =
      counts[number] > BACKDROP * map.columns * map.rows ||
      !!beside?.every((one) => numberAt(one) === number);
    return number > 0 && !isBackdrop && hasPicture(map, map.tiles[number - 1]) && !isHiddenAt(layer, point);
  };
}

/** Returns a test of whether something is painted at a point, such as the lava under a zone that marks it. */
export function paintFinder(map: SceneMap): PaintTest {
  let finders: PaintTest[] | undefined;
  return (point, beside) => {
    finders ??= map.layers.flatMap((layer) =>
      layer.type === 'tiles' && isShown(layer) ? [finderIn(map, layer)] : [],
    );
    return finders.some((isPainted) => isPainted(point, beside));
  };
}
