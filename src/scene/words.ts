// The words that a body goes by, in lower case.
import type { Origin } from './origin.js';

const known = new WeakMap<Origin, readonly string[]>();

/** Whether it has a name, a tag or an act. */
export function isLabelled(origin: Origin): boolean {
  return (
    origin.kind !== 'bullet' &&
    !!(origin.name || origin.tags?.length || (origin.kind === 'prop' && origin.acts))
  );
}

/** Its name, its tags, and what a prop acts as or the kind of anything else. */
export function wordsOf(origin: Origin): readonly string[] {
  if (origin.kind === 'bullet') return [origin.kind];
  let words = known.get(origin);
  if (words) return words;
  const all = [origin.name, ...(origin.tags ?? []), origin.kind === 'prop' ? origin.acts : origin.kind];
  words = [...new Set(all.flatMap((word) => (word ? [word.toLowerCase()] : [])))];
  known.set(origin, words);
  return words;
}

export function ignores(one: Origin, other: Origin): boolean {
  return one.kind !== 'bullet' && !!one.ignores?.some((word) => wordsOf(other).includes(word.toLowerCase()));
}

/** `find` also knows a prop by its kind. */
const searchWordsOf = (origin: Origin): readonly string[] =>
  origin.kind === 'prop' ? [...wordsOf(origin), origin.kind] : wordsOf(origin);

/** Ids by word. */
export class WordIndex {
  /** `sorted` is dropped when the ids change. */
  readonly #entries = new Map<string, { ids: Set<number>; sorted?: number[] }>();

  /** Either may be undefined, for a body that comes or goes. */
  replace(old: Origin | undefined, origin: Origin | undefined): void {
    if (old) for (const word of searchWordsOf(old)) this.#change(word).delete(old.id);
    if (origin) for (const word of searchWordsOf(origin)) this.#change(word).add(origin.id);
  }

  /** From the lowest up. The list is never changed. */
  idsOf(word: string): readonly number[] {
    const entry = this.#entries.get(word.toLowerCase());
    return entry ? (entry.sorted ??= [...entry.ids].sort((a, b) => a - b)) : [];
  }

  #change(word: string): Set<number> {
    const ids = this.#entries.get(word)?.ids ?? new Set();
    this.#entries.set(word, { ids });
    return ids;
  }
}
