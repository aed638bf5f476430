import { edgesOf } from '../../geometry/shape.js';
import { clamp, length, type Point } from '../../math/point.js';
import { cornersOf, grow, type Rect } from '../../math/rect.js';
import { type CellRange, cellsIn, forEachCell, type GridLayout, gridPoint } from '../../tiles/grid.js';
import { type Border, borderOf, clearanceAt, gapTo, isBlocked, placeIn, type Walk } from './borders.js';
import type { Solids } from './solids.js';

/** Cells along a block's side. Everything is worked out, kept and dropped by the block. */
export const BLOCK = 16;
const SHIFT = 4;
const MASK = BLOCK - 1;
/** Metres. planck keeps this much between a body and an outline. */
const SKIN = 0.01;
/** A rough cell is split into squares of about this many radii, but into no more than `most` each way. */
const SPLIT = { radii: 0.75, most: 12 };
/** Borders are gathered from this many times the reach, so that rounding loses none. */
const MARGIN = 1.01;
/** Of a whole line. It carries its trace over the edge of a cell. */
const NUDGE = 1e-7;

/** For each cell of a block, the borders within reach. Empty for a block with none. */
type Lists = readonly (readonly Border[])[];
/** Whole tiles are traced only when a line is tested among them, which most blocks of a large map never need. */
type Survey = { shapes?: Lists; walls?: Lists };

export type Change = 'solid' | 'tiles';

const NO_LISTS: Lists = [];
const NO_BORDERS: Border[] = [];

const indexInBlock = (column: number, row: number): number => ((row & MASK) << SHIFT) | (column & MASK);

/**
 * Where a walker of one radius fits. A cell is one tile, or as many as the walker needs. A plain cell is all solid or
 * all open. A rough one has some other outline near it, and is split into squares with a fitted place in each.
 */
export class OccupancyGrid {
  readonly layout: GridLayout;
  /** Squares along a rough cell's side. */
  readonly split: number;
  /** The gap that the walker's centre needs, in pixels. */
  readonly need: number;
  /** A little less, which a walker that leans on something still has. */
  readonly leaning: number;
  /** Pixels around a cell in which borders matter to it. */
  readonly #reach: number;
  readonly #isTileWide: boolean;
  readonly #edges: Border[];
  readonly #surveys = new Map<number, Survey>();
  /** Used again for every test, of which a tick has thousands. */
  readonly #walk: Walk = { x: 0, y: 0, dx: 0, dy: 0, gap: 0 };

  constructor(
    readonly solids: Solids,
    radius: number,
  ) {
    const { bounds, pixelsPerMeter } = solids.scene;
    const { grid } = solids.terrain;
    this.need = radius + SKIN * pixelsPerMeter;
    this.leaning = radius + (SKIN * pixelsPerMeter) / 4;
    const [cellWidth, cellHeight] = [grid.cellWidth, grid.cellHeight].map(
      (tile) => tile * Math.ceil((2 * this.need) / tile),
    );
    const x = grid.x + Math.floor((bounds.x - grid.x) / cellWidth) * cellWidth;
    const y = grid.y + Math.floor((bounds.y - grid.y) / cellHeight) * cellHeight;
    const columns = Math.ceil((bounds.x + bounds.width - x) / cellWidth);
    const rows = Math.ceil((bounds.y + bounds.height - y) / cellHeight);
    const size = Math.max(cellWidth, cellHeight);
    this.layout = { x, y, columns, rows, cellWidth, cellHeight };
    this.split = Math.min(Math.ceil(size / (SPLIT.radii * this.need)), SPLIT.most);
    this.#reach = this.need + size / this.split / 2;
    this.#isTileWide = cellWidth === grid.cellWidth && cellHeight === grid.cellHeight;
    this.#edges = edgesOf({ type: 'polygon', points: cornersOf(bounds) }).map(([a, b]) => borderOf(a, b));
  }

  /** About how much memory it holds, counted in a block's nodes. */
  get size(): number {
    return (this.#surveys.size * BLOCK * BLOCK) / 4;
  }

  /** The number of the block that owns a cell. */
  keyOf(column: number, row: number): number {
    return (row >> SHIFT) * this.layout.columns + (column >> SHIFT);
  }

  /** Forgets what a change in the area bears on, and returns the cells that may differ. */
  drop(area: Rect, what: Change): CellRange {
    const { grid, overhang } = this.solids.terrain;
    const beyond = what === 'tiles' ? overhang + Math.max(grid.cellWidth, grid.cellHeight) : 0;
    const cells = cellsIn(this.layout, grow(area, MARGIN * this.#reach + beyond));
    for (const key of this.keysIn(cells)) {
      const survey = this.#surveys.get(key);
      if (survey)
        this.#surveys.set(key, { shapes: undefined, walls: what === 'solid' ? survey.walls : undefined });
    }
    return cells;
  }

  keysIn({ left, top, right, bottom }: CellRange): number[] {
    const keys: number[] = [];
    for (let row = top - (top % BLOCK); row < bottom; row += BLOCK)
      for (let column = left - (left % BLOCK); column < right; column += BLOCK)
        keys.push(this.keyOf(column, row));
    return keys;
  }

  /** Adds the centre of an open plain cell, nothing for a solid one, or a place or a gap for each square of a rough one. */
  addPlaces(column: number, row: number, places: (Point | undefined)[]): void {
    const { layout, split, solids } = this;
    if (column >= layout.columns || row >= layout.rows) return;
    if (!this.#isRough(column, row)) {
      const center = gridPoint(layout, column + 0.5, row + 0.5);
      if (!solids.isInWholeTile(center.x, center.y)) places.push(center);
      return;
    }
    const borders = this.#bordersNear(column, row);
    const size = { x: layout.cellWidth / split, y: layout.cellHeight / split };
    const { x, y, width, height } = solids.scene.bounds;
    forEachCell({ left: 0, top: 0, right: split, bottom: split }, (across, down) => {
      const center = gridPoint(layout, column + (across + 0.5) / split, row + (down + 0.5) / split);
      const isOut = center.x < x || center.y < y || center.x > x + width || center.y > y + height;
      const isSolid = isOut || solids.isInWholeTile(center.x, center.y);
      places.push(isSolid ? undefined : placeIn(borders, center, size, this.need));
    });
  }

  /** A point beyond the grid counts as in the nearest cell. */
  cellOf({ x, y }: Point): Point {
    const { layout } = this;
    return {
      x: clamp(Math.floor((x - layout.x) / layout.cellWidth), 0, layout.columns - 1),
      y: clamp(Math.floor((y - layout.y) / layout.cellHeight), 0, layout.rows - 1),
    };
  }

  /** At least all that a walker at the point could touch. */
  bordersAround(point: Point): Border[] {
    const { x, y } = this.cellOf(point);
    return this.#bordersNear(x, y);
  }

  /** Whether a straight walk keeps `gap` pixels from every solid. It crosses an empty block in one step. */
  isClear(from: Point, to: Point, gap: number): boolean {
    const { x, y, columns, rows, cellWidth, cellHeight } = this.layout;
    const walk = this.#walk;
    walk.x = from.x;
    walk.y = from.y;
    walk.dx = to.x - walk.x;
    walk.dy = to.y - walk.y;
    walk.gap = gap;
    const startX = (walk.x - x) / cellWidth;
    const startY = (walk.y - y) / cellHeight;
    const across = walk.dx / cellWidth;
    const down = walk.dy / cellHeight;
    const perColumn = 1 / across;
    const perRow = 1 / down;
    let key = -1;
    let shapes = NO_LISTS;
    let walls = NO_LISTS;
    for (let share = 0; share <= 1;) {
      const column = (startX + across * share) | 0;
      const row = (startY + down * share) | 0;
      if (column < 0 || row < 0 || column >= columns || row >= rows) return share > 0;
      if (key !== this.keyOf(column, row)) {
        key = this.keyOf(column, row);
        const survey = this.#surveyOf(column, row);
        shapes = survey.shapes ?? this.#shapesOf(column, row);
        walls = survey.walls ?? this.#wallsOf(column, row);
      }
      const at = indexInBlock(column, row);
      if (walls.length && isBlocked(walk, walls[at])) return false;
      if (shapes.length && isBlocked(walk, shapes[at])) return false;
      const skip = walls.length || shapes.length ? 0 : MASK;
      const leavesX = across ? ((across > 0 ? (column | skip) + 1 : column & ~skip) - startX) * perColumn : 2;
      const leavesY = down ? ((down > 0 ? (row | skip) + 1 : row & ~skip) - startY) * perRow : 2;
      const leaves = leavesX < leavesY ? leavesX : leavesY;
      share = (leaves > share ? leaves : share) + NUDGE;
    }
    return true;
  }

  /** Whether the blocks under an area have no solid at all. */
  isEmpty(area: Rect): boolean {
    const { left, top, right, bottom } = cellsIn(this.layout, area);
    for (let row = top & ~MASK; row < bottom; row += BLOCK)
      for (let column = left & ~MASK; column < right; column += BLOCK)
        if (this.#wallsOf(column, row).length || this.#shapesOf(column, row).length) return false;
    return true;
  }

  #isRough(column: number, row: number): boolean {
    const { layout } = this;
    const at = indexInBlock(column, row);
    if (this.#shapesOf(column, row).at(at)?.length) return true;
    if (!this.#isTileWide && this.#wallsOf(column, row).at(at)?.length) return true;
    if (column && row && column < layout.columns - 1 && row < layout.rows - 1) return false;
    return clearanceAt(this.#edges, gridPoint(layout, column + 0.5, row + 0.5)) < this.need;
  }

  #bordersNear(column: number, row: number): Border[] {
    const at = indexInBlock(column, row);
    return this.#edges.concat(
      this.#wallsOf(column, row).at(at) ?? [],
      this.#shapesOf(column, row).at(at) ?? [],
    );
  }

  #shapesOf(column: number, row: number): Lists {
    const survey = this.#surveyOf(column, row);
    return (survey.shapes ??= this.#sort(
      this.solids.shapeBordersIn(this.#areaAround(column, row)),
      column,
      row,
    ));
  }

  #wallsOf(column: number, row: number): Lists {
    const survey = this.#surveyOf(column, row);
    return (survey.walls ??= this.#sort(
      this.solids.wholeTileBordersIn(this.#areaAround(column, row)),
      column,
      row,
    ));
  }

  #surveyOf(column: number, row: number): Survey {
    const key = this.keyOf(column, row);
    let survey = this.#surveys.get(key);
    if (!survey) this.#surveys.set(key, (survey = { shapes: undefined, walls: undefined }));
    return survey;
  }

  /** A cell's block, and a margin beyond the reach. */
  #areaAround(column: number, row: number): Rect {
    const { layout } = this;
    const corner = gridPoint(layout, column - (column % BLOCK), row - (row % BLOCK));
    const block = { ...corner, width: BLOCK * layout.cellWidth, height: BLOCK * layout.cellHeight };
    return grow(block, MARGIN * this.#reach);
  }

  /** Puts each border in the lists of the cells that it reaches, in the block of the given cell. */
  #sort(borders: Border[], column: number, row: number): Lists {
    if (!borders.length) return NO_LISTS;
    const lists = new Array<Border[]>(BLOCK * BLOCK).fill(NO_BORDERS);
    const { layout } = this;
    const corner = gridPoint(layout, column - (column % BLOCK), row - (row % BLOCK));
    const block = { ...layout, ...corner, columns: BLOCK, rows: BLOCK };
    const furthest = this.#reach + length(layout.cellWidth, layout.cellHeight) / 2;
    for (const border of borders) {
      const { x, y, dx, dy, padding } = border;
      const box = {
        x: Math.min(x, x + dx),
        y: Math.min(y, y + dy),
        width: Math.abs(dx),
        height: Math.abs(dy),
      };
      forEachCell(cellsIn(block, grow(box, padding + this.#reach)), (across, down) => {
        if (gapTo(border, gridPoint(block, across + 0.5, down + 0.5)) > furthest) return;
        const at = down * BLOCK + across;
        if (lists[at] === NO_BORDERS) lists[at] = [border];
        else lists[at].push(border);
      });
    }
    return lists;
  }
}
