import { FlingboxError } from '../error.js';
import { join } from './peer/match.js';
import { type Dial, SYSTEM_CLOCK } from './ports.js';
import { ROOM_PATH } from './protocol.js';
import type { Match, MatchOptions } from './types.js';

export type { Correction } from './peer/corrections.js';
export { randomName as randomRoom } from './random-name.js';
export type { Match, MatchEvents, MatchOptions, MatchStatus, Peer } from './types.js';

function roomAt(address: string | URL): URL {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url && /^(ws|http)s?:$/.test(url.protocol) && ROOM_PATH.test(url.pathname))
    return new URL(url.protocol.replace('http', 'ws') + url.host + url.pathname);
  throw new FlingboxError(
    `joinMatch: the address must be like ws://host/ROOM, where ROOM has letters, digits, - and _, not ${JSON.stringify(String(address).slice(0, 200))}`,
  );
}

/** Joins the room at an address such as `ws://host/ROOM`, or opens it with `scene`. */
export async function joinMatch(address: string | URL, options: MatchOptions = {}): Promise<Match> {
  const url = roomAt(address);
  // Node 20 has none of its own.
  const Socket = globalThis.WebSocket ?? (await import('ws')).WebSocket;
  const dial: Dial = (listener) => {
    const socket = new Socket(url);
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => listener.onOpen();
    socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => listener.onMessage(new Uint8Array(data));
    socket.onclose = socket.onerror = () => listener.onClose();
    return socket as ReturnType<Dial>;
  };
  return join(dial, SYSTEM_CLOCK, url.href, options);
}
