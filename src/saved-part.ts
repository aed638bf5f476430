/** A part of a caller's world as it was at one time. It can be restored any number of times. */
export type SavedPart = {
  /** Roughly what it holds on to, beyond what earlier saves hold. */
  readonly bytes: number;
  readonly restore: () => void;
};

/** For the objects and the closure of any saved part. */
const OVERHEAD = 200;
const BYTES_PER_ENTRY = 8;

/** The parts are restored in their order. */
export function saveAll(parts: readonly SavedPart[]): SavedPart {
  return {
    bytes: parts.reduce((sum, { bytes }) => sum + bytes + OVERHEAD, 0),
    restore: () => parts.forEach((part) => part.restore()),
  };
}

/** Which entries a map has, and in what order. */
export function saveMap<Key, Value>(map: Map<Key, Value>): SavedPart {
  const keys = [...map.keys()];
  const values = [...map.values()];
  return {
    bytes: 2 * keys.length * BYTES_PER_ENTRY,
    restore(): void {
      map.clear();
      keys.forEach((key, at) => map.set(key, values[at]));
    },
  };
}
