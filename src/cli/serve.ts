import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { FlingboxError, messageOf } from '../error.js';
import { loadLevel } from '../levels/load-level.js';
import { fileNameOf } from '../levels/paths.js';
import { readFromDisk } from './files.js';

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

function refuse(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'content-type': 'text/plain' }).end(text);
}

export async function serve(file: string | undefined, port: number | undefined): Promise<void> {
  if (file !== undefined) await loadLevel(file, readFromDisk);
  const name = file === undefined ? undefined : fileNameOf(file);
  const serveApp = sirv(fileURLToPath(new URL(/* @vite-ignore */ '../site', import.meta.url)), {
    etag: true,
  });

  const server = createServer((request, response) => {
    const [path, query = ''] = (request.url ?? '').split('?');
    if (!isLocal(request)) return refuse(response, 403, 'Forbidden');
    if (path === '/' && !query && name)
      return void response.writeHead(302, { location: `/?level=${encodeURIComponent(name)}` }).end();
    if (path !== '/level') return serveApp(request, response);
    if (!file || new URLSearchParams(query).get('path') !== name) return refuse(response, 404, 'Not found');
    readFromDisk(file).then(
      (bytes) => response.writeHead(200, { 'content-type': 'application/octet-stream' }).end(bytes),
      () => refuse(response, 404, 'Not found'),
    );
  });

  const bound = await listen(server, port ?? USUAL_PORT).catch((error: unknown) => {
    if (port === undefined) return listen(server, 0);
    throw new FlingboxError(`cannot serve on port ${port}: ${messageOf(error)}`);
  });
  console.log(`Flingbox is at http://${LOOPBACK}:${bound}/\nPress Ctrl+C to stop.`);
}
