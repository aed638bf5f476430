import { FlingboxError } from '../../error.js';
import type { Clock, Dial, Socket } from '../ports.js';
import { type ToPeer, toPeer, type ToRelay, toRelay } from '../protocol.js';

/** Seconds without a message, after which the connection counts as lost. The relay sends one at least every second. */
const MAX_SILENCE = 4;
/** Milliseconds before each new try. The last is kept up, and is well within the time that a restarted relay waits for everyone. */
const RETRIES = [0, 100, 250, 500, 1000];

type LinkListener = {
  onOpen(): void;
  onMessage(message: ToPeer): void;
  onCut(): void;
  /** The relay has sent what is no message, or `onMessage` has thrown. */
  onError(error: unknown): void;
};

/** The connection to the relay, made again whenever it is lost. */
export class Link {
  #socket?: Socket;
  #isOpen = false;
  #isClosed = false;
  #tries = 0;
  #cancel?: () => void;

  constructor(
    private readonly dial: Dial,
    private readonly clock: Clock,
    private readonly listener: LinkListener,
  ) {}

  open(): void {
    let silence = 0;
    const isCurrent = (): boolean => this.#socket === socket;
    const socket = (this.#socket = this.dial({
      onOpen: () => {
        if (!isCurrent()) return;
        this.#isOpen = true;
        this.listener.onOpen();
      },
      onClose: () => void (isCurrent() && this.cut()),
      onMessage: (bytes) => {
        if (!isCurrent()) return;
        silence = 0;
        try {
          const message = this.#read(bytes);
          if (message.type === 'pong') this.#tries = 0;
          this.listener.onMessage(message);
        } catch (error) {
          this.listener.onError(error);
        }
      },
    }));
    // Timers are counted, not time, since a page that was held up has yet to read what came meanwhile.
    const watch = (): void => {
      this.#cancel = this.clock.after(1000, () => (++silence > MAX_SILENCE ? this.cut() : watch()));
    };
    watch();
  }

  /** While there is no connection, the message is dropped. */
  send(message: ToRelay): void {
    if (this.#isOpen) this.#socket?.send(toRelay.write(message));
  }

  close(): void {
    this.#isClosed = true;
    this.#drop();
  }

  #read(bytes: Uint8Array): ToPeer {
    try {
      return toPeer.read(bytes);
    } catch (error) {
      throw new FlingboxError(`this is not a Flingbox relay: ${(error as FlingboxError).message}`);
    }
  }

  #drop(): void {
    const socket = this.#socket;
    this.#socket = undefined;
    this.#isOpen = false;
    this.#cancel?.();
    socket?.close();
  }

  /** Drops the connection, and makes another. */
  cut(): void {
    this.#drop();
    this.listener.onCut();
    if (this.#isClosed) return;
    this.#cancel = this.clock.after(RETRIES[Math.min(this.#tries++, RETRIES.length - 1)], () => this.open());
  }
}
