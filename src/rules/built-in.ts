import type { Genre } from '../sim/genre.js';
import { ACTORS } from './actor-bodies.js';
import { breakable, target } from './acts/breakable.js';
import { checkpoint } from './acts/checkpoint.js';
import { goal } from './acts/goal.js';
import { hazard } from './acts/hazard.js';
import { keys } from './acts/keys.js';
import { ladder } from './acts/ladder.js';
import { pickup } from './acts/pickup.js';
import { spring } from './acts/spring.js';
import { bullets } from './bullets.js';
import { chase } from './enemies/chase.js';
import { hunt } from './enemies/hunt.js';
import { spawners } from './enemies/spawners.js';
import { stalk } from './enemies/stalk.js';
import { falls } from './falls.js';
import { landings, launches } from './flight.js';
import { grabs } from './grabs.js';
import { impacts } from './impacts.js';
import { motors } from './motors.js';
import { paths } from './paths.js';
import { gun } from './player/gun.js';
import { hop } from './player/hop.js';
import { running } from './player/running.js';
import { walking } from './player/walking.js';
import { adaptAct } from './public/adapt.js';
import type { Rule } from './public/rule.js';
import { shots } from './shots.js';

const FIRST = [launches, grabs, bullets, impacts, paths];
/** The checkpoint comes after the hazard, so that a death and the return are one tick. */
const ACTS: Rule[] = [pickup, keys, ladder, spring, breakable, target, goal, hazard, checkpoint, shots];
const LAST = [landings, falls, spawners, ...ACTS.map(adaptAct)];

/** The game that every scene is played by. */
export const BUILT_IN: Genre = {
  rules: {
    above: [...FIRST, walking, hop, gun, motors, hunt, chase, ...LAST],
    side: [...FIRST, running, gun, motors, hunt, stalk, ...LAST],
  },
  ...ACTORS,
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
