import { shapeBounds } from '../../geometry/shape.js';
import { add } from '../../math/point.js';
import { grow, intersects, type Rect } from '../../math/rect.js';
import { cellReader } from '../../scene/map-cells.js';
import { isHiddenAt } from '../../scene/map-shown.js';
import { isSolidIn } from '../../scene/map-solids.js';
import type { MapLayer, MapObject, ObjectLayer, SceneMap, TileLayer } from '../../scene/map.js';
import { type CellRange, cellsIn, forEachCell, gridPoint } from '../../tiles/grid.js';
import { box, fill, path, stroke, traceShape } from '../art/brush.js';
import { COLORS } from '../art/palette.js';
import { paintFixed } from '../art/props.js';
import type { MapImages } from './map-images.js';
import { inWorld, type Painter, paintSampled, type Rgba, rgbaOf, type Sheet, snapped } from './sheet.js';

/** Texels. Smaller cells are drawn as their average colour. */
const SMALLEST_DRAWN_CELL = 6;
/** An image that repeats more often than this across a sheet is too small to make out. */
const MAX_REPEATS = 64;

/** Where tiles overlap, the later one covers the earlier. */
function inRenderOrder(
  { renderOrder }: SceneMap,
  range: CellRange,
  visit: (column: number, row: number) => void,
): void {
  const goesLeft = renderOrder?.startsWith('left');
  const goesUp = renderOrder?.endsWith('up');
  forEachCell(range, (column, row) =>
    visit(
      goesLeft ? range.left + range.right - 1 - column : column,
      goesUp ? range.top + range.bottom - 1 - row : row,
    ),
  );
}

/** Pixels by which a tile's picture may stick out of its cell. */
export function reachOfTiles({ tiles, cellWidth, cellHeight }: SceneMap): number {
  return tiles.reduce(
    (most, { x, y, width, height }) => Math.max(most, -x, -y, x + width - cellWidth, y + height - cellHeight),
    0,
  );
}

function tilePainter(layer: TileLayer, map: SceneMap, art: MapImages): Painter {
  const read = cellReader(layer, map.columns);
  const grid = { ...map, ...add(map, layer) };
  const reach = reachOfTiles(map);
  const colors: (Rgba | undefined)[] = [];
  const farColor = (number: number): Rgba => {
    const tile = map.tiles[number - 1];
    const [red, green, blue, alpha] =
      art.averageOf(tile) ?? rgbaOf(isSolidIn(layer, tile, tile) ? COLORS.wallFace : art.plainColorOf(tile));
    return [red, green, blue, alpha * layer.opacity];
  };

  return (sheet) => {
    const { brush, area, density } = sheet;
    const { width, height } = brush.canvas;
    const near = grow(area, Math.min(reach, 32 * map.cellWidth));
    const here = {
      show: layer.show,
      hiddenIn: layer.hiddenIn?.filter((level) => intersects(level, grow(near, map.cellWidth))),
    };
    const tileAt = here.hiddenIn?.length
      ? (column: number, row: number): number =>
          read(column, row) && !isHiddenAt(here, gridPoint(grid, column + 0.5, row + 0.5))
            ? read(column, row)
            : 0
      : read;
    if (Math.min(map.cellWidth, map.cellHeight) * density < SMALLEST_DRAWN_CELL) {
      return paintSampled(sheet, grid, (column, row) => {
        const number = tileAt(column, row);
        return number ? (colors[number] ??= farColor(number)) : undefined;
      });
    }
    inRenderOrder(map, cellsIn(grid, near), (column, row) => {
      const tile = map.tiles[tileAt(column, row) - 1];
      if (!tile || tile.guessed === 'marker') return;
      const corner = gridPoint(grid, column, row);
      const place = snapped(sheet, corner.x + tile.x, corner.y + tile.y, tile.width, tile.height);
      if (place.x >= width || place.y >= height || place.x + place.width <= 0 || place.y + place.height <= 0)
        return;
      const frame =
        tile.frames &&
        sheet.frameOf?.(tile, { ...add(corner, tile), width: tile.width, height: tile.height });
      if (art.draw(brush, tile, place, frame)) return;
      const isSolid = isSolidIn(layer, tile, tile);
      const color = !isSolid
        ? art.plainColorOf(tile)
        : tile.type === 'tree'
          ? COLORS.leaf
          : tile.type
            ? COLORS.wood
            : COLORS.wallFace;
      if (isSolid && tile.shapes.length) {
        return inWorld(sheet, () => {
          for (const { points, closed } of tile.shapes) {
            path(
              brush,
              points.map((point) => add(point, corner)),
              closed,
            );
            if (closed) fill(brush, color);
            stroke(brush, color, (closed ? 1 : 4) / density);
          }
        });
      }
      const cell = isSolid ? snapped(sheet, corner.x, corner.y, map.cellWidth, map.cellHeight) : place;
      box(brush, cell.x, cell.y, cell.width, cell.height);
      fill(brush, color);
    });
  };
}

/** All that may be painted for an object. */
export function areaOfObject(object: MapObject, unit: number): Rect {
  const { picture, shape } = object;
  const drawn = picture ? ({ type: 'box', width: picture.width, height: picture.height } as const) : shape;
  return grow(shapeBounds(drawn, object), 4 * unit);
}

function objectPainter(layer: ObjectLayer, map: SceneMap, art: MapImages, unit: number): Painter {
  const objects = layer.objects
    .filter(({ body, point, guessed }) => !body && !point && guessed !== 'marker')
    .filter((object) => !isHiddenAt(layer, object))
    .sort((a, b) => (a.depth ?? 0) - (b.depth ?? 0));
  const areas = objects.map((object) => areaOfObject(object, unit));
  const paint = ({ brush, frameOf }: Sheet, object: MapObject, area: Rect): void => {
    const { picture } = object;
    const tile = picture && map.tiles[picture.tile];
    brush.translate(object.x, object.y);
    brush.rotate(object.angle);
    if (tile && art.drawPicture(brush, picture, frameOf?.(tile, area))) return;
    const isSolid = isSolidIn(layer, object, tile);
    if (isSolid && (tile || !art.hasAny || object.type === 'tree')) {
      return paintFixed(
        brush,
        { id: 0, shape: object.shape, type: object.type ?? 'static', sensor: false },
        unit,
      );
    }
    traceShape(brush, object.shape);
    // Over real art a collider is only hinted at, and zones and paths are not drawn at all.
    if (isSolid) stroke(brush, '#ffffff30', 2 * unit);
    else if (tile) fill(brush, `${art.plainColorOf(tile)}60`);
  };
  return (sheet) => {
    objects.forEach(
      (object, at) =>
        intersects(areas[at], sheet.area) && inWorld(sheet, () => paint(sheet, object, areas[at])),
    );
  };
}

function imagePainter(layer: Extract<MapLayer, { type: 'image' }>, art: MapImages): Painter {
  return (sheet) => {
    const image = art.imageOf(layer);
    const { brush, area, density } = sheet;
    if (!image) return;
    const copies = (axis: 'x' | 'y', side: 'width' | 'height', repeats: boolean): number[] => {
      const first = layer[axis] + Math.floor((area[axis] - layer[axis]) / image[side]) * image[side];
      const count = Math.min(Math.ceil(area[side] / image[side]) + 1, MAX_REPEATS);
      return repeats ? Array.from({ length: count }, (_, at) => first + at * image[side]) : [layer[axis]];
    };
    brush.imageSmoothingEnabled = !art.isPixelArt || density < 1;
    for (const x of copies('x', 'width', layer.repeatX)) {
      for (const y of copies('y', 'height', layer.repeatY)) {
        const place = snapped(sheet, x, y, image.width, image.height);
        brush.drawImage(image, place.x, place.y, place.width, place.height);
      }
    }
  };
}

/** `unit` is the scene's scale. */
export function layerPainter(layer: MapLayer, map: SceneMap, images: MapImages, unit: number): Painter {
  const art = images.tinted(layer.tint);
  if (layer.type === 'image') return imagePainter(layer, art);
  return layer.type === 'tiles' ? tilePainter(layer, map, art) : objectPainter(layer, map, art, unit);
}
