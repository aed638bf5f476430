import { toBase64url } from '@exodus/bytes/base64.js';

/** 22 characters that nobody can guess, for a room or a token. */
export function randomName(): string {
  return toBase64url(crypto.getRandomValues(new Uint8Array(16)));
}
