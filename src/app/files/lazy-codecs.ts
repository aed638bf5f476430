import { FlingboxError } from '../../error.js';
import type * as Codecs from './codecs.js';

let loaded: typeof Codecs | undefined;

export async function loadCodecs(): Promise<typeof Codecs> {
  return (loaded ??= await import('./codecs.js'));
}

/** For what cannot wait, such as a closing page. They are there once a file has been opened or anything has been pressed. */
export function codecsNow(): typeof Codecs {
  if (!loaded)
    throw new FlingboxError('Part of Flingbox has not loaded yet. Check the connection, and try again.');
  return loaded;
}

/** Loads them at the first sign of a user, so that work can be saved even if the connection is then lost. */
export function loadCodecsOnUse(root: EventTarget, signal: AbortSignal): void {
  // Whatever needs them tries again, and reports a failure then.
  const load = (): void => void loadCodecs().catch(() => undefined);
  for (const type of ['pointerdown', 'pointermove', 'keydown', 'gamepadconnected'])
    root.addEventListener(type, load, { signal, once: true, capture: true });
}
