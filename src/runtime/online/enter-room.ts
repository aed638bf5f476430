import { attempt } from '../../dom/attempt.js';
import { joinMatch, type Match, type MatchOptions } from '../../online/index.js';
import type { Runtime } from '../runtime.js';

/**
 * Joins a room, in the slot that this tab had before a reload. The token is stored only while the page is out of sight or
 * out of the room. Otherwise a copy of the tab, or a second game on the page, would find it and take the slot away.
 */
export async function enterRoom(
  { session, surface }: Runtime,
  address: string,
  options: Pick<MatchOptions, 'scene' | 'name'>,
): Promise<Match> {
  const key = `flingbox-token ${address}`;
  let token = attempt(() => sessionStorage.getItem(key)) ?? undefined;
  const store = (): void => attempt(() => void (token && sessionStorage.setItem(key, token)));
  const take = (): void => attempt(() => sessionStorage.removeItem(key));
  const stay = new AbortController();
  const { signal } = stay;
  take();
  signal.addEventListener('abort', store);
  window.addEventListener('pagehide', store, { signal });
  document.addEventListener('visibilitychange', () => (document.hidden ? store() : take()), { signal });
  try {
    const match = await joinMatch(address, {
      ...options,
      token,
      rules: session.rules,
      signal: surface.signal,
    });
    token = match.token;
    match.on('status', (status) => status === 'closed' && stay.abort());
    return match;
  } catch (error) {
    stay.abort();
    throw error;
  }
}
