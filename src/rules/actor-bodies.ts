import type { Actor } from '../sim/actor.js';
import type { ActorBodies } from '../sim/genre.js';
import { canFly, flightSpecOf, setFlying } from './flight.js';
import { addActor, specOf } from './kinds.js';

export const ACTORS: ActorBodies = {
  addActor(world, origin, motion, flying = false): Actor {
    const actor = addActor(world, origin, motion);
    setFlying(world, actor, flying && canFly(actor));
    return actor;
  },
  specOf: (actor, settings) => ({
    ...specOf(actor.origin, settings, actor.origin),
    ...flightSpecOf(actor, settings),
  }),
};
