// The members of a rule's world that act on players and enemies.
import { isSameJson, withoutUndefined } from '../../encoding/plain-data.js';
import { FlingboxError } from '../../error.js';
import { checkOptions } from '../../options.js';
import { checkBody } from '../../scene/check-body.js';
import { checkLoad } from '../../scene/check-load.js';
import { parseWith } from '../../scene/schema-errors.js';
import { ownSettingsSchema } from '../../scene/settings.js';
import { about } from '../../sim/actor.js';
import { startOf } from '../add.js';
import type { Character, Controls } from '../characters/character.js';
import { configure } from '../characters/configure.js';
import { heal, hurt } from '../characters/health.js';
import { checkId, checkNumber, checkPoint, checkSwitch } from './arguments.js';
import type { RuleWorld } from './rule.js';
import type { Access } from './turn.js';

type Members = Pick<RuleWorld, 'drive' | 'configure' | 'returnToStart' | 'hurt' | 'heal'>;

const CONTROLS = ['move', 'jump', 'dash', 'aim', 'fire'] as const;

function checkControls(given: Controls): void {
  checkOptions('drive', given, CONTROLS);
  const { move, jump, dash, aim, fire } = given;
  if (move !== undefined) checkPoint(move, 'drive: move');
  if (jump !== undefined) checkSwitch(jump, 'drive: jump');
  if (dash !== undefined) checkSwitch(dash, 'drive: dash');
  if (aim !== undefined) checkPoint(aim, 'drive: aim');
  if (fire !== undefined) checkSwitch(fire, 'drive: fire');
}

export function characterMembers({ world, turn, toChange }: Access): Members {
  const characterOf = (id: number, call: string): Character | undefined =>
    toChange().characters.get(checkId(id, call));

  return {
    drive(id, controls): void {
      const character = characterOf(id, 'drive');
      if (turn.phase !== 'before')
        throw new FlingboxError(
          'drive: controls last for one tick and are read before the physics, so call it in before',
        );
      if (!turn.isStock) checkControls(controls);
      // The dead obey nothing.
      if (character?.state.hp) character.drive(controls);
    },
    configure(id, settings): void {
      const character = characterOf(id, 'configure');
      const change = parseWith(ownSettingsSchema, settings, ['configure']);
      if (!character) return;
      const own = withoutUndefined({ ...character.origin.settings, ...change });
      if (isSameJson(own, character.origin.settings ?? {})) return;
      const origin = { ...character.origin, settings: own };
      checkBody(origin, ['configure']);
      checkLoad({ ...world.bodies.parts.base, ...world.settings, bodies: [origin] });
      configure(world, character, own);
    },
    returnToStart(id): void {
      const character = characterOf(id, 'returnToStart');
      if (!character) return;
      world.physics.teleport(character.body, startOf(world, character.origin));
      character.body.setVelocity(0, 0);
      character.forgetMotion();
      world.bodies.setFlung(character.actor, false);
      world.report({ type: 'returned', ...about(character) });
    },
    hurt(id, hp, by): void {
      const damage = checkNumber(hp, 'hurt: hp', 0);
      const character = characterOf(id, 'hurt');
      if (character && damage)
        hurt(world, character, damage, by === undefined ? by : checkId(by, 'hurt: by'));
    },
    heal(id, hp): void {
      const gain = checkNumber(hp, 'heal: hp', 0);
      const character = characterOf(id, 'heal');
      if (character) heal(character, gain);
    },
  };
}
