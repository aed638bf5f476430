import { edgesOf } from '../../geometry/shape.js';
import { clamp, length, type Point } from '../../math/point.js';
import { cornersOf, grow, type Rect } from '../../math/rect.js';
import { type CellRange, cellsIn, forEachCell, type GridLayout, gridPoint } from '../../tiles/grid.js';
import { type Border, borderOf, gapTo, isInWay, placeIn } from './borders.js';
import type { Solids } from './solids.js';

/** Cells along a block's side. Everything is worked out, kept and dropped by the block. */
export const BLOCK = 16;
/** Metres. planck keeps this much between a body and an outline. */
const SKIN = 0.01;
/** A rough cell is split into squares of about this many radii, but into no more than `most` each way. */
const SPLIT = { radii: 0.75, most: 12 };
/** Of a cell or a block. It carries a line's trace over the edge of one. */
const NUDGE = 1e-7;

/** For each cell of a block, the borders within reach. Empty for a block with none. */
type Lists = (Border[] | undefined)[];
type Survey = { rough: Lists; all?: Lists };

const NONE: readonly Border[] = [];

const indexInBlock = (column: number, row: number): number => (row % BLOCK) * BLOCK + (column % BLOCK);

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

  /** How many blocks are kept. */
  get size(): number {
    return this.#surveys.size;
  }

  /** The number of the block that owns a cell. */
  keyOf(column: number, row: number): number {
    return Math.floor(row / BLOCK) * this.layout.columns + Math.floor(column / BLOCK);
  }

  /** Forgets what a change in the area bears on, and returns the cells that may differ. */
  drop(area: Rect): CellRange {
    const { grid, overhang } = this.solids.terrain;
    const tile = Math.max(grid.cellWidth, grid.cellHeight);
    const cells = cellsIn(this.layout, grow(area, this.#reach + overhang + tile));
    for (const key of this.keysIn(cells)) this.#surveys.delete(key);
    return cells;
  }

  keysIn({ left, top, right, bottom }: CellRange): number[] {
    const keys: number[] = [];
    for (let row = top - (top % BLOCK); row < bottom; row += BLOCK)
      for (let column = left - (left % BLOCK); column < right; column += BLOCK)
        keys.push(this.keyOf(column, row));
    return keys;
  }

  /** The centre of an open plain cell, nothing for a solid one, or a place or a gap for each square of a rough one. */
  placesIn(column: number, row: number): (Point | undefined)[] {
    const { layout, split, solids } = this;
    if (column >= layout.columns || row >= layout.rows) return [];
    if (!this.#surveyOf(column, row).rough[indexInBlock(column, row)] && !this.#isCutByBounds(column, row)) {
      const center = gridPoint(layout, column + 0.5, row + 0.5);
      return solids.isInWholeTile(center.x, center.y) ? [] : [center];
    }
    const borders = [...this.#bordersNear(column, row), ...this.#edges];
    const size = { x: layout.cellWidth / split, y: layout.cellHeight / split };
    const { x, y, width, height } = solids.scene.bounds;
    const places: (Point | undefined)[] = [];
    forEachCell({ left: 0, top: 0, right: split, bottom: split }, (across, down) => {
      const center = gridPoint(layout, column + (across + 0.5) / split, row + (down + 0.5) / split);
      const isOut = center.x < x || center.y < y || center.x > x + width || center.y > y + height;
      const isSolid = isOut || solids.isInWholeTile(center.x, center.y);
      places.push(isSolid ? undefined : placeIn(borders, center, size, this.need));
    });
    return places;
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
    return [...this.#bordersNear(x, y), ...this.#edges];
  }

  /** Whether a straight walk keeps `gap` pixels from every solid. It crosses an empty block in one step. */
  isClear(from: Point, to: Point, gap: number): boolean {
    const { x, y, columns, rows, cellWidth, cellHeight } = this.layout;
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    const startX = clamp((from.x - x) / cellWidth, 0, columns - NUDGE);
    const startY = clamp((from.y - y) / cellHeight, 0, rows - NUDGE);
    const across = clamp((to.x - x) / cellWidth, 0, columns - NUDGE) - startX;
    const down = clamp((to.y - y) / cellHeight, 0, rows - NUDGE) - startY;
    let key = -1;
    let lists: Lists = [];
    for (let share = 0; share <= 1;) {
      const column = (startX + across * share) | 0;
      const row = (startY + down * share) | 0;
      if (key !== (key = this.keyOf(column, row))) lists = this.#listsOf(column, row);
      const borders = lists[indexInBlock(column, row)];
      if (borders) for (const border of borders) if (isInWay(border, from, dx, dy, gap)) return false;
      const size = lists.length ? 1 : BLOCK;
      const leavesX = across ? (column - (column % size) + (across > 0 ? size : 0) - startX) / across : 2;
      const leavesY = down ? (row - (row % size) + (down > 0 ? size : 0) - startY) / down : 2;
      share = Math.max(Math.min(leavesX, leavesY), share) + NUDGE;
    }
    return true;
  }

  #isCutByBounds(column: number, row: number): boolean {
    const { layout } = this;
    if (column && row && column < layout.columns - 1 && row < layout.rows - 1) return false;
    const center = gridPoint(layout, column + 0.5, row + 0.5);
    return this.#edges.some((edge) => gapTo(edge, center) < this.need);
  }

  #bordersNear(column: number, row: number): readonly Border[] {
    return this.#listsOf(column, row)[indexInBlock(column, row)] ?? NONE;
  }

  /** Whole tiles are traced only when a line is tested among them, which most blocks of a large map never need. */
  #listsOf(column: number, row: number): Lists {
    const survey = this.#surveyOf(column, row);
    if (survey.all) return survey.all;
    const borders = this.solids.wholeTileBordersIn(this.#areaAround(column, row));
    const lists = survey.rough.map((list) => list?.slice());
    return (survey.all = this.#sort(borders, column, row, lists));
  }

  #surveyOf(column: number, row: number): Survey {
    const key = this.keyOf(column, row);
    let survey = this.#surveys.get(key);
    if (survey) return survey;
    const area = this.#areaAround(column, row);
    const borders = this.solids.shapeBordersIn(area);
    const walls = this.#isTileWide ? [] : this.solids.wholeTileBordersIn(area);
    const rough = this.#sort([...borders, ...walls], column, row, []);
    survey = { rough, all: this.#isTileWide ? undefined : rough };
    this.#surveys.set(key, survey);
    return survey;
  }

  /** A cell's block, and a margin beyond the reach. */
  #areaAround(column: number, row: number): Rect {
    const { layout } = this;
    const corner = gridPoint(layout, column - (column % BLOCK), row - (row % BLOCK));
    const block = { ...corner, width: BLOCK * layout.cellWidth, height: BLOCK * layout.cellHeight };
    return grow(block, 1.01 * this.#reach);
  }

  /** Adds each border to the lists of the cells that it reaches, in the block of the given cell. */
  #sort(borders: Border[], column: number, row: number, lists: Lists): Lists {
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
        lists.length = BLOCK * BLOCK;
        (lists[down * BLOCK + across] ??= []).push(border);
      });
    }
    return lists;
  }
}
