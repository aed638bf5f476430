// Where to look in a scene that has nothing to follow.
import { zoomToFit } from '../../camera/framing.js';
import { shapeBounds } from '../../geometry/shape.js';
import { distance, type Point } from '../../math/point.js';
import { boundsOf, centerOf, contains, cornersOf, grow, type Rect, type Size } from '../../math/rect.js';
import { shotsLeftIn, targetsLeftIn } from '../../rules/readings.js';
import { LONGEST_PULL } from '../../rules/slingshot.js';
import type { Snapshot } from '../../rules/snapshot.js';
import type { Origin } from '../../scene/origin.js';
import { unitOf } from '../../scene/settings.js';
import { isFixed, shapeOf } from '../../scene/parts.js';
import type { Scene } from '../../scene/scene.js';
import { viewOf } from '../../scene/view.js';
import { paintedGridOf } from '../../terrain/terrain.js';
import { cellAt, columnAt, type Grid, gridPoint, rowAt } from '../../tiles/grid.js';

/** The most places that are tried. */
const TRIES = 64;
/** The share of the view, each way from its middle, that what is framed may fill. */
const REACH = 0.4;
/** Screen pixels. A slingshot's view takes in no more targets than leave its shot this wide. */
const LEAST_SHOT = 20;

/** `id` is that of a body that can move. */
type Thing = Rect & { id?: number };

/** `falling` is a body that would drop out of a view that stood still. */
type Framing = { center: Point; falling?: number };

function boxOf(body: Origin, scene: Scene): Rect {
  return shapeBounds(shapeOf(body, scene), body);
}

/** The top of the first painted cell below a point that has air over it, or else the world's bottom. */
function floorUnder({ x, y }: Point, grid: Grid, { bounds }: Scene): number {
  const column = columnAt(grid, x);
  for (let row = Math.max(rowAt(grid, y), 1); row < grid.rows; row++)
    if (cellAt(grid, column, row) && !cellAt(grid, column, row - 1)) return gridPoint(grid, column, row).y;
  return bounds.y + bounds.height;
}

/** What can move; failing that, the fixed bodies; failing that, the ground of a side view. */
function thingsIn(scene: Scene): Thing[] {
  const { bodies, bounds } = scene;
  const moving = bodies.filter((body): boolean => !isFixed(body));
  if (moving.length) return moving.map((body) => ({ ...boxOf(body, scene), id: body.id }));
  if (bodies.length || viewOf(scene) !== 'side') return bodies.map((body) => boxOf(body, scene));
  const grid = paintedGridOf(scene);
  return Array.from({ length: TRIES }, (_, at) => {
    const x = bounds.x + (bounds.width * at) / TRIES;
    return { x, y: floorUnder({ x, y: bounds.y }, grid, scene), width: 0, height: 0 };
  });
}

/** All of them if they fit the view, or else the most that lie around one of them. */
function largestGroup(things: Thing[], view: Size): Thing[] {
  const whole = boundsOf(things.flatMap(cornersOf));
  if (whole.width <= view.width && whole.height <= view.height) return things;
  const centers = things.map(centerOf);
  let group: Thing[] = [];
  for (let seed = 0; seed < things.length; seed += Math.ceil(things.length / TRIES)) {
    const isNear = ({ x, y }: Point): boolean =>
      Math.abs(x - centers[seed].x) <= view.width * REACH &&
      Math.abs(y - centers[seed].y) <= view.height * REACH;
    const near = things.filter((_, at) => isNear(centers[at]));
    if (near.length > group.length) group = near;
  }
  return group;
}

export function showsContent(scene: Scene, view: Rect): boolean {
  return thingsIn(scene).some((thing) => contains(view, centerOf(thing)));
}

/** Where a view of this size, in world pixels, shows the most of a scene at its start. */
export function frameContent(scene: Scene, view: Size): Framing {
  const group = largestGroup(thingsIn(scene), view);
  if (!group.length) return { center: centerOf(scene.bounds) };
  const box = boundsOf(group.flatMap(cornersOf));
  const center = centerOf(box);
  const lowest = group.reduce((a, b) => (b.y + b.height > a.y + a.height ? b : a));
  if (viewOf(scene) !== 'side' || !lowest.id) return { center };

  const foot = centerOf(lowest);
  const floor = scene.bodies
    .filter(isFixed)
    .map((body) => boxOf(body, scene))
    .filter(({ x, y, width, height }) => x <= foot.x && foot.x <= x + width && foot.y <= y + height)
    .reduce((least, { y }) => Math.min(least, y), floorUnder(foot, paintedGridOf(scene), scene));
  // The view goes down towards where they will land, as far as it can without losing them.
  const y = Math.max(center.y, Math.min((box.y + floor) / 2, box.y + view.height * REACH));
  const hangs = scene.joints.some(({ a, b }) => a === lowest.id || b === lowest.id);
  return {
    center: { x: center.x, y },
    falling: floor > y + view.height / 2 && !hangs ? lowest.id : undefined,
  };
}

/** A shot with room to pull it back, or a target with some of what shields it. */
export function roomFor(body: Origin, scene: Scene): Rect {
  const box = boxOf(body, scene);
  return grow(box, body.kind === 'prop' && body.acts ? box.width : (LONGEST_PULL * unitOf(scene)) / 4);
}

/**
 * The ids of a slingshot game's waiting shots, and of the nearest targets that a pane has room for.
 * It goes by where they began, so that a target that wobbles does not move in and out of the choice.
 */
export function frameShots(now: Snapshot, pane: Size, padding: number): number[] {
  const shots = shotsLeftIn(now) ?? [];
  const targets = targetsLeftIn(now);
  const [next] = shots;
  if (!next) return targets.map(({ id }) => id);
  const leastZoom = LEAST_SHOT / boxOf(next, now.scene).width;
  const corners = cornersOf(roomFor(next, now.scene));
  const nearestFirst = (some: Origin[]): Origin[] =>
    some.toSorted((a, b) => distance(a, next) - distance(b, next));
  // Something to aim at comes before the other shots.
  const wanted = new Set([
    next,
    ...nearestFirst(targets).slice(0, 1),
    ...nearestFirst(shots),
    ...nearestFirst(targets),
  ]);
  return [...wanted].flatMap((body) => {
    const own = cornersOf(roomFor(body, now.scene));
    const box = boundsOf([...corners, ...own]);
    if (body !== next && zoomToFit(box, pane, padding) < leastZoom) return [];
    corners.splice(0, 4, ...cornersOf(box));
    return [body.id];
  });
}
