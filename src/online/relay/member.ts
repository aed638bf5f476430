import type { Socket } from '../ports.js';
import { type BodyOf, type Progress, type ToPeer, toPeer } from '../protocol.js';
import type { Seat } from './seats.js';

/** Bytes that the relay holds for a reader. One who is further behind is cut off, and may come back. */
const MAX_BACKLOG = 1024 * 1024;

/** One connection to a room. */
export class Member {
  /** None while the room waits for a run. */
  seat?: Seat;
  /** The run whose ticks its messages count in. */
  run?: number;
  /** Whether it has the true state of the present run, and so can hand it over. */
  isSource = false;
  progress?: Progress;
  /** Milliseconds. */
  roundTrip = 0;
  /** Seconds since its last message. */
  silence = 0;
  /** Handovers in which it has let another peer down. */
  failures = 0;
  /** Parts that it may still send for transfers which have ended without its knowing. */
  spareParts = 0;

  constructor(
    private readonly socket: Socket,
    readonly id: string,
    readonly hello: BodyOf<'hello'>,
  ) {
    this.progress = hello.progress;
  }

  send(message: ToPeer): void {
    this.sendBytes(toPeer.write(message));
  }

  sendBytes(bytes: Uint8Array): void {
    if (this.socket.bufferedAmount > MAX_BACKLOG) this.cut();
    else this.socket.send(bytes);
  }

  /** The peer tries again. */
  cut(): void {
    this.socket.close();
  }

  /** The peer does not try again. */
  refuse(reason: string): void {
    refuse(this.socket, reason);
  }
}

export function refuse(socket: Socket, reason: string): void {
  socket.send(toPeer.write({ type: 'refused', body: reason.slice(0, 1000) }));
  socket.close();
}
