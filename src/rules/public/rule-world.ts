import { FlingboxError } from '../../error.js';
import type { GameWorld } from '../world.js';
import { bodyMembers } from './body-members.js';
import { characterMembers } from './character-members.js';
import { clipMembers } from './clip-members.js';
import { gameMembers } from './game-members.js';
import { jointMembers } from './joint-members.js';
import { physicsMembers } from './physics-members.js';
import { queryMembers } from './query-members.js';
import type { RuleWorld } from './rule.js';
import { tileMembers } from './tile-members.js';
import type { Access, Turn } from './turn.js';
import { outcomeIn } from '../ending.js';
import { settingsOf } from '../../scene/settings.js';

/** The world as the rule of this name may use it. */
export function createRuleWorld(world: GameWorld, name: string, turn: Turn): RuleWorld {
  const { base } = world.bodies.parts;
  let filled = { from: world.settings, settings: settingsOf(world.settings) };
  const access: Access = {
    world,
    turn,
    // A change at any other time would be in no recording.
    toChange(): GameWorld {
      if (turn.phase) return world;
      throw new FlingboxError(
        `rule "${name}": its world can be changed only while start, before or after runs`,
      );
    },
  };
  const basics = { ...bodyMembers(access), ...characterMembers(access) };
  // Frozen, so that a write such as `world.gravity = 5` fails.
  return Object.freeze({
    get tick() {
      return world.state.tick;
    },
    get score() {
      return world.state.score;
    },
    get outcome() {
      return outcomeIn(world);
    },
    get settings() {
      if (filled.from !== world.settings)
        filled = { from: world.settings, settings: settingsOf(world.settings) };
      return turn.lend('world.settings', filled.settings);
    },
    get data() {
      return turn.lend('world.data', base.data ?? {});
    },
    get bounds() {
      return turn.lend('world.bounds', base.bounds);
    },
    get spawners() {
      return turn.lend('world.spawners', base.spawners);
    },
    get enemiesAsleep() {
      return world.state.hunting < 0;
    },
    ...queryMembers(access),
    ...basics,
    ...physicsMembers(access, basics),
    ...jointMembers(access),
    ...tileMembers(access),
    ...clipMembers(access),
    ...gameMembers(access, name),
  });
}
