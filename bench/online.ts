// Playing together, through a real relay in a process of its own.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Input } from '../src/index.js';
import type { Match } from '../src/online/index.js';
import { loadSubject } from './load-subject.js';
import { percentile } from './measure.js';
import { draggingRoom } from './online-load.js';

const ROUND_TRIP = 100;
const FRAME = 1000 / 60;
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

async function runFrames(seconds: number, frame: (dt: number) => void): Promise<void> {
  const start = performance.now();
  for (let last = start; last < start + 1000 * seconds;) {
    await sleep(FRAME - ((performance.now() - start) % FRAME));
    const now = performance.now();
    frame((now - last) / 1000);
    last = now;
  }
}

/** Runs, aims and drags a prop round in circles, so that every tick has a change to send and a wrong guess. */
function busyInput(match: Match, prop: { id: number; x: number; y: number }): Input {
  const turn = match.simulation.tick / 20 + match.slot;
  const at = (match.pointer = { x: prop.x + 60 * Math.cos(turn), y: prop.y + 60 * Math.sin(turn) });
  return { move: { x: Math.sign(Math.sin(turn)), y: 0 }, aim: at, fire: true, grabs: [{ id: 1, ...at }] };
}

async function arena(port: number): Promise<Figure[]> {
  const { joinMatch, loadLevel } = await loadSubject();
  const { scene } = await loadLevel('public/scenes/arena.json', readFile);
  const line = await slowLine(port);
  /** The tick in which slot 0's count of frames has each value. */
  const seen = new Map<unknown, number>();
  const watch = {
    name: 'watch',
    before: ({ tick }: { tick: number }, _: unknown, { players }: { players: Input[] }) => {
      if (players[0].actions?.mark) seen.set(players[0].actions.mark, tick + 1);
    },
  };
  const matches: Match[] = [];
  while (matches.length < 4)
    matches.push(await joinMatch(`ws://127.0.0.1:${line.port}/arena`, { scene, rules: [watch] }));
  const props = matches[0].simulation.entities().filter(({ kind }) => kind === 'prop');
  const given = new Map<number, number>();
  let busy = 0;
  let frames = 0;
  const frame = (dt: number): void => {
    const start = performance.now();
    for (const match of matches) {
      const mark = !match.slot && ++frames % 30 === 0 ? frames : 0;
      match.update(dt, () => ({ ...busyInput(match, props[match.slot]), actions: { mark } }));
      // The tick that shows as the input is taken.
      if (mark) given.set(mark, match.simulation.tick);
    }
    busy += performance.now() - start;
  };
  await runFrames(3, frame);
  given.clear();
  const before = {
    time: performance.now(),
    ticks: matches.map(({ simulation }) => simulation.tick),
    sent: line.sent,
    busy,
  };
  await runFrames(10, frame);
  const seconds = (performance.now() - before.time) / 1000;
  const ticks = Math.min(...matches.map(({ simulation }, at) => simulation.tick - before.ticks[at]));
  const delays = [...given]
    .filter(([mark]) => seen.has(mark))
    .map(([mark, tick]) => 1 + Number(seen.get(mark)) - tick);
  for (const match of matches) match.leave();
  line.close();
  return [
    figure('own input shows, at a 100 ms round trip: median', percentile(delays, 0.5), 'ticks', 'at most 2'),
    figure('the same: slowest', percentile(delays, 1), 'ticks'),
    figure('the slowest of four peers in arena', ticks / seconds, 'ticks/s', '60'),
    figure('one of them, in update', (busy - before.busy) / 4 / (60 * seconds), 'ms a frame'),
    figure('one of them sends, dragging', (line.sent - before.sent) / 4 / seconds / 1000, 'KB/s', 'under 3'),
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
  withRelay(async ({ port }) => [...(await arena(port)), await lateJoin(port)]);
export const relayRows = (): Promise<Figure[]> => withRelay(manyRooms);
