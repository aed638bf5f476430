// Rooms of people who send what a dragging player does, and run no simulation.
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { SYSTEM_CLOCK } from '../src/online/ports.js';
import {
  CHECK_EVERY,
  PROTOCOL_VERSION,
  TICK_MS,
  toPeer,
  type ToRelay,
  toRelay,
} from '../src/online/protocol.js';
import { randomName } from '../src/online/random-name.js';

/** The byte that marks a `ticks` message. The rest of one is skipped where nothing is measured, to leave the relay its core. */
const TICKS = toPeer.write({ type: 'ticks', body: [0, [], []] })[1];

async function dragger(address: string, onDelay?: (delay: number) => void): Promise<WebSocket> {
  const socket = new WebSocket(address);
  const send = (message: ToRelay): void => socket.send(toRelay.write(message));
  const { now } = SYSTEM_CLOCK;
  let start = 0;
  let batches = 0;
  socket.on('message', (bytes: Buffer) => {
    if (bytes[1] === TICKS) {
      const arrived = now();
      const closed = Math.floor((arrived - start) / TICK_MS);
      const at = (tick: number): [number, number] => [8000 + (tick % 900), 9000 - (tick % 700)];
      const change = (tick: number) => ({
        aim: at(tick),
        grabs: [[1, ...at(tick)] as [number, number, number]],
      });
      send({
        type: 'inputs',
        body: [
          closed + 4,
          [
            [1, change(closed)],
            [0, change(closed + 1)],
          ],
          at(closed),
        ],
      });
      if (++batches % 8 === 0) send({ type: 'ping', body: arrived });
      if (batches % (CHECK_EVERY / 2) === 0)
        send({ type: 'check', body: [closed - (closed % CHECK_EVERY), '0123456789abcdef'] });
      const { type, body } = onDelay ? toPeer.read(bytes) : { type: undefined, body: undefined };
      if (type === 'ticks') onDelay?.(arrived - (start + body[0] * TICK_MS));
      return;
    }
    const { type, body } = toPeer.read(bytes);
    if (type === 'refused') throw new Error(body);
    if (type === 'peers') send({ type: 'here', body: body.time });
    if (type !== 'run') return;
    // A run's id is the time of its start, rounded up.
    start = body.run - 1;
    send({ type: 'ready', body: body.run });
    socket.emit('seated');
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
  send({ type: 'hello', body: { protocol: PROTOCOL_VERSION, ...hello } });
  await once(socket, 'seated');
  return socket;
}

/** `onDelay` gets the milliseconds from when each tick was due until a peer had it. Resolves to what closes the room. */
export async function draggingRoom(port: number, onDelay?: (delay: number) => void): Promise<() => void> {
  const address = `ws://127.0.0.1:${port}/${randomName()}`;
  const sockets = await Promise.all(Array.from({ length: 4 }, () => dragger(address, onDelay)));
  return () => sockets.forEach((socket) => socket.terminate());
}
