// Rooms of people who send what a dragging player does, and run no simulation.
import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import type { Change } from '../src/online/packed-input.js';
import { SYSTEM_CLOCK } from '../src/online/ports.js';
import {
  BATCH,
  CHECK_EVERY,
  PROTOCOL_VERSION,
  TICK_MS,
  toPeer,
  type ToRelay,
  toRelay,
} from '../src/online/protocol.js';
import { randomName } from '../src/online/random-name.js';

/** The bytes that mark these messages. The rest of one is skipped where nothing is measured, to leave the relay its core. */
const TICKS = toPeer.write({ type: 'ticks', body: [0, [], []] })[1];
const PONG = toPeer.write({ type: 'pong', body: [0, 0] })[1];

const READ = Buffer.alloc(64 * 1024);
const MASK = [1, 2, 3, 4];
/** By tick. They are the same in every room, so each is made once. */
const dragFrames: Buffer[] = [];

/** A client's WebSocket frame, for a message of under 126 bytes. */
function frameOf(message: ToRelay): Buffer {
  const masked = toRelay.write(message).map((byte, at) => byte ^ MASK[at % 4]);
  return Buffer.from([0x82, 0x80 | masked.length, ...MASK, ...masked]);
}

function dragAt(closed: number): ToRelay {
  const at = (tick: number): [number, number] => [8000 + (tick % 900), 9000 - (tick % 700)];
  const change = (tick: number): Change => ({ aim: at(tick), grabs: [[1, ...at(tick)]] });
  return {
    type: 'inputs',
    body: [
      closed + 4,
      [
        [1, change(closed)],
        [0, change(closed + 1)],
      ],
      at(closed),
    ],
  };
}

/** A bare WebSocket client, since `ws` would take more of the cores that the relay needs. */
function dial(port: number, room: string, onMessage: (bytes: Buffer) => void): Socket {
  let rest: Buffer | undefined;
  let isOpen = false;
  const callback = (size: number): boolean => {
    let bytes = rest ? Buffer.concat([rest, READ.subarray(0, size)]) : READ.subarray(0, size);
    if (!isOpen) return (isOpen = socket.emit('open'));
    while (bytes.length >= 2) {
      const header = bytes[1] < 126 ? 2 : 4;
      const end = header + (header === 2 ? bytes[1] : 256 * bytes[2] + bytes[3]);
      if (!(end <= bytes.length)) break;
      onMessage(bytes.subarray(header, end));
      bytes = bytes.subarray(end);
    }
    rest = bytes.length ? Buffer.from(bytes) : undefined;
    return true;
  };
  const socket = connect({ port, host: '127.0.0.1', noDelay: true, onread: { buffer: READ, callback } });
  const headers = ['Host: relay', 'Connection: Upgrade', 'Upgrade: websocket', 'Sec-WebSocket-Version: 13'];
  socket.write(
    [`GET /${room} HTTP/1.1`, ...headers, `Sec-WebSocket-Key: ${'A'.repeat(22)}==`, '\r\n'].join('\r\n'),
  );
  return socket;
}

type DraggerOptions = {
  onDelay?: (delay: number) => void;
  /** What a room with real peers runs. There it sends no hashes, which would outvote theirs. */
  game?: { version: string; rules: string };
};

export async function dragger(
  port: number,
  room: string,
  { onDelay, game }: DraggerOptions,
): Promise<Socket> {
  const send = (message: ToRelay): void => void socket.write(frameOf(message));
  let start = 0;
  let closed = 0;
  let batches = 0;
  const onTicks = (bytes: Buffer): void => {
    const arrived = SYSTEM_CLOCK.now();
    // Like a peer, it never sends a tick twice.
    closed = Math.max(closed + BATCH, Math.floor((arrived - start) / TICK_MS));
    socket.write((dragFrames[closed] ??= frameOf(dragAt(closed))));
    if (++batches % 8 === 0) send({ type: 'ping', body: arrived });
    if (!game && batches % (CHECK_EVERY / BATCH) === 0)
      send({ type: 'check', body: [closed - (closed % CHECK_EVERY), '0123456789abcdef'] });
    const message = onDelay && toPeer.read(bytes);
    if (message?.type === 'ticks') onDelay?.(arrived - (start + message.body[0] * TICK_MS));
  };
  const socket = dial(port, room, (bytes) => {
    if (bytes[1] === TICKS) return onTicks(bytes);
    if (bytes[1] === PONG) return;
    const { type, body } = toPeer.read(bytes);
    if (type === 'refused') throw new Error(body);
    if (type === 'peers') send({ type: 'here', body: body.time });
    if (type !== 'run') return;
    // A run's id is the time of its start, rounded up.
    start = body.run - 1;
    send({ type: 'ready', body: body.run });
    socket.emit('seated');
  });
  socket.on('end', () => {
    throw new Error('the relay has dropped a player');
  });
  await once(socket, 'open');
  const hello = {
    version: '',
    rules: '',
    token: randomName(),
    name: 'Someone',
    hasScene: true,
    isBack: false,
  };
  send({ type: 'hello', body: { protocol: PROTOCOL_VERSION, ...hello, ...game } });
  await once(socket, 'seated');
  return socket;
}

/** `onDelay` gets the milliseconds from when each tick was due until a peer had it. Resolves to what closes the room. */
export async function draggingRoom(port: number, onDelay?: (delay: number) => void): Promise<() => void> {
  const room = randomName();
  const sockets = await Promise.all(Array.from({ length: 4 }, () => dragger(port, room, { onDelay })));
  return () => sockets.forEach((socket) => socket.destroy());
}
