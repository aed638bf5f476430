import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { FlingboxError, messageOf } from '../error.js';
import { watchLevel } from './watched-level.js';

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

export async function serve(file: string | undefined, port: number | undefined): Promise<void> {
  const listeners = new Set<ServerResponse>();
  const load =
    file === undefined
      ? undefined
      : watchLevel(file, () => listeners.forEach((one) => one.write('data: saved\n\n')));
  await load?.();
  // As an exported test will name it.
  const path = file && relative('.', file).replaceAll(sep, '/');
  const serveApp = sirv(fileURLToPath(new URL(/* @vite-ignore */ '../site', import.meta.url)), {
    etag: true,
  });

  // The page gets the level as one finished scene, so no request ever names a file on this computer.
  const server = createServer((request, response) => {
    if (!isLocal(request)) return void response.writeHead(403).end('Forbidden');
    if (load && request.url === '/') return void response.writeHead(302, { location: '/?level' }).end();
    if (load && request.url === '/changes') {
      response.writeHead(200, { 'content-type': 'text/event-stream' }).write(': open\n\n');
      listeners.add(response.on('close', () => listeners.delete(response)));
    } else if (load && request.url === '/level') {
      void load()
        .then((level) => ({ ...level, path }))
        .catch((error: unknown) => ({ error: messageOf(error) }))
        .then((answer) =>
          response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(answer)),
        );
    } else serveApp(request, response);
  });

  const bound = await listen(server, port ?? USUAL_PORT).catch((error: unknown) => {
    if (port === undefined) return listen(server, 0);
    throw new FlingboxError(`cannot serve on port ${port}: ${messageOf(error)}`);
  });
  console.log(`Flingbox is at http://${LOOPBACK}:${bound}/\nPress Ctrl+C to stop.`);
}
