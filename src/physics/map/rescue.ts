// Gets a body out from between two solids.
import type { Body as PlanckBody, Fixture } from 'planck';
import { add, length, type Point, scale } from '../../math/point.js';
import { rotate } from '../../math/pose.js';
import { type Body, bodyOf } from '../body.js';
import { fitsAt } from '../character/clearance.js';
import { tangentOf } from '../character/stride.js';
import { isPlatform, type OneWayPlatforms } from '../contacts/one-way.js';
import { pinchOf, type Pressure, pressuresOn } from '../contacts/pinches.js';
import type { Queries } from '../queries/queries.js';
import type { Units } from '../units.js';

/** A body that a moving solid, `by`, left no way to slip out. */
export type Crush = { id: number; by: number };

type Surroundings = {
  units: Units;
  queries: Queries;
  platforms: OneWayPlatforms;
  /** Pixels: the side of the map's cells. */
  cellSize: number;
  /** Whether a point is on the map and in no wall tile. It also builds the tiles within `reach` pixels of it. */
  isOpen(point: Point, reach: number): boolean;
  passes(a: number, b: number): boolean;
  place(body: Body, point: Point): void;
};

/** An overlap counts from this many metres, or in a small body from this share of its reach. */
const DEEP = { meters: 0.12, share: 0.3, least: 0.04 };
/** In the body's reach: the distance between the places that are tried, and how far it slips or is taken. */
const SEARCH = { stride: 0.25, slip: 2, furthest: 40 };
/** Each place that is tried has its tiles built, so a huge body is taken no further than this many cells. */
const FURTHEST_CELLS = 48;
const DIRECTIONS = Array.from({ length: 16 }, (_, at) => rotate({ x: 0, y: -1 }, (at * Math.PI) / 8));

/** Shifts in pixels along both sides of a pinch, the shortest first. */
function* sideways(
  units: Units,
  { reach }: Body,
  sides: Pressure[],
  from: number,
  to: number,
): Generator<Point> {
  for (let far = from; far <= to; far += SEARCH.stride)
    for (const { normal, depth } of sides)
      for (const way of [far, -far])
        yield add(scale(normal, units.toPixels(Math.max(depth, 0))), scale(tangentOf(normal), way * reach));
}

function* allAround({ reach }: Body): Generator<Point> {
  for (let far = 1; far <= SEARCH.furthest; far += Math.max(SEARCH.stride, far / 8))
    for (const direction of DIRECTIONS) yield scale(direction, far * reach);
}

/** Moves the body to the nearest free place. Returns whether it only had to slip aside. */
function free(around: Surroundings, body: Body, row: Pressure[]): boolean {
  const { units, queries } = around;
  const pinched = new Set(row.map((pressure) => pressure.body));
  const sides = pressuresOn(body.raw).filter(({ contact }) => row.some((one) => one.contact === contact));
  const passes = (other: PlanckBody): boolean => {
    const id = bodyOf(other)?.id;
    return !!id && around.passes(body.id, id);
  };
  const blocks = (other: Fixture): boolean =>
    !isPlatform(other) &&
    !passes(other.getBody()) &&
    (!other.getBody().isDynamic() || pinched.has(other.getBody()));
  const { center } = body;
  const moves = (shifts: Iterable<Point>, crossesWalls: boolean): boolean => {
    for (const shift of shifts) {
      if (length(shift.x, shift.y) > FURTHEST_CELLS * around.cellSize) return false;
      const place = add(center, shift);
      if (!crossesWalls && queries.isBlocked(center, place)) continue;
      if (!around.isOpen(place, body.reach) || !fitsAt(units, body.raw, shift, blocks)) continue;
      around.place(body, add(body, shift));
      return true;
    }
    return false;
  };
  if (moves(sideways(units, body, sides, 0, SEARCH.slip), false)) return true;
  if (
    !moves(sideways(units, body, sides, SEARCH.slip, SEARCH.furthest), false) &&
    !moves(allAround(body), false)
  )
    moves(allAround(body), true);
  return false;
}

/** A one-way platform gives way, and else a body has to. */
function rescue(around: Surroundings, { raw, reach }: Body, freed: Set<PlanckBody>): Crush | undefined {
  const depth = Math.max(Math.min(DEEP.meters, DEEP.share * around.units.toMeters(reach)), DEEP.least);
  const row = pinchOf(raw, depth);
  // The contacts of a body that has just been moved are out of date.
  if (!row || row.some(({ body }) => freed.has(body))) return undefined;
  const platform = row.find(
    ({ contact }) => isPlatform(contact.getFixtureA()) || isPlatform(contact.getFixtureB()),
  );
  if (platform) return void around.platforms.letThrough(platform.contact);

  // A prop goes before a character. A part of a machine stays where its joints have it.
  const bodies = row.map(({ body }) => body);
  const chosen =
    bodies.find((one) => !one.isFixedRotation() && !one.getJointList()) ??
    bodies.find((one) => one.isFixedRotation());
  const body = chosen && bodyOf(chosen);
  if (!body) return undefined;
  freed.add(body.raw);
  const press = row.find(({ other }) => other.isKinematic());
  const by = press && bodyOf(press.other)?.id;
  const slipped = free(around, body, row);
  body.setVelocity(0, 0);
  return slipped || !by ? undefined : { id: body.id, by };
}

/** Call it after a tick. */
export function rescueAll(awake: readonly Body[], around: Surroundings): Crush[] {
  const freed = new Set<PlanckBody>();
  const crushes: Crush[] = [];
  for (const body of awake) {
    const crush = body.raw.isDynamic() && rescue(around, body, freed);
    if (crush) crushes.push(crush);
  }
  return crushes;
}
