import type { SimEvent } from '../../rules/events.js';

/** Ticks. A correction may move an event by this much, and it is still the same event. */
const SHIFT = 15;
/** Ticks. Older events are not worth showing, as after a hidden tab. */
const STALE = 120;

/** What an event is, apart from what a correction changes: places, speeds, and the ids of new things. */
function keyOf(event: SimEvent): string {
  if (event.type === 'shot' || event.type === 'spawned') return `${event.type} ${'by' in event && event.by}`;
  return JSON.stringify(event, (name, value: unknown) =>
    ['x', 'y', 'speed', 'impulse'].includes(name) || (typeof value === 'number' && !Number.isInteger(value))
      ? undefined
      : value,
  );
}

/** Lets each event through once, however often its tick is run. */
export class ShownEvents {
  #fresh: { tick: number; event: SimEvent }[] = [];
  /** By key, the ticks of events that were shown in ticks since undone. */
  readonly #undone = new Map<string, number[]>();

  /** An ending waits for `confirm`. */
  add(tick: number, events: readonly SimEvent[]): void {
    for (const event of events) {
      if (event.type === 'ended') continue;
      const shown = this.#undone.size ? this.#undone.get(keyOf(event)) : undefined;
      const at = shown?.findIndex((other) => Math.abs(other - tick) <= SHIFT) ?? -1;
      if (at < 0) this.#fresh.push({ tick, event });
      else shown?.splice(at, 1);
    }
  }

  undo(tick: number, events: readonly SimEvent[]): void {
    for (const event of events) {
      const key = keyOf(event);
      this.#undone.set(key, [...(this.#undone.get(key) ?? []), tick]);
    }
  }

  confirm(tick: number, events: readonly SimEvent[]): void {
    for (const event of events) if (event.type === 'ended') this.#fresh.push({ tick: Infinity, event });
    if (tick % SHIFT) return;
    for (const [key, ticks] of this.#undone) {
      const recent = ticks.filter((other) => other >= tick - SHIFT);
      if (recent.length) this.#undone.set(key, recent);
      else this.#undone.delete(key);
    }
    this.#fresh = this.#fresh.filter((one) => one.tick >= tick - STALE);
  }

  take(): SimEvent[] {
    return this.#fresh.splice(0).map(({ event }) => event);
  }
}
