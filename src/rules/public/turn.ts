import { copyJson } from '../../encoding/plain-data.js';
import { FlingboxError } from '../../error.js';
import type { GameWorld } from '../world.js';

export type Phase = 'start' | 'before' | 'after';

/** What a rule only reads, with what to do in place of writing to it. */
const READ_ONLY = {
  input: 'Use world.drive to set the controls of a character',
  'world.settings': 'Use world.configure for one character, or the input `settings` for all',
  'world.bounds': 'The bounds never change',
  'world.spawners': 'Use world.add to make an enemy',
  'world.data': "Keep what changes in the rule's state",
};
type Lent = keyof typeof READ_ONLY;

/** How a member of a rule's world gets at the real one. `toChange` refuses outside the rule's turn. */
export type Access = { world: GameWorld; turn: Turn; toChange: () => GameWorld };

/** One call of one of a rule's functions. */
export class Turn {
  /** Undefined between calls. */
  phase?: Phase;
  readonly #lent = new Map<Lent, { copy: unknown; original: unknown }>();

  /** Flingbox's own rules change nothing that they are given, so they need no copies. */
  constructor(readonly isStock: boolean) {}

  /** A copy that must be the same when the call ends. A frozen one would end up frozen in the rule's state. */
  lend<T>(name: Lent, original: T): T {
    if (this.isStock) return original;
    if (!this.phase) return copyJson(original);
    const lent = this.#lent.get(name) ?? { copy: copyJson(original), original };
    this.#lent.set(name, lent);
    return lent.copy as T;
  }

  take<T>(phase: Phase, work: () => T): T {
    this.phase = phase;
    try {
      const result = work();
      if (!this.#lent.size) return result;
      for (const [name, { copy, original }] of this.#lent)
        if (JSON.stringify(copy) !== JSON.stringify(original))
          throw new FlingboxError(`it wrote to ${name}, which has no effect. ${READ_ONLY[name]}`);
      return result;
    } finally {
      this.phase = undefined;
      if (this.#lent.size) this.#lent.clear();
    }
  }
}
