// Playing together, through a real relay in a process of its own.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { VERSION } from '../src/online/peer/session.js';
import { randomName } from '../src/online/random-name.js';
import { loadSubject } from './load-subject.js';
import { percentile } from './measure.js';
import { dragger, draggingRoom } from './online-load.js';
import { busyInput, type Play, RULES, runFrames } from './online-peer.js';

const ROUND_TRIP = 100;
const WARM_UP_SECONDS = 6;
const PLAY_SECONDS = 10;
const ROOMS = 200;
/** The rooms that measure are in this process, which has little else to do. */
const PROBES = 5;
const SOAK_SECONDS = Number(process.env.FLINGBOX_SOAK_SECONDS ?? 60);

type Figure = { case: string; value: number; unit: string; target: string };
type Usage = { cpu: number; heap: number; rss: number };

function figure(title: string, value: number, unit: string, target = ''): Figure {
  return { case: title, value: Number(value.toPrecision(3)), unit, target };
}

async function startRelay(): Promise<{ port: number; usage(): Promise<Usage>; stop(): void }> {
  const child = fork(`${import.meta.dirname}/online-process.ts`, ['relay'], {
    execArgv: [...process.execArgv, '--expose-gc'],
  });
  const [port] = await once(child, 'message');
  return {
    port,
    usage: async () => (child.send(0), (await once(child, 'message'))[0]),
    stop: () => child.kill(),
  };
}

/** A way to the relay with a delay. `sent` counts the bytes towards it, with the WebSocket's framing. */
async function slowLine(port: number): Promise<{ port: number; sent: number; close(): void }> {
  const pass = (from: Socket, to: Socket): Socket =>
    from
      .on('data', (bytes) => setTimeout(() => to.write(bytes), ROUND_TRIP / 2))
      .on('error', () => {})
      .on('close', () => setTimeout(() => to.end(), ROUND_TRIP));
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: '127.0.0.1', noDelay: true });
    pass(far, near);
    pass(near, far).on('data', (bytes) => (line.sent += bytes.length));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const line = { port: (server.address() as AddressInfo).port, sent: 0, close: () => void server.close() };
  return line;
}

/** Each real peer has a process, as it would have a computer. The rest of the four only send inputs. */
async function arena(port: number, realPeers: number): Promise<Figure[]> {
  const line = await slowLine(port);
  const room = randomName();
  const peers = Array.from({ length: realPeers }, () =>
    fork(`${import.meta.dirname}/online-process.ts`, ['peer', `ws://127.0.0.1:${line.port}/${room}`]),
  );
  await Promise.all(peers.map((peer) => once(peer, 'message')));
  const game = { version: VERSION, rules: RULES };
  const others = await Promise.all(
    Array.from({ length: 4 - realPeers }, () => dragger(port, room, { game })),
  );
  const playAll = (seconds: number): Promise<Play[]> =>
    Promise.all(peers.map(async (peer) => (peer.send(seconds), (await once(peer, 'message'))[0])));
  await playAll(WARM_UP_SECONDS);
  line.sent = 0;
  const plays = await playAll(PLAY_SECONDS);
  for (const peer of peers) peer.kill();
  for (const other of others) other.destroy();
  line.close();
  const sum = (key: 'cpu' | 'frames' | 'late'): number => plays.reduce((total, play) => total + play[key], 0);
  const delays = plays.flatMap((play) => play.delays);
  const ticks = Math.min(...plays.map((play) => play.ticks));
  const title = `arena, ${realPeers} of 4 simulating`;
  return [
    figure(`${title}: own input shows, median`, percentile(delays, 0.5), 'ticks', 'at most 2'),
    figure('the same: slowest', percentile(delays, 1), 'ticks'),
    figure('inputs that reach the relay after their tick', (100 * sum('late')) / delays.length, '%'),
    figure('the slowest peer', ticks / PLAY_SECONDS, 'ticks/s', '60'),
    figure('a peer gets', sum('frames') / realPeers / PLAY_SECONDS, 'frames/s'),
    figure('a peer takes', sum('cpu') / sum('frames'), 'ms of CPU a frame'),
    figure('a peer sends', line.sent / realPeers / PLAY_SECONDS / 1000, 'KB/s', 'under 3'),
  ];
}

async function lateJoin(port: number): Promise<Figure> {
  const { joinMatch, loadLevel } = await loadSubject();
  const { scene } = await loadLevel('public/scenes/yard.json', readFile);
  const address = `ws://127.0.0.1:${port}/yard`;
  const opener = await joinMatch(address, { scene });
  const [prop] = opener.simulation.entities().filter(({ kind }) => kind === 'prop');
  const times: number[] = [];
  while (times.length < 5) {
    await runFrames(1.5, (dt) => opener.update(dt, busyInput(opener, prop)));
    const start = performance.now();
    const guest = await joinMatch(address);
    times.push(performance.now() - start);
    guest.leave();
  }
  opener.leave();
  return figure('a late join to yard on loopback: slowest of 5', percentile(times, 1), 'ms', 'under 1,000');
}

async function manyRooms({ port, usage }: Awaited<ReturnType<typeof startRelay>>): Promise<Figure[]> {
  const load = fork(`${import.meta.dirname}/online-process.ts`, ['load', `${port}`, `${ROOMS - PROBES}`]);
  await once(load, 'message');
  let delays: number[] = [];
  const probes = await Promise.all(
    Array.from({ length: PROBES }, () => draggingRoom(port, (delay) => delays.push(delay))),
  );
  await sleep(5000);
  const first = await usage();
  await sleep(1000);
  delays = [];
  await sleep(1000 * SOAK_SECONDS);
  const measured = [...delays];
  const last = await usage();
  for (const close of probes) close();
  load.kill();
  await once(load, 'exit');
  const title = `${ROOMS} rooms of 4, all dragging`;
  return [
    figure(`${title}: added, median`, percentile(measured, 0.5), 'ms'),
    figure(`${title}: added, 99th percentile`, percentile(measured, 0.99), 'ms', 'under 10'),
    figure('the relay’s share of one core', (last.cpu - first.cpu) / (SOAK_SECONDS + 1) / 1e4, '%'),
    figure('its heap at first', first.heap / 1e6, 'MB'),
    figure(`its heap after ${SOAK_SECONDS} s`, last.heap / 1e6, 'MB', 'level'),
    figure('its resident memory at first', first.rss / 1e6, 'MB'),
    figure(`its resident memory after ${SOAK_SECONDS} s`, last.rss / 1e6, 'MB'),
  ];
}

async function withRelay(
  run: (relay: Awaited<ReturnType<typeof startRelay>>) => Promise<Figure[]>,
): Promise<Figure[]> {
  const relay = await startRelay();
  return run(relay).finally(relay.stop);
}

export const onlineRows = (): Promise<Figure[]> =>
  withRelay(async ({ port }) => [...(await arena(port, 1)), ...(await arena(port, 4)), await lateJoin(port)]);
export const relayRows = (): Promise<Figure[]> => withRelay(manyRooms);
