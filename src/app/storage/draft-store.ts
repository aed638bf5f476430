// Drafts live in IndexedDB. A closing page cannot wait for that, so it stashes them in localStorage.
import { createStore, del, entries, set, update } from 'idb-keyval';
import { formatJson } from '../../scene/stringify.js';
import { attempt } from '../../dom/attempt.js';
import { type Draft, type DraftEntry, entryOf } from './draft.js';

const STASH = 'flingbox-draft:';

function stashed(): DraftEntry[] {
  const keys = attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(STASH))) ?? [];
  const read = (key: string): unknown => attempt((): unknown => JSON.parse(localStorage.getItem(key) ?? ''));
  return keys.map((key) => entryOf(key.slice(STASH.length), read(key)));
}

function unstash(id: string, upTo = Infinity): void {
  if (stashed().some((entry) => entry.id === id && entry.savedAt <= upTo))
    localStorage.removeItem(STASH + id);
}

export class DraftStore {
  readonly #database = createStore('flingbox', 'drafts');
  /** Not yet in the database. What it refuses stays here, so that this tab can still open it. */
  readonly #unwritten = new Map<string, Draft>();

  /** Whether the database has all that was added. */
  get isWritten(): boolean {
    return this.#unwritten.size === 0;
  }

  add(draft: Draft): void {
    this.#unwritten.set(draft.id, draft);
  }

  /** Writes what was added, and tells `refused` of each draft that storage does not take. */
  async flush(refused: (draft: Draft, error: unknown) => void): Promise<void> {
    const write = async (draft: Draft): Promise<void> => {
      try {
        await set(draft.id, draft, this.#database);
        if (this.#unwritten.get(draft.id) === draft) this.#unwritten.delete(draft.id);
        unstash(draft.id, draft.savedAt);
      } catch (error) {
        if (this.#unwritten.has(draft.id)) refused(draft, error);
      }
    };
    await Promise.all([...this.#unwritten.values()].map(write));
  }

  /** Keeps what is unwritten without waiting. Returns whether all real work is now safe. */
  stash(): boolean {
    const keep = (draft: Draft): boolean | undefined =>
      attempt(() => {
        localStorage.setItem(STASH + draft.id, formatJson(draft));
        return true;
      });
    return [...this.#unwritten.values()].filter((draft) => !keep(draft) && !draft.slight).length === 0;
  }

  /** Moves what closed pages stashed into the database, since localStorage has little room. */
  async absorbStash(): Promise<void> {
    for (const { id, savedAt, record } of stashed()) {
      const newer = (old: unknown): unknown => (entryOf(id, old).savedAt > savedAt ? old : record);
      await update(id, newer, this.#database);
      unstash(id, savedAt);
    }
  }

  /** Newest first, from whichever places can be read. */
  async list(): Promise<DraftEntry[]> {
    const early = [...stashed(), ...[...this.#unwritten].map(([id, draft]) => entryOf(id, draft))];
    const written = await attempt(() => entries<string, unknown>(this.#database).catch(() => []));
    const all = [...early, ...(written ?? []).map(([id, record]) => entryOf(id, record))];
    all.sort((a, b) => b.savedAt - a.savedAt);
    return all.filter((entry, at) => all.findIndex(({ id }) => id === entry.id) === at);
  }

  /** A database that cannot be reached lists nothing, so there is nothing in it to remove. */
  async remove(id: string): Promise<void> {
    this.#unwritten.delete(id);
    unstash(id);
    await attempt(() => del(id, this.#database).catch(() => undefined));
  }
}
