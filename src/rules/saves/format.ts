// The stored form of a save. docs/saves.md describes it.
import { FlingboxError } from '../../error.js';
import { WHAT_IS_WHERE } from '../../physics/engine/tables/tables.js';
import { digestOf } from '../../state/digest.js';

const MAGIC = Array.from('FlingSav', (letter) => letter.charCodeAt(0));
const SAVE_VERSION = 1;
/** Where each 32-bit number of the header lies. The checksum covers all that follows it. */
const At = { version: 8, checksum: 12, firstLength: 16, secondLength: 20, parts: 24 } as const;
/** Bytes: of a whole save, and of each part once it is unpacked. */
export const MAX_SAVE = { packed: 32 * 1024 * 1024, unpacked: 64 * 1024 * 1024 };

const CONTACT_TABLES = ['touches', 'movingSensors', 'changedAtRest'];

/** Whether a table holds the physics' insides, which only this version of the rules can use. The rest say what is where. */
export function isInside(table: string): boolean {
  return (table.startsWith('physics.') && table !== WHAT_IS_WHERE) || CONTACT_TABLES.includes(table);
}

const checksumOf = (bytes: Uint8Array): number => digestOf(bytes.subarray(At.firstLength))[1];

export function joinParts(first: Uint8Array, second: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(At.parts + first.length + second.length);
  const header = new DataView(bytes.buffer);
  bytes.set(MAGIC);
  header.setUint32(At.version, SAVE_VERSION);
  header.setUint32(At.firstLength, first.length);
  header.setUint32(At.secondLength, second.length);
  bytes.set(first, At.parts);
  bytes.set(second, At.parts + first.length);
  header.setInt32(At.checksum, checksumOf(bytes));
  return bytes;
}

export function splitParts(bytes: Uint8Array): [Uint8Array, Uint8Array] {
  if (bytes.length > MAX_SAVE.packed)
    throw new FlingboxError(`it is larger than the limit of ${MAX_SAVE.packed} bytes`);
  if (!bytes.length || MAGIC.some((letter, at) => at < bytes.length && bytes[at] !== letter))
    throw new FlingboxError('these bytes are not a Flingbox save');
  if (bytes.length < At.parts) throw new FlingboxError('it is cut off');
  const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const version = header.getUint32(At.version);
  if (version !== SAVE_VERSION)
    throw new FlingboxError(
      `it has version ${version}, and this Flingbox reads version ${SAVE_VERSION}. Upgrade to open it`,
    );
  const split = At.parts + header.getUint32(At.firstLength);
  const length = split + header.getUint32(At.secondLength);
  if (bytes.length < length) throw new FlingboxError(`it is cut off, at ${bytes.length} of ${length} bytes`);
  if (bytes.length > length || header.getInt32(At.checksum) !== checksumOf(bytes))
    throw new FlingboxError('it has been altered, since its checksum does not match');
  return [bytes.subarray(At.parts, split), bytes.subarray(split)];
}
