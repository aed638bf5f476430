// The relay on real sockets.
import { createHash } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { isIPv6 } from 'node:net';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import { SYSTEM_CLOCK } from '../online/ports.js';
import { MAX_MESSAGE, ROOM_PATH } from '../online/protocol.js';
import { Relay } from '../online/relay/relay.js';
import { isLoopback, plainAddress } from './listen.js';
import { frameOf } from './socket-frame.js';

/** Milliseconds that a closed socket has to take its last message. */
const LAST_WORDS = 2000;

export type Upgrade = (request: IncomingMessage, socket: Duplex, head: Buffer) => void;

/** Whom a connection counts against: nobody for this computer, and for IPv6 the whole network that one customer gets. */
function senderOf({ socket, headers }: IncomingMessage, proxy: string | undefined): string | undefined {
  const direct = plainAddress(socket.remoteAddress);
  const named = isLoopback(direct) || direct === proxy ? headers['x-real-ip'] : undefined;
  const address = typeof named === 'string' ? plainAddress(named) : direct;
  if (isLoopback(address)) return undefined;
  if (!isIPv6(address)) return address;
  const [start, end = []] = address.split('::').map((half) => half.split(':'));
  return [...start, ...Array<string>(Math.max(8 - start.length - end.length, 0)).fill('0'), ...end]
    .slice(0, 4)
    .join(':');
}

function turnAway(socket: Duplex, status: string): void {
  socket
    .on('error', () => socket.destroy())
    .end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
}

function carry(relay: Relay, socket: WebSocket, stream: Duplex, room: string): void {
  const listener = relay.connect(
    {
      get bufferedAmount() {
        return socket.bufferedAmount;
      },
      // `socket.send` would frame the bytes for each reader, and write them in two pieces.
      send: (bytes) => void (socket.readyState === socket.OPEN && stream.write(frameOf(bytes))),
      close(): void {
        socket.close();
        setTimeout(() => socket.terminate(), LAST_WORDS).unref();
      },
    },
    room,
  );
  socket.on('message', (bytes: Buffer) => {
    try {
      listener.onMessage(bytes);
    } catch (error) {
      // A fault that one message brings out must not end every room.
      console.error(error);
      socket.terminate();
    }
  });
  socket.on('close', () => listener.onClose());
  // A message that is too large, or no WebSocket frame. The protocol has no use for pings either.
  socket
    .on('error', () => socket.terminate())
    .on('ping', () => socket.terminate())
    .on('pong', () => socket.terminate());
}

/** A new relay, as a listener to a server's `upgrade`. It believes the `X-Real-IP` of this computer, and of `proxy`. */
export function createRelay(proxy?: string): Upgrade {
  const idOf = (token: string): string => createHash('sha256').update(token).digest('base64url').slice(0, 22);
  const relay = new Relay({ clock: SYSTEM_CLOCK, idOf });
  const server = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: MAX_MESSAGE,
    autoPong: false,
  });
  return (request, socket, head) => {
    const room = request.url ?? '';
    if (!ROOM_PATH.test(room)) return turnAway(socket, '404 Not Found');
    const release = relay.admit(senderOf(request, proxy));
    if (!release) return turnAway(socket, '429 Too Many Requests');
    socket.once('close', release);
    // A proxy asks each relay in turn for a room that is open already. See docs/nginx.conf.
    if (request.headers['x-flingbox-room'] === 'existing' && !relay.has(room))
      return turnAway(socket, '404 Not Found');
    server.handleUpgrade(request, socket, head, (upgraded) => carry(relay, upgraded, socket, room));
  };
}

/** Answers `/relay.json`, by which the sandbox learns that its server carries a relay, and where others can reach both. */
export function describeRelay(response: ServerResponse, sharedHosts: string[]): void {
  response
    .writeHead(200, { 'content-type': 'application/json', 'cache-control': 'no-store' })
    .end(JSON.stringify({ shared: sharedHosts.map((host) => `http://${host}/`) }));
}
