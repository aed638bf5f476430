// What the search reads of the player, and the keys that it presses.
import { FlingboxError } from '../error.js';
import type { Point } from '../math/point.js';
import { grow, intersects } from '../math/rect.js';
import { type ControllerState, startingState } from '../physics/character/controller.js';
import type { Character } from '../rules/characters/character.js';
import { hasZones, laddersIn, zonesNear } from '../rules/characters/surroundings.js';
import { keysOf } from '../rules/readings.js';
import { halfHeightOf } from '../scene/parts.js';
import { scaledSettings, type Settings, unitOf } from '../scene/settings.js';
import { viewOf } from '../scene/view.js';
import type { Input } from '../rules/input.js';
import { TICK } from '../sim/tick.js';
import type { GameWorld } from '../rules/world.js';

/**
 * At the `edge`, it has just run off the ground and can still jump. At a `wall`, it is falling beside one that it can
 * jump off. In top-down view it is always on the ground.
 */
export type Stance = 'ground' | 'edge' | 'ladder' | 'water' | 'wall' | 'air';

/** The player as a circle. Of a capsule it is the lower end, which is what has to get on to a ledge. */
export type Feet = Point & { vx: number; vy: number; radius: number };

const USUAL_SPEED = scaledSettings(1).player.speed;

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

/** The player's, with what it has of its own and what rules have changed. */
export function playerSettings(world: GameWorld): Settings['player'] {
  return playerIn(world)?.settings ?? world.scene.player;
}

/** px/s. A player with no speed of its own is moved by rules, which are taken to give it the usual one. */
export function speedOf(world: GameWorld): number {
  return playerSettings(world).speed || USUAL_SPEED * unitOf(world.scene);
}

/** Pixels from a capsule's centre to the centre of either end. A circle has 0. */
export function trunkOf(settings: Settings['player']): number {
  return halfHeightOf(settings) - settings.radius;
}

export function feetOf(world: GameWorld): Feet {
  const player = playerIn(world);
  if (!player) throw new FlingboxError('the scene has no player');
  const { body, settings } = player;
  return { x: body.x, y: body.y + trunkOf(settings), vx: body.vx, vy: body.vy, radius: settings.radius };
}

/** The way to press along one axis. It is 0 once a tick's step would lead no nearer. */
export function towards(world: GameWorld, from: number, to: number): number {
  return Math.abs(to - from) > (speedOf(world) * TICK) / 2 ? Math.sign(to - from) : 0;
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
  if (!player || !hasZones(world)) return false;
  const { x, y, reach } = player.body;
  const bounds = grow({ x, y: y + 0.1 * reach, width: 0, height: 0 }, reach);
  return laddersIn(world, zonesNear(world, player)).some((ladder) => intersects(ladder, bounds));
}

/** A spring throws the player after the step, and it rises only in the next. */
export function isThrown(world: GameWorld): boolean {
  const { isSetY, vy } = controllerOf(world);
  return feetOf(world).vy < (isSetY ? 0 : vy) - speedOf(world) / 2;
}

export function stanceOf(world: GameWorld): Stance {
  if (viewOf(world.scene) === 'above') return 'ground';
  const { mode, grounded, sinceGround, wall } = controllerOf(world);
  if (mode === 'climb') return 'ladder';
  if (mode === 'swim') return 'water';
  if (isThrown(world)) return 'air';
  if (grounded) return 'ground';
  if (sinceGround < 1.5 * TICK) return 'edge';
  return wall && playerSettings(world).wallJump && feetOf(world).vy >= 0 ? 'wall' : 'air';
}

/** Whether something bears the player. */
export function isAfoot(world: GameWorld): boolean {
  const stance = stanceOf(world);
  return stance === 'ground' || stance === 'ladder' || stance === 'water';
}

/** px/s². */
export function gravityOn(world: GameWorld): number {
  const scale = playerIn(world)?.body.raw.getGravityScale() ?? 1;
  return Math.max(world.scene.gravity * scale, 1e-6);
}

/**
 * Pixels. Positions in one square of this size count as one place. Its diagonal is less than the player's width, so no
 * wall runs between two of them, unless the player is so fast that it would cross the square in three ticks.
 */
export function placeSizeOf(world: GameWorld): number {
  return Math.max(1.4 * playerSettings(world).radius, 3 * speedOf(world) * TICK);
}

/** Ticks in which the player crosses a place at full speed, or half a second if it is slower. */
export function ticksPerPlace(world: GameWorld): number {
  return Math.min(Math.ceil(placeSizeOf(world) / (speedOf(world) * TICK)), 30);
}
