// Entities as the picture shows them. They come from snapshots, since after a rewind the simulation is elsewhere.
import { lerp } from '../math/point.js';
import { MODES } from '../physics/character/controller.js';
import { objectWithId } from '../scene/map-objects.js';
import { isSolidIn } from '../scene/map-solids.js';
import type { Scene } from '../scene/scene.js';
import { viewOf } from '../scene/view.js';
import type { Origin } from '../scene/origin.js';
import { massOfCharacter } from './kinds.js';
import { facingOf } from './characters/character.js';
import { addTraits, type Entity } from './entity.js';
import { type Field, Flag, MODE_SHIFT, type Moment, poseAt, valueOf } from './snapshot.js';

/** Copying a body's shape and data for every frame would cost more than drawing it. */
const traitsByOrigin = new WeakMap<Origin, Entity>();

function atRest(origin: Origin): Entity {
  const { id, kind, x, y, angle } = origin;
  const entity =
    traitsByOrigin.get(origin) ??
    addTraits({ id, kind, x, y, angle, vx: 0, vy: 0, mass: 0, spin: 0 }, origin);
  traitsByOrigin.set(origin, entity);
  return { ...entity };
}

/** Of an actor. `x` and `y` are the position that its shape is drawn about. */
export function entityAt(moment: Moment, origin: Origin): Entity {
  const { before, now, alpha } = moment;
  const { id, kind } = origin;
  const value = (field: keyof typeof Field): number => valueOf(now, id, field);
  const motion = { vx: value('vx'), vy: value('vy'), spin: value('spin'), mass: value('mass') };
  const entity = Object.assign(atRest(origin), poseAt(moment, id), motion);
  if (kind === 'prop' || kind === 'bullet') return entity;
  const lift = lerp(valueOf(before, id, 'lift'), value('lift'), alpha);
  entity.spin = 0;
  entity.mass = massOfCharacter(origin, now.scene);
  entity.hp = value('hp');
  entity.facing = facingOf(value('angle'));
  entity.mode = MODES[value('flags') >> MODE_SHIFT];
  entity.angle = kind === 'player' ? value('angle') : 0;
  if (kind === 'player') entity.slot = now.players.find((player) => player.origin.id === id)?.state.slot;
  if (kind === 'player' || lift) entity.jumpHeight = lift;
  if (viewOf(now.scene) === 'side') entity.grounded = !!(value('flags') & Flag.grounded);
  if (value('flags') & Flag.wallLeft) entity.wall = 'left';
  if (value('flags') & Flag.wallRight) entity.wall = 'right';
  if (value('flags') & Flag.invulnerable) entity.invulnerable = true;
  if (value('flags') & Flag.asleep) entity.asleep = true;
  return entity;
}

/** Of a fixed body, or of one of the map's objects. */
export function entityOfFixed(origin: Origin, { map }: Scene): Entity {
  const entity = atRest(origin);
  const found = objectWithId(map, origin.id);
  if (!found) return entity;
  const { layer, object } = found;
  if (!isSolidIn(layer, object, object.picture && map?.tiles[object.picture.tile])) entity.marker = true;
  if (object.point) delete entity.shape;
  return entity;
}
