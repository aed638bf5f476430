/** Undefined if it throws, as even the name `localStorage` does where storage is blocked. */
export function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
