import { FlingboxError } from '../../error.js';
import type { Clock, Socket, SocketListener } from '../ports.js';
import type { BodyOf } from '../protocol.js';
import { Allowance, type Rate } from './allowance.js';
import { Member, refuse } from './member.js';
import { readMessage } from './reader.js';
import { Room } from './room.js';

const LIMITS = {
  connections: 4000,
  connectionsPerAddress: 64,
  rooms: 1000,
  /** New connections from one address, which also bounds the guessing of rooms' names. */
  arrivals: { perSecond: 10, burst: 100 },
  messages: { perSecond: 100, burst: 1000 },
  guestBytes: { perSecond: 16 * 1024, burst: 96 * 1024 },
  openerBytes: { perSecond: 128 * 1024, burst: 256 * 1024 },
} satisfies Record<string, number | Rate>;

/** Milliseconds that a new connection has to say hello. */
const HELLO_WITHIN = 5000;
/** Milliseconds for which an address is remembered after its last connection. */
const ADDRESS_KEPT = 10_000;

type RelayOptions = {
  clock: Clock;
  /** A one-way digest. Peers see each other's, so that they can tell a restarted relay who had which slot. */
  idOf: (token: string) => string;
  limits?: Partial<typeof LIMITS>;
};

type Address = { connections: number; arrivals: Allowance; keep?: () => void };

/** All the rooms of one server. Whoever breaks a limit or the protocol is dropped alone. */
export class Relay {
  readonly #rooms = new Map<string, Room>();
  readonly #addresses = new Map<string, Address>();
  readonly #limits: typeof LIMITS;
  #connections = 0;

  constructor(private readonly options: RelayOptions) {
    this.#limits = { ...LIMITS, ...options.limits };
  }

  has(roomName: string): boolean {
    return this.#rooms.has(roomName);
  }

  /** Counts a connection in, unless that breaks a limit, and returns what counts it out. This computer itself has no `address`. */
  admit(address?: string): (() => void) | undefined {
    const { clock } = this.options;
    const limits = this.#limits;
    if (this.#connections >= limits.connections) return undefined;
    const name = address ?? '';
    const from = this.#addresses.get(name) ?? { connections: 0, arrivals: new Allowance(clock) };
    if (
      address &&
      (from.connections >= limits.connectionsPerAddress || !from.arrivals.take(1, limits.arrivals))
    )
      return undefined;
    this.#addresses.set(name, from);
    from.keep?.();
    from.connections++;
    this.#connections++;
    return () => {
      this.#connections--;
      if (!--from.connections) from.keep = clock.after(ADDRESS_KEPT, () => this.#addresses.delete(name));
    };
  }

  /** Returns what to call with all that the socket receives. */
  connect(raw: Socket, roomName: string): SocketListener {
    const { clock, idOf } = this.options;
    const limits = this.#limits;
    const [messages, bytes] = [new Allowance(clock), new Allowance(clock)];
    let entered: { room: Room; member: Member } | undefined;
    let isOpen = true;
    const stopWaiting = clock.after(HELLO_WITHIN, () => socket.close());
    const onClose = (): void => {
      isOpen = false;
      stopWaiting();
      entered?.room.exit(entered.member);
    };
    const socket: Socket = {
      get bufferedAmount() {
        return raw.bufferedAmount;
      },
      send: (message) => void (isOpen && raw.send(message)),
      close(): void {
        if (!isOpen) return;
        isOpen = false;
        raw.close();
        // Not at once, since the room may be in the middle of telling everyone something.
        clock.after(0, onClose);
      },
    };

    const greet = (hello: BodyOf<'hello'>): void => {
      stopWaiting();
      entered = { room: this.#roomCalled(roomName), member: new Member(socket, idOf(hello.token), hello) };
      entered.room.enter(entered.member);
    };
    const receive = (packed: Uint8Array): void => {
      const message = readMessage(packed);
      if (!entered) {
        if (message.type !== 'hello') throw new FlingboxError('the first message must be hello');
        return greet(message.body);
      }
      const { room, member } = entered;
      if (room.receive(member, message)) return;
      const rate = room.isOpener(member) ? limits.openerBytes : limits.guestBytes;
      if (!messages.take(1, limits.messages) || !bytes.take(packed.length, rate))
        throw new FlingboxError(
          `a player may send at most ${limits.messages.perSecond} messages and ${rate.perSecond / 1024} KB a second`,
        );
    };
    return {
      onClose,
      onMessage(packed): void {
        try {
          if (isOpen) receive(packed);
        } catch (error) {
          if (!(error instanceof FlingboxError)) throw error;
          refuse(socket, error.message);
        }
      },
    };
  }

  #roomCalled(name: string): Room {
    const known = this.#rooms.get(name);
    if (known) return known;
    if (this.#rooms.size >= this.#limits.rooms)
      throw new FlingboxError('the relay has no room for another match');
    const room = new Room(this.options.clock, () => this.#rooms.delete(name));
    this.#rooms.set(name, room);
    return room;
  }
}
