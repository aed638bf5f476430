// Marks what is solid, over a picture of the map.
import { shapeBounds } from '../../geometry/shape.js';
import { intersects, type Rect } from '../../math/rect.js';
import { type Brush, fill, stroke, traceShape } from '../../render/art/brush.js';
import { COLORS } from '../../render/art/palette.js';
import { solidObjectsOf } from '../../scene/map-solids.js';
import type { Scene } from '../../scene/scene.js';
import { terrainOf } from '../../terrain/terrain.js';
import { cellAt, cellsIn, forEachCell, gridPoint } from '../../tiles/grid.js';

const TINT = `${COLORS.coral}a0`;

/** Returns what paints an area of the scene, with a brush that works in world pixels. */
export function solidsPainter(scene: Scene): (brush: Brush, area: Rect) => void {
  const { grid } = terrainOf(scene);
  const objects = scene.map ? solidObjectsOf(scene.map) : [];
  return (brush, area) => {
    brush.beginPath();
    forEachCell(cellsIn(grid, area), (column, row) => {
      if (!cellAt(grid, column, row)) return;
      const { x, y } = gridPoint(grid, column, row);
      brush.rect(x, y, grid.cellWidth, grid.cellHeight);
    });
    fill(brush, TINT);
    for (const object of objects.filter((one) => intersects(shapeBounds(one.shape, one), area))) {
      brush.save();
      brush.translate(object.x, object.y);
      brush.rotate(object.angle);
      traceShape(brush, object.shape);
      if (object.shape.type === 'line') stroke(brush, TINT, grid.cellWidth / 4);
      else fill(brush, TINT);
      brush.restore();
    }
  };
}
