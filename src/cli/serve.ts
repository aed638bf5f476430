import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { MAX_FILE_BYTES } from '../encoding/text.js';
import { FlingboxError, messageOf } from '../error.js';
import type { SaveRequest } from '../levels/level-file/served.js';
import { LevelOnDisk } from './level-on-disk.js';
import type { LevelRequest } from './open.js';

const LOOPBACK = '127.0.0.1';
const USUAL_PORT = 4747;

function listen(server: Server, port: number): Promise<number> {
  return new Promise((resolve, reject) => {
    server
      .once('error', reject)
      .listen(port, LOOPBACK, () => resolve((server.address() as AddressInfo).port));
  });
}

/** Another site can point a name of its own at this computer, so only this computer's names are answered. */
function isLocal(request: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i.test(request.headers.host ?? '');
}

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

export async function serve(wanted: LevelRequest | undefined, port: number | undefined): Promise<void> {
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
  const server = createServer((request, response) => {
    if (!isLocal(request)) return void response.writeHead(403).end('Forbidden');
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
  });

  const bound = await listen(server, port ?? USUAL_PORT).catch((error: unknown) => {
    if (port === undefined) return listen(server, 0);
    throw new FlingboxError(`cannot serve on port ${port}: ${messageOf(error)}`);
  });
  const saving = target ? `What you change there is saved to ${target.path}.\n` : '';
  console.log(`Flingbox is at http://${LOOPBACK}:${bound}/\n${saving}Press Ctrl+C to stop.`);
}
