// A tab writes only to a draft that it has claimed. The browser drops the claims of a tab that dies.
const PREFIX = 'flingbox-draft:';

export type Release = () => void;

/** Undefined if another tab has it, or if that cannot be known: pages on plain HTTP have no locks. */
export async function claim(id: string): Promise<Release | undefined> {
  try {
    return await new Promise<Release | undefined>((resolve, reject) => {
      const hold = (lock: Lock | null): Promise<void> | void =>
        lock ? new Promise<void>((release) => resolve(release)) : resolve(undefined);
      navigator.locks.request(PREFIX + id, { ifAvailable: true }, hold).catch(reject);
    });
  } catch {
    return undefined;
  }
}

/** The drafts that are open in any tab. */
export async function claimedIds(): Promise<Set<string>> {
  try {
    const { held = [] } = await navigator.locks.query();
    return new Set(held.flatMap(({ name }) => (name?.startsWith(PREFIX) ? [name.slice(PREFIX.length)] : [])));
  } catch {
    return new Set();
  }
}
