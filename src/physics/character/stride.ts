// Where a character can go in one step: along the ground, and no further than what is in its way.
import type { Body } from 'planck';
import { add, clamp, limitLength, type Point, scale, subtract } from '../../math/point.js';
import { dot, isWalkable, measure, type Surface } from './surfaces.js';
import type { Units } from '../units.js';

/** One step of one character, in pixels and seconds. `speed` is its top speed, and `velocity` what it has now. */
export type Stride = {
  units: Units;
  body: Body;
  dt: number;
  speed: number;
  velocity: Point;
  surfaces: Surface[];
};

/** Metres by which planck lets things at rest overlap. */
const SLOP = 0.005;
/** Metres. What is nearer than this counts as touched. */
export const TOUCH = 0.02;
/** Ground that drops away by this much for each pixel walked is still followed. */
export const STEEPEST_DROP = 1.5;
/** Metres. What stands out of the floor by less than this is a seam. */
const SEAM = 0.04;
/** Metres beyond a corner at which a seam is told from the foot of a slope. */
const PAST_SEAM = 0.15;
/** A character pushes with the force that would bring it to top speed in this many seconds. */
const PUSH_TIME = 1 / 40;
/** Metres of overlap at which a push has faded to nothing. The solver cannot hold a light thing against more. */
const PUSH_DEPTH = 0.08;
/** The share of a deeper overlap that a character backs out of in a second. */
const BACKING_RATE = 15;
/** A face that leans by less than this is a wall, and one that meets a path by less is not in its way. */
const GLANCING = 0.05;

/** The direction to the right along a surface. */
export function tangentOf(normal: Point): Point {
  return { x: -normal.y, y: normal.x };
}

/** Whether a point stands out of the floor by no more than a seam does. */
export function isSeamHigh(units: Units, floor: Surface, point: Point): boolean {
  return dot(subtract(point, floor.point), floor.normal) <= units.toPixels(SEAM);
}

/** What lies ahead and only continues the floor. */
export function seamsAhead({ units, body, surfaces }: Stride, floor: Surface, direction: number): Surface[] {
  if (!direction) return [];
  const height = units.toPixels(SEAM);
  const forwards = scale(tangentOf(floor.normal), direction);
  const isSeam = ({ normal, point, gap, contact }: Surface): boolean => {
    if (dot(normal, forwards) > GLANCING) return false;
    if (!isSeamHigh(units, floor, point)) return false;
    if (isWalkable(normal)) return true;
    const shift = add(scale(forwards, gap + units.toPixels(PAST_SEAM)), scale(floor.normal, height));
    const past = measure(units, body, contact, shift);
    return !past || isWalkable(past.normal);
  };
  return surfaces.filter(isSeam);
}

/**
 * The speed along `path` that is nearest to `wanted`, on top of `base`, and runs into none of the walls. Left to the
 * solver, a run into a steep face would turn into a climb. `push` is the velocity that leans on what can give way.
 */
export function meetWalls(
  { units, body, dt, speed, velocity }: Stride,
  walls: Surface[],
  base: Point,
  path: Point,
  wanted: number,
): { along: number; push: Point } {
  const present = dot(subtract(velocity, base), path);
  let along = wanted;
  let push = { x: 0, y: 0 };
  for (const { normal, gap, velocity: its, dynamic, fixture } of walls) {
    const facing = dot(normal, path);
    if (Math.abs(facing) < GLANCING) continue;
    // Loose things are met at full speed, unless they could serve as a ramp.
    if (dynamic && gap > 0 && (-normal.y < GLANCING || fixture.getBody().getMass() < body.getMass()))
      continue;
    const away = Math.sign(facing);
    const relative = subtract(base, its);
    // An overhang is left to stop a rise itself.
    const parting = normal.x * relative.x + (normal.y > 0 ? 0 : normal.y * relative.y);
    const room = gap > 0 ? (gap + units.toPixels(SLOP)) / dt : 0;
    const depth = dynamic ? -gap / units.toPixels(PUSH_DEPTH) : 0;
    const backing = Math.max(depth - 1, 0) * units.toPixels(PUSH_DEPTH) * BACKING_RATE;
    // A wall drives the character back no faster than the solver already has.
    const least = Math.min((-room - parting) / Math.abs(facing), Math.max(away * present, 0)) + backing;
    const shortfall = least - away * along;
    if (shortfall <= 0) continue;
    along = away * least;
    const strength = gap > 0 || !dynamic ? 0 : (speed / PUSH_TIME) * dt * clamp(1 - depth, 0, 1);
    push = scale(normal, -Math.min(strength, shortfall * Math.abs(facing)));
  }
  return { along, push };
}

/** The velocity, relative to the floor, that ends the step on the ground: over crests, and up the foot of a slope. */
export function followGround(
  { units, body, dt, speed, surfaces }: Stride,
  floor: Surface,
  along: number,
): Point {
  const walk = scale(tangentOf(floor.normal), along);
  if (!along && floor.gap <= 0) return walk;
  let drop = Infinity;
  for (const { contact, velocity, normal, gap, dynamic } of surfaces) {
    if (dynamic && !isWalkable(normal)) continue;
    const next = measure(units, body, contact, scale(add(walk, subtract(floor.velocity, velocity)), dt));
    if (!next || !isWalkable(next.normal)) continue;
    // The solver lets nothing sink deeper into what it already touches.
    const resting = gap < 0 ? -gap : Math.max(units.toPixels(SLOP), -floor.gap);
    drop = Math.min(drop, (next.gap > 0 ? next.gap : Math.min(next.gap + resting, 0)) / -next.normal.y);
  }
  const reach = Math.max(floor.gap, 0) / -floor.normal.y + units.toPixels(TOUCH);
  if (drop > reach + 2 * STEEPEST_DROP * Math.abs(along) * dt) return walk;
  return limitLength({ x: walk.x, y: walk.y + drop / dt }, Math.abs(along) || speed);
}

/** The wall or steep face in which a surface is only a join, if any. From just beside it, such a corner looks like a ledge. */
export function faceAround({ units, body, surfaces }: Stride, join: Surface): Surface | undefined {
  const touch = units.toPixels(TOUCH);
  return surfaces.find(({ normal, point, gap, dynamic, oneWay }) => {
    if (gap > touch || gap >= join.gap || dynamic || oneWay || join.dynamic) return false;
    if (isWalkable(normal) || normal.y > GLANCING) return false;
    const lean = dot(join.normal, tangentOf(normal));
    const height = dot(subtract(join.point, point), normal);
    if (Math.abs(lean) < GLANCING / 10 || height > touch || height < -2 * touch) return false;
    // A true floor or ceiling is in the way of a slide along the face.
    const slide = -Math.sign(lean) * (2 * Math.max(join.gap, 0) + units.toPixels(PAST_SEAM));
    const past = measure(
      units,
      body,
      join.contact,
      add(scale(tangentOf(normal), slide), scale(normal, touch)),
    );
    return !!past && past.gap > 0 && dot(past.normal, normal) > 0.5;
  });
}

/** The joins in what the character slides along. Those in an upright wall are `seams` too. */
export function joinsAround(stride: Stride): { joins: Surface[]; seams: Surface[] } {
  const joins: Surface[] = [];
  const seams: Surface[] = [];
  for (const surface of stride.surfaces) {
    const face = faceAround(stride, surface);
    if (face) joins.push(surface);
    if (face && -face.normal.y < GLANCING) seams.push(surface);
  }
  return { joins, seams };
}

/** Of touched faces that are too steep to stand on, one of a pair that holds the character up between them. */
export function wedgeIn(touched: Surface[]): Surface | undefined {
  const holds = (left: Point, right: Point): boolean =>
    left.x > 0 && right.x < 0 && left.y * right.x - right.y * left.x > GLANCING / 10;
  return touched.find((left) => touched.some((right) => holds(left.normal, right.normal)));
}
