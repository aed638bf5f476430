const MOST_NAMED = 8;

/** One warning for each kind of trouble, which names the first things that have it. */
export class Warnings {
  readonly #things = new Map<string, Set<string>>();

  add(trouble: string, thing: string): void {
    this.#things.set(trouble, (this.#things.get(trouble) ?? new Set<string>()).add(thing));
  }

  list(): string[] {
    return [...this.#things].map(([trouble, things]) => {
      const more = things.size > MOST_NAMED ? ` and ${things.size - MOST_NAMED} more` : '';
      return `${trouble}: ${[...things].slice(0, MOST_NAMED).join(', ')}${more}`;
    });
  }
}
