// Bringing bodies into a world.
import type { Point } from '../math/point.js';
import type { SceneBody, SceneCharacter } from '../scene/body.js';
import { halfHeightOf, isFixed, settingsOfCharacter } from '../scene/parts.js';
import { about, type Actor } from '../sim/actor.js';
import type { GameWorld } from './world.js';

/** Where a character begins: where it is put, unless that is inside something solid. */
export function startOf(world: GameWorld, origin: SceneCharacter): Point {
  return world.lookups.freePlace(origin, halfHeightOf(settingsOfCharacter(origin, world.settings)));
}

/** For a body that moves. A player takes `slot`, or else the lowest that is free. */
export function addActor(world: GameWorld, origin: SceneBody, slot?: number): Actor {
  if (origin.kind === 'prop') return world.bodies.addActor(origin, origin);
  const actor = world.bodies.addActor(origin, { ...origin, ...startOf(world, origin) });
  world.characters.add(actor, slot);
  return actor;
}

/** What starts with a velocity is flung, so that it is swept, and a character does not stop at once. */
export function flingIfMoving({ bodies }: GameWorld, actor: Actor): void {
  const { origin, body } = actor;
  if ((origin.vx || origin.vy) && body.raw.isDynamic()) bodies.setFlung(actor, true);
}

/** The body has been checked, and no other has its id. Returns it if it moves. */
export function spawn(world: GameWorld, body: SceneBody, slot?: number): Actor | undefined {
  const actor = isFixed(body) ? void world.bodies.addFixed(body) : addActor(world, body, slot);
  world.report({ type: 'spawned', ...(actor ? about(actor) : { id: body.id, x: body.x, y: body.y }) });
  return actor;
}
