// Where a player who is put back near a point will find firm ground, in side view.
import { shapeBounds } from '../../geometry/shape.js';
import type { Point } from '../../math/point.js';
import { intersects } from '../../math/rect.js';
import { isWalkable } from '../../physics/character/surfaces.js';
import type { RuleWorld } from '../public/rule.js';

/** In pixels: half of the player's width, and of its height. */
type Build = { radius: number; half: number };

/** In radii: how far it may drop, how far to the side and up the search goes, and the stride of the search upwards. */
const SEARCH = { drop: 30, side: 40, up: 16, rise: 4 };
/** What moves may be elsewhere when the player comes back. */
const FIXED = { ignore: ['body'] };

/** The y of the ground that the player would land on from a point, if it is firm and nothing on the way hurts. */
function groundBelow(world: RuleWorld, { x, y }: Point, { radius, half }: Build): number | undefined {
  let ground = Infinity;
  for (const foot of [x - radius / 2, x + radius / 2]) {
    const hit = world.raycast({ x: foot, y }, { x: foot, y: y + half + SEARCH.drop * radius }, FIXED);
    if (!hit || !isWalkable(hit.normal) || (hit.id && world.get(hit.id)?.type === 'kinematic'))
      return undefined;
    ground = Math.min(ground, hit.y);
  }
  const way = { x: x - radius, y: y - half, width: 2 * radius, height: ground - y + half };
  const hurts = world
    .find('hazard')
    .some((one) => one.acts === 'hazard' && one.shape && intersects(shapeBounds(one.shape, one), way));
  return hurts ? undefined : ground;
}

/** The point itself if it has firm ground below. Or else the nearest place to stand that is in reach of it, if any. */
export function footingNear(world: RuleWorld, point: Point, build: Build): Point | undefined {
  if (groundBelow(world, point, build) !== undefined) return point;
  const { radius, half } = build;
  const isClear = (from: Point, to: Point): boolean =>
    !world.raycast(from, to, { ignore: ['body', 'platform'] });
  for (let side = 1; side <= SEARCH.side; side++) {
    for (let up = 0; up <= SEARCH.up; up += SEARCH.rise) {
      const above = { x: point.x, y: point.y - up * radius };
      if (!isClear(point, above)) break;
      for (const way of [-1, 1]) {
        const x = point.x + way * side * radius;
        const ground = isClear(above, { x: x + way * radius, y: above.y })
          ? groundBelow(world, { x, y: above.y }, build)
          : undefined;
        if (ground !== undefined && isClear({ x, y: ground - half }, { x, y: ground - 2 * half }))
          return { x, y: ground - half };
      }
    }
  }
  return undefined;
}
