import { copyJson } from '../../encoding/plain-data.js';
import { FlingboxError } from '../../error.js';

export type Phase = 'start' | 'before' | 'after';

/** What a rule only reads, with what to do in place of writing to it. */
const READ_ONLY = {
  input: 'Use world.setVelocity to move a body',
  'world.settings': 'Settings change through the input `settings`',
  'world.data': "Keep what changes in the rule's state",
};
type Lent = keyof typeof READ_ONLY;

/** One call of one of a rule's functions. */
export class Turn {
  /** Undefined between calls. */
  phase?: Phase;
  readonly #lent = new Map<Lent, { copy: unknown; original: unknown }>();

  /** A copy that must be the same when the call ends. A frozen one would end up frozen in the rule's state. */
  lend<T>(name: Lent, original: T): T {
    if (!this.phase) return copyJson(original);
    const lent = this.#lent.get(name) ?? { copy: copyJson(original), original };
    this.#lent.set(name, lent);
    return lent.copy as T;
  }

  take<T>(phase: Phase, work: () => T): T {
    this.phase = phase;
    try {
      const result = work();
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
