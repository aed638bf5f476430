import type { Point } from '../../math/point.js';
import { noise } from '../../math/random.js';
import { grow } from '../../math/rect.js';
import { STANDARD_TILE } from '../../scene/layout.js';
import { Cell, cellAt, cellsIn, forEachCell, type Grid, gridPoint } from '../../tiles/grid.js';
import type { Brush } from '../art/brush.js';
import { COLORS } from '../art/palette.js';
import * as art from '../art/tiles.js';
import { paintSampled, rgbaOf, type Sheet, SMALLEST_DETAILED_CELL, snapped } from './sheet.js';
import type { Look } from '../look.js';

type TileArt = (brush: Brush, around: art.Surroundings, column: number, row: number) => void;

const CELLS_BETWEEN_SIGNS = 8;

function paintCells(sheet: Sheet, grid: Grid, kind: number, paint: TileArt): void {
  const { brush, area } = sheet;
  // Shadows, crowns and signs reach into the next cell.
  forEachCell(cellsIn(grid, grow(area, grid.cellWidth)), (column, row) => {
    if (cellAt(grid, column, row) !== kind) return;
    const { x, y } = gridPoint(grid, column, row);
    const cell = snapped(sheet, x, y, grid.cellWidth, grid.cellHeight);
    brush.setTransform(cell.width / STANDARD_TILE, 0, 0, cell.height / STANDARD_TILE, cell.x, cell.y);
    const same = (dx: number, dy: number): boolean => {
      const [across, down] = [column + dx, row + dy];
      const offMap = across < 0 || down < 0 || across >= grid.columns || down >= grid.rows;
      return offMap ? kind === Cell.wall : cellAt(grid, across, down) === kind;
    };
    paint(brush, { same, chance: (roll) => noise(roll, column, row) }, column, row);
  });
  brush.resetTransform();
}

function isDetailed({ density }: Sheet, grid: Grid): boolean {
  return grid.cellWidth * density >= SMALLEST_DETAILED_CELL;
}

/** The floor of a scene seen from above. */
export function paintLawn(sheet: Sheet, grid: Grid): void {
  const { brush } = sheet;
  brush.fillStyle = COLORS.grass;
  brush.fillRect(0, 0, brush.canvas.width, brush.canvas.height);
  if (!isDetailed(sheet, grid)) return;
  paintCells(sheet, grid, Cell.ground, (_, around, column, row) => {
    brush.fillStyle = COLORS.grassAlt;
    if ((column + row) % 2) brush.fillRect(0, 0, STANDARD_TILE, STANDARD_TILE);
    if (grid.cellWidth * sheet.density > 2 * SMALLEST_DETAILED_CELL) art.paintLawn(brush, around);
  });
}

function standsOnFloor(grid: Grid, column: number, row: number): boolean {
  while (cellAt(grid, column, row) === Cell.wall) row++;
  return row === grid.rows;
}

/** What stands on top of earth: plants, and with `hasSigns` signposts that give distances. Neither is under water. */
type Decoration = { hasSigns: boolean; isUnderWater: (point: Point) => boolean };

/** Walls, trees and platforms, in the built-in art. */
export function paintTiles(
  sheet: Sheet,
  grid: Grid,
  walls: Look['walls'],
  { hasSigns, isUnderWater }: Decoration,
): void {
  const isEarth = walls === 'earth';
  if (!isDetailed(sheet, grid)) {
    const colors = ['#00000000', isEarth ? COLORS.earth : COLORS.wallFace, COLORS.leafDark, COLORS.wood].map(
      rgbaOf,
    );
    return paintSampled(sheet, grid, (column, row) => colors[grid.cells[row * grid.columns + column]]);
  }
  const verge: TileArt = (brush, around, column, row) => {
    if (around.same(0, -1) || isUnderWater(gridPoint(grid, column + 0.5, row - 0.25))) return;
    const marked =
      hasSigns && column > 0 && column % CELLS_BETWEEN_SIGNS === 0 && standsOnFloor(grid, column, row);
    if (marked) art.paintSignpost(brush, `${Math.round(gridPoint(grid, column, row).x)} px`);
    else art.paintVerge(brush, around);
  };
  paintCells(sheet, grid, Cell.wall, isEarth ? verge : art.paintWallShadow);
  paintCells(sheet, grid, Cell.wall, isEarth ? art.paintEarth : art.paintStoneWall);
  paintCells(sheet, grid, Cell.platform, art.paintPlatform);
  paintCells(sheet, grid, Cell.tree, art.paintTree);
}
