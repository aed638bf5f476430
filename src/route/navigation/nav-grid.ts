// The navigation grid: a rough picture of a level, for guessing the way. Only the simulation decides whether a way works.
import type { Shape } from '../../geometry/shape.js';
import { clamp, distance, lerp, type Point } from '../../math/point.js';
import { rotate } from '../../math/pose.js';
import { grow } from '../../math/rect.js';
import { numberOf, wordOf } from '../../scene/act-data.js';
import type { SceneProp } from '../../scene/body.js';
import { solidObjectsOf } from '../../scene/map-solids.js';
import { isFixed, isSensor } from '../../scene/parts.js';
import { openEdgesOf, viewOf } from '../../scene/view.js';
import type { GameWorld } from '../../rules/world.js';
import {
  Cell,
  cellsIn,
  cellUnder,
  columnAt,
  forEachCell,
  type Grid,
  gridPoint,
  rowAt,
} from '../../tiles/grid.js';
import { gapTo, gapToArea, type PlacedShape, placeShape } from '../bodies.js';
import { keysIn, playerSettings, trunkOf } from '../player.js';
import { CELLS_AT_ONCE, type Work } from '../work.js';

/** The bits of a cell. A `ledge` can be stood on and passed through, and a `lift` comes by to carry the player. */
export const Mark = {
  wall: 1,
  tree: 2,
  ledge: 4,
  hazard: 8,
  ladder: 16,
  lift: 32,
  spring: 64,
  water: 128,
} as const;
/** In side view, a tree is a wall. */
export const SOLID = Mark.wall | Mark.tree;

/** Its cells are square, and hold what the player's feet would meet there. */
export type NavGrid = Grid & {
  /** By cell: the velocity that a spring or a belt gives, in px/s. */
  throws: Map<number, Point>;
  lifts: Map<number, SceneProp>;
  /** -1 if the scene's left edge is a wall, and 1 for the right. */
  closedSides: number[];
};

const MOST_CELLS = { above: 1_100_000, side: 300_000 };
/** In the player's radii. With these, the thinnest wall leaves a mark, and the narrowest passage stays open. */
const CELL_SIZE = 0.95;
const MARGIN = 0.49;
/** In the player's radii. From above it only makes a way seem longer, and so can be generous. */
const HAZARD_MARGIN = { above: 1.6, side: 1 };

const MARK_OF_CELL: Record<number, number> = {
  [Cell.wall]: Mark.wall,
  [Cell.tree]: Mark.tree,
  [Cell.platform]: Mark.ledge,
};

/** The nearest cell, for a point off the grid. */
export function indexAt(nav: NavGrid, { x, y }: Point): number {
  const { columns, rows } = nav;
  return clamp(rowAt(nav, y), 0, rows - 1) * columns + clamp(columnAt(nav, x), 0, columns - 1);
}

export function middleOf(nav: NavGrid, index: number): Point {
  return gridPoint(nav, (index % nav.columns) + 0.5, Math.floor(index / nav.columns) + 0.5);
}

/** Those whose middles are within `margin` pixels of the shape. */
export function cellsNear(nav: NavGrid, placed: PlacedShape, margin: number): number[] {
  const found: number[] = [];
  const isUprightBox = placed.shape.type === 'box' && !placed.angle;
  forEachCell(cellsIn(nav, grow(placed.area, margin)), (column, row) => {
    const middle = gridPoint(nav, column + 0.5, row + 0.5);
    const gap = isUprightBox ? gapToArea(placed.area, middle) : gapTo(placed, middle);
    if (gap <= margin) found.push(row * nav.columns + column);
  });
  return found;
}

/** These cells, and those up to `depth` pixels below them: where the feet of a tall player are when it touches them. */
export function cellsUnder({ cells, columns, cellHeight }: NavGrid, some: number[], depth: number): number[] {
  const rows = Array.from({ length: Math.floor(depth / cellHeight) + 1 }, (_, row) => row * columns);
  return some.flatMap((cell) => rows.map((down) => cell + down)).filter((cell) => cell < cells.length);
}

function blankGrid(world: GameWorld): NavGrid {
  const { scene, physics } = world;
  const { bounds } = scene;
  const player = playerSettings(world);
  const view = viewOf(scene);
  const headroom =
    view === 'side' && openEdgesOf(scene).top ? player.jumpHeight * (player.airJumps ? 2 : 1) : 0;
  const height = bounds.height + headroom;
  const least = Math.max(
    Math.sqrt((bounds.width * height) / MOST_CELLS[view]),
    (bounds.width + height) / MOST_CELLS[view],
  );
  const tile = physics.terrain.grid.cellWidth;
  // Cells too coarse for the player at least keep in step with the tiles.
  const coarse = least > tile ? tile * Math.ceil(least / tile) : tile / Math.floor(tile / least);
  const size = least > CELL_SIZE * player.radius ? coarse : CELL_SIZE * player.radius;
  const above = Math.ceil(headroom / size);
  const columns = Math.ceil(bounds.width / size);
  const rows = Math.ceil(bounds.height / size) + above;
  const layout = {
    x: bounds.x,
    y: bounds.y - above * size,
    columns,
    rows,
    cellWidth: size,
    cellHeight: size,
  };
  const closedSides = [-1, 1].filter((side) => !openEdgesOf(scene)[side < 0 ? 'left' : 'right']);
  return {
    ...layout,
    cells: new Uint8Array(columns * rows),
    throws: new Map(),
    lifts: new Map(),
    closedSides,
  };
}

function paint(nav: NavGrid, placed: PlacedShape, margin: number, mark: number): void {
  for (const index of cellsNear(nav, placed, margin)) nav.cells[index] |= mark;
}

function* paintTiles(nav: NavGrid, { physics: { terrain } }: GameWorld, margin: number): Work {
  const { grid } = terrain;
  const markAt = (x: number, y: number): number => MARK_OF_CELL[cellUnder(grid, x, y)] ?? 0;
  for (let index = 0; index < nav.cells.length; index++) {
    if (index % CELLS_AT_ONCE === 0) yield;
    const { x, y } = middleOf(nav, index);
    nav.cells[index] =
      markAt(x - margin, y - margin) |
      markAt(x + margin, y - margin) |
      markAt(x - margin, y + margin) |
      markAt(x + margin, y + margin);
  }
  const everywhere = { left: 0, top: 0, right: grid.columns, bottom: grid.rows };
  if (!grid.cells.includes(Cell.shaped)) return;
  for (const { points, closed, oneWay } of terrain.piecesIn(everywhere)) {
    const shape: Shape = { type: closed ? 'polygon' : 'line', points };
    paint(nav, placeShape(shape, { x: 0, y: 0, angle: 0 }), margin, oneWay ? Mark.ledge : Mark.wall);
    yield;
  }
}

function markOfType(type: string | undefined): number {
  return type === 'platform' ? Mark.ledge : type === 'tree' ? Mark.tree : Mark.wall;
}

/** Marks where a rider would be, all along the path. */
function paintLift(nav: NavGrid, lift: SceneProp): void {
  const { area } = placeShape(lift.shape, lift);
  const stops = [lift, ...(lift.path?.points ?? []), ...(lift.path?.loop ? [lift] : [])];
  const deck: Shape = { type: 'box', width: area.width, height: 0 };
  stops.slice(1).forEach((to, at) => {
    const from = stops[at];
    const steps = clamp(Math.ceil(distance(from, to) / nav.cellWidth), 1, nav.columns + nav.rows);
    for (let step = 0; step <= steps; step++) {
      const x = lerp(from.x, to.x, step / steps) - lift.x + area.x + area.width / 2;
      const y = lerp(from.y, to.y, step / steps) - lift.y + area.y - nav.cellHeight;
      for (const index of cellsNear(nav, placeShape(deck, { x, y, angle: 0 }), nav.cellHeight / 2)) {
        // Where there is ground as well, the player need not wait.
        if (nav.cells[index + nav.columns] & SOLID) continue;
        nav.cells[index] |= Mark.lift;
        nav.lifts.set(index, lift);
      }
    }
  });
}

function paintProp(nav: NavGrid, world: GameWorld, prop: SceneProp, margin: number): void {
  const player = playerSettings(world);
  const placed = placeShape(prop.shape, world.bodies.actors.get(prop.id)?.body ?? prop);
  const opens = prop.acts === 'door' && keysIn(world).includes(wordOf(prop, 'key'));
  if (opens || prop.acts === 'pickup' || prop.acts === 'key') return;
  if (prop.acts === 'ladder') paint(nav, placed, player.radius, Mark.ladder);
  if (prop.acts === 'water') paint(nav, placed, 0, Mark.water);
  if (prop.acts === 'conveyor')
    for (const index of cellsNear(nav, placed, margin + nav.cellWidth))
      nav.throws.set(index, { x: numberOf(prop, 'speed', world.scene), y: 0 });
  if (prop.acts === 'spring')
    for (const index of cellsNear(nav, placed, margin + (isSensor(prop) ? 0 : nav.cellWidth))) {
      nav.cells[index] |= Mark.spring;
      nav.throws.set(index, rotate({ x: 0, y: -numberOf(prop, 'speed', world.scene) }, prop.angle));
    }
  const kills = prop.acts === 'hazard' && numberOf(prop, 'damage', world.scene) >= player.hp;
  if (kills && isFixed(prop) && !world.scene.peaceful)
    paint(nav, placed, HAZARD_MARGIN[viewOf(world.scene)] * player.radius, Mark.hazard);
  if (isSensor(prop)) return;
  if (prop.path?.speed) paintLift(nav, prop);
  else paint(nav, placed, margin, isFixed(prop) ? markOfType(prop.type) : Mark.ledge);
}

/** A tall player's feet cannot be just under a ceiling. */
function* lowerCeilings({ cells, columns, cellHeight }: NavGrid, trunk: number): Work {
  for (let rows = Math.floor((2 * trunk) / cellHeight); rows > 0; rows--)
    for (let cell = cells.length - 1; cell >= columns; cell--) {
      cells[cell] |= cells[cell - columns] & (SOLID | Mark.hazard);
      if (cell % CELLS_AT_ONCE === 0) yield;
    }
}

/** As the world now is, but without the doors to which the player has the key. */
export function* navGridOf(world: GameWorld): Work<NavGrid> {
  const { scene, bodies } = world;
  const nav = blankGrid(world);
  const margin = MARGIN * playerSettings(world).radius;
  yield* paintTiles(nav, world, margin);
  for (const object of scene.map ? solidObjectsOf(scene.map) : []) {
    paint(nav, placeShape(object.shape, object), margin, markOfType(object.type));
    yield;
  }
  for (const origin of [...bodies.fixed.values(), ...bodies.moving.cast]) {
    if (origin.kind === 'prop') paintProp(nav, world, origin, margin);
    yield;
  }
  yield* lowerCeilings(nav, trunkOf(playerSettings(world)));
  if (viewOf(scene) === 'side' && !openEdgesOf(scene).bottom) nav.cells.fill(Mark.wall, -nav.columns);
  return nav;
}
