// The page's side of the `flingbox` command.
import { FlingboxError } from '../../error.js';
import type { Change, SaveRequest, Served } from '../../levels/level-file/served.js';

/** Milliseconds between tries, once the browser has given up by itself. */
const RETRY = 2000;
/** Characters. Browsers refuse a request of more than 64 KB that is to outlive its page. */
const LONGEST_KEPT_ALIVE = 20_000;

function ask(init: RequestInit): Promise<Response> {
  return fetch('level', { cache: 'no-store', ...init }).catch(() => {
    throw new FlingboxError('flingbox is not answering. Check that it is still running.');
  });
}

export async function fetchLevel(): Promise<Served> {
  const response = await ask({});
  if (!response.ok) throw new FlingboxError('No level is being served. Start the app with: flingbox FILE');
  const answer = (await response.json()) as Served | { error: string };
  if ('error' in answer) throw new FlingboxError(answer.error);
  return answer;
}

/** Resolves to the file's new revision, or to undefined if it was changed elsewhere. */
export async function saveLevel(request: SaveRequest): Promise<string | undefined> {
  const body = JSON.stringify(request);
  const response = await ask({ method: 'PUT', body, keepalive: body.length < LONGEST_KEPT_ALIVE });
  if (response.status === 409) return undefined;
  if (response.status === 404) throw new FlingboxError('flingbox is no longer serving a level');
  const { revision, error } = (await response.json()) as { revision?: string; error?: string };
  if (error) throw new FlingboxError(error);
  return revision;
}

type Listener = { changed(change: Change): void; connected(isConnected: boolean): void };

export function listenForChanges(listener: Listener): void {
  const events = new EventSource('changes');
  events.addEventListener('open', () => listener.connected(true));
  events.addEventListener('message', ({ data }) => listener.changed(JSON.parse(data as string) as Change));
  events.addEventListener('error', () => {
    listener.connected(false);
    if (events.readyState === EventSource.CLOSED) setTimeout(() => listenForChanges(listener), RETRY);
  });
}
