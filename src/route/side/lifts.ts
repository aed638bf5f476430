// Waiting for a lift, boarding it and riding it, each as one long move.
import { clamp } from '../../math/point.js';
import { grow, type Rect } from '../../math/rect.js';
import type { SceneProp } from '../../scene/body.js';
import type { Input } from '../../rules/input.js';
import type { GameWorld } from '../../rules/world.js';
import { gapToArea, placedBodies } from '../bodies.js';
import type { Guide } from '../navigation/guide.js';
import { indexAt } from '../navigation/nav-grid.js';
import { gravityOn, isAfoot, feetOf, playerSettings, press, towards } from '../player.js';
import { LONGEST_WAIT, type Move } from '../policies/policy.js';
import { jump, type Steering } from './maneuvers.js';

/** The share of a jump's height and length that a lift is allowed to take. */
const EASY = 0.6;
/** The seconds that a ride has to gain, and the ticks for which it may then stall. */
const RIDE = { gain: 0.25, stall: 30 };

function areaOf(world: GameWorld, { id }: SceneProp): Rect | undefined {
  return placedBodies(world, [id]).at(0)?.area;
}

function isOn(world: GameWorld, lift: SceneProp): boolean {
  const area = areaOf(world, lift);
  const player = feetOf(world);
  return (
    !!area &&
    player.y < area.y + area.height / 2 &&
    gapToArea(grow(area, player.radius / 10), player) < player.radius
  );
}

/** The nearest x to this one at which the player stands safely on the deck. */
function onDeck({ x: left, width }: Rect, x: number, radius: number): number {
  const inset = Math.min(radius / 2, width / 2);
  return clamp(x, left + inset, left + width - inset);
}

/** Whether an easy jump would now come down on it. */
function isInReach(world: GameWorld, lift: SceneProp): boolean {
  const area = areaOf(world, lift);
  const body = world.bodies.bodyWithId(lift.id);
  if (!area || !body) return false;
  const { speed, jumpHeight } = playerSettings(world);
  const player = feetOf(world);
  const flight = 2 * Math.sqrt((2 * jumpHeight) / gravityOn(world));
  const rise = player.y + player.radius - (area.y + (Math.min(body.vy, 0) * flight) / 2);
  const landing = onDeck({ ...area, x: area.x + body.vx * flight }, player.x, player.radius);
  return rise < EASY * jumpHeight && Math.abs(landing - player.x) < EASY * speed * flight;
}

function* board(world: GameWorld, lift: SceneProp): Generator<Input> {
  for (let tick = 0; tick < LONGEST_WAIT && !isInReach(world, lift) && isAfoot(world); tick++) yield press(0);
  const steer: Steering = (now) => {
    const area = areaOf(now, lift);
    const { x, y, radius } = feetOf(now);
    const isBelow = !area || (y > area.y && gapToArea(area, { x, y: area.y }) < 1.5 * radius);
    return { x: isBelow ? 0 : towards(now, x, area.x + area.width / 2), y: 0 };
  };
  yield* jump(world, steer);
}

/** Until the guide leads off it, or it has brought the player nearer and does so no more. */
function* ride(world: GameWorld, guide: Guide, lift: SceneProp): Generator<Input> {
  const { nav } = guide;
  let worst = 0;
  let best = { seconds: Infinity, tick: 0 };
  for (let tick = 0; tick < LONGEST_WAIT && isOn(world, lift); tick++) {
    const hint = guide.hint(world);
    const area = areaOf(world, lift);
    if (!hint || !area || nav.lifts.get(indexAt(nav, hint.to)) !== lift) return;
    const { seconds } = hint;
    if (worst - best.seconds > RIDE.gain && (tick - best.tick > RIDE.stall || seconds > best.seconds)) return;
    if (seconds > worst || seconds < best.seconds) best = { seconds, tick };
    worst = Math.max(worst, seconds);
    const { x, radius } = feetOf(world);
    yield press(towards(world, x, onDeck(area, hint.to.x, radius)));
  }
}

/** For a hint that points to where this lift passes. */
export function liftMove(world: GameWorld, guide: Guide, lift: SceneProp): Move {
  return {
    penalty: 0,
    play: isOn(world, lift) ? (now) => ride(now, guide, lift) : (now) => board(now, lift),
  };
}
