import type { SimEvent } from '../sim/events.js';

/** Something worth finding again on the timeline. */
export type Mark = { tick: number; type: 'hit' | 'jumped' | 'flung' };

function markTypeOf(event: SimEvent): Mark['type'] | undefined {
  if (event.type === 'hit') return event.id === undefined ? undefined : event.type;
  if (event.type === 'flung') return event.speed > 0 ? event.type : undefined;
  return event.type === 'jumped' ? event.type : undefined;
}

/** At most one of each type. */
export function marksOf(events: readonly SimEvent[], tick: number): Mark[] {
  return [...new Set(events.map(markTypeOf))].flatMap((type) => (type ? [{ tick, type }] : []));
}
