import * as z from 'zod/mini';
import { TO_RELAY, type ToRelay, toRelay } from '../protocol.js';

const inputs = z.compile(TO_RELAY.inputs, { strict: true });
const isSound = (type: string, body: unknown): boolean => type === 'inputs' && z.validate(inputs, body);

/** Most messages are `inputs`, so their schema is compiled. This stands apart so that no page loads the compiler. */
export function readMessage(packed: Uint8Array): ToRelay {
  return toRelay.read(packed, isSound);
}
