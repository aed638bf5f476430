// Entities as the picture shows them. They come from snapshots, since after a rewind the simulation is elsewhere.
import { lerp } from '../math/point.js';
import { objectWithId } from '../scene/map-objects.js';
import { isSolidIn } from '../scene/map-solids.js';
import type { Scene } from '../scene/scene.js';
import { viewOf } from '../scene/view.js';
import type { Origin } from '../sim/actor.js';
import { type Moment, poseAt, valueOf } from '../sim/snapshot.js';
import { addTraits, type Entity, facingOf } from './entity.js';
import { isPlayerGrounded, jumpHeightOf } from './readings.js';

/** Copying a body's shape and data for every frame would cost more than drawing it. */
const traitsByOrigin = new WeakMap<Origin, Entity>();

function atRest(origin: Origin): Entity {
  const { id, kind, x, y, angle } = origin;
  const entity = traitsByOrigin.get(origin) ?? addTraits({ id, kind, x, y, angle, vx: 0, vy: 0 }, origin);
  traitsByOrigin.set(origin, entity);
  return { ...entity };
}

/** Of an actor. `x` and `y` are the position that its shape is drawn about. */
export function entityAt(moment: Moment, origin: Origin): Entity {
  const { before, now, share } = moment;
  const { id, kind } = origin;
  const velocity = { vx: valueOf(now, id, 'vx'), vy: valueOf(now, id, 'vy') };
  const entity = Object.assign(atRest(origin), poseAt(moment, id), velocity);
  if (kind === 'prop' || kind === 'bullet') return entity;
  const heading = valueOf(now, id, 'angle');
  entity.hp = valueOf(now, id, 'hp');
  entity.facing = facingOf(heading);
  entity.angle = kind === 'player' ? heading : 0;
  if (kind === 'enemy') return entity;
  entity.jumpHeight = lerp(jumpHeightOf(before), jumpHeightOf(now), share);
  if (viewOf(now.scene) === 'side') entity.grounded = isPlayerGrounded(now);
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
