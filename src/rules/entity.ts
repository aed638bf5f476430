import { copyJson, type Json } from '../encoding/plain-data.js';
import type { Shape } from '../geometry/shape.js';
import type { Act, SceneProp } from '../scene/body.js';
import { drivenIn, isSensor } from '../scene/parts.js';
import { objectWithId } from '../scene/map-objects.js';
import { viewOf } from '../scene/view.js';
import type { Actor, Origin } from '../sim/actor.js';
import { angleOf } from '../sim/snapshot.js';
import type { SimWorld } from '../sim/world.js';
import { isEnemyGrounded } from './enemies/stalk.js';
import { hop } from './player/hop.js';
import { running } from './player/running.js';

/** A copy of a body, in world pixels, radians and seconds. `x` and `y` are its centre, or a fixed body's position. */
export type Entity = {
  id: number;
  kind: 'player' | 'enemy' | 'bullet' | 'prop';
  x: number;
  y: number;
  angle: number;
  vx: number;
  vy: number;
  hp?: number;
  jumpHeight?: number;
  facing?: 'left' | 'right';
  /** For the player and enemies, in side view. */
  grounded?: boolean;
  /** The rest are there where the body has them. */
  name?: string;
  tags?: string[];
  data?: Record<string, Json>;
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

export function facingOf(heading: number): Entity['facing'] {
  return Math.abs(heading) > Math.PI / 2 ? 'left' : 'right';
}

export function addTraits(entity: Entity, origin: Origin): Entity {
  if (origin.kind === 'bullet') return entity;
  if (origin.name) entity.name = origin.name;
  if (origin.tags) entity.tags = [...origin.tags];
  if (origin.data) entity.data = copyJson(origin.data);
  if (origin.gravityScale !== undefined) entity.gravityScale = origin.gravityScale;
  if (origin.kind !== 'prop') return entity;
  entity.shape = copyJson(origin.shape);
  if (origin.acts) entity.acts = origin.acts;
  if (origin.type !== 'dynamic') entity.type = origin.type;
  if (isSensor(origin)) entity.sensor = true;
  return entity;
}

function characterFieldsOf(world: SimWorld, actor: Actor): Partial<Entity> {
  const isPlayer = actor.origin.kind === 'player';
  const isGrounded = (): boolean =>
    isPlayer ? !!world.stateOf(running)?.runner?.grounded : isEnemyGrounded(world, actor);
  return {
    hp: actor.hp,
    ...(isPlayer ? { jumpHeight: world.stateOf(hop)?.jumpHeight ?? 0 } : { angle: 0 }),
    facing: facingOf(actor.heading),
    ...(viewOf(world.scene) === 'side' && { grounded: isGrounded() }),
  };
}

export function entityOf(world: SimWorld, actor: Actor): Entity {
  const { origin, body } = actor;
  const { id, kind } = origin;
  // Adding 0 turns -0 into 0, which JSON and `toEqual` would otherwise tell apart.
  const entity: Entity = {
    id,
    kind,
    ...body.center,
    angle: angleOf(actor) + 0,
    vx: body.vx + 0,
    vy: body.vy + 0,
  };
  if (kind === 'player' || kind === 'enemy') Object.assign(entity, characterFieldsOf(world, actor));
  else if (drivenIn(world.scene).has(id) && !world.bodies.moving.ofKind('player').size) entity.driven = true;
  return addTraits(entity, origin);
}

export function entityWithId(world: SimWorld, id: number): Entity | undefined {
  const actor = world.bodies.actors.get(id);
  if (actor) return entityOf(world, actor);
  const origin = world.bodies.originOf(id);
  if (!origin) return undefined;
  const { x, y, angle } = origin;
  const entity = addTraits({ id, kind: 'prop', x, y, angle, vx: 0, vy: 0 }, origin);
  const object = objectWithId(world.scene.map, id)?.object;
  if (object && !world.bodies.bodyWithId(id)) entity.marker = true;
  if (object?.point) delete entity.shape;
  return entity;
}
