// Usage: online-process.ts relay | peer ADDRESS | load PORT ROOMS. It ends with the process that started it.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createRelay } from '../src/cli/relay-sockets.js';
import { draggingRoom } from './online-load.js';
import { joinArena } from './online-peer.js';

const [role, where, rooms] = process.argv.slice(2);
process.on('disconnect', () => process.exit());
if (role === 'relay') {
  const server = createServer().on('upgrade', createRelay());
  server.listen(0, '127.0.0.1', () => process.send?.((server.address() as AddressInfo).port));
  process.on('message', () => {
    const { user, system } = process.cpuUsage();
    globalThis.gc?.();
    const { heapUsed, rss } = process.memoryUsage();
    process.send?.({ cpu: user + system, heap: heapUsed, rss });
  });
} else if (role === 'peer') {
  const play = await joinArena(where);
  process.on('message', (seconds: number) => void play(seconds).then((result) => process.send?.(result)));
  process.send?.('ready');
} else {
  for (let opened = 0; opened < Number(rooms); opened++) await draggingRoom(Number(where));
  process.send?.('ready');
}
