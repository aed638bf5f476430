import type { Actor } from '../sim/actor.js';
import { angleOf } from '../sim/snapshot.js';
import type { SimWorld } from '../sim/world.js';
import { hop } from './player/hop.js';

/** A moving thing, in world pixels, radians and seconds. `x` and `y` are its centre. */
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
};

export function entityOf(world: SimWorld, actor: Actor): Entity {
  const { origin, body, hp, heading } = actor;
  const { id, kind } = origin;
  // Adding 0 turns -0 into 0, which JSON and `toEqual` would otherwise tell apart.
  const entity = { id, kind, ...body.center, angle: angleOf(actor) + 0, vx: body.vx + 0, vy: body.vy + 0 };
  const facing = Math.abs(heading) > Math.PI / 2 ? 'left' : 'right';
  if (kind === 'player') return { ...entity, hp, jumpHeight: world.stateOf(hop)?.jumpHeight ?? 0, facing };
  return kind === 'enemy' ? { ...entity, angle: 0, hp, facing } : entity;
}
