import { version } from '../../../package.json';
import { FlingboxError } from '../../error.js';
import type { Rule } from '../../rules/public/rule.js';
import { Simulation } from '../../rules/simulation.js';
import { RULES_VERSION, stampsOf } from '../../rules/version.js';
import type { PackedPoint } from '../packed-input.js';
import type { Clock, Dial } from '../ports.js';
import { type BodyOf, type Progress, PROTOCOL_VERSION, type ToPeer } from '../protocol.js';
import type { MatchEvents, MatchStatus } from '../types.js';
import { Follower } from './follower.js';
import { type Copy, type Drift, haveOf, readHandover, type SharedScene, writeHandover } from './handover.js';
import { Link } from './link.js';
import { PartReceiver, PartSender } from './parts.js';
import { Rollback } from './rollback.js';

/** Ticks. With more waiting, nobody is calling `update`, as in a hidden tab, and they are run as they come. */
const UNATTENDED = 30;
/** Ticks. A peer that is further behind connects anew, since a save takes less time than catching up. */
const MAX_BACKLOG = 300;
const MAX_BAD_HANDOVERS = 3;
export const VERSION = `${version} (rules ${RULES_VERSION})`;

export type Identity = { token: string; name: string; rules: readonly Rule[]; isBack: boolean };
/** A scene, and its simulation at tick 0. */
export type Start = { shared: SharedScene; simulation: Simulation };

type SessionListener = {
  onChange(what: Exclude<keyof MatchEvents, 'drift'>): void;
  onDrift(drift: Drift): void;
};

export function startOf(shared: SharedScene, rules: readonly Rule[]): Start {
  return { shared, simulation: new Simulation(shared.scene, { rules }) };
}

/** A peer's side of the protocol. It gets a copy of the match, keeps it true, and hands it to others. */
export class Session {
  status: MatchStatus = 'syncing';
  error?: Error;
  copy?: Copy;
  /** Undefined while there is no connection, or the room has no run. */
  follower?: Follower;
  slot = 0;
  peers?: BodyOf<'peers'>;
  readonly pointers = new Map<number, PackedPoint | null>();
  readonly #link: Link;
  /** When the copy's scene was started, by the relay's clock. */
  #began = 0;
  #hasConnected = false;
  #receiver = new PartReceiver();
  #sender = this.#newSender();
  #badHandovers = 0;
  /** The tick at which the relay has found a drift that is not yet mended. */
  #drifted?: number;

  /** `next` is the scene to open the room with, or to load for all. */
  constructor(
    dial: Dial,
    private readonly clock: Clock,
    private readonly identity: Identity,
    private next: Start | undefined,
    private readonly listener: SessionListener,
  ) {
    this.#link = new Link(dial, clock, {
      onOpen: () => this.#sayHello(),
      onMessage: (message) => this.#receive(message),
      onCut: () => this.guard(() => this.#onCut()),
      onError: (error) => this.close(error as Error),
    });
    this.#link.open();
  }

  get isOpener(): boolean {
    const roster = this.peers?.roster;
    return !!roster?.seats.some(({ slot, id }) => slot === this.slot && id === roster.opener);
  }

  /** A peer that has drifted plays on while it waits to be mended. */
  get isPlayable(): boolean {
    return !!this.follower?.hasState || this.#drifted !== undefined;
  }

  load(start: Start): void {
    const isAsked = !!this.next;
    this.next = start;
    if (!isAsked && this.follower?.hasState) this.#link.send({ type: 'load', body: null });
  }

  reconnect(): void {
    if (this.status !== 'closed') this.#link.cut();
  }

  /** An error in the work ends the match, since the copy can no longer be trusted. */
  guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.close(error as Error);
    }
  }

  close(error?: Error): void {
    if (this.status === 'closed') return;
    this.#link.send({ type: 'bye', body: null });
    this.#link.close();
    this.follower = undefined;
    this.error = error;
    this.#setStatus('closed');
  }

  get #progress(): Progress | undefined {
    return this.copy && { began: this.#began, tick: this.copy.rollback.confirmed.saved.tick };
  }

  #setStatus(status: MatchStatus): void {
    if (status === this.status) return;
    this.status = status;
    this.listener.onChange('status');
  }

  #newSender(): PartSender {
    return new PartSender((body) => this.#link.send({ type: 'part', body }));
  }

  #sayHello(): void {
    const { token, name, rules, isBack } = this.identity;
    const hello: BodyOf<'hello'> = {
      protocol: PROTOCOL_VERSION,
      version: VERSION,
      rules: stampsOf(rules)
        .map((rule) => `${JSON.stringify(rule.name)} (version ${rule.version})`)
        .join(', '),
      token,
      name,
      hasScene: !!this.next,
      isBack: isBack || this.#hasConnected,
      progress: this.#progress,
      roster: this.peers?.roster.seats.length ? this.peers.roster : undefined,
    };
    this.#link.send({ type: 'hello', body: hello });
  }

  #onCut(): void {
    if (!this.#hasConnected)
      throw new FlingboxError('no relay answers there, or it takes no more connections');
    if (this.copy && this.follower?.hasState) this.#catchUp(this.follower, this.copy);
    this.follower = undefined;
    this.#setStatus('reconnecting');
  }

  #receive({ type, body }: ToPeer): void {
    const { follower, copy } = this;
    this.#hasConnected = true;
    if (type === 'refused') throw new FlingboxError(body);
    else if (type === 'peers') this.#onPeers(body);
    else if (type === 'run') this.#onRun(body);
    else if (!follower) return;
    else if (type === 'ticks') this.#onTicks(body, follower);
    else if (type === 'pong') follower.pace.onPong(...body);
    else if (type === 'part') this.#onPart(body, follower);
    else if (type === 'more') this.#sender.more(body);
    else if (!copy || !follower.hasState) return;
    else if (type === 'drifted') {
      this.#drifted = copy.base + body;
      this.#want(follower);
    } else {
      this.#catchUp(follower, copy, Infinity);
      this.#sender.start(body.transfer, writeHandover(copy, body.have));
    }
  }

  #onPeers(peers: BodyOf<'peers'>): void {
    this.#link.send({ type: 'here', body: peers.time });
    // A room that is still gathering knows nobody, and what we know of it may yet be needed.
    if (!peers.roster.seats.length) return;
    this.peers = peers;
    this.listener.onChange('peers');
  }

  #onRun(start: BodyOf<'run'>): void {
    const follower = (this.follower = new Follower(start, this.clock, (message) => this.#link.send(message)));
    const { copy } = this;
    const { run, from } = start;
    // Around a cut or a drift, one load can be asked for twice.
    const next = from === 'scene' && (this.next ?? (copy && startOf(copy.shared, this.identity.rules)));
    this.slot = start.slot;
    this.#sender = this.#newSender();
    this.#receiver = new PartReceiver();
    this.#drifted = undefined;
    follower.ping();
    if (next) {
      this.next = undefined;
      this.#take({ shared: next.shared, rollback: new Rollback(next.simulation), run, base: 0 }, follower);
    } else if (from === 'memory' && copy)
      this.#take({ ...copy, run, base: copy.rollback.confirmed.saved.tick }, follower);
    else this.#want(follower);
  }

  #onTicks(ticks: BodyOf<'ticks'>, follower: Follower): void {
    const { copy } = this;
    follower.onTicks(ticks);
    for (const [slot, pointer] of ticks[2]) this.pointers.set(slot, pointer);
    if (!copy || !follower.hasState) return;
    if (follower.backlog > MAX_BACKLOG) this.#link.cut();
    else if (follower.backlog > UNATTENDED) this.#catchUp(follower, copy);
  }

  /** Between two frames. The simulation ends at the tick at which it was, unless that is now in the past. */
  #catchUp(follower: Follower, copy: Copy, budget?: number): void {
    const { tick } = copy.rollback.simulation;
    follower.confirm(copy, budget);
    follower.predict(copy, tick - copy.base);
  }

  #want(follower: Follower): void {
    follower.hasState = false;
    const have = haveOf(this.copy, this.#drifted !== undefined);
    this.#link.send({ type: 'want', body: { have, progress: this.#progress } });
    this.#setStatus('syncing');
  }

  #onPart(part: BodyOf<'part'>, follower: Follower): void {
    if (follower.hasState) return;
    const { run, began } = follower.start;
    let read: ReturnType<typeof readHandover>;
    try {
      const sections = this.#receiver.add(part);
      if (!sections) return this.#link.send({ type: 'more', body: part.transfer });
      read = readHandover(sections, {
        old: this.copy,
        goesOn: began === this.#began,
        run,
        ticks: follower.span,
        rules: this.identity.rules,
      });
    } catch (error) {
      if (!(error instanceof FlingboxError)) throw error;
      if (++this.#badHandovers < MAX_BAD_HANDOVERS) return this.#want(follower);
      throw new FlingboxError(`what the room has handed over cannot be played: ${error.message}`);
    }
    const tick = this.#drifted;
    this.#drifted = undefined;
    this.#badHandovers = 0;
    // A scene that was brought along is not needed once the room has one.
    if (!this.copy) this.next = undefined;
    this.#take(read.copy, follower);
    if (tick !== undefined) this.listener.onDrift(read.drift ?? { tick, reason: 'its hash differs' });
  }

  #take(copy: Copy, follower: Follower): void {
    const isNew = copy.rollback !== this.copy?.rollback;
    this.copy = copy;
    this.#began = follower.start.began;
    follower.hasState = true;
    this.#link.send({ type: 'ready', body: copy.run });
    if (this.next && this.isOpener) this.#link.send({ type: 'load', body: null });
    this.#catchUp(follower, copy);
    if (isNew) this.listener.onChange('scene');
    if (this.follower === follower) this.#setStatus('playing');
  }
}
