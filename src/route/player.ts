// What the search reads of the player, and the keys that it presses.
import { FlingboxError } from '../error.js';
import type { Point } from '../math/point.js';
import { grow, intersects } from '../math/rect.js';
import type { Body } from '../physics/body.js';
import { type ControllerState, startingState } from '../physics/character/controller.js';
import type { Character } from '../rules/characters/character.js';
import { hasLaddersOrWater, laddersIn, zonesNear } from '../rules/characters/surroundings.js';
import { keysOf } from '../rules/readings.js';
import type { Settings } from '../scene/settings.js';
import { viewOf } from '../scene/view.js';
import type { Input } from '../rules/input.js';
import { TICK } from '../sim/tick.js';
import type { GameWorld } from '../rules/world.js';

/** At the `edge`, it has just run off the ground and can still jump. Seen from above it is always on the ground. */
export type Stance = 'ground' | 'edge' | 'ladder' | 'air';

const WAYS = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })));
export const COMPASS: Point[] = WAYS.filter(({ x, y }) => x || y);
/** Shared, since the search keeps an input for most ticks that it plays. */
const INPUTS = [false, true].map((jump) => WAYS.map((move): Input => ({ move, jump })));

/** Only the signs count, as on a keyboard. */
export function press(x: number, y = 0, jump = false): Input {
  return INPUTS[Number(jump)][3 * Math.sign(y) + Math.sign(x) + 4];
}

/** The search plays slot 0. */
export function playerIn(world: GameWorld): Character | undefined {
  return world.characters.inSlot(0);
}

export function playerBodyOf(world: GameWorld): Body {
  const player = playerIn(world);
  if (!player) throw new FlingboxError('the scene has no player');
  return player.body;
}

/** The way to press along one axis. It is 0 once a tick's step would lead no nearer. */
export function towards({ scene }: GameWorld, from: number, to: number): number {
  return Math.abs(to - from) > (scene.player.speed * TICK) / 2 ? Math.sign(to - from) : 0;
}

export function controllerOf(world: GameWorld): ControllerState {
  return playerIn(world)?.state ?? startingState();
}

export function keysIn({ state }: GameWorld): readonly string[] {
  return keysOf(state);
}

/** Whether the player is on a ladder, in front of one or on its top. */
export function isAtLadder(world: GameWorld): boolean {
  const player = playerIn(world);
  if (!player || !hasLaddersOrWater(world)) return false;
  const { x, y, reach } = player.body;
  const bounds = grow({ x, y: y + 0.1 * reach, width: 0, height: 0 }, reach);
  return laddersIn(world, zonesNear(world, player)).some((ladder) => intersects(ladder, bounds));
}

/** A spring throws the player after the step, and it rises only in the next. */
export function isThrown(world: GameWorld): boolean {
  const { isSetY, vy } = controllerOf(world);
  const least = world.scene.player.speed / 2;
  return playerBodyOf(world).vy < (isSetY ? 0 : vy) - least;
}

export function stanceOf(world: GameWorld): Stance {
  if (viewOf(world.scene) === 'above') return 'ground';
  if (controllerOf(world).mode === 'climb') return 'ladder';
  if (isThrown(world)) return 'air';
  const { grounded, sinceGround } = controllerOf(world);
  return grounded ? 'ground' : sinceGround < 1.5 * TICK ? 'edge' : 'air';
}

export function isAfoot(world: GameWorld): boolean {
  const stance = stanceOf(world);
  return stance === 'ground' || stance === 'ladder';
}

/** px/s². */
export function gravityOn(world: GameWorld): number {
  const scale = playerBodyOf(world).raw.getGravityScale();
  return Math.max(world.scene.gravity * scale, 1e-6);
}

/**
 * Pixels. Positions in one square of this size count as one place. Its diagonal is less than the player's width, so no
 * wall runs between two of them, unless the player is so fast that it would cross the square in three ticks.
 */
export function placeSizeOf({ player }: Settings): number {
  return Math.max(1.4 * player.radius, 3 * player.speed * TICK);
}

/** Ticks in which the player crosses a place. */
export function ticksPerPlace(settings: Settings): number {
  return Math.min(Math.ceil(placeSizeOf(settings) / (settings.player.speed * TICK)), 60);
}
