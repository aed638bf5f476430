// Where a server listens, and who counts as its owner.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener, type Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Duplex } from 'node:stream';
import { FlingboxError, messageOf } from '../error.js';

export const LOOPBACK = '127.0.0.1';
const OWN = [LOOPBACK, '::1'];
const EVERY = ['0.0.0.0', '::'];

export type Place = { host?: string; port?: number };
type Handlers = {
  request: RequestListener;
  upgrade: (request: IncomingMessage, socket: Duplex, head: Buffer) => void;
};

/** An IPv4 address comes with a prefix on a socket that takes both kinds. */
export function plainAddress(address = ''): string {
  return address.replace(/^::ffff:(?=\d+\.)/i, '');
}

export function isLoopback(address: string): boolean {
  return address.startsWith('127.') || address === '::1';
}

/**
 * Whether a request was made on this computer, to this computer's own name. Another site can point a name of
 * its own at this computer, and a tunnel or a proxy passes on the requests of others.
 */
export function isFromOwner({ socket, headers }: IncomingMessage): boolean {
  return (
    OWN.includes(plainAddress(socket.localAddress)) &&
    /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i.test(headers.host ?? '') &&
    !['forwarded', 'x-forwarded-for', 'x-real-ip'].some((name) => name in headers)
  );
}

export function hostOf(address: string, port: number): string {
  return `${isIPv6(address) ? `[${address}]` : address}:${port}`;
}

/** The `host:port` under which others may reach a server. None if it listens on loopback alone. */
export function sharedHostsOf({ address, port }: AddressInfo): string[] {
  if (!EVERY.includes(address)) return OWN.includes(address) ? [] : [hostOf(address, port)];
  return Object.values(networkInterfaces())
    .flatMap((all) => all ?? [])
    .filter(({ internal, family }) => !internal && family === 'IPv4')
    .map((one) => hostOf(one.address, port));
}

async function bind({ request, upgrade }: Handlers, host: string, port: number): Promise<Server> {
  // A connection that never finishes its request is not the relay's yet, and must not stay.
  const timeouts = { headersTimeout: 10_000, connectionsCheckingInterval: 2000 };
  const server = createServer(timeouts, request).on('upgrade', upgrade).listen(port, host);
  await once(server, 'listening').catch((error: unknown) => {
    throw new FlingboxError(
      `cannot serve on port ${port}${host === LOOPBACK ? '' : ` of ${host}`}: ${messageOf(error)}`,
    );
  });
  return server;
}

/** Without a `port`, it takes the usual one, or any if that is taken. With `forOwner`, it listens on loopback as well. */
export async function listen(
  handlers: Handlers,
  { host = LOOPBACK, port }: Place,
  { usualPort, forOwner }: { usualPort: number; forOwner: boolean },
): Promise<AddressInfo> {
  async function tryPort(wanted: number): Promise<AddressInfo> {
    const server = await bind(handlers, host, wanted);
    const bound = server.address() as AddressInfo;
    if (forOwner && ![LOOPBACK, ...EVERY].includes(bound.address))
      await bind(handlers, LOOPBACK, bound.port).catch((error: unknown) => {
        server.close();
        throw error;
      });
    return bound;
  }
  return port === undefined ? tryPort(usualPort).catch(() => tryPort(0)) : tryPort(port);
}
