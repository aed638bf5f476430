// A room's link, the relay behind it, and who can reach them.
import { FlingboxError } from '../../error.js';

/** A room on a relay. With no `relay`, it is on the server of the page. */
export type RoomAddress = { room: string; relay?: string };

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/;
const PRIVATE = /^((10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+)+|\[f[cde].*|.+\.local|[^.:]+)$/;

/** The name of the room is in the fragment, which no server or other site gets to see. */
export function hashOf({ room, relay }: RoomAddress): string {
  return `#${new URLSearchParams({ room, ...(relay && { relay }) })}`;
}

export function parseHash(hash: string): RoomAddress {
  const fields = new URLSearchParams(hash.slice(1));
  return { room: fields.get('room') ?? '', relay: fields.get('relay') ?? undefined };
}

/** A relay's address as someone has typed it. A page on HTTPS may only use an encrypted one, or one on this computer. */
export function parseRelay(typed: string, page: URL): string {
  const text = typed.trim();
  const isSecure = page.protocol === 'https:';
  const whole = text.includes('://') ? text.replace(/^http/i, 'ws') : `${isSecure ? 'wss' : 'ws'}://${text}`;
  const url = URL.canParse(whole) ? new URL(whole) : undefined;
  if (!url || !/^wss?:$/.test(url.protocol))
    throw new FlingboxError('a relay’s address is like wss://relay.example.com, or ws://192.168.1.5:4748');
  if (isSecure && url.protocol === 'ws:' && !LOOPBACK.test(url.hostname))
    throw new FlingboxError('this page came over HTTPS, so the browser only allows a relay at wss://');
  return url.origin + url.pathname.replace(/\/$/, '');
}

export function socketOf({ room, relay }: RoomAddress, page: URL): string {
  return `${parseRelay(relay ?? page.origin, page)}/${room}`;
}

/** The pages that a link can lead to. `shared` are the server's addresses for others, which stand in for a loopback one. */
export function linksOf(address: RoomAddress, page: URL, shared: string[]): string[] {
  const sites = LOOPBACK.test(page.hostname) && shared.length ? shared : [page.origin];
  return sites.map((site) => new URL(site).origin + page.pathname + hashOf(address));
}

/** A guest has to reach both the page and the relay, so the narrower of the two counts. */
export function reachOf(link: string): string {
  const page = new URL(link);
  const { relay } = parseHash(page.hash);
  const hosts = [page, ...(relay ? [new URL(parseRelay(relay, page))] : [])].map(({ hostname }) => hostname);
  const near = hosts.find((host) => PRIVATE.test(host));
  if (LOOPBACK.test(page.hostname))
    return 'Only this computer can open this link. To let in others on your network, start Flingbox again with “flingbox --host 0.0.0.0”, or with “npm start -- --host”.';
  if (hosts.some((host) => LOOPBACK.test(host)))
    return 'Only this computer can reach this relay. To let others in, start it with “flingbox relay --host 0.0.0.0”, and open a room at the address that it prints.';
  if (near)
    return `Anyone on the same network as ${near} who has this link can join. It does not work from the internet.`;
  return `Anyone who has this link and can reach ${[...new Set(hosts)].join(' and ')} can join.`;
}

/** The addresses for others of the relay that the page's server carries. Undefined if it carries none. */
export async function fetchShared(): Promise<string[] | undefined> {
  try {
    const { shared } = (await (await fetch('/relay.json')).json()) as { shared?: unknown };
    return Array.isArray(shared) ? shared.map(String) : undefined;
  } catch {
    return undefined;
  }
}
