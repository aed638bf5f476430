// Lists and data, as they are typed into one line.
import type { Json } from '../encoding/plain-data.js';
import { FlingboxError, messageOf } from '../error.js';

/** Undefined for none. */
export function readWords(text: string): string[] | undefined {
  const words = new Set(text.split(',').map((word) => word.trim()));
  words.delete('');
  return words.size ? [...words] : undefined;
}

/** Undefined for none. */
export function readData(text: string): Record<string, Json> | undefined {
  let data: Json;
  try {
    data = JSON.parse(text.trim() || '{}') as Json;
  } catch (error) {
    throw new FlingboxError(`that is not JSON such as {"lives": 3} (${messageOf(error)})`);
  }
  if (typeof data !== 'object' || data === null || Array.isArray(data))
    throw new FlingboxError('data must be an object in braces, such as {"lives": 3}');
  return Object.keys(data).length ? data : undefined;
}
