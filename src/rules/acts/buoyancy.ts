// What water does to a body in one tick.
import { intersectionOf, type Region, regionOf, solidOutlinesOf } from '../../geometry/clip.js';
import { clamp, length, type Point, scale, subtract } from '../../math/point.js';
import { boundsOf } from '../../math/rect.js';
import { flowOf, numberOf } from '../../scene/act-data.js';
import { TICK } from '../../sim/tick.js';
import type { Entity } from '../entity.js';
import type { RuleWorld } from '../public/rule.js';

/** A water with its outlines. */
export type Pool = { water: Entity; outlines: Point[][] };
/** The part of a body that is in one pool. `displaced` is the water's kg, and `width` is in pixels. */
type Soak = Region & { water: Entity; displaced: number; width: number };

/** Drag doubles for a body that goes this many times its own size in a second, so that a dive ends soon. */
const BRISK = 6;
const ORIGIN = { x: 0, y: 0, angle: 0 };

/** Where it will be after `seconds`. An entity gives its centre of mass, which need not be the origin of its shape. */
export function outlinesAfter(
  { shape, x, y, angle, vx, vy, spin, mass }: Entity,
  seconds: number,
): Point[][] {
  if (!shape) return [];
  const pose = { x: x + vx * seconds, y: y + vy * seconds, angle: angle + spin * seconds };
  const isCentred = !mass || shape.type === 'box' || shape.type === 'circle';
  const arm = isCentred ? ORIGIN : regionOf(solidOutlinesOf(shape, { ...ORIGIN, angle: pose.angle }));
  return solidOutlinesOf(shape, { ...pose, ...subtract(pose, arm ?? ORIGIN) });
}

function soaksOf({ settings }: RuleWorld, outlines: Point[][], pools: Pool[]): Soak[] {
  return pools.flatMap(({ water, outlines: shores }) => {
    const parts = outlines.flatMap((outline) => shores.flatMap((shore) => intersectionOf(outline, shore)));
    const region = regionOf(parts);
    if (!region) return [];
    const squareMeters = region.area / (settings.pixelsPerMeter * settings.pixelsPerMeter);
    const displaced = squareMeters * numberOf(water, 'density', settings);
    return { ...region, water, displaced, width: boundsOf(parts.flat()).width };
  });
}

export function float(world: RuleWorld, body: Entity, pools: Pool[]): void {
  const { settings } = world;
  const { id, mass, vx, vy } = body;
  // The force lasts for the whole tick. Taken at its start, it would lag and pump the bobbing up.
  const outlines = outlinesAfter(body, TICK / 2);
  const soaks = soaksOf(world, outlines, pools);
  const total = (of: (soak: Soak) => number): number => soaks.reduce((sum, soak) => sum + of(soak), 0);
  const [area, displaced] = [total(({ area }) => area), total(({ displaced }) => displaced)];
  if (!displaced) return;
  const mean = (of: (soak: Soak) => number): number => total((soak) => of(soak) * soak.displaced) / displaced;
  const whole = regionOf(outlines)?.area ?? area;
  // Where two pools overlap, the water counts once.
  const borne = displaced * Math.min(whole / area, 1);

  const slip = {
    x: vx - mean(({ water }) => water.vx + flowOf(water).x),
    y: vy - mean(({ water }) => water.vy + flowOf(water).y),
  };
  const drag = mean(({ water }) => numberOf(water, 'drag', settings));
  const rate = drag * (1 + length(slip.x, slip.y) / (BRISK * Math.sqrt(whole)));
  const lost = Math.min((rate * borne * TICK) / mass, 1);
  world.applyForce(id, scale(slip, (-lost * mass) / TICK));
  world.setSpin(id, body.spin * (1 - lost));

  // One tick's lift would shoot a very light body out. So none rises faster than its drag allows, or by more than half its draught.
  const gravity = settings.gravity * Math.max(body.gravityScale ?? 1, 0);
  const draught = area / Math.max(...soaks.map(({ width }) => width));
  const atRest = (draught * mass) / borne;
  // One whose draught is less than it falls in a tick or two would skip and rock for ever, so it only ever nears its level.
  const steadiness = gravity ? Math.min(atRest / (2 * gravity * TICK * TICK), 1) : 1;
  const room = steadiness < 1 ? draught - (vy * TICK) / 2 - atRest : draught;
  const fastest = Math.min(room / 2 / TICK, drag ? gravity / drag : Infinity);
  const lift = clamp(mass * (gravity + (fastest + slip.y * (1 - lost)) / TICK), 0, borne * gravity);
  const arm = mean(({ x }) => x) - (body.x + (vx * TICK) / 2);
  world.applyForce(id, { x: 0, y: -lift }, { x: body.x + arm * steadiness, y: body.y });
}
