// The words that a body goes by, in lower case.
import type { SceneBody } from './body.js';

/** What a body was made from. */
type Origin = SceneBody | { id: number; kind: 'bullet' };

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

/** Ids by word. */
export class WordIndex {
  readonly #ids = new Map<string, Set<number>>();

  constructor(bodies: Iterable<{ origin: Origin }>) {
    for (const { origin } of bodies) this.add(origin);
  }

  add(origin: Origin): void {
    for (const word of wordsOf(origin))
      this.#ids.set(word, (this.#ids.get(word) ?? new Set<number>()).add(origin.id));
  }

  delete(origin: Origin): void {
    for (const word of wordsOf(origin)) this.#ids.get(word)?.delete(origin.id);
  }

  idsOf(word: string): Iterable<number> {
    return this.#ids.get(word.toLowerCase()) ?? [];
  }
}
