// What the relay and a match need from the platform. Tests pass a virtual clock and network.

/** In milliseconds. `now` counts from 1970, and never goes back. */
export type Clock = {
  now(): number;
  /** Returns a function that cancels the call. */
  after(delay: number, run: () => void): () => void;
};

/** Delivers whole messages, in order. */
export type Socket = {
  send(bytes: Uint8Array): void;
  close(): void;
  /** Bytes that wait to be sent. */
  readonly bufferedAmount: number;
};

export type SocketListener = { onMessage(bytes: Uint8Array): void; onClose(): void };

/** Opens a socket to the room. Nothing may be sent before `onOpen`. */
export type Dial = (listener: SocketListener & { onOpen(): void }) => Socket;

const { performance } = globalThis;
const { timeOrigin } = performance;

export const SYSTEM_CLOCK: Clock = {
  now: () => timeOrigin + performance.now(),
  after(delay, run) {
    const timer = setTimeout(run, delay);
    return () => clearTimeout(timer);
  },
};
