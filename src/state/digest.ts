// A 64-bit hash of plain data, the same on every engine. It finds accidents, and is no defence against a forger.

/** The high and the low half, as 32-bit integers. */
export type Digest = [number, number];

/** Told apart so that, for example, `[[1], 2]` and `[1, [2]]` differ. */
const Tag = { text: 1, list: 2, object: 3, end: 4, nothing: 5, yes: 6, no: 7 } as const;
const bits = new DataView(new ArrayBuffer(8));

function mixWord(digest: Digest, word: number): void {
  const high = Math.imul(digest[0] ^ word, 0x85ebca6b);
  digest[0] = high ^ (high >>> 13);
  const low = Math.imul(digest[1] ^ word ^ digest[0], 0xc2b2ae35);
  digest[1] = low ^ (low >>> 16);
}

function mix(digest: Digest, value: unknown): void {
  if (typeof value === 'number') {
    // JSON cannot keep the sign of a zero, so adding 0 makes sure that it does not count.
    bits.setFloat64(0, value + 0);
    mixWord(digest, bits.getInt32(0));
    mixWord(digest, bits.getInt32(4));
  } else if (typeof value === 'string') {
    mixWord(digest, (value.length << 3) | Tag.text);
    for (let at = 0; at < value.length; at++) mixWord(digest, value.charCodeAt(at));
  } else if (typeof value === 'boolean') mixWord(digest, value ? Tag.yes : Tag.no);
  else if (!value) mixWord(digest, Tag.nothing);
  else if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    const list = value as ArrayLike<unknown>;
    mixWord(digest, (list.length << 3) | Tag.list);
    for (let at = 0; at < list.length; at++) mix(digest, list[at]);
  } else {
    mixWord(digest, Tag.object);
    for (const [name, field] of Object.entries(value)) {
      if (field === undefined) continue;
      mix(digest, name);
      mix(digest, field);
    }
    mixWord(digest, Tag.end);
  }
}

/** Of JSON, in which a typed array counts as a list. The order of an object's fields counts. */
export function digestOf(value: unknown): Digest {
  const digest: Digest = [0x811c9dc5 | 0, 0x9e3779b9 | 0];
  mix(digest, value);
  // Spreads the last word over both halves.
  mixWord(digest, digest[1]);
  return digest;
}

/** 16 hex digits. */
export function textOfDigest(digest: Digest): string {
  return digest.map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}
