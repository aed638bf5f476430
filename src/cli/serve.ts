import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { MAX_FILE_BYTES } from '../encoding/text.js';
import { messageOf } from '../error.js';
import type { SaveRequest } from '../levels/level-file/served.js';
import { LevelOnDisk } from './level-on-disk.js';
import { isFromOwner, listen, LOOPBACK, type Place, sharedHostsOf } from './listen.js';
import type { LevelRequest } from './open.js';
import { createRelay, describeRelay } from './relay-sockets.js';

const USUAL_PORT = 4747;

/** A browser names the page that a request comes from, and no page can forge that. */
function isFromOwnPage({ headers }: IncomingMessage): boolean {
  return headers.origin === `http://${headers.host}`;
}

function answer(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}

async function save(level: LevelOnDisk, request: IncomingMessage, response: ServerResponse): Promise<void> {
  if (!isFromOwnPage(request)) return answer(response, 403, { error: 'only Flingbox’s own page may save' });
  if (!(Number(request.headers['content-length']) <= MAX_FILE_BYTES))
    return answer(response, 413, { error: 'the level file would be too large to open' });
  try {
    const revision = await level.save((await json(request)) as SaveRequest);
    if (revision) answer(response, 200, { revision });
    else answer(response, 409, { error: 'the file was changed elsewhere' });
  } catch (error) {
    answer(response, 400, { error: messageOf(error) });
  }
}

export async function serve(wanted: LevelRequest | undefined, place: Place): Promise<void> {
  const listeners = new Set<ServerResponse>();
  const level =
    wanted === undefined
      ? undefined
      : new LevelOnDisk(wanted, (change) => {
          for (const listener of listeners) listener.write(`data: ${JSON.stringify(change)}\n\n`);
        });
  const target = (await level?.load())?.target;
  const serveApp = sirv(fileURLToPath(new URL(/* @vite-ignore */ '../site', import.meta.url)), {
    etag: true,
  });

  // The page gets the level with all its files read, so no request ever names a file on this computer.
  let shared: string[] = [];
  const onRequest: RequestListener = (request, response) => {
    const isOwner = isFromOwner(request);
    if (!isOwner && place.host === undefined) return void response.writeHead(403).end('Forbidden');
    if (request.url === '/relay.json') return describeRelay(response, isOwner ? shared : []);
    if (!isOwner) return serveApp(request, response);
    if (level && request.url === '/') return void response.writeHead(302, { location: '/?level' }).end();
    if (level && request.url === '/changes') {
      response.writeHead(200, { 'content-type': 'text/event-stream' }).write('retry: 500\n\n');
      listeners.add(response.on('close', () => listeners.delete(response)));
    } else if (level && request.url === '/level' && request.method === 'PUT') {
      void save(level, request, response);
    } else if (level && request.url === '/level') {
      void level
        .load()
        .catch((error: unknown) => ({ error: messageOf(error) }))
        .then((served) => answer(response, 200, served));
    } else serveApp(request, response);
  };

  const handlers = { request: onRequest, upgrade: createRelay() };
  const bound = await listen(handlers, place, { usualPort: USUAL_PORT, forOwner: true });
  shared = sharedHostsOf(bound);
  const saving = target ? `What you change there is saved to ${target.path}.\n` : '';
  const guests = shared.length
    ? `Guests reach the app and the relay, but no file, at ${shared.map((host) => `http://${host}/`).join(' or ')}\n`
    : '';
  console.log(`Flingbox is at http://${LOOPBACK}:${bound.port}/\n${saving}${guests}Press Ctrl+C to stop.`);
}
