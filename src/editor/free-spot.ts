// Where things can go: a copy near its original, in view and in nothing solid, and a piece on the ground.
import { polygonsOverlap, segmentsMeet } from '../geometry/overlap.js';
import { polygonContains } from '../geometry/polygon.js';
import { edgesOf, outlinesOf, type Shape, shapeBounds } from '../geometry/shape.js';
import { add, clamp, length, type Point, subtract } from '../math/point.js';
import { type Pose, toWorld } from '../math/pose.js';
import { centerOf, cornersOf, grow, intersects, type Rect } from '../math/rect.js';
import { solidObjectsOf } from '../scene/map-solids.js';
import { isFixed } from '../scene/parts.js';
import type { Scene } from '../scene/scene.js';
import { unitOf } from '../scene/settings.js';
import { terrainOf } from '../terrain/terrain.js';
import { Cell, cellAt, cellsIn } from '../tiles/grid.js';
import type { Terrain } from '../tiles/terrain.js';
import { bodyOf, boundsOfFigures, type Figure, figuresOf, WORLD } from './items.js';

type Solid = Pose & { shape: Shape };
type Obstacle = { solid: Solid; box: Rect };
/** `step` is the editor's grid, in pixels. A copy moves by whole steps, so that it stays lined up. */
type Search = { view: Rect; step: number };

/** Places tried along each side of an area. */
const TRIES = 48;
/** More figures than this are tested as one box. */
const MOST_BOXES = 40;
/** The share of a grid step by which a copy may touch what it rests on. */
const TOUCH = 1 / 32;

function meets(box: Rect, solid: Solid): boolean {
  const corners = cornersOf(box);
  if (solid.shape.type !== 'line')
    return outlinesOf(solid.shape).some((outline) =>
      polygonsOverlap(
        corners,
        outline.map((point) => toWorld(solid, point)),
      ),
    );
  return edgesOf(solid.shape).some((edge) => {
    const [from, to] = edge.map((point) => toWorld(solid, point));
    return (
      polygonContains(corners, from) ||
      corners.some((corner, at) => segmentsMeet(from, to, corner, corners[(at + 1) % 4]))
    );
  });
}

function meetsTerrain(box: Rect, terrain: Terrain): boolean {
  const { grid, overhang } = terrain;
  const { left, top, right, bottom } = cellsIn(grid, box);
  for (let row = bottom - 1; row >= top; row--) {
    for (let column = left; column < right; column++) {
      const cell = cellAt(grid, column, row);
      if (cell !== Cell.ground && cell !== Cell.shaped) return true;
    }
  }
  return terrain
    .piecesIn(cellsIn(grid, grow(box, overhang)))
    .some(({ points, closed }) =>
      meets(box, { ...WORLD, shape: { type: closed && points.length > 2 ? 'polygon' : 'line', points } }),
    );
}

/** The offsets that keep `group` inside both areas, nearest to `wanted` first. Sideways beats up, and up beats down. */
function offsetsWithin(group: Rect, areas: Rect[], wanted: Point, step: number): Point[] {
  const along = (axis: 'x' | 'y', side: 'width' | 'height'): number[] => {
    const least = Math.max(...areas.map((area) => area[axis])) - group[axis];
    const most = Math.min(...areas.map((area) => area[axis] + area[side])) - group[axis] - group[side];
    const stride = step * Math.max(Math.ceil((most - least) / step / TRIES), 1);
    const first = Math.ceil(least / stride);
    const count = Math.max(Math.floor(most / stride) - first + 1, 0);
    return Array.from({ length: count }, (_, at) => (first + at) * stride);
  };
  const cost = (offset: Point): number => {
    const { x, y } = subtract(offset, wanted);
    return length(x * (x < 0 ? 1.01 : 1), y * (y > 0 ? 8 : 6));
  };
  const rows = along('y', 'height');
  return along('x', 'width')
    .flatMap((x) => rows.map((y) => ({ x, y })))
    .sort((a, b) => cost(a) - cost(b));
}

/** Rooms keep clear of rooms alone, and only a sensor keeps clear of sensors. */
function obstaclesFor(scene: Scene, isRooms: boolean, hasSensor: boolean): Obstacle[] {
  const counts = ({ id }: Figure): boolean => id < 0 === isRooms && (hasSensor || !isSensor(scene, id));
  const objects = scene.map && !isRooms ? solidObjectsOf(scene.map) : [];
  return [...figuresOf(scene).filter(counts), ...objects].map((solid) => ({
    solid,
    box: shapeBounds(solid.shape, solid),
  }));
}

function isSensor(scene: Scene, id: number): boolean {
  const body = bodyOf(scene, id);
  return body?.kind === 'prop' && body.sensor;
}

/** The y of the top of fixed ground that is nearest to a point, straight above or below it and within `reach` pixels. */
export function groundNear(scene: Scene, point: Point, reach: number): number | undefined {
  const step = unitOf(scene);
  const terrain = terrainOf(scene);
  const obstacles = obstaclesFor(
    { ...scene, bodies: scene.bodies.filter(isFixed), spawners: [] },
    false,
    false,
  );
  const isSolid = (y: number): boolean => {
    const box = grow({ x: point.x, y, width: step, height: step }, -TOUCH * step);
    return (
      meetsTerrain(box, terrain) ||
      obstacles.some((obstacle) => intersects(box, obstacle.box) && meets(box, obstacle.solid))
    );
  };
  const middle = Math.round(point.y / step) * step;
  for (let away = 0; away <= reach; away += step) {
    const top = [middle + away, middle - away].find((y) => isSolid(y) && !isSolid(y - step));
    if (top !== undefined) return top;
  }
  return undefined;
}

/** How far to move copies of `source`'s figures so that they lie free in `scene`, if there is room anywhere near. */
export function freeOffset(
  scene: Scene,
  source: Scene,
  figures: Figure[],
  { view, step }: Search,
): { by: Point; isFree: boolean } {
  const isRooms = figures.every(({ id }) => id < 0);
  const solids = figures.filter(({ id }) => id < 0 === isRooms);
  const group = boundsOfFigures(solids);
  const boxes = (solids.length > MOST_BOXES ? [group] : solids.map((one) => shapeBounds(one.shape, one))).map(
    (box) => grow(box, -Math.min(TOUCH * step, box.width / 4, box.height / 4)),
  );
  const wanted = intersects(view, group) ? { x: 0, y: 0 } : subtract(centerOf(view), centerOf(group));
  const terrain = isRooms ? undefined : terrainOf(scene);
  const obstacles = obstaclesFor(
    scene,
    isRooms,
    solids.some(({ id }) => isSensor(source, id)),
  );
  const isFree = (by: Point): boolean =>
    boxes.every((original) => {
      const box = { ...original, ...add(original, by) };
      if (terrain && meetsTerrain(box, terrain)) return false;
      return !obstacles.some((obstacle) => intersects(box, obstacle.box) && meets(box, obstacle.solid));
    });
  const around = grow(view, Math.max(view.width, view.height, 2 * group.width, 2 * group.height));
  for (const area of [view, around, scene.bounds]) {
    const by = offsetsWithin(group, [area, scene.bounds], wanted, step).find(isFree);
    if (by) return { by, isFree: true };
  }
  // At its own height a copy is at least not in the floor.
  const center = centerOf(group);
  const aside = add(add(center, wanted), { x: 2 * step, y: 0 });
  const { x, y, width, height } = scene.bounds;
  const inside = { x: clamp(aside.x, x, x + width), y: clamp(aside.y, y, y + height) };
  return { by: subtract(inside, center), isFree: false };
}
