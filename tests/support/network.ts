// A relay and its peers on a virtual clock, with seeded delays.
import { expect } from 'vitest';
import { replay, Simulation } from '../../src/index.js';
import { join } from '../../src/online/peer/match.js';
import { VERSION } from '../../src/online/peer/session.js';
import { toPeer, toRelay } from '../../src/online/protocol.js';
import { Relay } from '../../src/online/relay/relay.js';
import { crate, sceneWith } from './play.js';

export const FRAME = 1000 / 60;

export function seeded(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b9) >>> 0;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

class VirtualClock {
  time = 1.7e12;
  /** In order of time, and of making. */
  timers = [];

  now = () => this.time;

  after = (delay, run) => this.at(this.time + Math.max(delay, 0), run);

  at(time, run) {
    const timer = { time, run };
    this.timers.splice(this.timers.findLastIndex((other) => other.time <= time) + 1, 0, timer);
    return () => void (this.timers = this.timers.filter((other) => other !== timer));
  }

  pass(duration) {
    const end = this.time + duration;
    while (this.timers[0]?.time <= end) {
      const { time, run } = this.timers.shift();
      this.time = time;
      run();
    }
    this.time = end;
  }
}

/** One computer's way to the relay. Like TCP, it delays messages but keeps their order. */
class Line {
  roundTrip = 0;
  jitter = 0;
  /** Bytes of messages to the relay, and from it. */
  sent = 0;
  received = 0;
  /** May change or drop each message to the relay. */
  tamper = undefined;
  #stalledUntil = 0;
  #downUntil = 0;
  #ends = new Set<() => void>();

  constructor(
    private network,
    options,
  ) {
    Object.assign(this, options);
  }

  /** Nothing arrives for a while, and then all of it does. */
  stall(duration) {
    this.#stalledUntil = this.network.clock.time + duration;
  }

  /** Connections end with what is on its way, and no new one is made for a while. */
  cut(duration = 0) {
    this.#downUntil = this.network.clock.time + duration;
    for (const end of this.#ends) end();
  }

  dial = (listener, room = '/room') => {
    const { clock, relay, random } = this.network;
    let isAlive = true;
    let backlog = 0;
    let served;
    const pipe = () => {
      let last = 0;
      return (deliver) => {
        const delay = this.roundTrip / 2 + this.jitter * random();
        last = Math.max(last, Math.max(clock.time, this.#stalledUntil) + delay);
        clock.at(last, () => isAlive && deliver());
      };
    };
    const [up, down] = [pipe(), pipe()];
    const end = () => {
      if (!isAlive) return;
      isAlive = false;
      this.#ends.delete(end);
      clock.after(0, () => (served?.onClose(), listener.onClose()));
    };
    this.#ends.add(end);
    const send = (bytes) => {
      backlog += bytes.length;
      down(() => {
        backlog -= bytes.length;
        this.received += bytes.length;
        listener.onMessage(bytes);
      });
    };
    if (!relay || clock.time < this.#downUntil) clock.after(this.roundTrip, end);
    else
      up(() => {
        const socket = {
          send,
          close: () => down(end),
          get bufferedAmount() {
            return backlog;
          },
        };
        served = relay.connect(socket, room);
        down(() => listener.onOpen());
      });
    return {
      bufferedAmount: 0,
      close: () => up(end),
      send: (given) => {
        const message = this.tamper?.(toRelay.read(given));
        if (this.tamper && !message) return;
        const bytes = message ? toRelay.write(message) : given;
        this.sent += bytes.length;
        up(() => served.onMessage(bytes));
      },
    };
  };
}

export class Network {
  clock = new VirtualClock();
  lines = [];
  relay;
  random;

  constructor(
    seed = 1,
    private limits = {},
  ) {
    this.random = seeded(seed);
    this.startRelay();
  }

  startRelay() {
    const idOf = (token) => [...token].reverse().join('');
    this.relay = new Relay({ clock: this.clock, idOf, limits: this.limits });
  }

  stopRelay() {
    this.relay = undefined;
    for (const line of this.lines) line.cut();
  }

  line(options = {}) {
    const line = new Line(this, options);
    this.lines.push(line);
    return line;
  }

  pass(duration) {
    this.clock.pass(duration);
  }

  /** Lets time pass until the promise settles. */
  async until(promise) {
    let isSettled = false;
    promise.finally(() => (isSettled = true)).catch(() => {});
    for (let waited = 0; !isSettled; waited += 5) {
      if (waited > 60_000) throw new Error('it never settled');
      this.pass(5);
      for (let turn = 0; turn < 8; turn++) await undefined;
    }
    return promise;
  }

  /** A peer that updates on every frame, with what `input` gives. `hashes` has its confirmed ones by tick. */
  async join({
    roundTrip = 0,
    jitter = 0,
    frame = FRAME,
    room = '/room',
    input = undefined,
    ...options
  } = {}) {
    const line = this.line({ roundTrip, jitter });
    const match = await this.until(join((listener) => line.dial(listener, room), this.clock, room, options));
    const peer = {
      match,
      line,
      input,
      isHidden: false,
      events: [],
      drifts: [],
      hashes: new Map(),
      onFrame: undefined,
    };
    const update = () => {
      if (match.status === 'closed') return;
      this.clock.after(frame, update);
      if (peer.isHidden) return;
      const events = match.update(frame / 1000, peer.input?.(match));
      peer.events.push(...events);
      peer.hashes.set(match.confirmed.tick, match.confirmed.hash);
      peer.onFrame?.(events);
    };
    match.on('drift', (drift) => peer.drifts.push(drift));
    match.on('scene', () => peer.hashes.clear());
    this.clock.after(frame * this.random(), update);
    return peer;
  }

  /** A connection with no match behind it, which has said hello. */
  raw({ room = '/room', ...hello } = {}) {
    const line = this.line();
    const client = {
      line,
      messages: [],
      isClosed: false,
      refusal: undefined,
      send: undefined,
      sendBytes: undefined,
    };
    const socket = line.dial(
      {
        onOpen() {},
        onClose: () => (client.isClosed = true),
        onMessage(bytes) {
          const { type, body } = toPeer.read(bytes);
          client.messages.push({ type, body });
          if (type === 'refused') client.refusal = body;
          if (type === 'peers') client.send('here', body.time);
        },
      },
      room,
    );
    client.sendBytes = socket.send;
    client.send = (type, body) => socket.send(toRelay.write({ type, body }));
    this.pass(1);
    client.send('hello', { ...HELLO, token: `raw-token-number-${this.lines.length}`, ...hello });
    this.pass(1);
    return client;
  }
}

export const HELLO = { protocol: 1, version: VERSION, rules: '', name: '', hasScene: false, isBack: false };

/** Someone who runs, jumps, shoots and drags at random, holding each for a while. A calm one makes fewer rollbacks. */
export function player(seed, isCalm = false) {
  const random = seeded(seed);
  let held = {};
  let grab;
  let grabs = 0;
  return ({ simulation }) => {
    if (random() < (isCalm ? 0.02 : 0.08))
      held = {
        move: { x: Math.round(random() * 2 - 1), y: Math.round(random() * 2 - 1) },
        aim: { x: random() * 800, y: random() * 600 },
        fire: random() < 0.3,
        jump: random() < 0.2,
      };
    if (!isCalm && random() < 0.03) {
      const props = simulation.entities().filter(({ kind }) => kind === 'prop');
      const prop = !grab && props[Math.floor(random() * props.length)];
      grab = prop ? { id: ++grabs, x: prop.x, y: prop.y } : undefined;
    }
    if (grab) grab = { ...grab, x: grab.x + random() * 12 - 6, y: grab.y + random() * 12 - 7 };
    return { ...held, grabs: grab ? [grab] : [] };
  };
}

/** A player and some crates in a small pen, so that they meet often. */
export const YARD = sceneWith(
  [{ kind: 'player', x: 300, y: 300 }, ...[100, 200, 400, 500].map((x) => crate(x, 200 + x / 4))],
  { bounds: { x: 0, y: 0, width: 600, height: 500 } },
);

/** Every hash that any of the peers has confirmed must be that of a straight replay of the one that has got furthest. */
export function expectAgreement(peers, rules = []) {
  const [{ match }] = peers.toSorted((a, b) => b.match.confirmed.tick - a.match.confirmed.tick);
  const hashes = [new Simulation(match.scene, { rules }).hash()];
  const result = replay(match.recording(), { rules, onTick: (simulation) => hashes.push(simulation.hash()) });
  expect(result.difference).toBeUndefined();
  for (const peer of peers) {
    expect(peer.hashes.size).toBeGreaterThan(0);
    expect([...peer.hashes].filter(([tick, hash]) => hashes[tick] !== hash)).toEqual([]);
    expect(peer.drifts).toEqual([]);
  }
  return result;
}
