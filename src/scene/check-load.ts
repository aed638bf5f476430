// Scenes whose every field is in range, but which would take minutes to start.
import { convexPieces } from '../geometry/convex-pieces.js';
import { outlinesOf, reachOf, type Shape, shapeBounds } from '../geometry/shape.js';
import type { Point } from '../math/point.js';
import type { Pose } from '../math/pose.js';
import { boundsOf, cornersOf, grow, intersects, type Rect } from '../math/rect.js';
import { cellsIn } from '../tiles/grid.js';
import type { SceneBody, SceneProp } from './body.js';
import { isFixed, shapeOf } from './parts.js';
import { solidObjectsOf } from './map-solids.js';
import type { SceneMap } from './map.js';
import type { Scene } from './scene.js';
import { DataError } from '../error.js';
import { layoutOf } from './layout.js';
import { TICK_TRAVEL } from './solver-limits.js';

/** Checking an outline costs the square of its corners. */
const MAX_SCENE_CORNERS = 200_000;
/** Corners. Outlines up to this long are cheap, and do not count. */
const SHORT_OUTLINE = 32;
/** planck makes a contact for each pair, and searches a body's contacts before it adds another. */
export const MAX_OVERLAPS = 50_000;
/** Cells under one moving body. It has a contact with every wall among them. */
const MAX_CELLS_UNDER = 64 * 64;
/** Cells that are kept solid around one moving body. */
const MAX_CELLS_NEAR = 512 * 512;

type Part = Rect & { owner: object; moves: boolean };

type Outlined = Shape | { points: Point[] } | undefined;

export function longCornersOf(shape: Outlined): number {
  const outlines = !shape ? [] : 'parts' in shape ? shape.parts : 'points' in shape ? [shape.points] : [];
  return outlines.reduce((sum, { length }) => sum + (length > SHORT_OUTLINE ? length : 0), 0);
}

/** Sums the corners of long outlines, and refuses as soon as they pass the limit. */
export class CornerCount {
  #corners = 0;

  constructor(private readonly refuse: (cause: string) => Error) {}

  add(shape: Outlined): void {
    this.#corners += longCornersOf(shape);
    if (this.#corners > MAX_SCENE_CORNERS)
      throw this.refuse(`long outlines have more than the limit of ${MAX_SCENE_CORNERS} corners in all`);
  }
}

export function checkCornerCount({ bodies, map }: Scene): void {
  const count = new CornerCount((cause) => new DataError([], cause));
  for (const body of bodies) if (body.kind === 'prop') count.add(body.shape);
  for (const shape of map?.tiles.flatMap(({ shapes }) => shapes) ?? []) count.add(shape);
  for (const layer of map?.layers ?? []) {
    if (layer.type === 'objects') for (const { shape } of layer.objects) count.add(shape);
  }
}

/** The editor checks a scene at every move of a drag, and a scene is never changed in place. */
function remembered<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    const value = known.get(key) ?? work(key);
    known.set(key, value);
    return value;
  };
}

const piecesOf = remembered((shape: Shape): Shape[] =>
  outlinesOf(shape)
    .flatMap((outline) => convexPieces(outline, 12))
    .map((points) => ({ type: 'polygon', points })),
);

/** The boxes that planck's broad phase will hold for a shape, or nearly: a line counts as one. */
export function partsOf(owner: Pose, shape: Shape, moves: boolean): Part[] {
  const pieces = shape.type === 'polygon' || shape.type === 'compound' ? piecesOf(shape) : [shape];
  return pieces.map((piece) => {
    const { x, y, width, height } = shapeBounds(piece, owner);
    return { x, y, width, height, owner, moves };
  });
}

const byLeft = (a: Part, b: Part): number => a.x - b.x;
const partsOfProp = remembered((prop: SceneProp) => partsOf(prop, prop.shape, !isFixed(prop)));
const partsOfMap = remembered((map: SceneMap) =>
  solidObjectsOf(map)
    .flatMap((one) => partsOf(one, one.shape, false))
    .sort(byLeft),
);

function partsIn(scene: Scene): Part[] {
  const parts = scene.map ? partsOfMap(scene.map).slice() : [];
  for (const body of scene.bodies)
    parts.push(...(body.kind === 'prop' ? partsOfProp(body) : partsOf(body, shapeOf(body, scene), true)));
  return parts;
}

/** Refuses too many pairs. Returns how many there are. */
function countOverlaps(scene: Scene, limit = MAX_OVERLAPS): number {
  const parts = partsIn(scene).sort(byLeft);
  // A sweep from the left. Fixed parts are never compared with each other.
  const [moving, fixed]: Part[][] = [[], []];
  let pairs = 0;
  for (const part of parts) {
    for (const open of part.moves ? [moving, fixed] : [moving]) {
      let kept = 0;
      for (const other of open) {
        if (other.x + other.width <= part.x) continue;
        open[kept++] = other;
        if (other.y < part.y + part.height && part.y < other.y + other.height && other.owner !== part.owner)
          pairs++;
      }
      open.length = kept;
    }
    if (pairs > limit) {
      const near = `${Math.round(part.x)}, ${Math.round(part.y)}`;
      throw new DataError(
        ['bodies'],
        `more than the limit of ${limit} pairs of shapes start on top of each other, as at (${near})`,
      );
    }
    (part.moves ? moving : fixed).push(part);
  }
  return pairs;
}

function checkReach(scene: Scene, bodies: SceneBody[]): void {
  if (!bodies.length || (!scene.map && !scene.tiles?.rows.length)) return;
  const layout = layoutOf(scene);
  bodies.forEach((body, at) => {
    if (isFixed(body)) return;
    const reach = reachOf(shapeOf(body, scene));
    const cellsWithin = (pixels: number): number => {
      const { left, top, right, bottom } = cellsIn(layout, grow(boundsOf([body]), pixels));
      return Math.max(right - left, 0) * Math.max(bottom - top, 0);
    };
    if (cellsWithin(reach) > MAX_CELLS_UNDER)
      throw new DataError(
        ['bodies', at],
        `a moving body spans more than the limit of ${MAX_CELLS_UNDER} cells`,
      );
    if (cellsWithin(reach + TICK_TRAVEL * scene.pixelsPerMeter) > MAX_CELLS_NEAR)
      throw new DataError(
        ['pixelsPerMeter'],
        `puts more than the limit of ${MAX_CELLS_NEAR} cells within a tick of one body`,
      );
  });
}

/** For a scene whose outlines are sound. */
export function checkLoad(scene: Scene, overlapLimit?: number): void {
  checkReach(scene, scene.bodies);
  countOverlaps(scene, overlapLimit);
}

/** For scenes that `checkMovedLoad` has passed: a number of overlapping pairs that they do not exceed. */
const mostOverlaps = new WeakMap<Scene, number>();
/** Parts. Comparing more than this with all the others is slower than a sweep. */
const FEW_PARTS = 64;

/** As `checkLoad(after)`, where only the bodies in `moved` differ from those of the sound scene `before`. */
export function checkMovedLoad(before: Scene, after: Scene, moved: SceneBody[]): void {
  checkReach(after, moved);
  const fresh = partsIn({ ...after, map: undefined, bodies: moved });
  let most = (fresh.length <= FEW_PARTS ? mostOverlaps.get(before) : undefined) ?? Infinity;
  if (most <= MAX_OVERLAPS && fresh.length) {
    const area = boundsOf(fresh.flatMap(cornersOf));
    for (const other of partsIn(after)) if (intersects(area, other)) most += fresh.length;
  }
  mostOverlaps.set(after, most <= MAX_OVERLAPS ? most : countOverlaps(after));
}
