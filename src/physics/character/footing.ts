// What holds a character up, and how it moves with and without that.
import { add, clamp, clampBetween, type Point, scale, subtract } from '../../math/point.js';
import type { Stance } from './character-contacts.js';
import {
  faceAround,
  followGround,
  joinsAround,
  meetWalls,
  seamsAhead,
  STEEPEST_DROP,
  type Stride,
  tangentOf,
  TOUCH,
  wedgeIn,
} from './stride.js';
import { dot, isWalkable, type Surface } from './surfaces.js';

/** Speeds are in px/s. */
export type Footing = {
  grounded: boolean;
  /** What it has from its floor, and keeps in the air. */
  carryX: number;
  carryY: number;
  /** What it added to that in the last step. */
  ownX: number;
  ownY: number;
  /** The last floor's own speed, which friction may not yet have passed on. */
  floorX: number;
};

/** One step's motion, and the stance that goes with it. */
export type Move = Omit<Stance, 'afterStep'> & {
  /** It includes the step's gravity. */
  velocity: Point;
  /** What walls have left of the speed that the character wanted, and whether it pushes on one that can give way. */
  along: number;
  leans: boolean;
};

/** m/s. A character that leaves a surface more slowly than this is still on it. */
const PARTING = 0.2;
/** Metres. A deeper landing would show. */
const SINKING = 0.05;

function partingSpeed({ velocity }: Stride, surface: Surface): number {
  return dot(subtract(velocity, surface.velocity), surface.normal);
}

/** Whether the character rises past a surface faster than walking up it would. */
function outruns({ units, velocity, speed }: Stride, surface: Surface): boolean {
  return surface.velocity.y - velocity.y > speed * Math.abs(surface.normal.x) + units.toPixels(PARTING);
}

function touches(stride: Stride, surface: Surface): boolean {
  const { units } = stride;
  // A landing on something loose is left to the solver first, which hands the blow on.
  if (surface.dynamic && !surface.contact.isTouching()) return false;
  return surface.gap <= units.toPixels(TOUCH) && partingSpeed(stride, surface) <= units.toPixels(PARTING);
}

/** Whether only walking, or a floor that has slowed, is taking the character off a surface. */
function staysOn(stride: Stride, footing: Footing, surface: Surface): boolean {
  const { units, speed, dt } = stride;
  const slowed = dot(subtract({ x: footing.carryX, y: footing.carryY }, surface.velocity), surface.normal);
  const most = STEEPEST_DROP * speed + Math.max(slowed, 0) + units.toPixels(PARTING);
  return surface.gap <= units.toPixels(TOUCH) + most * dt && partingSpeed(stride, surface) <= most;
}

function wedgeAround(stride: Stride): Surface | undefined {
  const { surfaces, velocity, units } = stride;
  const isHeldBy = (surface: Surface): boolean =>
    touches(stride, surface) && surface.velocity.y - velocity.y <= units.toPixels(PARTING);
  return wedgeIn(surfaces.filter(isHeldBy));
}

/**
 * Finds whether the character is grounded, and takes on the velocity of what holds it. Between two steep faces it is
 * grounded with no floor. `freeVy` is the vertical speed that it keeps if it has none.
 */
export function supportOf(stride: Stride, footing: Footing): { floor?: Surface; freeVy: number } {
  const { surfaces, velocity } = stride;
  let floor: Surface | undefined;
  for (const surface of surfaces) {
    if (!isWalkable(surface.normal) || (floor && floor.gap <= surface.gap) || faceAround(stride, surface))
      continue;
    if (
      footing.grounded
        ? staysOn(stride, footing, surface)
        : touches(stride, surface) && !outruns(stride, surface)
    )
      floor = surface;
  }
  const support = floor ?? wedgeAround(stride);
  // Running off the top of a ramp is no jump.
  const climb = footing.grounded ? clamp(footing.carryY - velocity.y, 0, Math.max(-footing.ownY, 0)) : 0;
  footing.grounded = !!support;
  if (support) {
    const { x, y } = support.velocity;
    // A loose floor gives only the speed that the solver has really passed on.
    footing.carryX = support.dynamic ? clampBetween(x, footing.carryX, velocity.x - footing.ownX) : x;
    footing.carryY = support.dynamic ? clampBetween(y, footing.carryY, velocity.y - footing.ownY) : y;
    footing.floorX = x;
  }
  return { floor, freeVy: velocity.y + climb };
}

/** `fall` is what gravity adds in this step. */
export function moveOnFloor(
  stride: Stride,
  footing: Footing,
  floor: Surface,
  wanted: number,
  fall: Point,
): Move {
  const { normal, dynamic } = floor;
  const path = tangentOf(normal);
  const carry = { x: footing.carryX, y: footing.carryY };
  const base = subtract(carry, scale(normal, Math.max(dot(subtract(carry, floor.velocity), normal), 0)));
  const seams = seamsAhead(stride, floor, Math.sign(wanted));
  const walls = stride.surfaces.filter(
    (one) => !isWalkable(one.normal) && !one.oneWay && !seams.includes(one),
  );
  const { along, push } = meetWalls(stride, walls, base, path, wanted);
  const own = add(followGround(stride, floor, along), push);
  footing.ownX = own.x;
  footing.ownY = own.y;
  // A loose floor bears the whole weight, through friction. On any other, the part along the slope is left out.
  const weight = dynamic ? fall : scale(normal, dot(fall, normal));
  const tread = dynamic ? stride.units.toMeters(along + dot(push, path)) : undefined;
  return { velocity: add(add(base, own), weight), along, leans: !!push.x, tread, seams };
}

/** `vy` is the vertical velocity that the step will have. */
export function moveInAir(stride: Stride, footing: Footing, vy: number, wanted: number): Move {
  const base = { x: footing.carryX, y: vy };
  const flight = { ...stride, velocity: { x: stride.velocity.x, y: vy } };
  const walls = stride.surfaces.filter(
    (one) => !one.oneWay && (!isWalkable(one.normal) || outruns(flight, one)),
  );
  const { along, push } = meetWalls(stride, walls, base, { x: 1, y: 0 }, wanted);
  const velocity = add({ x: base.x + along, y: base.y }, push);
  // What a wall has stopped does not come back beyond it.
  footing.carryX = clampBetween(base.x + along - wanted, 0, base.x);
  footing.ownX = velocity.x - footing.carryX;
  footing.ownY = 0;
  // planck sweeps a body only against fixed things, so a fall would end deep in a loose one and rise out again.
  const sweeps = vy * stride.dt > stride.units.toPixels(SINKING);
  return { velocity, along, leans: !!push.x, sweeps, ...joinsAround(stride) };
}
