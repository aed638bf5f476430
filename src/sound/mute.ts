// Whether the player wants silence. It holds for every game on the page, and for later visits.
import { attempt } from '../dom/attempt.js';

const KEY = 'flingbox-sound';
const VERSION = 1;

/** Fires `change`. */
export const muting = new EventTarget();

let muted = attempt(() => (JSON.parse(localStorage.getItem(KEY) ?? '') as { muted: unknown }).muted) === true;

export function isMuted(): boolean {
  return muted;
}

export function setMuted(value: boolean): void {
  muted = value;
  attempt(() => localStorage.setItem(KEY, JSON.stringify({ version: VERSION, muted })));
  muting.dispatchEvent(new Event('change'));
}
