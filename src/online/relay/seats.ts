import { MAX_PLAYERS } from '../../scene/parts.js';
import type { Roster } from '../protocol.js';

/** Seconds for which a player stays in the world after its connection is lost. */
export const GRACE = 20;

export type Seat = Roster['seats'][number] & {
  /** Seconds since the connection ended. Undefined while there is one. */
  away?: number;
  hasLeft?: boolean;
};

/** Whether its person is here, or may be back at any moment. */
function isTaken({ away = 0, hasLeft }: Seat): boolean {
  return !hasLeft && away < GRACE;
}

/** Who has which slot. A slot is kept for whoever had it, until someone else needs it. */
export class Seats {
  opener: string;
  #all: Seat[] = [];

  constructor({ opener, seats }: Roster) {
    this.opener = opener;
    for (const seat of seats)
      if (!this.#all.some(({ slot, id }) => slot === seat.slot || id === seat.id))
        this.#all.push({ ...seat, away: 0 });
  }

  get all(): readonly Seat[] {
    return this.#all;
  }

  get taken(): Seat[] {
    return this.#all.filter(isTaken);
  }

  get roster(): Roster {
    const seats = this.taken.map(({ slot, id, name, isPlaying }) => ({ slot, id, name, isPlaying }));
    return { opener: this.opener, seats };
  }

  of(id: string): Seat | undefined {
    return this.#all.find((seat) => seat.id === id);
  }

  /** Undefined if the room is full. */
  take(id: string, name: string): Seat | undefined {
    const own = this.of(id);
    const slot = own?.slot ?? this.#freeSlot();
    if (slot === undefined) return undefined;
    const seat = { slot, id, name, isPlaying: own?.isPlaying ?? false };
    this.#all = [...this.#all.filter((other) => other.slot !== slot), seat].sort((a, b) => a.slot - b.slot);
    return seat;
  }

  #freeSlot(): number | undefined {
    for (let slot = 0; slot < MAX_PLAYERS; slot++)
      if (this.#all.every((seat) => seat.slot !== slot || seat.hasLeft)) return slot;
    return this.#all
      .filter((seat) => !isTaken(seat))
      .sort((a, b) => (b.away ?? 0) - (a.away ?? 0))
      .at(0)?.slot;
  }
}
