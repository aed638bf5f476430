import { FlingboxError } from '../../error.js';
import { MAX_PLAYERS } from '../../scene/parts.js';
import type { Clock } from '../ports.js';
import { type BodyOf, type ToPeer, toPeer, type ToRelay } from '../protocol.js';
import { Checks } from './checks.js';
import { founderOf, isGathered, mismatchOf } from './founding.js';
import type { Member } from './member.js';
import { Run } from './run.js';
import { GRACE, type Seat, Seats } from './seats.js';
import { Transfers } from './transfers.js';

/** Seconds that a room with no run waits for those who may be on their way back. */
const GATHERING = 3;
/** Seconds without a message, after which a connection counts as lost. */
const MAX_SILENCE = 15;
const FULL = `the room is full: it has ${MAX_PLAYERS} people`;

/** The people in one match. It runs no game code, and holds no state of the game. */
export class Room {
  #members: Member[] = [];
  #seats?: Seats;
  #run?: Run;
  #checks = new Checks();
  readonly #transfers = new Transfers(() => this.#sources);
  /** Seconds for which there have been members and no run. */
  #waited = 0;
  /** When the last run started. */
  #lastStart = 0;
  #cancel?: () => void;

  constructor(
    private readonly clock: Clock,
    private readonly onEmpty: () => void,
  ) {
    this.#waitASecond();
  }

  isOpener({ id }: Member): boolean {
    return id === this.#seats?.opener;
  }

  enter(member: Member): void {
    const others = this.#members.filter(({ id }) => id !== member.id);
    const refusal =
      others.length >= MAX_PLAYERS ? FULL : others[0] && mismatchOf(others[0].hello, member.hello);
    if (refusal) return member.refuse(refusal);
    const twin = this.#members.find(({ id }) => id === member.id);
    if (twin) {
      twin.refuse('this player has joined again from another place');
      this.#remove(twin);
    }
    this.#members.push(member);
    if (this.#run && this.#sources.length) this.#seat(member, this.#run, 'peer');
    this.#settle();
  }

  /** For any end of a connection. */
  exit(member: Member): void {
    if (!this.#members.includes(member)) return;
    this.#remove(member);
    this.#settle();
  }

  /** Throws for what no honest peer sends. Returns true for a message that the relay has asked for. */
  receive(member: Member, { type, body }: ToRelay): boolean {
    member.silence = 0;
    const { seat } = member;
    const run = this.#run;
    // What was sent before a run began means nothing in it.
    const isInRun = run && seat && member.run === run.id;
    if (type === 'hello') throw new FlingboxError('hello was said twice');
    else if (type === 'part') return this.#transfers.pass(member, body);
    else if (type === 'more') return this.#transfers.more(member, body);
    else if (type === 'here')
      member.roundTrip = Math.min(Math.max(Math.round(this.clock.now() - body), 0), 60_000);
    else if (type === 'bye') this.#leave(member);
    else if (type === 'load') this.#load(member);
    else if (type === 'want') this.#want(member, body);
    else if (type === 'ready' && seat && body === run?.id) this.#ready(member, seat, run);
    else if (type === 'inputs' && isInRun) this.#takeInputs(member, body, run, seat);
    else if (type === 'check' && isInRun && member.isSource) {
      this.#checks.add(member, ...body, run.tick);
      this.#checks.judge(this.#sources, run.tick);
    } else if (type === 'ping' && run) {
      member.send({ type: 'pong', body: [body, run.time] });
      if (isInRun) run.slots[seat.slot].hear(run.tick + 1);
    }
    return false;
  }

  /** The opener first, and then by how long they have been here. */
  get #sources(): Member[] {
    return this.#members
      .filter(({ isSource }) => isSource)
      .sort((a, b) => Number(this.isOpener(b)) - Number(this.isOpener(a)));
  }

  #remove(member: Member): void {
    this.#members = this.#members.filter((other) => other !== member);
    if (member.seat) {
      member.seat.away = 0;
      this.#run?.slots[member.seat.slot].reset();
    }
    this.#checks.forget(member);
    this.#transfers.drop(member);
  }

  #takeInputs(member: Member, [tick, changes, pointer]: BodyOf<'inputs'>, run: Run, { slot }: Seat): void {
    const stamper = run.slots[slot];
    for (const [before, change] of changes) {
      if ('join' in change || 'leave' in change)
        throw new FlingboxError('only the relay sends join and leave');
      if ('edits' in change) this.#checkIsOpener(member);
      stamper.add(Math.max(tick - before, 0), change, run.tick + 1);
    }
    if (pointer !== undefined) stamper.pointer = pointer;
  }

  #checkIsOpener(member: Member): void {
    if (!this.isOpener(member)) throw new FlingboxError('only whoever opened the room can change the world');
  }

  #load(member: Member): void {
    this.#checkIsOpener(member);
    this.#start(member, 'scene');
    this.#tellPeers();
  }

  #want(member: Member, { have, progress }: BodyOf<'want'>): void {
    // Its request crossed the news that the room goes on from its own state.
    if (member.isSource) return;
    member.progress = progress;
    this.#checks.forget(member);
    this.#transfers.want(member, have);
  }

  #ready(member: Member, seat: Seat, run: Run): void {
    member.run = run.id;
    member.isSource = true;
    // It says how far it has got only when it wants another state, and the room may need it before then.
    member.progress = { began: run.began, tick: 0 };
    this.#transfers.end(member);
    if (seat.isPlaying) return;
    seat.isPlaying = true;
    run.slots[seat.slot].move('join');
    this.#tellPeers();
  }

  #leave(member: Member): void {
    if (member.seat) {
      member.seat.hasLeft = true;
      this.#stopPlaying(member.seat);
    }
    member.cut();
  }

  #stopPlaying(seat: Seat): void {
    if (!seat.isPlaying || !this.#run) return;
    seat.isPlaying = false;
    this.#run.slots[seat.slot].move('leave');
  }

  #seat(member: Member, run: Run, from: BodyOf<'run'>['from']): void {
    const seat = (member.seat = this.#seats?.take(member.id, member.hello.name));
    if (!seat) return member.refuse(FULL);
    run.slots[seat.slot].reset();
    member.send({
      type: 'run',
      body: { run: run.id, began: run.began, tick: run.tick, slot: seat.slot, from },
    });
  }

  #start(founder: Member, from: 'scene' | 'memory'): void {
    const { id: opener, hello, progress } = founder;
    const isNew = from === 'scene' && !this.#seats?.of(opener);
    const known = isNew ? undefined : (this.#seats ?? (hello.roster && new Seats(hello.roster)));
    const seats = (this.#seats = known ?? new Seats({ opener, seats: [] }));
    if (from === 'scene') seats.opener = opener;
    const id = (this.#lastStart = Math.max(Math.ceil(this.clock.now()), this.#lastStart + 1));
    const began = from === 'memory' && progress ? progress.began : id;
    this.#run?.stop();
    const run = (this.#run = new Run(id, began, this.clock, (body) => this.#tell({ type: 'ticks', body })));
    this.#checks = new Checks();
    this.#transfers.endAll();
    for (const member of this.#members) member.isSource = member === founder;
    this.#seat(founder, run, from);
    for (const member of this.#members) if (member !== founder) this.#seat(member, run, 'peer');
    // The last run may have ended before a join or a leave took effect, and a new world has had none.
    for (const seat of seats.all) {
      if (from === 'scene') seat.isPlaying &&= seat.away === undefined;
      if (seat.isPlaying) run.slots[seat.slot].move('join');
      else if (from === 'memory' && seat.away !== undefined) run.slots[seat.slot].move('leave');
    }
  }

  /** After any change of who is here. */
  #settle(): void {
    const members = this.#members;
    if (!this.#sources.length) {
      this.#run?.stop();
      this.#run = undefined;
    }
    if (!this.#run && members.length && (this.#waited >= GATHERING || isGathered(members, this.#seats))) {
      const founder = founderOf(members, this.#seats?.opener);
      if (founder) this.#start(founder, founder.progress ? 'memory' : 'scene');
      else members[0].refuse('nobody is in this room. It opens when someone brings a scene');
    }
    this.#tellPeers();
    if (this.#members.length || this.#seats?.taken.length) return;
    this.#cancel?.();
    this.onEmpty();
  }

  #waitASecond(): void {
    this.#cancel = this.clock.after(1000, () => {
      this.#waitASecond();
      for (const member of this.#members) if (++member.silence > MAX_SILENCE) member.cut();
      for (const seat of this.#seats?.all ?? [])
        if (seat.away !== undefined && (++seat.away >= GRACE || seat.hasLeft)) this.#stopPlaying(seat);
      this.#transfers.everySecond();
      this.#waited = this.#run || !this.#members.length ? 0 : this.#waited + 1;
      this.#settle();
    });
  }

  #tellPeers(): void {
    const roster = this.#seats?.roster ?? { opener: '', seats: [] };
    const roundTrips = roster.seats.map(
      ({ id }) => this.#members.find((one) => one.id === id)?.roundTrip ?? null,
    );
    this.#tell({ type: 'peers', body: { time: Math.round(this.clock.now()), roster, roundTrips } });
  }

  #tell(message: ToPeer): void {
    const bytes = toPeer.write(message);
    for (const member of this.#members) member.sendBytes(bytes);
  }
}
