import { shapeBounds } from '../../geometry/shape.js';
import { add } from '../../math/point.js';
import { grow, intersects } from '../../math/rect.js';
import { cellReader } from '../../scene/map-cells.js';
import { isSolidIn } from '../../scene/map-solids.js';
import type { MapLayer, MapObject, ObjectLayer, SceneMap, TileLayer } from '../../scene/map.js';
import { cellsIn, forEachCell, gridPoint } from '../../tiles/grid.js';
import { box, fill, path, stroke, traceShape } from '../art/brush.js';
import { COLORS } from '../art/palette.js';
import { paintFixed } from '../art/props.js';
import type { MapArt } from './map-art.js';
import { inWorld, paintSampled, type Rgba, rgbaOf, type Sheet, snapped } from './sheet.js';

/** Texels. Smaller cells are drawn as their average colour. */
const SMALLEST_DRAWN_CELL = 6;
/** An image that repeats more often than this across a sheet is too small to make out. */
const MAX_REPEATS = 64;

type Painter = (sheet: Sheet) => void;

function tilePainter(layer: TileLayer, map: SceneMap, art: MapArt): Painter {
  const tileAt = cellReader(layer, map.columns);
  const grid = { ...map, ...add(map, layer) };
  const reach = map.tiles.reduce(
    (most, { x, y, width, height }) =>
      Math.max(most, -x, -y, x + width - map.cellWidth, y + height - map.cellHeight),
    0,
  );
  const colors: (Rgba | undefined)[] = [];
  const farColor = (number: number): Rgba => {
    const tile = map.tiles[number - 1];
    const [red, green, blue, alpha] =
      art.averageOf(tile) ?? rgbaOf(isSolidIn(layer, tile, tile) ? COLORS.wallFace : art.plainColorOf(tile));
    return [red, green, blue, alpha * layer.opacity];
  };

  return (sheet) => {
    const { brush, area, density } = sheet;
    if (Math.min(map.cellWidth, map.cellHeight) * density < SMALLEST_DRAWN_CELL) {
      return paintSampled(sheet, grid, (column, row) => {
        const number = tileAt(column, row);
        return number ? (colors[number] ??= farColor(number)) : undefined;
      });
    }
    forEachCell(cellsIn(grid, grow(area, Math.min(reach, 32 * map.cellWidth))), (column, row) => {
      const tile = map.tiles[tileAt(column, row) - 1];
      if (!tile || tile.guessed === 'marker') return;
      const corner = gridPoint(grid, column, row);
      const place = snapped(sheet, corner.x + tile.x, corner.y + tile.y, tile.width, tile.height);
      if (art.draw(brush, tile, place)) return;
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

function objectPainter(layer: ObjectLayer, map: SceneMap, art: MapArt, unit: number): Painter {
  const areas = layer.objects.map((object) => {
    const { picture } = object;
    return grow(shapeBounds(picture ? { type: 'box', ...picture } : object.shape, object), 4 * unit);
  });
  const paint = ({ brush }: Sheet, object: MapObject): void => {
    if (object.body || object.guessed === 'marker') return;
    const tile = object.picture && map.tiles[object.picture.tile];
    brush.translate(object.x, object.y);
    brush.rotate(object.angle);
    if (art.drawPicture(brush, object.picture)) return;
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
    layer.objects.forEach(
      (object, at) => intersects(areas[at], sheet.area) && inWorld(sheet, () => paint(sheet, object)),
    );
  };
}

function imagePainter(layer: Extract<MapLayer, { type: 'image' }>, art: MapArt): Painter {
  return (sheet) => {
    const image = art.images[layer.image];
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

/** Paints a Tiled map's layers in order. `unit` is the scene's scale. */
export function mapPainter(map: SceneMap, art: MapArt, unit: number): Painter {
  const isSolid = (layer: MapLayer): boolean => layer.type !== 'image' && layer.solid;
  // With no art, the solid layers are all there is to go by, so they show even if hidden, and on top.
  const layers = art.hasAny
    ? map.layers.filter(({ visible }) => visible)
    : [...map.layers.filter((layer) => layer.visible && !isSolid(layer)), ...map.layers.filter(isSolid)];
  const painters = layers.map((layer) => {
    if (layer.type === 'image') return imagePainter(layer, art);
    return layer.type === 'tiles' ? tilePainter(layer, map, art) : objectPainter(layer, map, art, unit);
  });
  return (sheet) => {
    painters.forEach((paint, at) => {
      sheet.brush.globalAlpha = layers[at].opacity;
      paint(sheet);
    });
    sheet.brush.globalAlpha = 1;
  };
}
