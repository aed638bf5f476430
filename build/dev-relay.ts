// Gives `npm start` a relay, and keeps the guests of `npm start -- --host` to the app's own files.
import type { IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import type { Plugin } from 'vite';
import type * as Listen from '../src/cli/listen.ts';
import type * as Sockets from '../src/cli/relay-sockets.ts';

/** What the app and the examples load. A step that starts with a dot, or holds an escape, could lead out of these folders. */
const APP_FILES =
  /^\/(|index\.html|package\.json|@vite\/client|@id\/__x00__virtual\/[\w-]+|(src|examples|public|node_modules(\/\.vite)?)(\/[\w@-][\w.@-]*)+\/?)(\?[\w=&.-]*)?$/;

export function devRelay(): Plugin {
  return {
    name: 'dev-relay',
    async configureServer(server) {
      const { httpServer, middlewares } = server;
      // Vitest has no server that listens.
      if (!httpServer) return;
      const { isFromOwner, sharedHostsOf } = (await server.ssrLoadModule(
        '/src/cli/listen.ts',
      )) as typeof Listen;
      const { createRelay, describeRelay } = (await server.ssrLoadModule(
        '/src/cli/relay-sockets.ts',
      )) as typeof Sockets;
      const relay = createRelay();
      // Vite's own socket can ask for any module, so it is the owner's alone.
      const vite = httpServer.listeners('upgrade');
      httpServer
        .removeAllListeners('upgrade')
        .on('upgrade', (request: IncomingMessage, socket: Duplex, head: Buffer) => {
          if (!request.headers['sec-websocket-protocol']?.startsWith('vite-')) relay(request, socket, head);
          else if (isFromOwner(request)) for (const listener of vite) listener(request, socket, head);
          else socket.destroy();
        });
      middlewares.use((request, response, next) => {
        const isOwner = isFromOwner(request);
        if (request.url === '/relay.json')
          describeRelay(response, isOwner ? sharedHostsOf(httpServer.address() as AddressInfo) : []);
        else if (isOwner || APP_FILES.test(request.url ?? '')) next();
        else response.writeHead(403).end('Forbidden');
      });
    },
  };
}
