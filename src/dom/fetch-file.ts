import { FlingboxError, messageOf } from '../error.js';

/** For a message. A data URL can be megabytes long. */
export function shortUrl(url: string): string {
  return url.slice(0, url.startsWith('data:') ? 40 : 200);
}

/** One of a game's own files. A refusal names it and the cause. */
export async function fetchFile(url: string): Promise<ArrayBuffer> {
  const refusal = (cause: string): FlingboxError => new FlingboxError(`${shortUrl(url)}: ${cause}`);
  const response = await fetch(url).catch((error: unknown) => {
    throw refusal(`cannot be fetched: ${messageOf(error)}`);
  });
  // Many servers answer with their index page for a file that they lack.
  if (response.status === 404 || response.headers.get('content-type')?.startsWith('text/html'))
    throw refusal('no such file');
  if (!response.ok) throw refusal(`the server answered ${response.status}`);
  return response.arrayBuffer();
}
