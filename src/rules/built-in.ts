import type { Actor } from '../sim/actor.js';
import type { Genre } from '../sim/genre.js';
import { bullets } from './bullets.js';
import { chase } from './enemies/chase.js';
import { hunt } from './enemies/hunt.js';
import { spawners } from './enemies/spawners.js';
import { stalk } from './enemies/stalk.js';
import { falls } from './falls.js';
import { flightSpecOf, landings, launches, setFlying } from './flight.js';
import { grabs } from './grabs.js';
import { impacts } from './impacts.js';
import { addActor, specOf } from './kinds.js';
import { motors } from './motors.js';
import { gun } from './player/gun.js';
import { hop } from './player/hop.js';
import { running } from './player/running.js';
import { walking } from './player/walking.js';

const FIRST = [launches, grabs, bullets, impacts];

/** The game that every scene is played by. */
export const BUILT_IN: Genre = {
  rules: {
    above: [...FIRST, walking, hop, gun, motors, hunt, chase, landings, spawners],
    side: [...FIRST, running, gun, motors, hunt, stalk, landings, falls, spawners],
  },
  addActor(world, origin, motion, flying = false): Actor {
    const actor = addActor(world, origin, motion);
    setFlying(world, actor, flying);
    return actor;
  },
  specOf: (actor, settings) => ({
    ...specOf(actor.origin, settings, actor.origin),
    ...flightSpecOf(actor, settings),
  }),
  serviceKeyOf: ({ player, enemy }) => [player.radius, enemy.radius].join(),
  // Stored hashes depend on this order, so it never changes. New state needs no entry.
  leadingFields: {
    hunting: 0,
    gravity: 0,
    jumpHeight: 0,
    jumpSpeed: 0,
    airborne: 0,
    jumpHeld: 0,
    safeX: 0,
    safeY: 0,
    sinceGround: 1000,
    sincePress: 1000,
    reload: 0,
    held: [],
  },
};
