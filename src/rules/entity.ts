import { copyJson, type Json } from '../encoding/plain-data.js';
import type { Shape } from '../geometry/shape.js';
import { type Mode, sideOf } from '../physics/character/controller.js';
import type { Act, SceneProp } from '../scene/body.js';
import { objectWithId } from '../scene/map-objects.js';
import type { Origin } from '../scene/origin.js';
import { drivenIn, isSensor } from '../scene/parts.js';
import type { OwnSettings } from '../scene/settings.js';
import { viewOf } from '../scene/view.js';
import type { Actor } from '../sim/actor.js';
import { type Character, facingOf } from './characters/character.js';
import { isAsleep } from './characters/sleep.js';
import { doneBy } from './events.js';
import type { GameWorld } from './world.js';

/** A copy of a body, in world pixels, radians and seconds. `x` and `y` are its centre, or a fixed body's position. */
export type Entity = {
  id: number;
  kind: 'player' | 'enemy' | 'bullet' | 'prop';
  x: number;
  y: number;
  angle: number;
  vx: number;
  vy: number;
  /** kg. It is 0 for a body that is not dynamic. */
  mass: number;
  /** Radians a second. */
  spin: number;
  /** These three are for players and enemies. */
  hp?: number;
  facing?: 'left' | 'right';
  mode?: Mode;
  /** For players and enemies, in side view. */
  grounded?: boolean;
  /** In side view: the side on which a character touches a wall. */
  wall?: 'left' | 'right';
  /** A character that has just been hurt, and cannot be again yet. */
  invulnerable?: boolean;
  /** For a player: which of `input.players` is its own. */
  slot?: number;
  /** Pixels by which a top-down hop lifts it. A player always has it. */
  jumpHeight?: number;
  /** An enemy that waits to be woken. */
  asleep?: boolean;
  /** For a bullet: the id of whoever shot it. */
  by?: number;
  /** The rest are there where the body has them. */
  name?: string;
  tags?: string[];
  data?: Record<string, Json>;
  /** Those that a character has in place of the scene's. */
  settings?: OwnSettings;
  shape?: Shape;
  acts?: Act;
  /** Left out for `dynamic`. */
  type?: SceneProp['type'];
  sensor?: boolean;
  gravityScale?: number;
  /** A part of what the move keys drive, in a game with no player. It collects and wins as a player does. */
  driven?: boolean;
  /** An object of the map that nothing touches, such as a point or a zone. */
  marker?: boolean;
};

/** What the player of a game may take hold of: anything, nothing, or what a function allows. */
export type Grab = boolean | ((entity: Entity) => boolean);

export function allows(grab: Grab, entity: Entity): boolean {
  return typeof grab === 'function' ? grab(entity) : grab;
}

export function addTraits(entity: Entity, origin: Origin): Entity {
  if (origin.kind === 'bullet') return Object.assign(entity, doneBy(origin.by));
  if (origin.name) entity.name = origin.name;
  if (origin.tags) entity.tags = [...origin.tags];
  if (origin.data) entity.data = copyJson(origin.data);
  if (origin.gravityScale !== undefined) entity.gravityScale = origin.gravityScale;
  if (origin.kind !== 'prop') {
    if (origin.settings) entity.settings = copyJson(origin.settings);
    return entity;
  }
  entity.shape = copyJson(origin.shape);
  if (origin.acts) entity.acts = origin.acts;
  if (origin.type !== 'dynamic') entity.type = origin.type;
  if (isSensor(origin)) entity.sensor = true;
  return entity;
}

/** Only props turn. For the rest, the angle is where they face. */
export function angleOf({ origin, body }: Actor, character: Character | undefined): number {
  return origin.kind === 'prop' ? body.angle : (character?.state.heading ?? origin.angle);
}

/** A chase lists thousands of these in every tick, so the fields that all have come in one literal. */
function entityOfCharacter(world: GameWorld, character: Character): Entity {
  const { origin, body, state, isPlayer } = character;
  const entity: Entity = {
    id: origin.id,
    kind: origin.kind,
    x: body.x,
    y: body.y,
    angle: isPlayer ? state.heading + 0 : 0,
    vx: body.vx + 0,
    vy: body.vy + 0,
    mass: body.raw.getMass(),
    spin: 0,
    hp: state.hp,
    facing: facingOf(state.heading),
    mode: state.mode,
  };
  if (isPlayer) entity.slot = state.slot;
  if (isPlayer || state.jumpHeight) entity.jumpHeight = state.jumpHeight;
  if (viewOf(world.settings) === 'side') entity.grounded = state.grounded;
  if (state.wall) entity.wall = sideOf(state.wall);
  if (state.invulnerableTime) entity.invulnerable = true;
  if (isAsleep(world.state, origin)) entity.asleep = true;
  return addTraits(entity, origin);
}

export function entityOf(world: GameWorld, actor: Actor): Entity {
  const { origin, body } = actor;
  const { id, kind } = origin;
  const character = world.characters.get(id);
  if (character) return entityOfCharacter(world, character);
  // Adding 0 turns -0 into 0, which JSON and `toEqual` would otherwise tell apart.
  const entity: Entity = {
    id,
    kind,
    ...body.center,
    angle: angleOf(actor, undefined) + 0,
    vx: body.vx + 0,
    vy: body.vy + 0,
    mass: kind === 'bullet' ? world.settings.bullet.mass : body.raw.getMass(),
    spin: body.spin + 0,
  };
  const { joints, base } = world.bodies.parts;
  if (joints.length && !world.characters.players.length && drivenIn({ joints, bodies: base.bodies }).has(id))
    entity.driven = true;
  return addTraits(entity, origin);
}

export function entityWithId(world: GameWorld, id: number): Entity | undefined {
  const character = world.characters.get(id);
  if (character) return entityOfCharacter(world, character);
  const actor = world.bodies.actors.get(id);
  if (actor) return entityOf(world, actor);
  const origin = world.bodies.originOf(id);
  if (!origin) return undefined;
  const { x, y, angle } = origin;
  const entity = addTraits({ id, kind: 'prop', x, y, angle, vx: 0, vy: 0, mass: 0, spin: 0 }, origin);
  const object = objectWithId(world.bodies.parts.map, id)?.object;
  if (object && !world.bodies.bodyWithId(id)) entity.marker = true;
  if (object?.point) delete entity.shape;
  return entity;
}

export function entitiesWithIds(world: GameWorld, ids: Iterable<number>): Entity[] {
  const entities: Entity[] = [];
  for (const id of ids) {
    const entity = entityWithId(world, id);
    if (entity) entities.push(entity);
  }
  return entities;
}
