import { clamp, distance, length, type Point } from '../math/point.js';
import { boundsOf, grow } from '../math/rect.js';
import type { Scene } from '../scene/scene.js';
import { cellsIn, forEachCell, type GridLayout, gridPoint } from '../tiles/grid.js';
import type { Terrain } from '../tiles/terrain.js';
import type { Ways } from '../tiles/ways.js';
import { awayFrom, Clearance, gapTo } from './clearance.js';

/** Metres. planck keeps this much between a body and an outline. */
const SKIN = 0.01;
/** Cells are half a radius across. They grow to a whole one to stay under `usual`, and further to stay under `most`. */
const CELLS = { usual: 100_000, most: 8_000_000 };
/** Halvings in the search for the middle of a gap. */
const HALVINGS = 7;
/** Below this cosine, two things press on a walker from opposite sides. A room's corner has 0. */
const OPPOSED = -0.1;
/** What is known of a cell. A roomy one is so far from everything that no step from it needs a test. */
const Known = { placed: 1, open: 2, roomy: 4, eastTested: 8, east: 16, southTested: 32, south: 64 };

/**
 * The ways of a round walker, with its whole radius kept clear of everything fixed. A cell's place moves away
 * from what is near, as far as the middle of a gap, so a door is found wherever it lies on the grid.
 * All is worked out on first use, from the scene alone.
 */
export class FittedWays implements Ways {
  readonly grid: GridLayout;
  readonly #clearance: Clearance;
  readonly #known: Uint8Array;
  /** The places that are not their cells' centres. */
  readonly #moved = new Map<number, Point>();
  readonly #skin: number;
  /** The gap that the walker's centre needs, in pixels. */
  readonly #need: number;
  readonly #pitch: number;

  constructor(scene: Scene, terrain: Terrain, radius: number) {
    const { x, y, width, height } = scene.bounds;
    const pitchFor = (cells: number): number => Math.sqrt((width * height) / cells);
    const pitch = Math.max(clamp(pitchFor(CELLS.usual), radius / 2, radius), pitchFor(CELLS.most));
    const [columns, rows] = [Math.ceil(width / pitch), Math.ceil(height / pitch)];
    this.grid = { x, y, columns, rows, cellWidth: pitch, cellHeight: pitch };
    this.#pitch = pitch;
    this.#skin = SKIN * scene.pixelsPerMeter;
    this.#need = radius + this.#skin;
    this.#clearance = new Clearance(scene, terrain, this.#need + 2 * pitch);
    this.#known = new Uint8Array(columns * rows);
  }

  isOpen(cell: number): boolean {
    return cell >= 0 && cell < this.#known.length && (this.#knownOf(cell) & Known.open) !== 0;
  }

  placeOf(cell: number): Point {
    this.#knownOf(cell);
    return this.#moved.get(cell) ?? this.#centerOf(cell);
  }

  step(cell: number, dx: number, dy: number): number {
    const { columns } = this.grid;
    const next = cell + dx + dy * columns;
    if ((dx && (cell % columns) + dx !== next % columns) || !this.isOpen(cell) || !this.isOpen(next))
      return -1;
    if ((this.#known[cell] | this.#known[next]) & Known.roomy) return next;
    const [first, second] = [Math.min(cell, next), Math.max(cell, next)];
    const [tested, passes] = dx ? [Known.eastTested, Known.east] : [Known.southTested, Known.south];
    if (!(this.#known[first] & tested)) {
      const isClear = this.#clearance.allows(this.placeOf(first), this.placeOf(second), this.#need);
      this.#known[first] |= tested | (isClear ? passes : 0);
    }
    return this.#known[first] & passes ? next : -1;
  }

  /** In the mouth of a door that is too narrow, the nearest place may be on the far side. */
  startOf(walker: Point, cell: number): number {
    const leadsTo = (other: number): boolean => this.#canWalk(walker, this.placeOf(other));
    if (this.#knownOf(cell) & Known.roomy || (this.isOpen(cell) && leadsTo(cell))) return cell;
    return this.#openAround(walker, 2 * this.#pitch).find(leadsTo) ?? cell;
  }

  approachesTo(goal: Point): number[] {
    const gapOf = (cell: number): number => distance(goal, this.placeOf(cell));
    const seen = this.#openAround(goal, 1.5 * this.#need + this.#pitch).filter((cell) =>
      this.#clearance.allows(goal, this.placeOf(cell), this.#skin),
    );
    return seen.filter((cell) => gapOf(cell) <= gapOf(seen[0]) + this.#pitch);
  }

  /** Whether the walker can go straight until it is `near` pixels from the goal, and sees it from there. */
  leadsStraight(walker: Point, goal: Point, near: number): boolean {
    const share = Math.max(1 - near / (distance(walker, goal) || near), 0);
    const stop = { x: walker.x + (goal.x - walker.x) * share, y: walker.y + (goal.y - walker.y) * share };
    return this.#canWalk(walker, stop) && this.#clearance.allows(stop, goal, this.#skin);
  }

  /** Whether fixed things on opposite sides both stand against the way that the walker wants to go. */
  isWedged(walker: Point, wanted: Point): boolean {
    const pushes = this.#clearance
      .bordersNear(walker)
      .filter((border) => gapTo(border, walker) < this.#need + this.#skin)
      .map((border) => awayFrom(border, walker))
      .filter(({ x, y }) => x * wanted.x + y * wanted.y < 0);
    return pushes.some((a) =>
      pushes.some((b) => a.x * b.x + a.y * b.y < OPPOSED * length(a.x, a.y) * length(b.x, b.y)),
    );
  }

  /** A walker that leans on something is a little nearer than it needs, and may stay so. */
  #canWalk(walker: Point, to: Point): boolean {
    const gap = Math.min(this.#need, this.#clearance.at(walker)) - this.#skin / 100;
    return this.#clearance.allows(walker, to, gap);
  }

  /** Nearest first. */
  #openAround(point: Point, reach: number): number[] {
    const found: { cell: number; gap: number }[] = [];
    forEachCell(cellsIn(this.grid, grow(boundsOf([point]), reach)), (column, row) => {
      const cell = row * this.grid.columns + column;
      if (this.isOpen(cell)) found.push({ cell, gap: distance(point, this.placeOf(cell)) });
    });
    return found.sort((a, b) => a.gap - b.gap).map(({ cell }) => cell);
  }

  #centerOf(cell: number): Point {
    return gridPoint(this.grid, (cell % this.grid.columns) + 0.5, Math.floor(cell / this.grid.columns) + 0.5);
  }

  #knownOf(cell: number): number {
    return (this.#known[cell] ||= Known.placed | this.#place(cell));
  }

  #place(cell: number): number {
    const center = this.#centerOf(cell);
    const gap = this.#clearance.at(center);
    if (gap >= this.#clearance.reach) return Known.open | Known.roomy;
    const lack = this.#need + this.#pitch / 2 - gap;
    if (lack <= 0) return Known.open;
    if (gap <= 0 || gap + this.#pitch * Math.SQRT1_2 < this.#need) return 0;
    const place = this.#backAway(center, gap, Math.min(lack, this.#pitch));
    if (this.#clearance.at(place) < this.#need) return 0;
    this.#moved.set(cell, place);
    return Known.open;
  }

  /** Moves from a cell's centre away from the nearest border, within the cell, until another is as near. */
  #backAway(center: Point, gap: number, most: number): Point {
    const nearest = this.#clearance.bordersNear(center).find((border) => gapTo(border, center) === gap);
    if (!nearest) return center;
    const away = awayFrom(nearest, center);
    const half = 0.499 * this.#pitch;
    const movedBy = (pixels: number): Point => {
      const share = pixels / (gap + nearest.padding);
      return {
        x: center.x + clamp(away.x * share, -half, half),
        y: center.y + clamp(away.y * share, -half, half),
      };
    };
    const isShort = (place: Point): boolean =>
      this.#clearance.at(place) >= gapTo(nearest, place) - this.#skin / 100;
    if (isShort(movedBy(most))) return movedBy(most);
    let [low, high] = [0, most];
    for (let round = 0; round < HALVINGS; round++) {
      const middle = (low + high) / 2;
      if (isShort(movedBy(middle))) low = middle;
      else high = middle;
    }
    return movedBy(low);
  }
}
