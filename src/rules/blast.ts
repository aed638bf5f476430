// Which bodies a blast reaches, and how hard.
import { regionOf, solidOutlinesOf } from '../geometry/clip.js';
import { add, distance, type Point, scale, subtract } from '../math/point.js';
import type { Origin } from '../scene/origin.js';
import { isFixed } from '../scene/parts.js';
import type { GameWorld } from './world.js';

/** `at` is the body's nearest point, `way` a unit vector away from the blast, and `share` falls from 1 to 0 at its rim. */
type Reached = { origin: Origin; at: Point; way: Point; share: number };

/** Metres. A blast where a ray has hit may lie a hair inside that solid, which must not smother it. */
const SKIN = 0.03;
const UP = { x: 0, y: -1 };

function isShielded({ bodies, physics }: GameWorld, id: number, from: Point, to: Point): boolean {
  const [gap, skin] = [distance(from, to), physics.units.toPixels(SKIN)];
  if (gap <= 2 * skin) return false;
  const inset = scale(subtract(to, from), skin / gap);
  return !!physics.queries.raycast(add(from, inset), subtract(to, inset), (other) => {
    const origin = other === undefined ? undefined : bodies.originOf(other);
    return other !== id && (!origin || isFixed(origin));
  });
}

/** In order of id. It leaves out bullets, and fixed bodies that no rule can ask about. */
export function reachedBy(world: GameWorld, point: Point, radius: number): Reached[] {
  const { bodies, physics } = world;
  return physics.queries.query({ type: 'circle', radius }, { ...point, angle: 0 }).flatMap((id) => {
    const [origin, body] = [bodies.originOf(id), bodies.actors.get(id)?.body];
    const at = physics.queries.nearestPoint(id, point);
    if (!origin || !at || origin.kind === 'bullet' || !(body || bodies.isWatched(id))) return [];
    const share = 1 - distance(point, at) / radius;
    // What looks over a low wall is reached, though its nearest point is behind it.
    const targets = body ? [at, body.center] : [at];
    if (share <= 0 || targets.every((target) => isShielded(world, id, point, target))) return [];
    const away = targets.find((target) => distance(point, target) > 1e-6);
    return { origin, at, share, way: away ? scale(subtract(away, point), 1 / distance(point, away)) : UP };
  });
}

/** kg. A prop that is not loose counts as if it were, so that a blast breaks a wall as it would a crate. */
export function massInBlast({ bodies, settings }: GameWorld, origin: Origin): number {
  const mass = bodies.bodyWithId(origin.id)?.raw.getMass() ?? 0;
  if (mass || origin.kind !== 'prop') return mass;
  const area = regionOf(solidOutlinesOf(origin.shape, origin))?.area ?? 0;
  return (origin.density * area) / (settings.pixelsPerMeter * settings.pixelsPerMeter);
}

export function reportBlasts(world: GameWorld): void {
  const { blasted } = world.state;
  if (!blasted) return;
  for (const event of blasted) world.report(event);
  delete world.state.blasted;
}
