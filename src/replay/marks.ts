import type { Outcome, SimEvent } from '../rules/events.js';

/** Something worth finding again on the timeline. */
export type Mark = {
  tick: number;
  type: 'hit' | 'jumped' | 'flung' | 'scored' | 'checkpoint' | 'died' | Outcome;
};

function markTypeOf(event: SimEvent): Mark['type'] | undefined {
  if (event.type === 'hit') return event.id === undefined ? undefined : event.type;
  if (event.type === 'flung') return event.speed > 0 ? event.type : undefined;
  if (event.type === 'ended') return event.outcome;
  if (event.type === 'fell' || (event.type === 'died' && event.kind === 'player')) return 'died';
  return event.type === 'jumped' || event.type === 'checkpoint' ? event.type : undefined;
}

/** At most one of each type. */
export function marksOf(events: readonly SimEvent[], tick: number, hasScored: boolean): Mark[] {
  const types = new Set(events.map(markTypeOf));
  if (hasScored) types.add('scored');
  return [...types].flatMap((type) => (type ? [{ tick, type }] : []));
}
