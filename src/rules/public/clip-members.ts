import { TICKS_PER_SECOND } from '../../sim/tick.js';
import { chosenAt } from '../clips.js';
import { checkId, checkNumber, checkText } from './arguments.js';
import type { RuleWorld } from './rule.js';
import type { Access } from './turn.js';

export function clipMembers({ toChange }: Access): Pick<RuleWorld, 'animate'> {
  return {
    animate(id, name, seconds): void {
      const { clips, bodies, state } = toChange();
      const row = clips.get(checkId(id, 'animate'));
      if (name !== undefined) checkText(name, 'animate: the clip');
      if (!bodies.originOf(id) || (seconds === undefined && name === chosenAt(row, state.tick)?.name)) return;
      // This tick's result shows as the next one's snapshot.
      const since = state.tick + 1;
      const time = seconds !== undefined && {
        until: since + Math.round(checkNumber(seconds, 'animate: the seconds', 0) * TICKS_PER_SECOND),
      };
      const { mode = 'idle', modeSince = 0 } = row ?? {};
      clips.set(id, { mode, modeSince, ...(name !== undefined && { chosen: { name, since, ...time } }) });
    },
  };
}
