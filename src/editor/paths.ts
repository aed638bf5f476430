// The paths of kinematic bodies. Their points are in the world, so they have to be taken along.
import { add, distance, nearestOnSegment, type Point, subtract } from '../math/point.js';
import type { BodyPath, SceneBody, SceneProp } from '../scene/body.js';
import type { Scene } from '../scene/scene.js';
import { unitOf } from '../scene/settings.js';
import type { Motion } from '../sim/actor.js';
import { changeIn, tidy, tidyPoint, withField } from './edits.js';

export const MAX_PATH_POINTS = 1000;
/** px/s at the standard scale. */
const USUAL_SPEED = 100;
/** Pixels within which two places count as one. */
const SAME_PLACE = 0.05;

/** A body of another type keeps its path, but does not follow it. */
export function pathOf(body: SceneBody | undefined): BodyPath | undefined {
  return body?.kind === 'prop' && body.type === 'kinematic' ? body.path : undefined;
}

/** `body` with its path moved as far as it has itself come from `from`. */
export function withPathAlong<T extends SceneBody>(body: T, from: Point): T {
  const by = subtract(body, from);
  if (body.kind !== 'prop' || !body.path || (!by.x && !by.y)) return body;
  const points = body.path.points.map((point) => tidyPoint(add(point, by)));
  return { ...body, path: { ...body.path, points } };
}

/** Makes a prop kinematic, and sends it through these points. With none it has no path. */
export function withPathPoints(scene: Scene, id: number, points: Point[]): Scene {
  const speed = tidy(USUAL_SPEED * unitOf(scene));
  const bodies = changeIn(scene.bodies, new Set([id]), (body): SceneBody => {
    if (body.kind !== 'prop') return body;
    if (!points.length) return withField(body, 'path', undefined);
    return { ...body, type: 'kinematic', path: { speed, ...body.path, points } };
  });
  return { ...scene, bodies };
}

/** A path starts at its body. So one that is caught under way becomes a loop over the same ground, from there. */
export function keptOnPath(prop: SceneProp, path: BodyPath, now: Motion): SceneProp {
  const still = { ...prop, angle: now.angle };
  if (distance(prop, now) < SAME_PLACE) return still;
  const { points, loop } = path;
  const stops = [{ x: prop.x, y: prop.y }, ...points, ...(loop ? [] : points.slice(0, -1).reverse())];
  // The way back covers the same ground as the way out, and only the heading tells them apart.
  const costs = stops.map((from, at) => {
    const to = stops[(at + 1) % stops.length];
    const isAgainst = (to.x - from.x) * now.vx + (to.y - from.y) * now.vy < 0;
    return distance(now, nearestOnSegment(now, from, to)) + (isAgainst ? SAME_PLACE : 0);
  });
  const next = costs.indexOf(Math.min(...costs)) + 1;
  const ahead = [...stops.slice(next), ...stops.slice(0, next)].filter(
    (stop, at) => (at > 0 && at < stops.length - 1) || distance(stop, now) >= SAME_PLACE,
  );
  if (!ahead.length || ahead.length > MAX_PATH_POINTS) return still;
  return { ...still, x: now.x, y: now.y, path: { ...path, points: ahead, loop: true } };
}
